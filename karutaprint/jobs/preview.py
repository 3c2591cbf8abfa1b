"""`preview`."""

from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.cards.preview import preview_frame
from karutaprint.export.png import to_png
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import find_cards
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import Request, load_request
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.cards.deck import KINDS
from karutaprint.model.geometry import MM_PER_INCH, Size
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.names import safe_name

_DPI = 300
_CONTACT_SHEET_PIXELS = 16_000_000
"""Unless `--dpi` is given, a contact sheet is drawn no finer than fits in this many."""
_MOST_PIXELS = 150_000_000
_OTHER_PICTURES = (".jpg", ".jpeg", ".pdf", ".svg", ".webp", ".tif", ".tiff", ".gif")


class Preview(NamedTuple):
    bundle: Bundle
    """One PNG."""
    replaced: tuple[str, ...]


def preview(session: Session, choices: Choices, query: str, lang: str = "en") -> Preview:
    """`lang` is the language of the person who is looking."""
    workspace = session.workspace
    with session.reporting() as problems:
        request = load_request(workspace, "preview", choices, problems)
        deck = load_deck(workspace, request.source, problems)
        name, cards = find_cards(deck, query)
        project = load_project(
            request.library, deck, cards, request.style, session.pictures, problems
        )
        pieces = make_pieces(project, request.route, problems)
        problems.stop_on_errors()
        path = _destination(name, request)
        if any(card.art and workspace.is_same_file(path, card.art) for card in deck.cards):
            message = msg("this is one of the deck's pictures")
            raise error(
                "own-picture", message, msg("Choose another place with `--out`."), Place(path)
            )
        frame = preview_frame(project, pieces, request.route, request.view, lang)
        png = to_png(frame, _resolution(frame.size, request.view.dpi))
    return Preview(Bundle(path.parent, {path.name: png}, (), problems.warnings), project.replaced)


def _destination(name: str, request: Request) -> Path:
    """`--out` is a PNG file, or a folder."""
    out, kinds = request.out.folder("preview"), request.view.kinds
    if out.suffix.lower() == ".png":
        return out
    if out.suffix.lower() in _OTHER_PICTURES:
        hint = msg("End `--out` in .png, or give a folder.")
        raise error("not-png", msg("a preview is a PNG"), hint, Place(out))
    side = "" if kinds == KINDS else f"-{kinds[0]}"
    back = "-back" if request.view.back else ""
    return out / f"{safe_name(name, keep_case=True)}{side}{back}.png"


def _resolution(size: Size, wanted: int | None) -> int:
    square_inches = size.width * size.height / MM_PER_INCH**2
    if wanted is None:
        return max(1, min(_DPI, int((_CONTACT_SHEET_PIXELS / square_inches) ** 0.5)))
    if wanted > (most := int((_MOST_PIXELS / square_inches) ** 0.5)):
        message = msg(
            "at {dpi} dpi the preview is over the limit of {limit} megapixels",
            dpi=wanted,
            limit=_MOST_PIXELS // 10**6,
        )
        raise error("preview-too-large", message, msg("Use `--dpi {dpi}` or less.", dpi=most))
    return wanted
