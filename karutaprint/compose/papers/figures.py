"""The rulebook's pictures of the real cards: pairs, fans, and scenes from a game."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from karutaprint.compose.drawing.lettering import GREY, INDIGO, RED, RULE, Lettering
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.pages.flow import Flow
from karutaprint.compose.papers.title import covering
from karutaprint.model.cards.deck import KINDS, Card, Kind
from karutaprint.model.drawing.blocks import Figure
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Placed, Shape
from karutaprint.model.geometry import SMALLEST_TYPE, Rect, Size
from karutaprint.model.printing.route import CORNER_RADIUS
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import Text

P = ParamSpec("P")
T = TypeVar("T")

_TATAMI = "#edf0dc"
_FAN_HEIGHT = 45.0


class Seat(NamedTuple):
    """One column of a scene: who or what it is, a face-down stock, and the cards face up."""

    label: Text
    note: Text
    stock: int
    cards: tuple[tuple[Card, Kind], ...]
    marked: bool


def made_once(
    draw: Callable[Concatenate["Figures", P], T],
) -> Callable[Concatenate["Figures", P], T]:
    """A figure that is asked for again is the same frame, however many rulebooks show it."""

    def remembering(figures: "Figures", /, *arguments: P.args, **keywords: P.kwargs) -> T:
        if (key := (draw, arguments, *keywords.items())) not in figures.made:
            figures.made[key] = draw(figures, *arguments, **keywords)
        return cast(T, figures.made[key])

    return remembering


class Figures:
    """For the column that `flow` sets, `height` high.

    A `compact` one is a leaflet's. It has no room for whole cards, whose own type would be tiny.
    """

    def __init__(
        self, project: Project, pieces: Pieces, flow: Flow, height: float, *, compact: bool = False
    ) -> None:
        self.project, self.flow, self.compact = project, flow, compact
        self.page, self.lettering = Size(flow.width, height), Lettering(project.fonts)
        self.made: dict[Hashable, Any] = {}
        self._pieces, self._size = pieces, project.style.size
        self._aspect = min(1, self._size.width / self._size.height)

    @made_once
    def _finished(self, card: Card | None, kind: Kind) -> Frame:
        """With rounded corners and a fine edge. Without a card, the back."""
        piece = self._pieces[card or self.project.cards[0], kind]
        outline = piece.outline
        if card:
            edge = Shape(outline, stroke=GREY, width=0.4)
            return Frame(self._size, (Shape(outline, WHITE), piece.front.at(0, 0, outline), edge))
        items: list[Item] = [Shape(outline, WHITE, GREY, 0.4)]
        if piece.back:
            back = piece.back.centred_on(self._size.rect, clip=outline)
            items += back, Shape(outline, stroke=WHITE, width=1)
        return Frame(self._size, tuple(items))

    def _card_in(self, card: Card | None, kind: Kind, box: Rect, rotation: float = 0) -> Placed:
        scale = min(box.width / self._size.width, box.height / self._size.height)
        return self._finished(card, kind).centred_on(box, rotation, scale)

    @made_once
    def pair(self, card: Card, height: float) -> Figure:
        items: list[Item] = []
        if self.compact:
            height = min(height, 12)
            size = Size(0, 0)
            if picture := self.project.pictures.get(card.id):
                size = Size(height * self._aspect, height)
                items.append(covering(picture, size.rect, 0.8))
        else:
            width = height * self._aspect
            size = Size(2 * width + 1, height)
            for kind, x in zip(KINDS, (0, width + 1), strict=True):
                items.append(self._card_in(card, kind, Rect(x, 0, width, height)))
        return Figure((Frame(size, tuple(items)),) if items else (), frozenset([card.id]))

    def fan(self, cards: Sequence[Card], box: Rect, kind: Kind = "efuda", turn: int = 0) -> Placed:
        """Four cards from across the set, spread in an arc. Each `turn` shows others."""
        count = min(4, len(cards))
        share = len(cards) // count
        width = min(box.width / 4.25, box.height / 1.16 * self._size.width / self._size.height)
        items = []
        for index in range(count):
            offset = index - (count - 1) / 2
            card = cards[index * share + (2 + 5 * index * index + turn) % share]
            place = box.centred(Size(width, box.height / 1.16))
            place = place.moved(offset * width * 1.03, (offset**2 - 1.2) * width * 0.05)
            items.append(self._card_in(card, kind, place, offset * 5))
        return Frame(box.size, tuple(items)).at(0, 0)

    @made_once
    def spread(self, cards: tuple[Card, ...], height: float) -> Figure:
        """A fan at the foot of a space `height` high."""
        if self.compact:
            return Figure(())
        box = Rect.between(7, max(0, height - _FAN_HEIGHT), self.page.width - 7, height)
        return Figure((Frame(Size(self.page.width, height), (self.fan(cards, box),)),))

    @made_once
    def ornament(self, cards: tuple[Card, ...], turn: int) -> Figure:
        """Fans in whatever room is left at the foot of a page."""

        def fill(room: Size) -> Frame:
            kinds = KINDS if room.height > 2 * _FAN_HEIGHT else KINDS[1:]
            height = min(_FAN_HEIGHT, (room.height - 6) / len(kinds))
            top = (room.height + 6 - height * len(kinds)) / 2
            boxes = (Rect(7, top + n * height, room.width - 14, height) for n in range(len(kinds)))
            fans = zip(boxes, kinds, strict=True)
            return Frame(room, tuple(self.fan(cards, box, kind, turn) for box, kind in fans))

        return Figure((), fill=fill)

    @made_once
    def blanks(self) -> Figure:
        """Empty cards to draw in, as large as real ones if two pairs of those fit."""
        room = Size(self.page.width / 2 - 3, (self.page.height - 34) / 2)
        scale = min(1, room.width / self._size.width, room.height / self._size.height)
        card = Size(self._size.width * scale, self._size.height * scale)
        items: list[Item] = []
        for x, colour in ((0, RED), (room.width + 6, INDIGO)):
            rect = Rect(x, 0, room.width, card.height).centred(card)
            items += (
                Shape(rectangle(rect, CORNER_RADIUS), stroke=colour, width=0.6),
                Shape(rectangle(rect.grown(-2), 1.5), stroke=RULE, width=0.2),
            )
        return Figure((Frame(Size(self.page.width, card.height + 1), tuple(items)),) * 2)

    @made_once
    def scene(self, seats: tuple[Seat, ...]) -> Figure:
        if self.compact:
            return Figure(())
        size = Size(self.page.width, 34.5)
        items: list[Item] = [Shape(rectangle(size.rect, 2), _TATAMI)]
        write = partial(self.lettering, ruby=SMALLEST_TYPE)
        for index, seat in enumerate(seats):
            width = (size.width - 2) / len(seats)
            column = Rect(1 + index * width, 0, width, size.height).grown(-1)
            colour = RED if seat.marked else INDIGO
            if seat.marked:
                items.append(Shape(rectangle(column.grown(-0.2), 1.6), WHITE, RED, 0.45))
            label, note = (Rect(column.x + 1, y, column.width - 2, 5.6) for y in (1.6, 26.8))
            items.append(write(seat.label, label, 3.2, role="bold", colour=colour))
            items += self._hand(seat, Rect(column.x + 1, 7.8, column.width - 2, 18.6))
            items.append(write(seat.note, note, 3.1, role="bold" if seat.marked else "sans"))
        return Figure((Frame(size, tuple(items)),))

    def _hand(self, seat: Seat, box: Rect) -> list[Item]:
        """The stock is fanned out, so that its cards can be counted."""
        card, step = box.height * self._aspect, 2.0
        places: list[tuple[Card | None, Kind, float]] = [
            (None, "efuda", n * step) for n in range(seat.stock)
        ]
        x = (seat.stock - 1) * step + card + 1.2 if seat.stock else 0
        places += ((face, kind, x + n * (card + 1.2)) for n, (face, kind) in enumerate(seat.cards))
        if not places:
            return []
        whole = Size(places[-1][2] + card, box.height)
        row = Frame(
            whole, tuple(self._card_in(c, k, Rect(at, 0, card, box.height)) for c, k, at in places)
        )
        return [row.centred_on(box, scale=min(1, box.width / whole.width))]
