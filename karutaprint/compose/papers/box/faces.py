"""What is printed on the outside of the box."""

from functools import partial

from karutaprint.compose.drawing.lettering import CREAM, INDIGO, RED
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.papers.box.sizes import Part
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.title import covering, title_in
from karutaprint.model.drawing.frame import Frame, Item, Placed, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.printing.plan import Selection
from karutaprint.model.text import Text, in_language, literal, plain
from karutaprint.model.words import Words

_LID = Size(110, 78)
"""The lid's words are laid out at this size, and scaled to the real one."""
_BOTTOM = Size(100, 68)


class BoxFaces:
    def __init__(
        self, figures: Figures, selection: Selection, laminated: bool, words: Words
    ) -> None:
        self._figures, self._project, self._cards = figures, figures.project, selection.cards
        deck, lang = figures.project.deck, words.lang
        self._write = figures.lettering
        self._title, self._maker = in_language(deck.title, lang), in_language(deck.maker, lang)
        self._players = plain(in_language(deck.players, lang)) or words("box-players")
        self._contents = words("box-contents", pairs=len(selection.cards))
        if len(deck.groups) > 1:
            self._contents = f"{words.groups(selection.groups)}　{self._contents}"
        self._warning = words("warning") if laminated else ""

    def lid(self, part: Part) -> list[Item]:
        base, picture = part.net.rect.centred(part.base), self._project.cover
        face = base.grown(-1.2)
        items: list[Item] = [
            covering(picture, face, 1.5) if picture else Shape(rectangle(face.grown(-2), 2), CREAM)
        ]
        return [*items, _fitted(self._lid_words(), base), *self._walls(part, upright=0)]

    def tray(self, part: Part) -> list[Item]:
        write = partial(self._write, role="bold")
        items: list[Item] = [
            Shape(rectangle(_BOTTOM.rect, 2.5), CREAM),
            Shape(rectangle(_BOTTOM.rect.grown(-1.3), 1.6), stroke=INDIGO, width=0.3),
            *title_in(self._project, self._title, Rect(16, 8, 68, 20), 8.5),
            write(self._contents, Rect(6, 33, 88, 4.5), 3.2),
            write(self._players, Rect(6, 39, 88, 4.5), 3.2),
            self._write(self._maker, Rect(6, 47, 88, 4.5), 3),
            write(self._warning, Rect(5, 57, 90, 4.5), 2.7, colour=RED),
        ]
        label = _fitted(Frame(_BOTTOM, tuple(items)), part.net.rect.centred(part.base).grown(-4))
        return [label, *self._walls(part, upright=180)]

    def _lid_words(self) -> Frame:
        band, write = Rect(7, 65.5, 96, 9), partial(self._write, role="bold", colour=INDIGO)
        items: list[Item] = []
        if self._project.cover:
            items.append(Shape(rectangle(band, 2), CREAM, INDIGO, 0.25))
            title = Rect(23, 2.6, 64, 17)
            if not self._project.logo:
                items.append(Shape(rectangle(title, 2), CREAM, INDIGO, 0.25))
            # Words under a logotype would be lost in the picture, so they are on the walls.
            own = next(iter(self._project.deck.title.values())) if self._project.logo else None
            items += title_in(self._project, own or self._title, title.grown(0 if own else -1.5), 9)
        else:
            band = band.moved(0, -1.5)
            items += title_in(self._project, self._title, Rect(9, 6.5, 92, 16), 10)
            items.append(self._figures.fan(self._cards, Rect(7, 24, 96, 38)))
        lines: tuple[str | Text, ...] = f"{self._contents}　｜　{self._players}", self._maker
        top = band.y + (0.7 if self._maker else 2.5)
        for text, y, size in zip(lines, (top, top + 4), (3, 2.7), strict=True):
            items.append(write(text, Rect(band.x + 2, y, band.width - 4, 3.9), size))
        return Frame(_LID, tuple(items))

    def _walls(self, part: Part, upright: int) -> list[Item]:
        """A lid's walls hang from its face, and a tray's rise from it."""
        base, depth = part.net.rect.centred(part.base), part.depth
        walls = (
            Rect(base.x, base.bottom, base.width, depth),
            Rect(base.x - depth, base.y, depth, base.height),
            Rect(base.x, base.y - depth, base.width, depth),
            Rect(base.right, base.y, depth, base.height),
        )
        return [
            self._wall(Size(part.base[side % 2], depth), side).centred_on(wall, side * 90 + upright)
            for side, wall in enumerate(walls)
        ]

    def _wall(self, size: Size, side: int) -> Frame:
        """The title; and on the ends, what is inside."""
        plate = size.rect.centred(Size(size.width * 0.86, min(size.height - 3.6, 15)))
        inside = plate.grown(-0.9)
        items: list[Item] = [Shape(rectangle(plate, 1.5), CREAM)]
        small = self._contents if side % 2 else self._warning if side == 2 else ""
        title_size = 7.0
        if small and inside.height > 9:
            inside = inside._replace(height=inside.height - 3.6)
            items.append(self._write(small, inside._replace(y=inside.bottom, height=3.6), 2.5))
        elif small and side == 2:
            inside, beside = inside._replace(width=inside.width / 4), inside.width * 3 / 4
            items.append(self._write(small, inside._replace(x=inside.right, width=beside), 2.3))
            title_size = 3.2
        if side % 2:
            items.append(
                self._write(literal(plain(self._title)), inside, 6, role="bold", colour=INDIGO)
            )
        else:
            items += title_in(self._project, self._title, inside, title_size)
        return Frame(size, tuple(items))


def _fitted(frame: Frame, box: Rect) -> Placed:
    scale = min(box.width / frame.size.width, box.height / frame.size.height)
    return frame.centred_on(box, scale=scale)
