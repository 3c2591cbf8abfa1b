"""Where each card lies on paper. Geometry only: people make jigs to it, so it must never change."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from karutaprint.model.drawing.document import Page
from karutaprint.model.geometry import EPSILON, Point, Rect, Size
from karutaprint.model.project import Piece

MARK_BAND = 4.0
"""Left round the grid for marks, inside the printer's margin."""
SENSOR_ROOM = 21.5
"""The side of the square that stays clear inside each corner of the registration marks."""


def rooms(area: Size, margin: float, inset: float | None) -> tuple[Size, ...]:
    """What the cards and their bleed may fill. Between registration marks, there are two ways."""
    if inset is None:
        return (area.grown(-margin - MARK_BAND),)
    inside, between = area.grown(-inset - 1), area.grown(-inset - SENSOR_ROOM)
    return Size(inside.width, between.height), Size(between.width, inside.height)


def largest_card(
    paper: Size, margin: float, bleed: float, *, folded: bool, inset: float | None = None
) -> Size:
    """Upright, in whole millimetres."""
    short, long = sorted(paper)
    area = Size(*sorted((short, long / 2 if folded else long)))
    room = max(rooms(area, margin, inset), key=lambda room: room.width * room.height).grown(-bleed)
    return Size(*sorted(float(int(side + EPSILON)) for side in room))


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
    gutter: float
    """Between one card's trim and the next."""
    columns: int
    rows: int
    turned: bool
    inset: float | None = None
    """Of a cutting machine's registration marks, which take the place of cut marks."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Rect:
        """All the slots with their bleed."""
        width, height = self.card.grown(self.gutter / 2)
        cells = Size(self.columns * width, self.rows * height)
        return self.area.centred(cells.grown(self.bleed - self.gutter / 2))

    def trim(self, slot: int) -> Rect:
        """Slots run across, then down."""
        row, column = divmod(slot, self.columns)
        width, height = self.card.grown(self.gutter / 2)
        x, y, _, _ = self.bounds
        return Rect(x + column * width + self.bleed, y + row * height + self.bleed, *self.card)

    def trims(self, count: int | None = None) -> list[Rect]:
        """Of the first `count` slots, or of all."""
        return [self.trim(slot) for slot in range(self.capacity if count is None else count)]

    def reach(self, slot: int, count: int, *, near: float, free: float) -> Rect:
        """A slot's trim, grown by `near` towards another of `count` cards and by `free` if not."""
        trim, column = self.trim(slot), slot % self.columns
        has_neighbour = (
            column > 0,
            slot >= self.columns,
            column + 1 < self.columns and slot + 1 < count,
            slot + self.columns < count,
        )
        left, top, right, bottom = (near if found else free for found in has_neighbour)
        return Rect.between(trim.x - left, trim.y - top, trim.right + right, trim.bottom + bottom)

    def cuts(self, seal: float = 0, count: int | None = None) -> Cuts:
        """The lines that free the first `count` cards, each with `seal` left round it."""
        edges = [trim.grown(seal) for trim in self.trims(count)]
        return Cuts(
            _distinct(x for edge in edges for x in (edge.x, edge.right)),
            _distinct(y for edge in edges for y in (edge.y, edge.bottom)),
        )


def _distinct(positions: Iterable[float]) -> list[float]:
    """Two edges that meet share a cut, though their floats may differ in the last place."""
    ordered = sorted(positions)
    return ordered[:1] + [after for before, after in pairwise(ordered) if after - before > EPSILON]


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
