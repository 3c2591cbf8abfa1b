"""The grid of cards on a sheet. People make jigs to it, so its positions must never change."""

from karutaprint.model.geometry import EPSILON, Rect, Size
from karutaprint.model.printing.imposition import Grid, rooms


def fit_grid(
    area: Rect,
    margin: float,
    card: Size,
    bleed: float,
    gutter: float | None = None,
    inset: float | None = None,
) -> Grid:
    """Centred, with room for marks. Cards are turned only if more of them fit; none may."""
    gap = 2 * bleed if gutter is None else gutter

    def grid(room: Size, lying: Size, turned: bool) -> Grid:
        lengths = zip(room.grown(gap / 2 - bleed), lying.grown(gap / 2), strict=True)
        columns, rows = (max(0, int(length / pitch + EPSILON)) for length, pitch in lengths)
        return Grid(area, margin, lying, bleed, gap, columns, rows, turned, inset)

    ways = (
        grid(room, card.turned if turned else card, turned)
        for turned in (False, True)
        for room in rooms(area.size, margin, inset)
    )
    return max(ways, key=lambda found: found.capacity)


def fit_folded_grid(paper: Size, margin: float, card: Size, bleed: float, gutter: float) -> Grid:
    """The fronts on the left or the top half, whichever holds more."""
    halves = Rect(0, 0, paper.width / 2, paper.height), Rect(0, 0, paper.width, paper.height / 2)
    grids = (fit_grid(half, margin, card, bleed, gutter) for half in halves)
    return max(grids, key=lambda grid: grid.capacity)
