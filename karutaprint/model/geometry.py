"""Sizes, rectangles and transforms, in millimetres from the top left."""

from collections.abc import Callable
from typing import NamedTuple

POINTS_PER_MM = 72 / 25.4
MM_PER_INCH = 25.4
EPSILON = 1e-6
KAPPA = 0.5522847
"""How far a Bézier curve's handles reach, as a share of the radius, to make a quarter circle."""


Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def rect(self) -> "Rect":
        return Rect(0, 0, self.width, self.height)

    def grown(self, by: float) -> "Size":
        """Larger by `by` on every side."""
        return Size(self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + EPSILON and other.height <= self.height + EPSILON

    def holds_either_way(self, other: "Size") -> bool:
        return self.holds(other) or self.holds(other.turned)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Rect":
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        """Larger by `by` on every side; smaller if `by` is negative."""
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def centred(self, size: Size) -> "Rect":
        """A rectangle of `size` with the same centre."""
        x, y = self.centre
        return Rect(x - size.width / 2, y - size.height / 2, *size)

    def overlaps(self, other: "Rect") -> bool:
        return min(self.within(other).size) > EPSILON

    def within(self, other: "Rect") -> "Rect":
        """The part of this rectangle that lies inside `other`."""
        return Rect.between(
            max(self.x, other.x),
            max(self.y, other.y),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG write it."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0


SMALLEST_TYPE = 6.01 / POINTS_PER_MM
"""For anything that a child must read, ruby included."""
SMALLEST_CARD = 20
KARUTA = Size(52, 73)
SAFE_AREA = 3.0
DRAWN_BLEED = 3.0
"""The bleed that pictures are drawn with."""
A4 = Size(210, 297)
# B4 and B5 are the JIS sizes sold in Japan, not the ISO ones.
PAPERS = {
    "a4": A4,
    "a3": Size(297, 420),
    "b4": Size(257, 364),
    "b5": Size(182, 257),
    "letter": Size(215.9, 279.4),
}


def paper_that(will_do: Callable[[Size], bool]) -> str | None:
    """The most everyday paper that will do, as `--paper` names it."""
    return next((name for name, paper in PAPERS.items() if will_do(paper)), None)


def paper_name(size: Size) -> str:
    """The name that a printer's dialogue gives this paper, or else its size."""
    for name, paper in PAPERS.items():
        if paper == size:
            return f"JIS {name.upper()}" if name.startswith("b") else name.capitalize()
    return str(size)
