"""`export`: the printed faces, for a screen."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.papers.office.common import set_name
from karutaprint.jobs.making.rules import rulebook_cover
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import Request, load_request
from karutaprint.load.words import load_words
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model import values
from karutaprint.model.cards.deck import KINDS
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.plan import Selection
from karutaprint.model.project import Piece, Pieces, Project
from karutaprint.model.words import Words
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.names import safe_name
from karutaprint.workspace.workspace import Workspace

_MOST_PAIRS, _MOST_GROUPS = 1000, 20
_REPLACEABLE = re.compile(
    r"tabletop/(yomifuda|efuda)-(faces|backs)-[0-9a-f]{10}\.jpg"
    r"|pictures/(fan|size|contents|contents-boxed|group-.+)-(square|wide)\.jpg"
)
"""The files whose names depend on the deck, so that a later export might not overwrite them."""


class _Set(NamedTuple):
    request: Request
    project: Project
    pieces: Pieces
    selection: Selection
    words: Words
    problems: Problems


def export(session: Session, choices: Choices, kind: str) -> Bundle:
    """`kind` is one of `EXPORTS`."""
    workspace = session.workspace
    with session.reporting() as problems:
        kind = values.parsed("export", kind, values.one_of(EXPORTS))
        request = load_request(workspace, "export", choices, problems)
        deck = load_deck(workspace, request.source, problems)
        selection = select(deck, request.wanted)
        if len(selection.cards) > _MOST_PAIRS:
            message = msg("an export is limited to {pairs:,} pairs", pairs=_MOST_PAIRS)
            hint = msg("Choose fewer with `--groups`, or split the deck.")
            raise error("export-too-large", message, hint, Place(deck.path))
        route = replace(request.route, box=kind == "pictures")
        project = load_project(
            request.library, deck, selection.cards, request.style, session.pictures, problems, route
        )
        pieces = make_pieces(project, route, problems)
        words = load_words(request.lang, request.library, problems, "play")
        problems.stop_on_errors()
        files = EXPORTS[kind](_Set(request, project, pieces, selection, words, problems))
        folder = request.out.folder("export")
    return Bundle(folder, files, _earlier(workspace, folder, kind), problems.warnings)


def _earlier(workspace: Workspace, folder: Path, kind: str) -> tuple[str, ...]:
    names = (f"{kind}/{path.name}" for path in workspace.listing(folder / kind) or ())
    return tuple(filter(_REPLACEABLE.fullmatch, names))


def _reader(made: _Set) -> dict[str, bytes]:
    from karutaprint.compose.shop.ornaments import ornaments
    from karutaprint.export.play.reader.page import reader_page
    from karutaprint.load.play import load_reading

    request, project, pieces, selection, words, problems = made
    reading = load_reading(request.library, project.deck, selection.groups, problems)
    others = (lang for lang in LANGUAGES if lang != words.lang)
    wordings = [words, *(load_words(lang, request.library, problems, "play") for lang in others)]
    problems.stop_on_errors()
    page = reader_page(project, pieces, selection.groups, reading, wordings, ornaments(project))
    return {"reader.html": page}


def _udonarium(made: _Set) -> dict[str, bytes]:
    from karutaprint.export.play.udonarium import pile_zip

    piles = _piles(made).items()
    files = {f"udonarium-{pile[0].kind}.zip": pile_zip(name, pile) for name, pile in piles}
    return files | {"udonarium.txt": _note(made, made.words("udonarium-note"))}


def _tabletop(made: _Set) -> dict[str, bytes]:
    from karutaprint.export.play.tabletop import SAVED_OBJECT, saved_object

    files, sheets = saved_object(_piles(made))
    lines = (
        made.words("tabletop-sheet-unique" if s.unique_backs else "tabletop-sheet", **s._asdict())
        for s in sheets
    )
    note = made.words("tabletop-note", file=SAVED_OBJECT, sheets="\n".join(lines))
    files["README.txt"] = _note(made, note)
    return {f"tabletop/{name}": data for name, data in files.items()}


def _pictures(made: _Set) -> dict[str, bytes]:
    from karutaprint.compose.shop.gallery import PIXELS_A_UNIT, scenes
    from karutaprint.export.play.scene import to_jpeg

    request, project, pieces, selection, words, problems = made
    if len(groups := selection.groups) > _MOST_GROUPS:
        message = msg("only the first {count} groups have pictures", count=_MOST_GROUPS)
        hint = msg("Export the others with `--groups`, and another folder as `--out`.")
        problems.warn("groups-not-pictured", message, hint)
    names = {group: safe_name(group.id, keep_case=True) for group in groups[:_MOST_GROUPS]}
    order = SetOrder(selection.group_ids, words.lang)
    figures, cover = rulebook_cover(request, project, pieces, order, problems)
    drawn = scenes(figures, pieces, request.route, selection, names, cover, words)
    return {f"pictures/{name}.jpg": to_jpeg(scene, PIXELS_A_UNIT) for name, scene in drawn}


def _piles(made: _Set) -> dict[str, list[Piece]]:
    title, cards = _title(made), made.selection.cards
    return {
        f"{title}　{made.words(f'pile-{kind}')}": [made.pieces[card, kind] for card in cards]
        for kind in KINDS
    }


def _title(made: _Set) -> str:
    return set_name(made.project.deck, made.selection.groups, made.words)


def _note(made: _Set, text: str) -> bytes:
    """As any Notepad reads it."""
    return f"{_title(made)}\n\n{text.strip()}\n".replace("\n", "\r\n").encode("utf-8-sig")


EXPORTS: dict[str, Callable[[_Set], dict[str, bytes]]] = {
    "reader": _reader,
    "udonarium": _udonarium,
    "tabletop": _tabletop,
    "pictures": _pictures,
}
