"""Rows of text into a file that Excel opens."""

import csv
import re
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO, StringIO
from itertools import zip_longest

Rows = Sequence[Sequence[str]]
_TEXT = {"num_format": "@", "font_size": 12}
_HEADER = _TEXT | {"bold": True, "bg_color": "#fde3d5"}
_NARROWEST, _WIDEST = 8, 70
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f]")


def to_csv(rows: Rows) -> bytes:
    """Without its byte order mark, Japanese Excel would read it as Shift_JIS."""
    csv.writer(text := StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Rows, widths: Sequence[int] = (), *, has_header: bool = False) -> bytes:
    """Every cell is text, so that none becomes a formula or a date, even when it is edited.

    Without `widths`, in half-width characters, each column is as wide as what it holds.
    """
    from xlsxwriter import Workbook

    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # Or its bytes would differ.
        sheet, plain = book.add_worksheet(), book.add_format(_TEXT)
        for column, width in enumerate(widths or map(_width, zip_longest(*rows, fillvalue=""))):
            sheet.set_column(column, column, width, plain)
        if has_header:
            sheet.freeze_panes(1, 0)
        for row, cells in enumerate(rows):
            style = book.add_format(_HEADER) if has_header and not row else plain
            for column, cell in enumerate(cells):
                text = _CONTROLS.sub("\n", cell)
                if text.startswith("<r>"):  # Whole, XlsxWriter would take it for its own XML.
                    sheet.write_rich_string(row, column, *text.partition("r"), style)
                elif text:
                    sheet.write_string(row, column, text, style)
    return file.getvalue()


def _width(cells: Sequence[str]) -> int:
    return min(max(_NARROWEST, *(2 * len(cell) + 1 for cell in cells)), _WIDEST)
