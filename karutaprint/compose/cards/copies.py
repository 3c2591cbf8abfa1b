"""`--tell-apart`: a colour and a number on the backs of each copy, so that mixed sets sort."""

from colorsys import hls_to_rgb
from functools import cache

from msgspec.structs import replace

from karutaprint.compose.cards.back import back_of
from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.drawing.lettering import INK, Lettering
from karutaprint.compose.drawing.shapes import ellipse
from karutaprint.model.cards.deck import Kind
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import KARUTA, SAFE_AREA, Rect
from karutaprint.model.layout import Back
from karutaprint.model.project import Pieces, Project

_HUES = (218, 2, 142, 34, 282, 186, 328, 78)
"""Blue, red, green, orange, purple, teal, pink and olive: far apart, and easy to name."""
_GOLDEN_ANGLE = 137.508
_LIGHTNESS = {"yomifuda": 0.44, "efuda": 0.3}
_DISC = 6.5
"""It ends 10 mm from the corner, where the bundled backs have no text."""


def told_apart(project: Project, pieces: Pieces, gutter: float, copy: int) -> Pieces:
    """The pieces of copy number `copy`, counted from 1."""
    size, number = project.style.size, _number(project, copy)

    @cache
    def back(pattern: Back, kind: Kind, over: tuple[Item, ...]) -> Frame:
        coloured = replace(pattern, fill=_colour(copy, kind))
        return back_of(coloured, size.grown(gutter / 2), Frame(size, (*over, number.at(0, 0))))

    return {
        key: replace(piece, back=back(project.pattern_of(*key), piece.kind, piece.over_back.items))
        for key, piece in pieces.items()
    }


def _colour(copy: int, kind: Kind) -> str:
    hue = _HUES[copy - 1] if copy <= len(_HUES) else copy * _GOLDEN_ANGLE % 360
    channels = hls_to_rgb(hue / 360, _LIGHTNESS[kind], 0.62)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def _number(project: Project, copy: int) -> Frame:
    """In opposite corners, as on a playing card, so that it does not show which way up it is."""
    size = project.style.size
    scale = Scaling.between(KARUTA, size).factor
    disc = Rect(SAFE_AREA + 0.5, SAFE_AREA + 0.5, _DISC * scale, _DISC * scale)
    digits = f"{copy}." if set(str(copy)) <= set("069") else str(copy)  # 6 is not 9.
    label = Lettering(project.fonts)(digits, disc.grown(-0.6 * scale), 4.2 * scale, role="bold")
    corner = Frame(size, (Shape(ellipse(disc), WHITE, INK, 0.25), label))
    return Frame(size, (corner.centred_on(size.rect), corner.centred_on(size.rect, 180)))
