"""Lines of cells into frames."""

import re
from functools import lru_cache
from itertools import accumulate, groupby
from operator import itemgetter

from karutaprint.model.drawing.blocks import Align
from karutaprint.model.drawing.frame import Frame, GlyphRun, Pen
from karutaprint.model.geometry import Size
from karutaprint.model.text import Text, is_latin
from karutaprint.typeset.breaking import Line, extent, fill_lines, paragraphs, words
from karutaprint.typeset.cells import cells
from karutaprint.typeset.characters import is_western
from karutaprint.typeset.joints import Joint
from karutaprint.typeset.style import TextStyle

SLACK_BEFORE = {"start": 0.0, "justify": 0.0, "center": 0.5, "end": 1.0}
RUBY_LEADING = 1.85
"""The least leading that leaves room for ruby. A tighter line opens up if it has any."""
_WIDEST_STRETCH = 0.04
"""In ems, between two characters. A line that would need more is left ragged."""
_SPACED_PHRASES = re.compile(r"[ぁ-ゟ][ \u3000][ぁ-ヿ\u3400-\u9fff]")


def draw_line(
    line: Line, style: TextStyle, x: float, y: float, stretch: float = 0
) -> list[GlyphRun]:
    """Runs for a line whose centre axis starts at (x, y), lengthened by `stretch` ems."""
    size, vertical = style.size, style.voice.vertical
    gaps = _stretchable(line) if stretch > 0 else set()
    extra = stretch / len(gaps) if gaps else 0
    if extra > _WIDEST_STRETCH:
        extra = 0
    base: list[tuple[Pen, tuple[int, str, float, float]]] = []
    ruby: list[tuple[Pen, tuple[int, str, float, float]]] = []
    along = -line[0].head if line else 0
    for index, cell in enumerate(line):
        start = (along + cell.offset) * size
        left, top = (x, y + start) if vertical else (x + start, y)
        for drawn, glyphs in ((base, cell.glyphs), (ruby, cell.ruby)):
            for pen, id, text, dx, dy in glyphs:
                drawn.append((pen, (id, text, left + dx * size, top + dy * size)))
        along += cell.advance + (extra if index in gaps else 0)
    # Ruby comes after its line, so that the line can be searched and copied whole.
    return [
        GlyphRun(pen._replace(size=pen.size * size), style.colour, tuple(g for _, g in run))
        for pen, run in groupby(base + ruby, itemgetter(0))
    ]


def _stretchable(line: Line) -> set[int]:
    """The cells after which justification may add space: all but those within Latin words."""
    return {
        index
        for index in range(len(line) - 1)
        if not (is_western(line[index].text[-1]) and is_western(line[index + 1].text[0]))
    }


@lru_cache(maxsize=2048)
def set_lines(
    text: Text, style: TextStyle, width: float, align: Align = "start"
) -> tuple[Frame, ...]:
    """A horizontal paragraph as one frame for each line, broken between phrases.

    `justify` evens out only the Japanese lines that are nearly full.
    """
    measure, height = width / style.size, style.size * style.leading
    frames = []
    for paragraph in paragraphs(cells(text, style.voice)):
        written = "".join(cell.text for cell in paragraph)
        lines = fill_lines(paragraph, measure, by_spaces=bool(_SPACED_PHRASES.search(written)))
        justified = align == "justify" and len(lines) > 1 and not is_latin(written)
        for line in lines:
            slack = measure - extent(line)
            stretch = slack if justified and line is not lines[-1] else 0
            x = slack * SLACK_BEFORE[align] * style.size
            has_ruby = any(cell.ruby for cell in line)
            extra = max(0, RUBY_LEADING - style.leading) * style.size * has_ruby
            runs = draw_line(line, style, x, extra + height / 2, stretch)
            frames.append(Frame(Size(width, extra + height), tuple(runs)))
    return tuple(frames)


def set_paragraph(text: Text, style: TextStyle, width: float, align: Align = "start") -> Frame:
    """A horizontal paragraph as one frame."""
    lines = set_lines(text, style, width, align)
    *tops, height = accumulate((line.size.height for line in lines), initial=0.0)
    return Frame(
        Size(width, height), tuple(line.at(0, y) for line, y in zip(lines, tops, strict=True))
    )


@lru_cache(maxsize=2048)
def width_range(text: Text, style: TextStyle) -> tuple[float, float]:
    """The narrowest that the text can be broken to between words, and its width unbroken."""
    whole = paragraphs(cells(text, style.voice))
    parts = [part for paragraph in whole for part in words(paragraph, Joint.GUESS)]
    least, most = (max(extent(line) for line in lines) for lines in (parts, whole))
    return least * style.size, most * style.size
