"""A table into a frame for each row."""

from collections.abc import Sequence

from karutaprint.compose.drawing.lettering import INDIGO, RULE
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.model.drawing.blocks import Align, Figure, Table
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import Size
from karutaprint.model.text import Text
from karutaprint.typeset.lines import set_paragraph, width_range
from karutaprint.typeset.style import TextStyle

Row = Sequence[Text | Figure]
_START: Align = "start"


def set_table(table: Table, style: TextStyle, width: float) -> tuple[Frame | None, list[Frame]]:
    """The header, if there is one, and the rows."""
    bold = style._replace(voice=style.voice._replace(family=style.voice.bold))
    count = len(table.header or table.rows[0]) if table.header or table.rows else 0
    aligns: Sequence[Align] = table.aligns or [_START] * count
    heading = [bold._replace(colour=WHITE)] * count
    body = [
        style if table.header or column else bold._replace(colour=INDIGO) for column in range(count)
    ]
    styled: list[tuple[Row, list[TextStyle]]] = [(row, body) for row in table.rows]
    if table.header:
        styled.append((table.header, heading))
    padding = 0.55 * style.size
    widths = _column_widths(styled, count, room := width - 2 * padding * count, style.size)
    # What is left over goes to the columns of text, or to all alike if there are none.
    takers = [n for n in range(count) if aligns[n] == "start" and (table.header or n)] or list(
        range(count)
    )
    spare = max(0, room - sum(widths)) / max(1, len(takers))
    widths = [width + spare * (column in takers) for column, width in enumerate(widths)]

    def row(cells: Row, styles: list[TextStyle], fill: str | None = None) -> Frame:
        frames = list(map(_cell, cells, styles, widths, aligns))
        # Ruby stands above its line, and must not touch the rule or the edge of the band.
        has_ruby = any(span.ruby for c in cells if not isinstance(c, Figure) for span in c)
        top = 0.4 * style.size if has_ruby else 0
        size = Size(width, max(frame.size.height for frame in frames) + 0.5 * style.size + top)
        items: list[Item] = [Shape(rectangle(size.rect), fill)] if fill else []
        x = padding
        for frame, column in zip(frames, widths, strict=True):
            items.append(frame.at(x, (size.height + top - frame.size.height) / 2))
            x += column + 2 * padding
        if not fill:
            items += (line((0, y), (width, y), colour=RULE, width=0.15) for y in (0, size.height))
        return Frame(size, tuple(items))

    header = row(table.header, heading, INDIGO) if table.header else None
    return header, [row(cells, body) for cells in table.rows]


def _cell(cell: Text | Figure, style: TextStyle, width: float, align: Align) -> Frame:
    if not isinstance(cell, Figure):
        return set_paragraph(cell, style, width, align)
    return cell.rows[0].narrowed(width) if cell.rows else Frame(Size(width, 0))


def _column_widths(
    rows: Sequence[tuple[Row, list[TextStyle]]], count: int, room: float, em: float
) -> list[float]:
    """Narrow columns get all that they ask for, and the wide ones share what is left."""
    least, most = [em] * count, [em] * count
    for cells, styles in rows:
        for column, (cell, style) in enumerate(zip(cells, styles, strict=True)):
            if isinstance(cell, Figure):
                low = high = max((frame.size.width for frame in cell.rows), default=0)
            else:
                low, high = width_range(cell, style)
            least[column], most[column] = max(least[column], low), max(most[column], high)
    room = max(room, em * count)
    if sum(most) <= room:
        return most
    floor = [high if high <= room / count else low for low, high in zip(least, most, strict=True)]
    if sum(floor) >= room:
        return [width * room / sum(floor) for width in floor]
    share = (room - sum(floor)) / (sum(most) - sum(floor))
    return [low + (high - low) * share for low, high in zip(floor, most, strict=True)]
