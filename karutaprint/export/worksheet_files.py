"""What goes with `worksheets.pdf`: where its frames are, and a table for the sentences."""

from collections.abc import Mapping

import msgspec

from karutaprint.export.spreadsheet import to_xlsx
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
    header = [words(f"worksheet-column-{field}") for field in _WIDTHS]
    return to_xlsx([header, *initials.items()], [*_WIDTHS.values()], has_header=True)
