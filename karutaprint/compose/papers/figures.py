"""The rulebook's pictures, all made of the real cards."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from karutaprint.compose.cards.back import patterned
from karutaprint.compose.drawing.lettering import CREAM, GREY, INDIGO, INK, RED, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.model.deck import KINDS, Card, Kind
from karutaprint.model.drawing.blocks import Figure
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Placed, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import Text
from karutaprint.typeset.lines import RUBY_LEADING, set_paragraph
from karutaprint.typeset.style import TextStyle, Voice

P = ParamSpec("P")
T = TypeVar("T")

_TATAMI = "#edf0dc"
_GALLERY_COLUMNS = 3


class Seat(NamedTuple):
    """One column of a scene: who or what it is, a face-down stock, and the cards face up."""

    label: Text
    note: Text
    stock: int
    cards: tuple[tuple[Card, Kind], ...]
    marked: bool


class Entry(NamedTuple):
    """One pair in the card list."""

    card: Card
    title: Text
    text: Text


def _made_once(
    method: Callable[Concatenate["Figures", P], T],
) -> Callable[Concatenate["Figures", P], T]:
    """A figure that is asked for again is the same frame, however many rulebooks show it."""

    def remembering(self: "Figures", /, *arguments: P.args, **keywords: P.kwargs) -> T:
        if (key := (method, arguments, *keywords.items())) not in self._made:
            self._made[key] = method(self, *arguments, **keywords)
        return cast(T, self._made[key])

    return remembering


class Figures:
    """Figures for a column of text `page` in size."""

    def __init__(self, project: Project, pieces: Pieces, page: Size) -> None:
        self._project, self._pieces, self._page = project, pieces, page
        self._lettering, self._size = Lettering(project.fonts), project.style.size
        self._aspect = min(1, self._size.width / self._size.height)
        self._made: dict[Hashable, Any] = {}

    @_made_once
    def _finished(self, card: Card | None, kind: Kind) -> Frame:
        """With rounded corners and a fine edge. Without a card, the back."""
        piece = self._pieces[card or self._project.cards[0], kind]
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

    @_made_once
    def pair(self, card: Card, height: float) -> Figure:
        width = height * self._aspect
        boxes = Rect(0, 0, width, height), Rect(width + 1, 0, width, height)
        items = tuple(
            self._card_in(card, kind, box) for kind, box in zip(KINDS, boxes, strict=True)
        )
        return Figure((Frame(Size(2 * width + 1, height), items),))

    def fan(self, cards: Sequence[Card], box: Rect, kind: Kind = "efuda") -> Placed:
        """Four cards from across the set, spread in an arc."""
        count = min(4, len(cards))
        share = len(cards) // count
        width = min(box.width / 4.25, box.height / 1.16 * self._size.width / self._size.height)
        items = []
        for index in range(count):
            offset = index - (count - 1) / 2
            card = cards[index * share + (2 + 5 * index * index) % share]
            place = box.centred(Size(width, box.height / 1.16))
            place = place.moved(offset * width * 1.03, (offset**2 - 1.2) * width * 0.05)
            items.append(self._card_in(card, kind, place, offset * 5))
        return Frame(box.size, tuple(items)).at(0, 0)

    @_made_once
    def spread(self, cards: tuple[Card, ...], height: float) -> Figure:
        """A fan at the foot of a space `height` high."""
        box = Rect.between(7, max(0, height - 45), self._page.width - 7, height)
        return Figure((Frame(Size(self._page.width, height), (self.fan(cards, box),)),))

    @_made_once
    def cover(self, cards: tuple[Card, ...], title: Text, subtitle: Text, maker: Text) -> Figure:
        """It reaches into the page's margins, but not to the edge, which printers cannot print."""
        width, height = self._page
        border = Rect.between(-7.5, -8, width + 7.5, height + 11)
        panel, write = border.grown(-7), self._lettering
        items = (
            patterned(self._project.backs["efuda"], border, 2),
            Shape(rectangle(panel, 2), CREAM),
            Shape(rectangle(panel.grown(-1.8), 1), stroke=INDIGO, width=0.35),
            write(title, Rect(8, 10, width - 16, 32), 17, role="bold", colour=INDIGO, wrap=True),
            line((width / 2 - 9, 46), (width / 2 + 9, 46), colour=RED, width=0.8),
            write(subtitle, Rect(8, 49.5, width - 16, 10), 5.6, role="bold", colour=RED),
            self.fan(cards, Rect(7, 67, width - 14, 42), "yomifuda"),
            self.fan(cards, Rect(7, 108, width - 14, 42)),
            write(maker, Rect(8, height - 16, width - 16, 8), 4.2, role="bold", colour=INK),
        )
        return Figure((Frame(self._page, items),))

    @_made_once
    def scene(self, seats: tuple[Seat, ...]) -> Figure:
        size = Size(self._page.width, 34)
        items: list[Item] = [Shape(rectangle(size.rect, 2), _TATAMI)]
        for index, seat in enumerate(seats):
            width = (size.width - 2) / len(seats)
            column = Rect(1 + index * width, 0, width, size.height).grown(-1)
            colour = RED if seat.marked else INDIGO
            if seat.marked:
                items.append(Shape(rectangle(column.grown(-0.2), 1.6), WHITE, RED, 0.45))
            label, note = (Rect(column.x + 1, y, column.width - 2, 5) for y in (1.8, 27.2))
            items.append(self._lettering(seat.label, label, 3.2, role="bold", colour=colour))
            items += self._hand(seat, Rect(column.x + 1, 7.2, column.width - 2, 19.5))
            items.append(
                self._lettering(seat.note, note, 3, role="bold" if seat.marked else "sans")
            )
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

    @_made_once
    def gallery(self, entries: tuple[Entry, ...]) -> Figure:
        width, rows = self._page.width / _GALLERY_COLUMNS, []
        for start in range(0, len(entries), _GALLERY_COLUMNS):
            cells = [
                self._entry(entry, width) for entry in entries[start : start + _GALLERY_COLUMNS]
            ]
            size = Size(self._page.width, max(cell.size.height for cell in cells))
            rows.append(Frame(size, tuple(cell.at(n * width, 0) for n, cell in enumerate(cells))))
        return Figure(tuple(rows))

    def _entry(self, entry: Entry, width: float) -> Frame:
        fonts, measure = self._project.fonts, width - 1
        (pair,) = self.pair(entry.card, min(23.5, (width - 3) / 2 / self._aspect)).rows
        heading = TextStyle(Voice(fonts["bold"]), 2.45, INDIGO, 1.5)
        title = set_paragraph(entry.title, heading, measure, "center")
        text = set_paragraph(
            entry.text, TextStyle(Voice(fonts["sans"]), 2.6, INK, RUBY_LEADING), measure, "center"
        )
        y = pair.size.height + 0.6
        items = (
            pair.at((width - pair.size.width) / 2, 0),
            title.at(0.5, y),
            text.at(0.5, y + title.size.height),
        )
        return Frame(Size(width, y + title.size.height + text.size.height - 0.6), items)
