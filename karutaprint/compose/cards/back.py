"""Card backs: a pattern that is seamless from slot to slot, under whatever the layout adds."""

from functools import lru_cache

from karutaprint.compose.drawing.picture import tile_size, tiled
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.model.drawing.frame import Frame, Item, Placed, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.layout import Back

OVERRUN = 5.0
"""How far the pattern runs past the grid, because printers misplace the back."""


@lru_cache(maxsize=16)
def back_pattern(back: Back, slot: Size) -> Frame:
    """The pattern for one slot and `OVERRUN` beyond it. A whole number of tiles spans the slot."""
    area = slot.grown(OVERRUN)
    items: list[Item] = [Shape(rectangle(area.rect), back.fill)]
    if back.image:
        wanted = tile_size(back.image, back.tile)
        tile = Size(
            *(whole / max(1, round(whole / one)) for whole, one in zip(slot, wanted, strict=True))
        )
        items.append(tiled(back.image, tile, area).at(0, 0))
    return Frame(area, tuple(items))


def back_of(pattern: Back, slot: Size, over: Frame) -> Frame:
    """With nothing `over` it, it is the very same frame for every card."""
    ground = back_pattern(pattern, slot)
    if not over.items:
        return ground
    return Frame(ground.size, (ground.at(0, 0), over.centred_on(ground.size.rect)))


def patterned(back: Back, rect: Rect, radius: float = 0) -> Placed:
    """A rectangle of the pattern, for covers and boxes."""
    return back_pattern(back, rect.size).centred_on(rect, clip=rectangle(rect, radius))
