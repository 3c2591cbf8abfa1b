"""The frame: a size and positioned items. Cards, sheets and pages are all frames."""

from math import cos, radians, sin
from typing import Literal, NamedTuple

from msgspec import Struct

from karutaprint.model.drawing.font import FontFace
from karutaprint.model.geometry import Matrix, Rect, Size

# A colour is "#rrggbb" in sRGB, or REGISTRATION, which prints on every plate.
BLACK = "#000000"
WHITE = "#ffffff"
REGISTRATION = "registration"

Outline = tuple[tuple[float, ...], ...]
"""Path segments, told apart by length: (x, y) draws a line, six numbers a Bézier curve and ()
closes. The first point, and the first after a close, starts a subpath."""


class Shape(Struct, frozen=True):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    round_ends: bool = False


class Pen(NamedTuple):
    """What the glyphs of one run have in common."""

    face: FontFace
    size: float
    mode: Literal["horizontal", "vertical", "sideways"] = "horizontal"
    squeeze: float = 1.0
    """Horizontal scale, which fits a short number into one cell of a column."""


class GlyphRun(Struct, frozen=True):
    """Shaped text. Each glyph is its id, the text it stands for, and its baseline origin."""

    pen: Pen
    colour: str
    glyphs: tuple[tuple[int, str, float, float], ...]


class Vector(Struct, frozen=True, eq=False, tag=True):
    """A drawing as deflated PDF operators. `rg` and `RG` have a line each, and `w` starts one."""

    size: Size
    stream: bytes


class Raster(Struct, frozen=True, eq=False, tag=True):
    """Opaque sRGB pixels, as a whole JPEG or PNG file."""

    size: Size
    encoding: Literal["jpeg", "png"]
    data: bytes
    dpi: int
    """The finest that it is worth printing: less for a photo than for a drawing's sharp edges."""


Picture = Vector | Raster


class Placed(Struct, frozen=True):
    """A frame or picture inside another frame. `clip` is in the outer frame's coordinates."""

    content: "Frame | Vector | Raster"
    matrix: Matrix
    clip: Outline = ()


Item = Shape | GlyphRun | Placed


class Frame(Struct, frozen=True, eq=False):
    """Items in paint order. They may reach past the size, as a card's bleed does."""

    size: Size
    items: tuple[Item, ...] = ()

    def at(self, x: float, y: float, clip: Outline = ()) -> Placed:
        return Placed(self, Matrix(1, 0, 0, 1, x, y), clip)

    def narrowed(self, width: float) -> "Frame":
        """Centred in a frame of this width, and scaled down if it is wider."""
        scale = min(1, width / self.size.width)
        size = Size(width, self.size.height * scale)
        return Frame(size, (self.centred_on(size.rect, scale=scale),))

    def centred_on(
        self, rect: Rect, rotation: float = 0, scale: float = 1, clip: Outline = ()
    ) -> Placed:
        """Placed with its centre on the centre of `rect`, turned clockwise by `rotation`."""
        a, b = (round(part(radians(rotation)), 12) * scale for part in (cos, sin))
        x, y = rect.centre
        dx, dy = self.size.width / 2, self.size.height / 2
        return Placed(self, Matrix(a, b, -b, a, x - a * dx + b * dy, y - b * dx - a * dy), clip)
