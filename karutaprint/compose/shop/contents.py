"""The picture of what a buyer gets. Each thing is as large as its place allows."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from karutaprint.compose.cards.back import patterned
from karutaprint.compose.drawing.lettering import INK, RED
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.papers.box.faces import BoxFaces
from karutaprint.compose.papers.box.sizes import Part
from karutaprint.compose.shop.pictures import sample
from karutaprint.compose.shop.stage import GOLD, Stage, mixed, moved
from karutaprint.model.cards.deck import KINDS, Card, Kind
from karutaprint.model.drawing.frame import WHITE, Frame, Placed, Shape
from karutaprint.model.geometry import Matrix, Point, Rect, Size
from karutaprint.model.words import Words

_CAPTION = 19.0
_TURN, _TILT, _UPRIGHT = radians(11), 0.88, 0.8
"""How the box is turned on the table, and how its top and its walls are foreshortened."""


class Box(NamedTuple):
    faces: BoxFaces
    tray: Part
    lid: Part


class _Cells(NamedTuple):
    heading: Rect
    rulebook: Rect
    yomifuda: Rect
    efuda: Rect
    box: Rect = Rect(0, 0, 0, 0)


_CELLS = {
    ("square", "bare"): _Cells(
        Rect(20, 8, 280, 32),
        Rect(6, 52, 136, 240),
        Rect(142, 46, 174, 126),
        Rect(142, 176, 174, 126),
    ),
    ("wide", "bare"): _Cells(
        Rect(150, 5, 224, 22),
        Rect(12, 10, 132, 192),
        Rect(150, 28, 224, 86),
        Rect(150, 117, 224, 86),
    ),
    ("square", "boxed"): _Cells(
        Rect(20, 6, 280, 30),
        Rect(204, 52, 108, 152),
        Rect(4, 208, 154, 96),
        Rect(162, 208, 154, 96),
        Rect(10, 40, 192, 164),
    ),
    ("wide", "boxed"): _Cells(
        Rect(12, 10, 236, 28),
        Rect(164, 60, 86, 136),
        Rect(250, 12, 130, 90),
        Rect(250, 104, 130, 90),
        Rect(8, 46, 156, 150),
    ),
}


def contents(
    stage: Stage, cards: Sequence[Card], rulebook: Frame, box: Box | None, words: Words
) -> None:
    (width, height), card = stage.size, stage.project.style.size
    cells = _CELLS["wide" if stage.is_wide else "square", "boxed" if box else "bare"]
    stage.ground(GOLD)
    stage.band(height - 7, height + 1)
    stage.write(words("shop-contents"), cells.heading, cells.heading.height * 0.66)
    stage.write(words("shop-scale"), Rect(6, height - 16, width - 12, 7), 3.6, INK, "start")

    def captioned(text: str, cell: Rect, size: Size) -> tuple[Point, float]:
        """Where to lay a thing of this `size` over its caption, and at what scale."""
        scale = min(cell.width / size.width, (cell.height - _CAPTION) / size.height)
        x, y = cell.centre[0], cell.centre[1] - _CAPTION / 2
        stage.label(text, Rect(cell.x, y + size.height * scale / 2 + 4, cell.width, 13), RED)
        return (x, y), scale

    centre, scale = captioned(words("shop-rulebook"), cells.rulebook, rulebook.size.grown(7))
    stage.lay(rulebook, rectangle(rulebook.size.rect, 0.5), centre, scale, 3 if box else -3, 2)
    if box:
        (across, along), turned = box.lid.base, (cos(_TURN), sin(_TURN))
        seen = Size(
            across * turned[0] + along * turned[1],
            (along * turned[0] + across * turned[1]) * _TILT + box.tray.depth * _UPRIGHT,
        )
        _box(stage, box, *captioned(words("label-box"), cells.box, seen.grown(2)))
    hand = Size(card.width * (1.3 + 0.55 * min(4, len(cards) - 1)), card.height * 1.12)
    for kind, cell in zip(KINDS, (cells.yomifuda, cells.efuda), strict=True):
        text = words("shop-pile", kind=words(f"pile-{kind}"), count=len(cards))
        _pile(stage, cards, kind, *captioned(text, cell, hand), cell.width)


def _pile(
    stage: Stage, cards: Sequence[Card], kind: Kind, centre: Point, scale: float, room: float
) -> None:
    """One card face down, and as many face up as there is room to spread."""
    width = stage.project.style.size.width * scale
    shown = sample(cards, min(4, len(cards) - 1) or 1)
    spread = [*([cards[-1]] if len(cards) > 1 else []), *shown]
    step = min(width * 0.7, (room - width * 1.3) / max(1, len(spread) - 1))
    for index, card in enumerate(spread):
        offset = index - (len(spread) - 1) / 2
        place = centre[0] + offset * step, centre[1] + (offset**2 - 1.5) * width * 0.018
        down = index == 0 and len(spread) > 1
        stage.card(stage.pieces[card, kind], place, scale, offset * 3.5, down=down)


def _box(stage: Stage, box: Box, centre: Point, scale: float) -> None:
    """The printed net of the lid, folded: its top, its front wall and its right wall."""
    lid, backs = box.lid, stage.project.backs
    base = lid.net.rect.centred(lid.base)
    net = Frame(lid.net, (patterned(backs["efuda"], lid.net.rect), *box.faces.lid(lid)))
    across = cos(_TURN) * scale, sin(_TURN) * _TILT * scale
    along = -sin(_TURN) * scale, cos(_TURN) * _TILT * scale
    down = 0.0, _UPRIGHT * scale

    def hinged(x: Point, y: Point, point: Point, onto: Point) -> Matrix:
        start = moved(point, Matrix(*x, *y))
        return Matrix(*x, *y, onto[0] - start[0], onto[1] - start[1])

    top = hinged(across, along, base.centre, (centre[0], centre[1] - box.tray.depth * down[1] / 2))
    corner = base.right, base.bottom
    front = hinged(across, down, corner, moved(corner, top))
    side = hinged(down, along, corner, moved(corner, top))

    def corners(rect: Rect, matrix: Matrix) -> tuple[Point, ...]:
        return tuple(moved((x, y), matrix) for x, y in rectangle(rect)[:-1])

    def walls(depth: float) -> tuple[tuple[Point, ...], ...]:
        return (
            corners(Rect(base.x, base.bottom, base.width, depth), front),
            corners(Rect(base.right, base.y, depth, base.height), side),
        )

    (_, _, near, left), (_, far, _, _) = walls(box.tray.depth)
    first, second, _, last = face = corners(base, top)
    whole = first, second, far, near, left, last
    stage.solid(Shape((*whole, ()), backs["yomifuda"].fill), whole, 3.5, 0.75)
    sides = zip((*walls(lid.depth), face), (front, side, top), (0.86, 0.66, 1), strict=True)
    for edge, matrix, light in sides:
        stage.solid(Placed(net, matrix, (*edge, ())), edge, 0, light)
    stage.paint(Shape((*face, ()), None, mixed(backs["efuda"].fill, WHITE, 0.25), 0.4))
