"""`worksheets`."""

from pathlib import Path

from msgspec.structs import replace

from karutaprint.compose.papers.worksheets.page import draw_worksheets
from karutaprint.export.pdf.document import to_pdf
from karutaprint.export.worksheet_files import frames_json, sentence_table
from karutaprint.jobs.session import Session
from karutaprint.load.decks.art import with_cards
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.decks.styles import load_style
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import Request, load_request
from karutaprint.load.words import load_words
from karutaprint.messages.message import msg
from karutaprint.messages.problems import NOWHERE, Place, Problems, error
from karutaprint.model.cards.deck import Card, Deck, Group
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.text import literal
from karutaprint.model.worksheet import MAX_SHEETS, Numbering, serial_cards
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import PHOTO_LIMIT, Workspace

PDF, TABLE, FRAMES = "worksheets.pdf", "karuta.xlsx", "worksheets.json"


def worksheets(session: Session, choices: Choices, count: int | None = None) -> Bundle:
    """For the deck's cards, or for `count` that have no text yet, with a table to type it into."""
    workspace = session.workspace
    with session.reporting() as problems:
        request = load_request(workspace, "worksheets", choices, problems)
        if count is None:
            deck = _without_pictures(load_deck(workspace, request.source, problems))
            cards = select(deck, request.wanted).cards
            _require_few(len(cards))
            is_serial = [card.id for card in cards] == [*serial_cards(len(cards))]
            numbering: Numbering = "serial" if is_serial else "own"
        else:
            _refuse_deck(choices)
            _require_few(count)
            deck = _blank_deck(count, request, problems)
            cards, numbering = deck.cards, "kana"
        project = load_project(
            request.library, deck, cards, request.style, session.pictures, problems
        )
        words = load_words(request.lang, request.library, problems, "worksheets")
        problems.stop_on_errors()
        sheets = draw_worksheets(project, request.route.paper, numbering, words, problems)
        problems.stop_on_errors()
        pages, folder = tuple(Page(sheet.page) for sheet in sheets), request.out.folder()
        files = {PDF: to_pdf(Document(pages, words("worksheet-document"), request.lang))}
        if count is not None:
            table = sentence_table(serial_cards(count), words)
            if _is_free(workspace, folder / TABLE, table, problems):
                files[TABLE] = table
        files[FRAMES] = frames_json({sheet.card.id: sheet.frame for sheet in sheets})
    return Bundle(folder, files, warnings=problems.warnings)


def _refuse_deck(choices: Choices) -> None:
    for name in ("deck", "groups", "column"):
        if choices.get(name) is not None:
            message = msg("`--count` and `--{option}` cannot be used together", option=name)
            raise error("count-and-deck", message, msg("Choose one of them."))


def _require_few(count: int) -> None:
    if not 1 <= count <= MAX_SHEETS:
        message = msg("{count:,} worksheets cannot be made at once", count=count)
        hint = msg("Make from 1 to {limit}, with `--count` or `--groups`.", limit=MAX_SHEETS)
        raise error("too-many-sheets", message, hint)


def _without_pictures(deck: Deck) -> Deck:
    """They are yet to be drawn, so none is loaded and none is missed."""
    bare = {card.id: replace(card, art=None) for card in deck.cards}
    return replace(with_cards(deck, bare), illustrated=False)


def _blank_deck(count: int, request: Request, problems: Problems) -> Deck:
    style = load_style(request.source.style or "school", request.library, problems)
    initials = serial_cards(count).items()
    cards = tuple(Card(id, "1", NOWHERE, (), initial=literal(kana)) for id, kana in initials)
    group = Group("1", cards, style.layout, NOWHERE)
    return Deck(Path(TABLE), {}, (group,), backs=style.backs, initials=True)


def _is_free(workspace: Workspace, path: Path, table: bytes, problems: Problems) -> bool:
    """A table that is already there may hold an evening's typing."""
    if not workspace.is_file(path) or workspace.read_bytes(path, PHOTO_LIMIT) == table:
        return True
    message = msg("this table is already there, and is left as it is")
    hint = msg("For a new, empty one, rename this one first.")
    problems.warn("table-kept", message, hint, Place(path))
    return False
