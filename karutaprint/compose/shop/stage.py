"""A picture being laid out: a ground, things that lie on it, and words."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin
from random import Random

from karutaprint.compose.cards.back import patterned
from karutaprint.compose.drawing.lettering import CREAM, INDIGO, Lettering
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.model.cards.deck import Card, Kind
from karutaprint.model.drawing.blocks import Align
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Outline, Placed, Shape
from karutaprint.model.geometry import Matrix, Point, Rect, Size
from karutaprint.model.play import Scene, Solid
from karutaprint.model.project import Piece, Pieces, Project
from karutaprint.model.text import Text

GOLD = "#d9a93c"
_RAYS = 44


def mixed(colour: str, other: str, share: float) -> str:
    """`colour`, with a `share` of `other` in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def moved(point: Point, matrix: Matrix) -> Point:
    (x, y), (a, b, c, d, e, f) = point, matrix
    return a * x + c * y + e, b * x + d * y + f


class Stage:
    def __init__(self, project: Project, pieces: Pieces, size: Size) -> None:
        self.project, self.pieces, self.size = project, pieces, size
        self.is_wide = size.width > size.height
        self._items: list[Item] = []
        self._solids: list[Solid] = []

    @property
    def scene(self) -> Scene:
        return Scene(Frame(self.size, tuple(self._items)), tuple(self._solids))

    def paint(self, *items: Item) -> None:
        self._items += items

    def write(
        self,
        text: str | Text,
        box: Rect,
        size: float,
        colour: str = INDIGO,
        align: Align = "center",
        *,
        wrap: bool = False,
    ) -> None:
        write = Lettering(self.project.fonts)
        self.paint(write(text, box, size, role="bold", colour=colour, align=align, wrap=wrap))

    def label(self, text: str | Text, box: Rect, fill: str = INDIGO, colour: str = WHITE) -> None:
        """Words on a plate with round ends, as wide as they need and at most as `box`."""
        ends = box.height * 0.6
        inner = box.centred(Size(box.width - 2 * ends, box.height))
        words = Lettering(self.project.fonts)(
            text, inner, box.height / 2, role="bold", colour=colour
        )
        plate = box.centred(Size(words.content.size.width + 2 * ends, box.height))
        self.paint(Shape(rectangle(plate, box.height / 2), fill), words)

    def ground(self, tint: str, sun: Point | None = None) -> None:
        """Tinted paper, with rays from the `sun` or else bands of mist."""
        paper = mixed(CREAM, WHITE, 0.4) if tint == GOLD else WHITE  # Cream would turn blue grey.
        (width, height), pale = self.size, mixed(paper, tint, 0.07)
        deeper = mixed(pale, tint, 0.14)
        self.paint(Shape(rectangle(self.size.rect.grown(1)), pale))
        if sun:
            far, angles = (
                2 * hypot(width, height),
                [radians(360 * (n + 0.5) / _RAYS) for n in range(_RAYS)],
            )
            ends = [(sun[0] + far * sin(angle), sun[1] - far * cos(angle)) for angle in angles]
            self.paint(*(Shape((sun, a, b, ()), deeper) for a, b in list(pairwise(ends))[::2]))
            return
        bar = min(self.size) / 24
        for x, y in ((-0.06, 0.3), (0.76, 0.14), (0.8, 0.62), (-0.1, 0.76)):
            for step, (shift, length) in enumerate(((0, 7.5), (3.2, 1.6), (1.8, 8))):
                rect = Rect(
                    x * width + shift * bar, y * height + step * bar * 0.9, length * bar, bar
                )
                self.paint(Shape(rectangle(rect, bar / 2 if step != 1 else 0), deeper))

    def gold_leaf(self, clear: Rect) -> None:
        """Flecks of it, everywhere but in `clear`."""
        random = Random(8).random
        for _ in range(110):
            side = 1.2 + 3.4 * random() ** 2
            spot = Rect(random() * self.size.width, random() * self.size.height, side, side)
            colour = mixed(GOLD, WHITE, 0.5 * random())
            fleck = Frame(spot.size, (Shape(rectangle(spot.size.rect), colour),))
            if not spot.grown(2).overlaps(clear):
                self.paint(fleck.centred_on(spot, 90 * random()))

    def band(self, top: float, bottom: float, kind: Kind = "efuda") -> None:
        """The pattern of the backs, from side to side."""
        rect = Rect.between(-1, top, self.size.width + 1, bottom)
        twice = Size(rect.width / 2, rect.height / 2)
        pattern = Frame(twice, (patterned(self.project.backs[kind], twice.rect),))
        self.paint(Shape(rectangle(rect.grown(1)), GOLD), pattern.centred_on(rect, scale=2))

    def solid(self, item: Item, edge: Sequence[Point], lift: float, light: float = 1) -> None:
        self.paint(item)
        self._solids.append(Solid(tuple(edge), lift, light))

    def lay(
        self, face: Frame, outline: Outline, centre: Point, scale: float, turn: float, lift: float
    ) -> None:
        whole = Frame(face.size, (Shape(outline, WHITE), face.at(0, 0, outline)))
        placed: Placed = whole.centred_on(Rect(*centre, 0, 0), turn, scale)
        self.solid(placed, [moved(point, placed.matrix) for point in _flattened(outline)], lift)

    def card(
        self, piece: Piece, centre: Point, scale: float, turn: float = 0, *, down: bool = False
    ) -> None:
        face = piece.front
        if down:
            face = Frame(face.size, (piece.back.centred_on(face.size.rect),) if piece.back else ())
        self.lay(face, piece.outline, centre, scale, turn, 0.5 + max(face.size) * scale / 70)

    def scale_for(self, room: Size) -> float:
        """That at which a card just fits."""
        card = self.project.style.size
        return min(room.width / card.width, room.height / card.height)

    def fan(self, cards: Sequence[Card], kind: Kind, top: Rect, reach: float, step: float) -> None:
        """An arc of cards `step` degrees apart, turned about a point `reach` below the middle one,
        which fills `top` and lies over the rest."""
        (x, y), scale = top.centre, self.scale_for(top.size)
        turns = {card: (index - (len(cards) - 1) / 2) * step for index, card in enumerate(cards)}
        for card in sorted(cards, key=lambda card: -abs(turns[card])):
            angle = radians(turns[card])
            centre = x + reach * sin(angle), y + reach * (1 - cos(angle))
            self.card(self.pieces[card, kind], centre, scale, turns[card])


def _flattened(outline: Outline) -> list[Point]:
    points: list[Point] = []
    for segment in outline:
        if len(segment) == 2:
            points.append((segment[0], segment[1]))
        elif segment:
            xs, ys = (points[-1][0], *segment[::2]), (points[-1][1], *segment[1::2])
            points += ((_along(xs, n / 6), _along(ys, n / 6)) for n in range(1, 7))
    return points


def _along(curve: Sequence[float], t: float) -> float:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
