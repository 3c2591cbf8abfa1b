"""What goes with `worksheets.pdf`: where its frames are, and a table for the sentences."""

from collections.abc import Mapping
from datetime import datetime
from io import BytesIO

import msgspec
from xlsxwriter import Workbook  # type: ignore[import-untyped]

from karutaprint.model.geometry import Rect
from karutaprint.model.words import Words

_WIDTHS = {"id": 8, "initial": 9, "yomifuda": 52, "name": 20, "explanation": 52}


def frames_json(frames: Mapping[str, Rect]) -> bytes:
    """`frames` are by card id, in the order of the pages."""
    sheets = [
        {"id": id, "page": page, "frame_mm": [round(part, 2) for part in frame]}
        for page, (id, frame) in enumerate(frames.items(), start=1)
    ]
    return msgspec.json.format(msgspec.json.encode({"format": 1, "sheets": sheets})) + b"\n"


def sentence_table(initials: Mapping[str, str], words: Words) -> bytes:
    """A workbook, because Excel would read a CSV's 1-01 as a date."""
    with Workbook(buffer := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # Or its bytes would differ.
        sheet, style = book.add_worksheet(), {"num_format": "@", "font_size": 12}
        text = book.add_format(style)
        head = book.add_format(style | {"bold": True, "bg_color": "#fde3d5"})
        sheet.freeze_panes(1, 0)
        for column, (field, width) in enumerate(_WIDTHS.items()):
            sheet.set_column(column, column, width, text)
            sheet.write_string(0, column, words(f"worksheet-column-{field}"), head)
        for row, cells in enumerate(initials.items(), start=1):
            sheet.write_row(row, 0, cells, text)
    return buffer.getvalue()
