"""The grid of cards on a sheet. People make jigs to it, so its positions must never change."""

from karutaprint.model.geometry import EPSILON, Rect, Size
from karutaprint.model.printing.imposition import MARK_BAND, Grid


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
