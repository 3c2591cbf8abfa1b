"""The picture of what a buyer gets. The rulebook, the box and the cards are to one scale."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from karutaprint.compose.cards.back import patterned
from karutaprint.compose.drawing.lettering import RED
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.papers.box.faces import BoxFaces
from karutaprint.compose.papers.box.sizes import Part
from karutaprint.compose.shop.pictures import sample
from karutaprint.compose.shop.stage import GOLD, Stage, mixed, moved
from karutaprint.model.deck import KINDS, Card, Kind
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


def contents(
    stage: Stage, cards: Sequence[Card], rulebook: Frame, box: Box | None, words: Words
) -> None:
    (width, height), card = stage.size, stage.project.style.size
    stage.ground(GOLD)
    stage.band(height - 7, height + 1)
    if stage.is_wide:
        heading, book = Rect(150, 6, 224, 24), Rect(12, 10, 132, 192)
        lid, piles = Rect(150, 28, 224, 92), Rect(150, 120, 224, 82)
    else:
        heading, book = Rect(20, 8, 280, 32), Rect(10, 42, 136, 172)
        lid, piles = Rect(148, 60, 166, 154), Rect(8, 216, 304, 90)
    if not box:
        book = book if stage.is_wide else Rect(8, 48, 160, 250)
        piles = Rect(150, 32, 224, 170) if stage.is_wide else Rect(170, 48, 144, 250)
    stage.write(words("shop-contents"), heading, heading.height * 0.66)
    half = Size(piles.width / 2, piles.height) if box else Size(piles.width, piles.height / 2)
    halves = piles._replace(width=half.width, height=half.height)
    halves_ = halves, halves.moved(piles.width - half.width, piles.height - half.height)
    needs = [(rulebook.size.grown(6), book), (Size(card.width * 1.9, card.height * 1.1), halves)]
    if box:
        needs.append(
            (
                Size(
                    box.lid.base.width * 1.16, box.lid.base.height * 1.2 + box.tray.depth * _UPRIGHT
                ),
                lid,
            )
        )
    scale = min(
        min(cell.width / need.width, (cell.height - _CAPTION) / need.height) for need, cell in needs
    )

    def caption(text: str, cell: Rect, tall: float) -> Point:
        """Under a thing so `tall`, which is then laid on the point that this gives."""
        x, y = cell.centre[0], cell.centre[1] - _CAPTION / 2
        stage.label(text, Rect(cell.x, y + tall * scale / 2 + 4, cell.width, 13), RED)
        return x, y

    centre = caption(words("shop-rulebook"), book, needs[0][0].height)
    stage.lay(rulebook, rectangle(rulebook.size.rect, 0.5), centre, scale, -3, 2)
    if box:
        _box(stage, box, caption(words("label-box"), lid, needs[2][0].height), scale)
    for kind, cell in zip(KINDS, halves_, strict=True):
        text = words("shop-pile", kind=words(f"pile-{kind}"), count=len(cards))
        _pile(stage, cards, kind, caption(text, cell, card.height * 1.1), scale, cell.width)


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
