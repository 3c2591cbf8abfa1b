"""How much there is to cut by hand."""

from collections import Counter
from collections.abc import Sequence

from karutaprint.compose.sheets.lamination import guide_grid
from karutaprint.compose.sheets.placement import card_grid
from karutaprint.model.printing.imposition import Grid
from karutaprint.model.printing.route import Route


def cut_count(route: Route, sheets: Sequence[int]) -> int:
    """Straight cuts, each across a whole sheet or pouch. `sheets` are the cards on each."""
    count = 0
    if not route.press and not route.machine_cut:
        count += _lines(card_grid(route), 0, sheets)
    if route.lamination == "sealed":
        guide = guide_grid(route)
        full, rest = divmod(sum(sheets), guide.capacity)
        count += _lines(guide, route.seal, [guide.capacity] * full + [rest])
    return count


def _lines(grid: Grid, seal: float, sheets: Sequence[int]) -> int:
    alike = Counter(sheets).items()
    return sum(times * len(lines) for cards, times in alike for lines in grid.cuts(seal, cards))
