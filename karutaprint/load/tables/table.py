"""Rows of cells into rows of named fields. Decks and orders share this reader."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.tables.cells import MAX_ROWS, Cell, Cells, Grid, NumberedRow, cell_at, filled
from karutaprint.load.tables.grids import read_grids
from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model.text import match_key, tidy
from karutaprint.workspace.workspace import Workspace

_QUOTE_COMMAS = msg('Put quotes round a cell with a comma in it, as in "1,4", or add a header.')
_TOO_MANY_CELLS = msg("this row has more cells than the header")
_LOST_CHARACTER = re.compile(r"\?[ぁ-鿿]|[㐀-鿿]\?")

Positions = Mapping[str, Sequence[int]]
"""For each field, its columns."""


class TableKind(NamedTuple):
    """One kind of table, known by its required fields."""

    name: str
    headers: Mapping[str, Sequence[str]]
    """For each field, the headers that it goes by."""
    required: tuple[str, ...]


class Row(NamedTuple):
    place: Place
    cells: defaultdict[str, str]
    """By field. A field with no column is empty."""


class DataTable(NamedTuple):
    kind: TableKind
    fields: frozenset[str]
    rows: list[Row]
    ignored: Mapping[str, str]
    """For each column that is filled in but not read, its header and its first value."""


class NoHeaderError(Exception):
    """No row has the required headers. `place` is that of the row that looks most like them."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Header(NamedTuple):
    grid: Grid
    row: int | None
    """Its place in the grid's `start`, or `None` for a list that has no header."""
    columns: Positions

    @property
    def cells(self) -> Cells:
        return () if self.row is None else self.grid.start[self.row][1]

    @property
    def line(self) -> int | None:
        return None if self.row is None else self.grid.start[self.row][0]

    def name(self, position: int) -> str:
        """A column's header on one line, or else its number."""
        return " ".join(tidy(cell_at(self.cells, position).text).split()) or f"#{position + 1}"


def header_key(header: str | Cell) -> str:
    return re.sub(r"[\s_-]", "", match_key(str(header)))


def positions_of(names: Iterable[str], keys: Sequence[str]) -> list[int]:
    wanted = set(map(header_key, names)) - {""}
    return [position for position, key in enumerate(keys) if key in wanted]


def read_table(
    workspace: Workspace, path: Path, kinds: Sequence[TableKind], problems: Problems
) -> DataTable:
    """The table under the row that has the most headers of one of `kinds`.

    Raises `NoHeaderError` if there is no such row, and `KarutaError` for an unreadable file.
    """
    grids = read_grids(workspace, path)
    header = find_header(grids, partial(_best_columns, kinds), path)
    if header is None:
        grid = likeliest(grids, path)
        raise NoHeaderError(Place(path, grid.start[first_full_row(grid)][0]))
    keys = list(map(header_key, header.cells))
    kind = next(kind for kind in kinds if _columns(kind, keys) == header.columns)
    for field, positions in header.columns.items():
        if len(positions) > 1:
            message, hint = (
                given_twice(header, field, positions),
                msg("Remove or rename one of them."),
            )
            raise error("column-twice", message, hint, Place(path, header.line))
    used = {position for (position,) in header.columns.values()}
    rows = []
    ignored: dict[str, str] = {}
    for place, cells in read_rows(header, path, problems):
        for position in filled(cells):
            if position not in used:
                ignored.setdefault(header.name(position), str(cells[position]))
        with problems.collecting(place):
            found = {field: _datum(cell_at(cells, at)) for field, (at,) in header.columns.items()}
            if is_worth_reading(found.values(), header.grid, place, problems):
                rows.append(Row(place, defaultdict(str, found)))
    return DataTable(kind, frozenset(header.columns), rows, ignored)


def _columns(kind: TableKind, keys: Sequence[str]) -> Positions:
    fields = {header_key(name): field for field, names in kind.headers.items() for name in names}
    columns = defaultdict(list)
    for position, key in enumerate(keys):
        if key in fields:
            columns[fields[key]].append(position)
    return dict(columns) if all(field in columns for field in kind.required) else {}


def _best_columns(kinds: Sequence[TableKind], keys: Sequence[str]) -> Positions:
    return max((_columns(kind, keys) for kind in kinds), key=len)


def _datum(cell: Cell) -> str:
    """A quantity shown as 2個 is 2, but a postcode keeps the zeros that its format gives it."""
    if cell.value and (cell.problem or not re.fullmatch("[0-9-]+", cell.text)):
        return tidy(cell.value)
    if cell.problem:
        raise KarutaError(cell.problem)
    return tidy(cell.text)


def given_twice(header: Header, field: str, positions: Sequence[int]) -> Message:
    names = tuple(excerpt(header.name(position)) for position in positions[:3])
    return msg("the columns {names} both give {field}", names=names, field=field)


def find_header(
    grids: Sequence[Grid], match: Callable[[Sequence[str]], Positions], path: Path
) -> Header | None:
    """`match` takes a row's `header_key`s, and gives nothing unless they would do as the header."""
    found = []
    for grid in grids:
        rows = enumerate(grid.start[:1] if grid.has_header else grid.start)
        headers = (Header(grid, n, match(list(map(header_key, cells)))) for n, (_, cells) in rows)
        # A title row may happen to be one of the headers; the real row has more of them.
        if (best := max(headers, key=lambda h: len(h.columns), default=None)) and best.columns:
            found.append(best)
    require_one_sheet([header.grid for header in found], path)
    return max(found, key=lambda header: (len(header.columns), len(header.cells)), default=None)


