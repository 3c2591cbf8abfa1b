"""Cells into lines, broken at the best joints. Lengths are in ems."""

from collections.abc import Sequence
from itertools import pairwise

from karutaprint.model.geometry import EPSILON
from karutaprint.typeset.cells import Cell, is_western
from karutaprint.typeset.joints import Joint, at_space, joints

Line = Sequence[Cell]

_WORTH = {Joint.GUESS: 0.0, Joint.PHRASE: 3.5, Joint.PUNCTUATION: 5.0, Joint.SPACE: 5.0}
"""How much of a line is worth leaving empty to end it at such a joint."""
_RUNT = 3


def extent(line: Line) -> float:
    """The length of a line, without the blanks of punctuation at its ends."""
    return sum(cell.advance for cell in line) - line[0].head - line[-1].tail if line else 0


def paragraphs(cells: Line) -> list[Line]:
    """Split at the author's own line breaks."""
    found: list[list[Cell]] = [[]]
    for cell in cells:
        if cell.text == "\n":
            found.append([])
        else:
            found[-1].append(cell)
    return list(found)


def trimmed(line: Line) -> Line:
    end = len(line)
    while end and line[end - 1].is_space:
        end -= 1
    return line[:end]


def cut(cells: Line, ends: Sequence[int]) -> list[Line]:
    return [trimmed(cells[start:end]) for start, end in pairwise([0, *ends])]


def words(cells: Line, least: Joint) -> list[Line]:
    """Split at every joint that is at least this good."""
    if least is Joint.SPACE:
        ends = [end for end, pair in enumerate(pairwise(cells), 1) if at_space(*pair)]
        return cut(cells, [*ends, len(cells)])
    return cut(cells, [end for end, joint in enumerate(joints(cells)) if joint >= least])


def fill_lines(cells: Line, measure: float, *, by_spaces: bool = False) -> list[Line]:
    """Fill each line of one paragraph in turn. Only a single cell can overrun the measure.

    `by_spaces` is for a text whose author has marked the phrases.
    """
    if _reach(cells, 0, measure) == len(cells):
        return [trimmed(cells)]
    found, ends = joints(cells), [0]
    while (limit := _reach(cells, ends[-1], measure)) < len(cells):
        ends.append(_best_end(cells, found, range(limit, ends[-1], -1), by_spaces))
    if len(cells) - ends[-1] <= _RUNT and not is_western(cells[ends[-1]].text[0]):
        ends[-1] = _before_runt(cells, found, range(ends[-1], ends[-2], -1), measure)
    return cut(cells, [*ends[1:], len(cells)])


def _reach(cells: Line, start: int, measure: float) -> int:
    """Where the longest line that fits would end."""
    used = -cells[start].head if cells else 0
    for end in range(start, len(cells)):
        cell = cells[end]
        used += cell.advance
        if used - cell.tail > measure + EPSILON and end > start and not cell.is_space:
            return end
    return len(cells)


def _best_end(cells: Line, found: Sequence[Joint], ends: range, by_spaces: bool) -> int:
    """`ends` run backwards from the fullest line."""
    scores, empty = {}, 0.0
    for end in ends:
        if found[end] is Joint.SPACE and by_spaces:
            return end
        if found[end] in _WORTH:
            scores[end] = _WORTH[found[end]] - empty
        empty += cells[end - 1].advance
    if scores:
        return max(scores, key=scores.__getitem__)
    return next((end for end in ends if found[end]), ends[0])


def _before_runt(cells: Line, found: Sequence[Joint], ends: range, measure: float) -> int:
    """Bring more down to a last line such as 「す。」, from a line that can spare it."""
    least = min(found[ends[0]], Joint.PHRASE)
    for end in ends[1:]:
        if end - ends.stop <= 10 or extent(cells[end:]) > measure:
            break
        if found[end] >= max(least, Joint.IN_WORD) and len(cells) - end > _RUNT:
            return end
    return ends[0]


def balanced_lines(cells: Line, measure: float, least: Joint) -> list[Line]:
    """As few lines as joints this good allow, as even as they can be. Some may overrun."""
    if extent(whole := trimmed(cells)) <= measure + EPSILON:
        return [whole]
    found = joints(cells)
    ends = [end for end, joint in enumerate(found) if joint >= least]
    best: dict[int, tuple[int, float, list[int]]] = {0: (0, 0, [])}
    for end in ends:
        ways: list[tuple[int, float, list[int]]] = []
        for start in reversed(best):
            length = extent(trimmed(cells[start:end]))
            if ways and length > measure + EPSILON:
                break
            count, cost, earlier = best[start]
            cost += length**2 + 4 * (Joint.SPACE - found[end])
            ways.append((count + 1, cost, [*earlier, end]))
        best[end] = min(ways)
    return cut(cells, best[len(cells)][2])
