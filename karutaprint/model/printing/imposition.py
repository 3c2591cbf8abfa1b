"""Where each card lies on paper. Geometry only: people make jigs to it, so it must never change."""

from typing import NamedTuple

from msgspec import Struct

from karutaprint.model.drawing.document import Page
from karutaprint.model.geometry import EPSILON, Point, Rect, Size
from karutaprint.model.project import Piece

MARK_BAND = 4.0
"""Left round the grid for marks, inside the printer's margin."""


def largest_card(paper: Size, margin: float, bleed: float, *, folded: bool) -> Size:
    """Upright, in whole millimetres."""
    short, long = sorted(paper)
    room = Size(*sorted((short, long / 2 if folded else long))).grown(-margin - MARK_BAND - bleed)
    return Size(float(int(room.width + EPSILON)), float(int(room.height + EPSILON)))


class Cuts(NamedTuple):
    """The x of each upright cut and the y of each level one, in order."""

    xs: list[float]
    ys: list[float]


class Grid(NamedTuple):
    area: Rect
    """The sheet, or the half of it that holds the fronts."""
    margin: float
    card: Size
    """As it lies, so on its side if `turned`."""
    bleed: float
    columns: int
    rows: int
    turned: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Rect:
        """All the slots with their bleed."""
        width, height = self.card.grown(self.bleed)
        return self.area.centred(Size(self.columns * width, self.rows * height))

    def trim(self, slot: int) -> Rect:
        """Slots run across, then down."""
        row, column = divmod(slot, self.columns)
        width, height = self.card.grown(self.bleed)
        x, y, _, _ = self.bounds
        return Rect(x + column * width + self.bleed, y + row * height + self.bleed, *self.card)

    def cuts(self, seal: float = 0) -> Cuts:
        """The lines that free the cards, each with `seal` left round it."""
        edges = [self.trim(slot).grown(seal) for slot in range(self.capacity)]
        return Cuts(
            sorted({round(x, 6) for edge in edges for x in (edge.x, edge.right)}),
            sorted({round(y, 6) for edge in edges for y in (edge.y, edge.bottom)}),
        )


class Spot(NamedTuple):
    """Where one side of a card lies on its page."""

    trim: Rect
    rotation: int


class Slot(Struct, frozen=True):
    front: Spot
    back: Spot | None
    back_reach: Rect
    """How far the back is drawn: to its neighbours, or well past the card where it has none."""


class Sheet(Struct, frozen=True):
    """One piece of paper."""

    pieces: tuple[Piece, ...]
    slots: tuple[Slot, ...]


class Imposition(Struct, frozen=True):
    page: Size
    sheets: tuple[Sheet, ...]
    """For one set."""
    sets: int
    grid: Grid | None = None
    """`None` where each card has a page of its own."""
    fold: tuple[Point, Point] | None = None
    """Set where the backs are on the front page, to be folded behind."""


class DrawnSheet(Struct, frozen=True):
    sheet: Sheet
    front: Page
    back: Page | None
