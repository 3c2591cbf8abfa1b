"""`preview`."""

from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.cards.preview import preview_frame
from karutaprint.export.png import to_png
from karutaprint.jobs.studio import Studio
from karutaprint.load.decks.selection import find_cards
from karutaprint.messages.problems import Place, Problem, Problems, error
from karutaprint.model.deck import Card
from karutaprint.model.geometry import MM_PER_INCH, Size
from karutaprint.model.options import Options
from karutaprint.workspace.bundle import write_files
from karutaprint.workspace.names import safe_name

_DPI = 300
_CONTACT_SHEET_PIXELS = 16_000_000
"""Unless `--dpi` is given, a contact sheet is drawn no finer than fits in this many."""
MAX_PIXELS = 150_000_000


class Preview(NamedTuple):
    path: Path
    replaced: tuple[Card, ...]
    pictures: tuple[Path, ...]
    warnings: tuple[Problem, ...]


def preview(query: str, options: Options) -> Preview:
    problems = Problems()
    with problems.reporting():
        studio = Studio(options, problems, lambda deck, _: find_cards(deck, query)[1])
        problems.stop_on_errors()
        name, cards = find_cards(studio.kit.deck, query)
        frame = preview_frame(studio.kit, studio.maker, cards)
        path = _destination(name, options)
        pictures = tuple(card.art for card in studio.kit.deck.cards if card.art)
        if path.exists() and any(map(path.samefile, pictures)):
            raise error("this is one of the deck's pictures", "Choose another --out.", Place(path))
        png = to_png(frame, _resolution(frame.size, options.dpi))
    write_files(path.parent, {path.name: png})
    return Preview(path, studio.replaced, pictures, problems.warnings)


def _destination(name: str, options: Options) -> Path:
    """`--out` is a PNG file, or a folder."""
    out = options.folder("preview")
    if out.suffix.lower() == ".png":
        return out
    if out.suffix.lower() in (".jpg", ".jpeg", ".pdf", ".svg", ".webp", ".tif", ".tiff", ".gif"):
        raise error("a preview is a PNG", "End --out in .png, or give a folder.", Place(out))
    side = "" if options.side == "both" else f"-{options.side}"
    return out / f"{safe_name(name, keep_case=True)}{side}.png"


def _resolution(size: Size, wanted: int | None) -> int:
    square_inches = size.width * size.height / MM_PER_INCH**2
    if wanted is None:
        return max(1, min(_DPI, int((_CONTACT_SHEET_PIXELS / square_inches) ** 0.5)))
    if wanted > (most := int((MAX_PIXELS / square_inches) ** 0.5)):
        message = (
            f"at {wanted} dpi the preview is over the limit of {MAX_PIXELS // 10**6} megapixels"
        )
        raise error(message, f"Use --dpi {most} or less.")
    return wanted
