"""An xlsx workbook into its cells, as Excel shows them."""

import datetime
import re
import zlib
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from karutaprint.load.tables.cells import MAX_CELLS, MAX_ROWS, Cell, Grid, filled, grid_of
from karutaprint.load.tables.number_format import (
    CannotShowError,
    DateError,
    general,
    show_number,
    show_text,
)
from karutaprint.load.tables.stored_ruby import with_ruby
from karutaprint.load.tables.workbook_parts import Details, Parts, column_letters, column_number
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problem, error
from karutaprint.workspace.workspace import MEGABYTE

_UNPACKED_LIMIT = 50 * MEGABYTE
_PARTS_READ = (".xml", ".rels")
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^>]*(?<!/)>""")
_AS_TEXT = msg("Format the column as text (文字列), and type the value again.")
_PLAIN = Details()


def read_workbook(data: bytes, path: Path) -> list[Grid]:
    """The visible sheets. Raises `KarutaError`."""
    try:
        unpacked = _unpacked(data, path)
        book = CalamineWorkbook.from_filelike(BytesIO(unpacked))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        with ZipFile(BytesIO(unpacked)) as archive:
            parts = Parts(archive)
            return [
                _grid(book.get_sheet_by_name(name, load_merged_cells=True), parts.details(name))
                for name in shown
            ]
    except (
        CalamineError,
        BadZipFile,
        ParseError,
        zlib.error,
        OSError,
        RuntimeError,
        ValueError,
        LookupError,
        EOFError,
    ):
        message = msg("this is not an xlsx workbook that can be read")
        hint = msg("Save it again as xlsx with no password, or as CSV.")
        raise error("bad-workbook", message, hint, Place(path)) from None


def _unpacked(data: bytes, path: Path) -> bytes:
    """A copy with only the parts that have been measured, so that no other can be read."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as target:
        archive.getinfo("xl/workbook.xml")
        parts = {p.filename: p for p in archive.infolist() if p.filename.endswith(_PARTS_READ)}
        if sum(part.file_size for part in parts.values()) > _UNPACKED_LIMIT:
            limit = _UNPACKED_LIMIT // MEGABYTE
            message = msg("the workbook is over the limit of {limit} MB unpacked", limit=limit)
            hint = msg("Copy the table into a new workbook.")
            raise error("table-too-large", message, hint, Place(path))
        for name, part in parts.items():
            _check_extent(content := archive.read(part), path)
            target.writestr(name, content)
    return copy.getvalue()


def _check_extent(content: bytes, path: Path) -> None:
    """The reader makes a cell for every position up to the farthest, so look before it does."""
    rows = columns = 0
    for found in _FILLED_CELL.finditer(content):
        columns, rows = max(columns, column_number(found[1].decode())), max(rows, int(found[2]))
        if rows > MAX_ROWS + 1 or rows * columns > MAX_CELLS:
            message = msg(
                "{cell} is past the limit of {rows:,} rows, {cells:,} cells",
                cell=(found[1] + found[2]).decode(),
                rows=MAX_ROWS,
                cells=MAX_CELLS,
            )
            hint = msg("Clear that cell, or split the table.")
            raise error("table-too-large", message, hint, Place(path))


def _grid(sheet: CalamineSheet, details: dict[tuple[int, int], Details]) -> Grid:
    failed = [position for position, found in details.items() if found.failure]
    given = sheet.to_python(skip_empty_area=False)
    # The reader takes a failed cell for an empty one, and may stop short of it.
    height = max([len(given), *(row for row, _ in failed)])
    width = max([*map(len, given[:1]), *(column for _, column in failed)], default=0)
    if height * width > MAX_CELLS:
        raise ValueError
    rows = [
        [
            _cell(value, details.get((row, column), _PLAIN), row, column)
            for column, value in enumerate([*line, *[""] * (width - len(line))], start=1)
        ]
        for row, line in enumerate([*given, *[[]] * (height - len(given))], start=1)
    ]
    # Cells merged down a column, as group names often are, all show the first one's value.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in rows[top + 1 : bottom + 1]:
            if left < len(cells) and filled(cells):
                cells[left] = rows[top][left]
    return grid_of(sheet.name, [(n, cells) for n, cells in enumerate(rows, 1) if filled(cells)])


def _cell(value: object, details: Details, row: int, column: int) -> str | Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str) and details == _PLAIN:
        return value.replace("_x000D_", "")
    name = f"{column_letters(column)}{row}"
    if details.failure:
        message = msg(
            "cell {cell} holds an error such as #N/A, or a formula that has not been worked out",
            cell=name,
        )
        hint = msg("Open the file in a spreadsheet, mend the cell, and save it again.")
        return Cell(details.failure, Problem("cell-failed", message, hint))
    bare = general(value) if isinstance(value, int | float) else str(value)
    try:
        return _shown(value, bare, details)
    except DateError:
        message = msg("the spreadsheet has turned cell {cell} into a date or time", cell=name)
        return Cell(bare, Problem("cell-is-date", message, _AS_TEXT))
    except CannotShowError:
        message = msg(
            "cell {cell} has a number format that cannot be shown, {format}",
            cell=name,
            format=excerpt(details.format or "?"),
        )
        return Cell(bare, Problem("cell-format", message, _AS_TEXT), bare)


def _shown(value: object, bare: str, details: Details) -> Cell:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        raise DateError
    if isinstance(value, int | float):
        if details.format is None:
            raise CannotShowError
        return Cell(show_number(value, details.format), value=bare)
    glossed = with_ruby(bare, details.furigana) if details.furigana else ""
    bare, glossed = bare.replace("_x000D_", ""), glossed.replace("_x000D_", "")
    text, glossed = (part and show_text(part, details.format or "") for part in (bare, glossed))
    return Cell(text, value=bare, with_ruby=glossed)
