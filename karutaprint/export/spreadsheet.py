"""Rows of text into a file that Excel opens."""

import csv
from collections.abc import Sequence
from io import BytesIO, StringIO

Rows = Sequence[Sequence[str]]
_AS_TEXT = "@"
_NARROWEST, _WIDEST = 8, 70


def to_csv(rows: Rows) -> bytes:
    """Without its byte order mark, Japanese Excel would read it as Shift_JIS."""
    csv.writer(text := StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Rows) -> bytes:
    """Every cell is text, so that none becomes a formula or a date, even when it is edited."""
    from openpyxl import Workbook  # type: ignore[import-untyped]
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE  # type: ignore[import-untyped]

    book = Workbook()
    sheet = book.active
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("\n", text))
            cell.data_type, cell.number_format = "s", _AS_TEXT
    for cells in sheet.columns:
        width = max(_NARROWEST, *(2 * len(cell.value or "") + 1 for cell in cells))
        sheet.column_dimensions[cells[0].column_letter].width = min(width, _WIDEST)
    book.save(file := BytesIO())
    return file.getvalue()
