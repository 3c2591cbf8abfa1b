"""The rulebook's front cover, and the head of its back cover."""

from karutaprint.compose.cards.back import patterned
from karutaprint.compose.drawing.lettering import CREAM, INDIGO, INK, RED
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.papers.figures import Figures, made_once
from karutaprint.compose.papers.title import title_in
from karutaprint.model.cards.deck import Card
from karutaprint.model.drawing.blocks import Figure
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.text import Text
from karutaprint.typeset.lines import set_lines, set_paragraph


@made_once
def front_cover(
    figures: Figures, cards: tuple[Card, ...], title: Text, subtitle: Text, maker: Text, gift: Text
) -> Figure:
    """It reaches into the page's margins, but not to the edge, which printers cannot print."""
    if figures.compact:
        return _leaflet_head(figures, title, subtitle, gift)
    (width, height), write = figures.page, figures.lettering
    border = Rect.between(-6, -7, width + 6, height + 9)
    panel = border.grown(-6.5)
    items: list[Item] = [
        patterned(figures.project.backs["efuda"], border, 2),
        Shape(rectangle(panel, 2), CREAM),
        Shape(rectangle(panel.grown(-1.8), 1), stroke=INDIGO, width=0.35),
        *title_in(figures.project, title, Rect(9, 11, width - 18, 33), 17),
        line((width / 2 - 9, 48), (width / 2 + 9, 48), colour=RED, width=0.8),
        write(subtitle, Rect(8, 51.5, width - 16, 10), 5.6, role="bold", colour=RED),
        figures.fan(cards, Rect(7, 112, width - 14, 42)),
        write(maker, Rect(8, height - 17, width - 16, 8), 4.2, role="bold", colour=INK),
    ]
    if gift:
        items += _gift(figures, gift, Rect(12, 67, width - 24, 41))
    else:
        items.append(figures.fan(cards, Rect(7, 69, width - 14, 42), "yomifuda"))
    return Figure((Frame(figures.page, tuple(items)),), is_cover=True)


@made_once
def back_cover_head(figures: Figures, title: Text) -> Figure:
    band = Rect.between(-6, -7, figures.page.width + 6, 36)
    plate = band.centred(Size(76, 27))
    items = (
        patterned(figures.project.backs["efuda"], band, 2),
        Shape(rectangle(plate, 2), CREAM),
        *title_in(figures.project, title, plate.grown(-3), 9),
    )
    return Figure((Frame(Size(figures.page.width, band.bottom), items),), is_cover=True)


def _gift(figures: Figures, gift: Text, box: Rect) -> list[Item]:
    """A dedication, scaled down if it is too long for `box`."""
    text = set_paragraph(gift, figures.flow.style("sans", 1.1, INK, 1.7), box.width - 8, "center")
    scale = min(1, (box.height - 4) / text.size.height)
    plate = box.centred(Size(box.width, text.size.height * scale + 4))
    return [Shape(rectangle(plate, 2), WHITE, RED, 0.3), text.centred_on(box, scale=scale)]


def _leaflet_head(figures: Figures, title: Text, subtitle: Text, gift: Text) -> Figure:
    width = figures.page.width
    band = Rect(0, 0, width, 38)
    items = (
        patterned(figures.project.backs["efuda"], band, 2),
        Shape(rectangle(band.grown(-3), 1.5), CREAM),
        *title_in(figures.project, title, Rect(8, 5.5, width - 16, 19.5), 11),
        figures.lettering(subtitle, Rect(8, 26.5, width - 16, 6), 4.2, role="bold", colour=RED),
    )
    lines = set_lines(gift, figures.flow.body, width, "center") if gift else ()
    return Figure((Frame(band.size, items), *lines))
