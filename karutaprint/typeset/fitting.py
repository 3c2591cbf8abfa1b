"""Text into a box on a card: shrink to fit, and break where the author would."""

from bisect import bisect_left
from collections.abc import Callable
from math import ceil

from karutaprint.model.drawing.blocks import Align
from karutaprint.model.drawing.frame import Frame, GlyphRun
from karutaprint.model.geometry import EPSILON, Size
from karutaprint.model.text import Text, is_japanese, plain
from karutaprint.typeset.breaking import (
    Line,
    balanced_lines,
    extent,
    paragraphs,
    trimmed,
    words,
)
from karutaprint.typeset.cells import RUBY_GAP, cells
from karutaprint.typeset.joints import Joint
from karutaprint.typeset.lines import SLACK_BEFORE, draw_line
from karutaprint.typeset.style import TextStyle

_STEP = 0.05
_MOST_PHRASES = 5
"""A tanka's five phrases each get a line. Beyond that, phrases share lines."""
_LONGEST_PHRASE = 8
"""In ems. A text with no spaces is divided evenly into lines no longer than this."""

Arrangement = Callable[[Line, float], list[Line]]


def _unbroken(cells: Line, measure: float) -> list[Line]:
    return [trimmed(cells)]


def _as_written(cells: Line, measure: float) -> list[Line]:
    phrases = words(cells, Joint.SPACE)
    if len(phrases) > _MOST_PHRASES or not any(is_japanese(cell.text) for cell in cells):
        return _between_phrases(cells, measure)
    return [trimmed(phrase) for phrase in phrases]


def _evenly(cells: Line, measure: float) -> list[Line]:
    return balanced_lines(cells, _LONGEST_PHRASE, Joint.IN_WORD)


def _between_phrases(cells: Line, measure: float) -> list[Line]:
    return balanced_lines(cells, measure, Joint.SPACE)


def _anywhere(cells: Line, measure: float) -> list[Line]:
    return balanced_lines(cells, measure, Joint.IN_WORD)


class Fitter:
    """One text and one box. Raises `KarutaError` if a glyph is missing."""

    def __init__(self, text: Text, style: TextStyle, box: Size, wrap: bool = False) -> None:
        self._style = style
        self._paragraphs = paragraphs(cells(text, style.voice))
        self._length, self._depth = box.turned if style.voice.vertical else box
        self._arrangements: tuple[Arrangement, ...] = (_unbroken,)
        if wrap:
            written = plain(text)
            is_undivided = is_japanese(written) and len(written.split()) == 1
            first = _evenly if is_undivided else _as_written
            self._arrangements = (first, _between_phrases, _anywhere)

    def largest_size(self, low: float, high: float) -> float | None:
        """The largest size in the range at which the best arrangement that can fit does."""
        for arrangement in self._arrangements:
            if self._lines(arrangement, high):
                return high
            if self._lines(arrangement, low):
                return self._search(arrangement, low, high)
        return None

    def fits_as_written(self, size: float) -> bool:
        return bool(self._lines(self._arrangements[0], size))

    def frame(self, size: float, align: Align = "center") -> Frame:
        """The text at a size that fits, in a frame that just holds it."""
        lines = next(found for way in self._arrangements if (found := self._lines(way, size)))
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

    def _search(self, arrangement: Arrangement, low: float, high: float) -> float:
        sizes = [low + step * _STEP for step in range(ceil((high - low) / _STEP))]
        too_big = bisect_left(sizes, True, key=lambda size: not self._lines(arrangement, size))
        return sizes[too_big - 1]

    def _lines(self, arrangement: Arrangement, size: float) -> list[Line]:
        """The lines in this arrangement, or none if they overflow."""
        measure = self._length / size
        lines = [line for cells in self._paragraphs for line in arrangement(cells, measure)]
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
