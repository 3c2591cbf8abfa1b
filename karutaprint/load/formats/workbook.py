"""An xlsx workbook into the text of its cells."""

import datetime
import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problem, error
from karutaprint.workspace.workspace import MEGABYTE

_UNPACKED_LIMIT = 50 * MEGABYTE
_PARTS_READ = (".xml", ".rels")
_MAX_CELLS = 2_000_000
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^>]*(?<!/)>""")
_FAILED_CELL = re.compile(
    rb'<c (?=[^>]*?\b(r="\w+"))(?:[^>]*\bt="e"[^>/]*>.*?</c>|'
    rb'(?![^>]*t="str")[^>/]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>)'
)
_FAILED = "\ufdd0"
_NO_VALUE = Problem(
    "cell-failed",
    msg("a cell holds an error such as #N/A, or a formula that has not been worked out"),
    msg("Open the file in a spreadsheet, mend the cell, and save it again."),
)
_DATE = Problem(
    "cell-is-date",
    msg("the spreadsheet has turned a cell into a date or time"),
    msg("Format the column as text (文字列), and type the value again."),
)

Lines = list[tuple[int, list[str | Problem]]]


def read_workbook(data: bytes, path: Path, max_rows: int) -> dict[str, Lines]:
    """Each visible sheet's rows that are not empty, with their numbers."""
    try:
        _check_size(data, path, max_rows)
        book = CalamineWorkbook.from_filelike(_with_failures_marked(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        return {name: _lines(book.get_sheet_by_name(name)) for name in shown}
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        RuntimeError,
        ValueError,
        KeyError,
        EOFError,
    ):
        message = msg("this is not an xlsx workbook that can be read")
        hint = msg("Save it again as xlsx with no password, or as CSV.")
        raise error("bad-workbook", message, hint, Place(path)) from None


def _check_size(data: bytes, path: Path, max_rows: int) -> None:
    """The reader makes a cell for every position up to the farthest, so look before it does."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        archive.getinfo("xl/workbook.xml")
        parts = [part for part in archive.infolist() if part.filename.endswith(_PARTS_READ)]
        if sum(part.file_size for part in parts) > _UNPACKED_LIMIT:
            limit = _UNPACKED_LIMIT // MEGABYTE
            message = msg("the workbook is over the limit of {limit} MB unpacked", limit=limit)
            hint = msg("Copy the table into a new workbook.")
            raise error("table-too-large", message, hint, Place(path))
        for part in parts:
            rows = columns = 0
            for found in _FILLED_CELL.finditer(archive.read(part)):
                letters = enumerate(reversed(found[1]))
                columns = max(columns, sum((code - 64) * 26**power for power, code in letters))
                rows = max(rows, int(found[2]))
                if rows > max_rows + 1 or rows * columns > _MAX_CELLS:
                    message = msg(
                        "{cell} is past the limit of {rows:,} rows, {cells:,} cells",
                        cell=(found[1] + found[2]).decode(),
                        rows=max_rows,
                        cells=_MAX_CELLS,
                    )
                    hint = msg("Clear that cell, or split the table.")
                    raise error("table-too-large", message, hint, Place(path))


def _with_failures_marked(data: bytes) -> BytesIO:
    """The reader takes such cells for empty ones, so they are given a text that no one types."""
    marked = rb'<c \1 t="inlineStr"><is><t>' + _FAILED.encode() + b"</t></is></c>"
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            if name.endswith(_PARTS_READ):
                target.writestr(name, _FAILED_CELL.sub(marked, source.read(name)))
    copy.seek(0)
    return copy


def _lines(sheet: CalamineSheet) -> Lines:
    rows = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # Cells merged down a column, as group names often are, all show the first one's value.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    numbered = enumerate(rows, start=1)
    return [(number, row) for number, row in numbered if any(str(cell).strip() for cell in row)]


def _text(cell: object) -> str | Problem:
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return _DATE
    if cell == _FAILED:
        return _NO_VALUE
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell).replace("_x000D_", "")