def require_one_sheet(grids: Sequence[Grid], path: Path) -> None:
    if len(sheets := tuple(grid.name for grid in grids if grid.start and not grid.is_text)) > 1:
        message = msg("several sheets hold a table: {sheets}", sheets=sheets)
        hint = msg("Save the one that you want as a file of its own, or hide the others.")
        raise error("several-tables", message, hint, Place(path))


def likeliest(grids: Sequence[Grid], path: Path) -> Grid:
    """With no header to go by: the fullest sheet, or the separator that divides most rows."""

    def merit(grid: Grid) -> tuple[float, ...]:
        if not grid.is_text:
            return (sum(len(filled(cells)) for _, cells in grid.start),)
        widths = [len(cells) for _, cells in without_comments(grid.start, grid)]
        divides = sum(width > 1 for width in widths) * 2 > len(widths)
        # A tab is never part of a sentence, so it also leaves a list of one column whole.
        return divides, grid.name == "\t", widths.count(usual_width(grid))

    usable = [grid for grid in grids if any(without_comments(grid.start, grid))]
    if not usable:
        hint = msg("Put a row of headers first, then the rows.")
        raise error("empty-table", msg("the file is empty"), hint, Place(path))
    return max(usable, key=merit)


def without_comments(rows: Iterable[NumberedRow], grid: Grid) -> Iterator[NumberedRow]:
    """A row such as `#, sharp` is no comment."""
    for number, cells in rows:
        is_comment = re.match(r"#+ " if len(cells) > 1 else "#", str(cells[0]))
        if not (grid.is_text and is_comment):
            yield number, cells


def usual_width(grid: Grid) -> int:
    widths = Counter(len(cells) for _, cells in without_comments(grid.start, grid))
    return min(widths, key=lambda width: (-widths[width], width), default=0)


def first_full_row(grid: Grid) -> int:
    """The place in `start` of the first row that is neither a comment nor a title."""
    rows = list(without_comments(grid.start, grid))
    widest = max(len(filled(cells)) for _, cells in rows)
    return grid.start.index(next(row for row in rows if len(filled(row[1])) * 2 > widest))


def read_rows(header: Header, path: Path, problems: Problems) -> list[tuple[Place, Cells]]:
    """The rows under the header, but for those that a separator has split in the wrong place."""
    grid, keys = header.grid, list(map(header_key, header.cells))
    reach = 1 + max(position for positions in header.columns.values() for position in positions)
    named = max([reach, *(position + 1 for position, key in enumerate(keys) if key)])
    if header.row is None:
        lines = without_comments(grid.rows(), grid)
        width = max(reach, usual_width(grid))
    else:
        lines, width = islice(grid.rows(), header.row + 1, None), max(reach, len(keys))
    rows, overlong = [], []
    for count, (number, cells) in enumerate(lines):
        place = Place(path, number)
        if count >= MAX_ROWS:
            message = msg("the table is over the limit of {rows:,} rows", rows=MAX_ROWS)
            raise error("table-too-large", message, msg("Split it into several files."), place)
        if len(cells) == len(keys) and list(map(header_key, cells)) == keys:
            continue
        last = filled(cells)[-1]
        if header.row is None:
            if last >= width and grid.is_text and grid.name != "\t":
                message = msg("this row has more cells than the others")
                problems.error("too-many-cells", message, _QUOTE_COMMAS, place)
                continue
        elif last >= width:
            problems.error("too-many-cells", _TOO_MANY_CELLS, _QUOTE_COMMAS, place)
            continue
        elif last >= named:
            message = msg("a cell to the right of the last header is ignored")
            hint = msg("Give its column a header, or empty it.")
            problems.warn("stray-cell", message, hint, place)
        if keys and len(cells) > width:
            overlong.append(place)
        rows.append((place, cells))
    _report_overlong(overlong, len(rows), problems)
    return rows


def _report_overlong(places: Sequence[Place], rows: int, problems: Problems) -> None:
    # Some programs end every row with a separator. On only some rows, a comma has split a cell.
    if len(places) == rows > 1:
        message = msg("every row has more cells than the header")
        problems.warn("too-many-cells", message, _QUOTE_COMMAS, places[0])
    else:
        for place in places:
            problems.error("too-many-cells", _TOO_MANY_CELLS, _QUOTE_COMMAS, place)


def is_worth_reading(texts: Iterable[str], grid: Grid, place: Place, problems: Problems) -> bool:
    """Whether a row has anything in the columns in use. Warns of what may have been lost."""
    texts = list(texts)
    if grid.is_lossy and any(map(_LOST_CHARACTER.search, texts)):
        message = msg("a ? here may be a character that Shift_JIS could not hold")
        hint = msg('If so, save the original again as "CSV UTF-8" or xlsx.')
        problems.warn("lost-character", message, hint, place)
    if not any(texts):
        message = msg("this row is left out: all the columns in use are empty")
        problems.warn("row-left-out", message, msg("Fill it in, or remove it."), place)
    return any(texts)
