"""CSV, TSV and xlsx into rows of named fields. Decks and orders share this reader."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems, error
from karutaprint.model.text import match_key, tidy
from karutaprint.workspace.decoding import decode
from karutaprint.workspace.workspace import MEGABYTE, Workspace

MAX_ROWS = 20_000
_FILE_LIMIT = 20 * MEGABYTE
_HEADER_WITHIN = 30
_QUOTE_COMMAS = msg('Put quotes round a cell with a comma in it, as in "1,4", or add a header.')
_TOO_MANY_CELLS = msg("this row has more cells than the header")
_LOST_CHARACTER = re.compile(r"\?[ぁ-鿿]|[㐀-鿿]\?")

Cells = Sequence[str | Problem]
"""A workbook cell that cannot be trusted is the problem with it, raised only if it is used."""
NumberedRow = tuple[int, Cells]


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
    """No row has the required headers. `found` is the row that looks most like a header."""

    def __init__(self, found: Sequence[str], place: Place) -> None:
        self.found, self.place = found, place


class _Header(NamedTuple):
    kind: TableKind
    line: int
    cells: Cells
    columns: dict[str, list[int]]


def read_table(
    workspace: Workspace, path: Path, kinds: Sequence[TableKind], problems: Problems
) -> DataTable:
    """The table under the first row that has the headers of one of `kinds`.

    Raises `NoHeaderError` if there is no such row, and `KarutaError` for an unreadable file.
    """
    data = workspace.read_bytes(path, _FILE_LIMIT)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from karutaprint.load.formats.workbook import read_workbook

        sheets = read_workbook(data, path, MAX_ROWS)
        headers = _find_headers(sheets, kinds, path)
        if len(headers) > 1:
            message = msg("several sheets hold a table: {sheets}", sheets=tuple(headers))
            hint = msg("Save the one that you want as a file of its own, or hide the others.")
            raise error("several-tables", message, hint, Place(path))
        ((name, header),) = headers.items()
        return _table(header, iter(sheets[name]), path, problems, lossy=False)

    text, encoding = decode(data, path)
    starts = {d: list(_csv_lines(text, d, path, _HEADER_WITHIN)) for d in ",\t;"}
    headers = _find_headers(starts, kinds, path)
    delimiter = max(headers, key=lambda d: (len(headers[d].columns), len(headers[d].cells)))
    lines = _csv_lines(text, delimiter, path)
    return _table(headers[delimiter], lines, path, problems, lossy=encoding == "cp932")


def _csv_lines(
    text: str, delimiter: str, path: Path, peek: int | None = None
) -> Iterator[NumberedRow]:
    """Rows that are not empty. With `peek`, only so many, and mistakes are passed over."""
    # Some programs pad their cells, which would hide a quote that opens or closes one.
    text = re.sub(f'" +(?={delimiter}|$)', '"', text, flags=re.MULTILINE) if '" ' in text else text
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=not peek)

    def lines() -> Iterator[NumberedRow]:
        start = 1
        try:
            for cells in reader:
                if any(cell.strip() for cell in cells):
                    yield start, cells
                start = reader.line_num + 1
        except csv.Error:
            if not peek:
                hint = msg('Close the quote. Inside quotes, write " as "".')
                message = msg("a quoted cell is not closed properly, or is far too long")
                raise error("csv-quote", message, hint, Place(path, start)) from None

    return islice(lines(), peek)


def _key(header: str | Problem) -> str:
    return re.sub(r"[\s_-]", "", match_key(header)) if isinstance(header, str) else ""


def _find_headers(
    candidates: Mapping[str, Sequence[NumberedRow]], kinds: Sequence[TableKind], path: Path
) -> dict[str, _Header]:
    starts = {name: lines[:_HEADER_WITHIN] for name, lines in candidates.items()}
    found = {name: header for name, ls in starts.items() if (header := _find_header(ls, kinds))}
    if found:
        return found
    rows = [
        (number, [cell.strip() for cell in cells if isinstance(cell, str) and cell.strip()])
        for lines in starts.values()
        for number, cells in lines
    ]
    if not rows:
        hint = msg("Put a row of headers first, then the rows.")
        raise error("empty-table", msg("the file is empty"), hint, Place(path))
    widest = max(len(cells) for _, cells in rows)
    number, cells = min(row for row in rows if len(row[1]) * 2 > widest or not widest)
    raise NoHeaderError(cells, Place(path, number))


def _find_header(lines: Sequence[NumberedRow], kinds: Sequence[TableKind]) -> _Header | None:
    found = []
    for number, cells in lines:
        for kind in kinds:
            fields = {_key(name): field for field, names in kind.headers.items() for name in names}
            columns = defaultdict(list)
            for position, cell in enumerate(cells):
                if field := fields.get(_key(cell)):
                    columns[field].append(position)
            if all(field in columns for field in kind.required):
                found.append(_Header(kind, number, cells, dict(columns)))
    # A title row may happen to be one of the headers; the real row has more of them.
    return max(found, key=lambda header: len(header.columns), default=None)


def _table(
    header: _Header, lines: Iterator[NumberedRow], path: Path, problems: Problems, *, lossy: bool
) -> DataTable:
    for field, positions in header.columns.items():
        if len(positions) > 1:
            names = tuple(excerpt(str(header.cells[position])) for position in positions[:3])
            message = msg("the columns {names} both give {field}", names=names, field=field)
            hint = msg("Remove or rename one of them.")
            raise error("column-twice", message, hint, Place(path, header.line))
    keys, rows = list(map(_key, header.cells)), []
    unread = set(range(len(keys))) - {position for (position,) in header.columns.values()}
    ignored: dict[str, str] = {}
    overlong = []
    for count, (number, cells) in enumerate(lines):
        if count > MAX_ROWS:
            message = msg("the table is over the limit of {rows:,} rows", rows=MAX_ROWS)
            hint = msg("Split it into several files.")
            raise error("table-too-large", message, hint, Place(path, number))
        if number <= header.line or list(map(_key, cells)) == keys:
            continue
        place = Place(path, number)
        with problems.collecting(place):
            _check_stray_cells(cells, keys, place, problems)
            if len(cells) > len(keys):
                overlong.append(place)
            for position in sorted(unread):
                if position < len(cells) and str(cells[position]).strip():
                    name = str(header.cells[position]).strip() or f"#{position + 1}"
                    ignored.setdefault(name, str(cells[position]))
            row = _row(cells, header, place)
            if lossy and any(map(_LOST_CHARACTER.search, row.cells.values())):
                message = msg("a ? here may be a character that Shift_JIS could not hold")
                hint = msg('If so, save the original again as "CSV UTF-8" or xlsx.')
                problems.warn("lost-character", message, hint, place)
            if any(row.cells.values()):
                rows.append(row)
            else:
                message = msg("this row is left out: all the columns in use are empty")
                problems.warn("row-left-out", message, msg("Fill it in, or remove it."), place)
    # Some programs end every row with a separator. On only some rows, a comma has split a cell.
    if len(overlong) == len(rows) > 1:
        message = msg("every row has more cells than the header")
        problems.warn("too-many-cells", message, _QUOTE_COMMAS, overlong[0])
    else:
        for place in overlong:
            problems.error("too-many-cells", _TOO_MANY_CELLS, _QUOTE_COMMAS, place)
    return DataTable(header.kind, frozenset(header.columns), rows, ignored)


def _check_stray_cells(cells: Cells, keys: list[str], place: Place, problems: Problems) -> None:
    filled = [position for position, cell in enumerate(cells) if str(cell).strip()]
    if filled[-1] >= len(keys):
        raise error("too-many-cells", _TOO_MANY_CELLS, _QUOTE_COMMAS, place)
    named = [position for position, key in enumerate(keys) if key]
    if filled[-1] > named[-1]:
        message = msg("a cell to the right of the last header is ignored")
        problems.warn("stray-cell", message, msg("Give its column a header, or empty it."), place)


def _row(cells: Cells, header: _Header, place: Place) -> Row:
    found: defaultdict[str, str] = defaultdict(str)
    for field, (position,) in header.columns.items():
        cell = cells[position] if position < len(cells) else ""
        if isinstance(cell, Problem):
            raise KarutaError(cell)
        found[field] = tidy(cell)
    return Row(place, found)
