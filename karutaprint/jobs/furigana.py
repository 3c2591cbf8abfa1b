"""`furigana`: a copy of a deck, with ruby drafted for its maker to proofread."""

from pathlib import Path
from typing import NamedTuple

from karutaprint.export.spreadsheet import to_csv, to_xlsx
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import YAML_SUFFIXES, load_deck
from karutaprint.load.decks.styled_table import open_table
from karutaprint.load.decks.styles import DEFAULT_STYLE, load_style
from karutaprint.load.furigana.decks import DeckDrafter
from karutaprint.load.furigana.drafting import LAST_GRADE as LAST_GRADE
from karutaprint.load.furigana.drafting import Drafter
from karutaprint.load.furigana.drafting import has_dictionary as has_dictionary
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.load.tables.table import Header
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, error, reporting
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import Workspace

OPTIONS = "scan"
"""Both jobs take only the options that say how a deck is read."""


class Drafted(NamedTuple):
    bundle: Bundle
    changed: int
    """How many texts have gained ruby."""


def furigana(session: Session, choices: Choices, out: Path, grade: int = 0) -> Drafted:
    workspace, drafter = session.workspace, Drafter(grade)
    with reporting() as problems:
        request = load_request(workspace, OPTIONS, choices, problems)
        if not (path := request.source.path):
            raise error("no-deck", msg("no deck is given"), msg("Give it with `--deck`."))
        is_yaml = path.suffix.lower() in YAML_SUFFIXES
        _check_destination(workspace, path, out, YAML_SUFFIXES if is_yaml else (".xlsx", ".csv"))
        with reporting() as of_original:  # Its warnings are for `check`, and ruby may cure them.
            deck = load_deck(workspace, request.source, of_original)
            style = load_style(request.source.style or DEFAULT_STYLE, request.library, of_original)
        writer = DeckDrafter(drafter, initials=deck.initials)
        if is_yaml:
            data = writer.in_yaml(workspace.read_text(path)).encode()
        else:
            header = open_table(workspace, path, request.source, style, of_original).header
            data = _table(header, writer.in_table(header), out)
        if writer.unread:
            message = msg("no reading was found for {kanji}", kanji=excerpt("".join(writer.unread)))
            hint = msg("Type their ruby yourself, as in ｜犬《いぬ》.")
            problems.warn("reading-not-found", message, hint, Place(out))
        is_moved = workspace.resolved(out.parent) != workspace.resolved(path.parent)
        if is_moved and any(card.art for card in deck.cards):
            message = msg("the pictures will not be found from this folder")
            hint = msg("Move the file next to {deck}.", deck=path)
            problems.warn("pictures-elsewhere", message, hint, Place(out))
    return Drafted(Bundle(out.parent, {out.name: data}, warnings=problems.warnings), writer.changed)


def _check_destination(
    workspace: Workspace, deck: Path, out: Path, suffixes: tuple[str, ...]
) -> None:
    """It replaces no file: neither the original, nor a draft that has been proofread."""
    if workspace.exists(out):
        message = msg("there is already a file of this name")
        hint = msg("Give `--out` a new name. Nothing was overwritten.")
        raise error("file-in-use", message, hint, Place(out))
    if out.suffix.lower() not in suffixes:
        message = msg("this deck can only be written as {kinds}", kinds=suffixes)
        hint = msg("Give a name such as `--out {name}`.", name=deck.stem + "-ruby" + suffixes[0])
        raise error("wrong-suffix", message, hint, Place(out))


def _table(header: Header, rows: list[list[str]], out: Path) -> bytes:
    if out.suffix.lower() == ".xlsx":
        return to_xlsx(rows)
    formulas = (cell for row in rows for cell in row if cell.startswith(tuple("=+-@")))
    if not header.grid.is_text and (formula := next(formulas, None)):
        message = msg("in a CSV file, Excel would take {text} for a formula", text=excerpt(formula))
        hint = msg("Give a name such as `--out {name}`.", name=out.with_suffix(".xlsx"))
        raise error("wrong-suffix", message, hint, Place(out))
    return to_csv(rows)
