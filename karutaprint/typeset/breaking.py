"""Cells into lines, broken at the best joints. Lengths are in ems."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from karutaprint.model.geometry import EPSILON
from karutaprint.typeset.cells import Cell
from karutaprint.typeset.characters import is_western
from karutaprint.typeset.joints import Joint, at_space, joints

Line = Sequence[Cell]

_WORTH = {
    Joint.GUESS: 0.0,
    Joint.PHRASE: 3.5,
    Joint.PUNCTUATION: 5.0,
    Joint.SPACE: 5.0,
    Joint.SPACE_AFTER_STOP: 5.0,
}
"""How much of a line is worth leaving empty to end it at such a joint."""
_BLEMISH = {
    Joint.IN_WORD: 100,
    Joint.IN_KANA: 44,
    Joint.AFTER_PARTICLE: 43,
    Joint.GUESS: 39,
    Joint.PHRASE: 30,
    Joint.PUNCTUATION: 12,
    Joint.SPACE: 10,
    Joint.SPACE_AFTER_STOP: 0,
}
"""Against unevenness: two lines that differ by d ems cost d²/2 more than even ones."""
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
        if found[end] >= Joint.SPACE and by_spaces:
            return end
        if found[end] in _WORTH:
            scores[end] = _WORTH[found[end]] - empty
        empty += cells[end - 1].advance
    if scores:
        return max(scores, key=scores.__getitem__)
    return next((end for end in ends if found[end]), ends[0])


def _before_runt(cells: Line, found: Sequence[Joint], ends: range, measure: float) -> int:
    """Bring more down to a last line such as 「す。」, from a line that can spare it."""
    least = Joint.IN_WORD if found[ends[0]] < Joint.GUESS else min(found[ends[0]], Joint.PHRASE)
    for end in ends[1:]:
        if end - ends.stop <= 10 or extent(cells[end:]) > measure:
            break
        if found[end] >= least and len(cells) - end > _RUNT:
            return end
    return ends[0]


def balanced_lines(cells: Line, measure: float, least: Joint) -> list[Line]:
    """As few lines as joints this good allow, as even as they can be. Some may overrun."""
    if extent(whole := trimmed(cells)) <= measure + EPSILON:
        return [whole]
    found, best = joints(cells), {0: (0, 0.0, 0)}
    reached = list(accumulate((cell.advance for cell in cells), initial=0.0))
    for end in (end for end, joint in enumerate(found) if joint >= least):
        last = len(trimmed(cells[:end])) or 1
        stop = reached[last] - cells[last - 1].tail
        ways: list[tuple[int, float, int]] = []
        for start in reversed(best):
            length = stop - reached[start] - cells[start].head
            if ways and length > measure + EPSILON:
                break
            count, cost, _ = best[start]
            # Of two equal ways, the one with the longer line first.
            ways.append((count + 1, round(cost + length**2 + _BLEMISH[found[end]], 3), -start))
        best[end] = min(ways)
    ends = [len(cells)]
    while start := -best[ends[0]][2]:
        ends.insert(0, start)
    return cut(cells, ends)
