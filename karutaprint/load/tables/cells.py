"""Rows of cells, whatever kind of file they came from."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from karutaprint.messages.problems import Problem

MAX_ROWS = 20_000
MAX_CELLS = 2_000_000
HEADER_WITHIN = 30


class Cell(NamedTuple):
    """A cell that is more than its text. `str` gives the text."""

    text: str
    """What the spreadsheet shows."""
    problem: Problem | None = None
    """Why the text cannot be trusted. It is raised only if the cell is used."""
    value: str = ""
    """A number or text without its format."""
    with_ruby: str = ""
    """The text with the furigana that Excel stored, in ruby notation."""

    def __str__(self) -> str:
        return self.text


Cells = Sequence[str | Cell]
NumberedRow = tuple[int, Cells]


class Grid(NamedTuple):
    """A sheet, a JSON list, or a text as one separator would divide it."""

    name: str
    """The sheet's name, or the separator."""
    start: Sequence[NumberedRow]
    """The first rows, among which any header is."""
    rows: Callable[[], Iterator[NumberedRow]]
    """Every row that is not empty. Raises `KarutaError`."""
    is_text: bool = False
    is_lossy: bool = False
    """Whether its encoding lacks some characters."""
    has_header: bool | None = None
    """Whether the first row is the header, if the kind of file tells."""
    bookkeeping: frozenset[int] = frozenset()
    """The columns that the file says are a program's own."""


def grid_of(name: str, rows: Sequence[NumberedRow]) -> Grid:
    return Grid(name, rows[:HEADER_WITHIN], lambda: iter(rows))


def cell_at(cells: Cells, position: int) -> Cell:
    cell = cells[position] if position < len(cells) else ""
    return Cell(cell) if isinstance(cell, str) else cell


def filled(cells: Cells) -> list[int]:
    return [position for position, cell in enumerate(cells) if str(cell).strip()]
