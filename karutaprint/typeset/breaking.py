"""Cells into lines, with kinsoku. Lengths are in ems."""

from collections.abc import Callable, Sequence

from karutaprint.model.geometry import EPSILON
from karutaprint.typeset.cells import CLOSING, OPENING, Cell, is_western

Line = Sequence[Cell]
BreakRule = Callable[[Cell, Cell], bool]

NEVER_FIRST = frozenset(
    CLOSING
    + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー々ゝゞヽヾ〻・：；！？〜～％…‥)]},.:;!?%’”"
)
NEVER_LAST = frozenset(OPENING + "([{‘“※￥")


def by_kinsoku(before: Cell, after: Cell) -> bool:
    """Whether a line may break between two cells."""
    last, first = before.text[-1], after.text[0]
    if after.is_space or first in NEVER_FIRST or last in NEVER_LAST:
        return False
    if before.is_space:
        return True
    if last.isdigit() or (last == first and last in "—―"):
        return False  # A number stays with its counter, and a double dash in one piece.
    return last == "-" or not (is_western(last) and is_western(first))


def at_spaces(before: Cell, after: Cell) -> bool:
    return before.is_space and by_kinsoku(before, after)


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


def words(cells: Line, rule: BreakRule) -> list[Line]:
    """Split wherever `rule` allows. Each part keeps the spaces that follow it."""
    cuts = [i for i in range(1, len(cells)) if rule(cells[i - 1], cells[i])]
    return [cells[start:end] for start, end in zip([0, *cuts], [*cuts, len(cells)], strict=True)]


def trimmed(line: Line) -> Line:
    end = len(line)
    while end and line[end - 1].is_space:
        end -= 1
    return line[:end]


def fill_lines(
    cells: Line, measure: float, rule: BreakRule = by_kinsoku, *, force: bool = False
) -> list[Line]:
    """Fill each line of one paragraph in turn.

    A stretch that `rule` cannot break overruns the measure, unless `force` breaks it anyway.
    """
    lines: list[Line] = []
    start = 0
    while start < len(cells):
        end, used = start, -cells[start].head
        while end < len(cells):
            cell = cells[end]
            used += cell.advance
            if used - cell.tail > measure + EPSILON and end > start and not cell.is_space:
                break
            end += 1
        if end < len(cells):
            end = _break_near(cells, start, end, rule, force)
        lines.append(trimmed(cells[start:end]))
        start = end
    return lines or [()]


def _break_near(cells: Line, start: int, limit: int, rule: BreakRule, force: bool) -> int:
    for end in range(limit, start, -1):
        if rule(cells[end - 1], cells[end]):
            return end
    if force:
        return limit
    later = (end for end in range(limit + 1, len(cells)) if rule(cells[end - 1], cells[end]))
    return next(later, len(cells))


def without_runt(lines: list[Line], measure: float) -> list[Line]:
    """Bring more down to a last line of one character, such as 「す。」."""
    if len(lines) < 2 or len(lines[-1]) > 2 or is_western(lines[-1][0].text[0]):
        return lines
    *earlier, before, last = lines
    for cut in (len(before) - 2, len(before) - 1):
        longer = [*before[cut:], *last]
        if cut > 10 and by_kinsoku(before[cut - 1], before[cut]) and extent(longer) <= measure:
            return [*earlier, trimmed(before[:cut]), longer]
    return lines


def balanced_lines(cells: Line, measure: float, rule: BreakRule) -> list[Line]:
    """As few lines as `fill_lines` gives, but as even in length as the rule allows."""
    best = fill_lines(cells, measure, rule)
    low, high = 0.0, measure
    while len(best) > 1 and high - low > 0.25:
        middle = (low + high) / 2
        lines = fill_lines(cells, middle, rule)
        if len(lines) <= len(best) and max(map(extent, lines)) <= middle + EPSILON:
            best, high = lines, middle
        else:
            low = middle
    return best
