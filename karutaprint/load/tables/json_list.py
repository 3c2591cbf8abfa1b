"""A JSON list of objects as a table, whose headers are the objects' keys."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from karutaprint.load.tables.cells import MAX_CELLS, MAX_ROWS, Cell, Grid, NumberedRow, grid_of
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problem, error

# An object is kept as its pairs, so that a key given twice is seen. A number is kept as typed.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_float=str, parse_int=str)
_TO_NEXT_ITEM = re.compile(r"\s*[\[,]\s*")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_LIKE_THIS = msg('Write it as [{{"yomifuda": "…", "efuda": "…"}}, …], or save the table as CSV.')


def read_json_list(text: str, path: Path) -> Grid:
    """Raises `KarutaError` for any other JSON."""
    keys: dict[str, None] = {}
    records = []
    for line, pairs in _objects(text, path):
        record: dict[str, str | Cell] = {}
        for name, value in pairs:
            key = _NOT_TEXT.sub("", name)
            record[key] = _cell(key, {} if key in record else value)
        keys |= dict.fromkeys(record)
        if any(str(cell).strip() for cell in record.values()):
            records.append((line, record))
        if len(records) > MAX_ROWS or len(records) * len(keys) > MAX_CELLS:
            message = msg(
                "the list is over the limit of {rows:,} rows, {cells:,} cells",
                rows=MAX_ROWS,
                cells=MAX_CELLS,
            )
            hint = msg("Split it into several files.")
            raise error("table-too-large", message, hint, Place(path, line))
    rows: list[NumberedRow] = [(n, [record.get(key, "") for key in keys]) for n, record in records]
    grid = grid_of("", [(1, list(keys)), *rows] if rows else [])
    return grid._replace(has_header=True)


def _objects(text: str, path: Path) -> Iterator[tuple[int, tuple[tuple[str, object], ...]]]:
    try:
        items = _DECODER.decode(text)
    except (json.JSONDecodeError, RecursionError) as failure:
        place = Place(path, getattr(failure, "lineno", None))
        raise error("bad-json", msg("this is not valid JSON"), _LIKE_THIS, place) from None
    not_a_list = msg("this JSON is not a list of objects")
    if not isinstance(items, list):
        raise error("json-not-a-table", not_a_list, _LIKE_THIS, Place(path))
    line, start, end = 1, 0, 0
    while items and (gap := _TO_NEXT_ITEM.match(text, end)):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        item, end = _DECODER.raw_decode(text, start)
        if not isinstance(item, tuple):
            raise error("json-not-a-table", not_a_list, _LIKE_THIS, Place(path, line))
        yield line, item


def _cell(key: str, value: object) -> str | Cell:
    """A list of texts is a text of so many phrases."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str) and (damaged := _NOT_TEXT.search(value)):
        code = f"\\u{ord(damaged[0]):04x}"
        message = msg("{key} has {code}, which is not a character", key=excerpt(key), code=code)
        return Cell("…", Problem("damaged-text", message, msg("Delete it from the text.")))
    if value is None or isinstance(value, str):
        return value or ""
    message = msg("{key} is not one plain text or number", key=excerpt(key))
    return Cell("…", Problem("not-one-value", message, msg("Give it once, as a text in quotes.")))
