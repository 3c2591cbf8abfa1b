"""Text into a box on a card: shrink to fit, and break where the author would."""

from bisect import bisect_left
from math import ceil

from karutaprint.model.drawing.blocks import Align
from karutaprint.model.drawing.frame import Frame, GlyphRun
from karutaprint.model.geometry import EPSILON, Size
from karutaprint.model.text import Text
from karutaprint.typeset.arranging import UNBROKEN, Way, ways_to_wrap
from karutaprint.typeset.breaking import Line, extent, paragraphs
from karutaprint.typeset.cells import RUBY_GAP, cells
from karutaprint.typeset.lines import SLACK_BEFORE, draw_line
from karutaprint.typeset.style import TextStyle

_STEP = 0.05


class Fitter:
    """One text and one box. Raises `KarutaError` if a glyph is missing."""

    def __init__(self, text: Text, style: TextStyle, box: Size, wrap: bool = False) -> None:
        self._style = style
        self._paragraphs = paragraphs(cells(text, style.voice))
        self._length, self._depth = box.turned if style.voice.vertical else box
        self._ways = ways_to_wrap(self._paragraphs) if wrap else UNBROKEN

    def largest_size(self, low: float, high: float) -> float | None:
        """The largest size in the range that is worth the line breaks that it needs."""
        best, worth = None, -1.0
        for way in self._ways:
            if high * way.merit <= worth:
                break
            if (size := self._search(way, low, high)) and size * way.merit > worth:
                best, worth = size, size * way.merit
        return best

    def frame(self, size: float, align: Align = "center") -> Frame:
        """The text at a size that fits, in a frame that just holds it."""
        lines = next(found for way in self._ways if (found := self._lines(way, size)))
        style = self._style._replace(size=size)
        length, depth = max(map(extent, lines)) * size, self._thickness(lines) * size
        runs: list[GlyphRun] = []
        for index, line in enumerate(lines):
            along = (length - extent(line) * size) * SLACK_BEFORE[align]
            across = (self._ruby_room(lines[0]) + 0.5 + index * self._pitch(lines)) * size
            x, y = (depth - across, along) if style.voice.vertical else (along, across)
            runs += draw_line(line, style, x, y)
        shape = Size(length, depth)
        return Frame(shape.turned if style.voice.vertical else shape, tuple(runs))

    def _search(self, way: Way, low: float, high: float) -> float | None:
        if self._lines(way, high):
            return high
        if not self._lines(way, low):
            return None
        sizes = [low + step * _STEP for step in range(ceil((high - low) / _STEP))]
        too_big = bisect_left(sizes, True, key=lambda size: not self._lines(way, size))
        return sizes[too_big - 1]

    def _lines(self, way: Way, size: float) -> list[Line]:
        """The lines that this way gives, or none if they overflow."""
        measure = self._length / size
        lines = [line for cells in self._paragraphs for line in way.lines(cells, measure)]
        needed = Size(max(map(extent, lines)), self._thickness(lines))
        return lines if Size(measure + EPSILON, self._depth / size).holds(needed) else []

    def _ruby_room(self, line: Line) -> float:
        return self._style.voice.ruby_size + RUBY_GAP if any(c.ruby for c in line) else 0

    def _pitch(self, lines: list[Line]) -> float:
        """Ruby keeps a gap from the line before it, so that it is plain whose it is."""
        ruby = max(map(self._ruby_room, lines[1:]), default=0)
        return max(self._style.leading, 1.15 + ruby if ruby else 1)

    def _thickness(self, lines: list[Line]) -> float:
        return self._ruby_room(lines[0]) + 1 + (len(lines) - 1) * self._pitch(lines)
