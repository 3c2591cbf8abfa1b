"""The grid of cards on a sheet. People make jigs to it, so its positions must never change."""

from typing import NamedTuple

from karutaprint.model.geometry import EPSILON, Rect, Size

MARK_BAND = 4.0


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


def fit_grid(area: Rect, margin: float, card: Size, bleed: float) -> Grid:
    """Centred, with room for marks. Cards are turned only if more of them fit; none may."""
    room = area.size.grown(-margin - MARK_BAND)

    def grid(lying: Size, turned: bool) -> Grid:
        pitch = lying.grown(bleed)
        columns, rows = (max(0, int(r / p + EPSILON)) for r, p in zip(room, pitch, strict=True))
        return Grid(area, margin, lying, bleed, columns, rows, turned)

    return max(grid(card, False), grid(card.turned, True), key=lambda found: found.capacity)


def fit_folded_grid(paper: Size, margin: float, card: Size, bleed: float) -> Grid:
    """The fronts on the left or the top half, whichever holds more."""
    halves = Rect(0, 0, paper.width / 2, paper.height), Rect(0, 0, paper.width, paper.height / 2)
    return max((fit_grid(half, margin, card, bleed) for half in halves), key=lambda g: g.capacity)
