"""An xlsx, JSON, CSV or tab-separated file into rows of cells."""

import csv
import html
import re
from collections.abc import Iterator
from functools import partial
from io import StringIO
from itertools import islice
from pathlib import Path

from karutaprint.load.tables.cells import HEADER_WITHIN, Grid, NumberedRow
from karutaprint.load.tables.json_list import read_json_list
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.workspace.decoding import decode
from karutaprint.workspace.workspace import MEGABYTE, Workspace

_FILE_LIMIT = 20 * MEGABYTE
_JSON = re.compile(r'\s*(\[\s*\{|\{\s*")')
_SEPARATORS = {"comma": ",", "tab": "\t", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# Excel's sep=, and https://docs.ankiweb.net/importing/text-files.html#file-headers
_SETTING = re.compile(
    r"(sep(?==.\n)|#(?:separator|html|tags|columns|notetype|deck|if matches|\w+ column)(?=:))"
    r".(.*)\n"
)


def read_grids(workspace: Workspace, path: Path) -> list[Grid]:
    """Each sheet of a workbook, or each way to divide a text. Raises `KarutaError`."""
    data = workspace.read_bytes(path, _FILE_LIMIT)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from karutaprint.load.tables.workbook import read_workbook

        return read_workbook(data, path)
    text, encoding = decode(data, path)
    if text.strip() and (path.suffix.lower() == ".json" or _JSON.match(text)):
        return [read_json_list(text, path)]
    return list(_text_grids(text, path, is_lossy=encoding == "cp932"))


def _text_grids(text: str, path: Path, *, is_lossy: bool) -> Iterator[Grid]:
    settings, end = {}, 0
    while found := _SETTING.match(text, end):
        settings[found[1]], end = found[2], found.end()
    text = "\n" * text.count("\n", 0, end) + text[end:]
    named = settings.get("#separator", "").strip().lower()
    stated = _SEPARATORS.get(named, named)
    own = (n.strip() for key, n in settings.items() if key.endswith(" column"))
    bookkeeping = frozenset(int(n) - 1 for n in own if re.fullmatch("[0-9]{1,4}", n))
    has_html = settings.get("#html", "").strip() == "true"
    for separator in [stated] if stated in _SEPARATORS.values() else ",\t;":
        rows = partial(_rows, text, separator, path, has_html)
        yield Grid(
            separator,
            list(islice(rows(strict=False), HEADER_WITHIN)),
            rows,
            is_text=True,
            is_lossy=is_lossy,
            has_header=False if settings.keys() - {"sep"} else None,
            bookkeeping=bookkeeping,
        )


def _rows(
    text: str, separator: str, path: Path, has_html: bool, *, strict: bool = True
) -> Iterator[NumberedRow]:
    # Some programs pad their cells, which would hide a quote that opens or closes one.
    is_padded = separator != " "
    if is_padded and '" ' in text:
        text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    lines = StringIO(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=is_padded, strict=strict)
    start = 1
    try:
        for row in reader:
            cells = list(map(_without_html, row)) if has_html else row
            if any(cell.strip() for cell in cells):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        if strict:
            hint = msg('Close the quote. Inside quotes, write " as "".')
            message = msg("a quoted cell is not closed properly, or is far too long")
            raise error("csv-quote", message, hint, Place(path, start)) from None


def _without_html(cell: str) -> str:
    """A field of an Anki note as its text, with any ruby. A picture alone is its file's name."""
    if picture := re.fullmatch(r'\s*<img [^<>]*?src="([^"<>]*)"[^<>]*>\s*', cell):
        return html.unescape(picture[1])
    cell = re.sub(r"<rp>[^<]*</rp>|\[sound:[^\[\]]*\]|</?rb>", "", cell)
    cell = re.sub(r"(?:<ruby>)?(?<=>)([^<>]+)<rt>([^<>]+)</rt>", r"｜\1《\2》", cell)
    cell = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>", "\n", cell)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", cell))
