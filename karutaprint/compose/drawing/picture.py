"""Pictures into boxes: cropped, given a bleed if they have none, or tiled."""

from math import ceil

from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.model.cards.deck import CENTRE
from karutaprint.model.drawing.frame import Frame, Picture, Placed
from karutaprint.model.geometry import DRAWN_BLEED, KARUTA, Matrix, Rect, Size

_SHAPE_TOLERANCE = 0.005
_OVERLAP = 0.15
"""A mirrored copy tucks this far under the picture, so that no white line can open between them."""


def own_trim(picture: Size, card: Size, bleed: float) -> Rect:
    """The part of a picture that is meant to show.

    A picture in the shape of a card with its bleed is taken to include that bleed, unless it is
    about as near to the card's own shape, as on a square card.
    """

    def mismatch(size: Size) -> float:
        return abs(picture.width / picture.height * size.height / size.width - 1)

    for trim, extra in ((card, DRAWN_BLEED), (card, bleed), (KARUTA, DRAWN_BLEED)):
        whole = trim.grown(extra)
        if mismatch(whole) < min(_SHAPE_TOLERANCE, mismatch(card) / 2 - 1e-9):
            return picture.rect.grown(-extra * picture.width / whole.width)
    return picture.rect


def position(
    picture: Size, shown: Rect, box: Rect, fit: str, focus: tuple[float, float] = CENTRE
) -> Rect:
    """Where the whole picture goes, so that its `shown` part covers or fits inside `box`."""
    if fit == "stretch":
        return box
    scales = box.width / shown.width, box.height / shown.height
    scale = max(scales) if fit == "cover" else min(scales)

    def start(length: float, room: float, point: float) -> float:
        if length <= room:
            return (room - length) / 2
        return min(0, max(room - length, room / 2 - point))

    x = start(shown.width * scale, box.width, (focus[0] * picture.width - shown.x) * scale)
    y = start(shown.height * scale, box.height, (focus[1] * picture.height - shown.y) * scale)
    left, top = box.x + x - shown.x * scale, box.y + y - shown.y * scale
    return Rect(left, top, picture.width * scale, picture.height * scale)


def stretched(picture: Picture, rect: Rect, mirror: tuple[bool, bool] = (False, False)) -> Placed:
    across, down = rect.width / picture.size.width, rect.height / picture.size.height
    a, e = (-across, rect.right) if mirror[0] else (across, rect.x)
    d, f = (-down, rect.bottom) if mirror[1] else (down, rect.y)
    return Placed(picture, Matrix(a, 0, 0, d, e, f), rectangle(rect))


def with_bleed(picture: Picture, rect: Rect, box: Rect, reach: Rect) -> list[Placed]:
    """The picture at `rect`, mirrored outwards wherever it reaches `box` but not `reach`."""

    def shifts(
        start: float, end: float, edges: tuple[float, float], far: tuple[float, float]
    ) -> list[float]:
        step = end - start - _OVERLAP
        before = [-step] if far[0] + 0.01 < start <= edges[0] + 0.5 else []
        after = [step] if edges[1] - 0.5 <= end < far[1] - 0.01 else []
        return [*before, *after, 0]

    across = shifts(rect.x, rect.right, (box.x, box.right), (reach.x, reach.right))
    down = shifts(rect.y, rect.bottom, (box.y, box.bottom), (reach.y, reach.bottom))
    return [stretched(picture, rect.moved(x, y), (x != 0, y != 0)) for x in across for y in down]


def tiled(picture: Picture, tile: Size, area: Size) -> Frame:
    """A pattern over `area`, with a tile at its centre. Tiles may overlap their neighbours."""
    across, down = tile.width / picture.size.width, tile.height / picture.size.height
    columns, rows = (ceil(whole / 2 / one) for whole, one in zip(area, tile, strict=True))
    x, y = (area.width - tile.width) / 2, (area.height - tile.height) / 2
    items = (
        Placed(picture, Matrix(across, 0, 0, down, x + column * tile.width, y + row * tile.height))
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
    )
    return Frame(area, tuple(items))


def tile_size(picture: Picture, width: float) -> Size:
    return Size(width, width * picture.size.height / picture.size.width)
