"""The list of cards: each pair with its words beside it, two to a row."""

from typing import NamedTuple

from karutaprint.compose.drawing.lettering import GREY, INDIGO, INK
from karutaprint.compose.pages.flow import Slice, stack
from karutaprint.compose.papers.figures import Figures, made_once
from karutaprint.model.cards.deck import Card
from karutaprint.model.drawing.blocks import Figure
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import POINTS_PER_MM, Size
from karutaprint.model.text import Text, literal
from karutaprint.typeset.lines import set_paragraph

_COLUMNS = 2
_GAP = 1.6
_SMALLEST = 7.01 / POINTS_PER_MM


class Entry(NamedTuple):
    card: Card
    title: Text
    texts: tuple[Text, ...]


@made_once
def gallery(figures: Figures, entries: tuple[Entry, ...], height: float) -> Figure:
    width, rows = figures.page.width / _COLUMNS, []
    for start in range(0, len(entries), _COLUMNS):
        cells = [_entry(figures, e, width, height) for e in entries[start : start + _COLUMNS]]
        size = Size(figures.page.width, max(cell.size.height for cell in cells))
        placed = (c.at(n * width, (size.height - c.size.height) / 2) for n, c in enumerate(cells))
        rows.append(Frame(size, tuple(placed)))
    return Figure(tuple(rows), frozenset(entry.card.id for entry in entries))


def _entry(figures: Figures, entry: Entry, width: float, height: float) -> Frame:
    flow = figures.flow
    (picture,) = figures.pair(entry.card, height).rows or (Frame(Size(0, 0)),)
    left = picture.size.width and picture.size.width + _GAP
    measure = max(width - left - 0.6, width / 4)
    parts = [set_paragraph(entry.title, flow.style("bold", 1, INDIGO, 1.35), measure)]
    if not figures.compact:
        parts.insert(
            0, set_paragraph(literal(entry.card.id), flow.style("sans", 0.7, GREY, 1.3), measure)
        )
    for text, colour in zip(entry.texts, (INK, GREY), strict=False):
        has_ruby = any(span.ruby for span in text)
        style = flow.style("sans", max(0.92, _SMALLEST / flow.size), colour, 1.3)
        # Ruby stands above the first line, so that is given room of its own.
        parts += [Frame(Size(0, 0.2 * flow.size))] if has_ruby else []
        parts.append(set_paragraph(text, style, measure))
    words = stack(map(Slice, parts), measure)
    size = Size(width, max(picture.size.height, words.size.height))
    items = (
        picture.at(0, (size.height - picture.size.height) / 2),
        words.at(left, (size.height - words.size.height) / 2),
    )
    return Frame(size, items)
