"""For a table that cannot be read as it is: the error, with options that would read it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.decks.columns import Choice, near_miss
from karutaprint.load.tables.cells import Grid, cell_at, filled
from karutaprint.load.tables.table import (
    Header,
    first_full_row,
    given_twice,
    header_key,
    without_comments,
)
from karutaprint.messages.message import Message, excerpt, msg, some_of
from karutaprint.messages.problems import KarutaError, Place, Problem, error
from karutaprint.model.cards.fields import BUILT_IN, CORE, field_name

_SIDES = ("yomifuda", "efuda")
_MOST_COLUMNS = 100
_SENTENCE = re.compile("[ぁ-ん][ \u3000、。]+[^ ]|。")
_NUMERIC = re.compile(r"[\d\s.,/:-]+")


def no_column(grid: Grid, choice: Choice, path: Path) -> KarutaError:
    header = _likely_header(grid, choice)
    absent = choice.missing(header.columns) or choice.missing({})
    names = [header.name(position) for position in filled(header.cells)]
    message = msg(
        "no column is headed {wanted}; the first row has {found}",
        wanted=tuple(choice.chosen.get(f) or " / ".join(BUILT_IN[f].headers[:2]) for f in absent),
        found=some_of(map(excerpt, names), 30),
    )
    return error("no-column", message, _hint(header, choice), Place(path, header.line))


def no_such_number(header: Header, choice: Choice, width: int, path: Path) -> KarutaError:
    beyond = [field for field, positions in header.columns.items() if max(positions) >= width]
    number = 1 + max(header.columns[beyond[0]])
    message = msg("there is no column #{number}; the last is #{last}", number=number, last=width)
    hint = _use(choice.options({f: "#1" if f == "yomifuda" else "" for f in beyond}))
    return error("no-column", message, hint, Place(path))


def column_twice(header: Header, choice: Choice, field: str, positions: Sequence[int]) -> Problem:
    names = [header.name(position) for position in positions]
    value = names[0]
    if list(map(header_key, names)).count(header_key(value)) > 1:
        # A number for the yomifuda would say that there is no header row.
        value = "+".join(names) if field == "yomifuda" else f"#{positions[0] + 1}"
    hint = msg(
        "Remove or rename one of them, or use {options}", options=choice.options({field: value})
    )
    return Problem("column-twice", given_twice(header, field, positions), hint)


def _use(options: Message) -> Message:
    return msg("Say which columns to read, as in {options}", options=options)


def _likely_header(grid: Grid, choice: Choice) -> Header:
    first = first_full_row(grid)
    headers = (
        Header(grid, row, choice.columns(list(map(header_key, grid.start[row][1]))))
        for row in range(first + 1)
    )
    return max(headers, key=lambda header: (len(header.columns), header.row))


def _hint(header: Header, choice: Choice) -> Message:
    # A slip such as yomifda=上の句 says which column was meant.
    slips = {field: meant for field in choice.chosen if (meant := near_miss(field)) in _SIDES}
    mended = choice._replace(chosen={slips.get(f, f): v for f, v in choice.chosen.items()})
    header = header._replace(columns=mended.columns(list(map(header_key, header.cells))))
    by_header = mended.options(_by_header(header, mended))
    columns = _text_columns(header._replace(row=None)) or [0]
    numbers = {field: f"#{at + 1}" for field, at in zip(_SIDES, columns, strict=False)}
    by_number = Choice({}, {}).options(numbers)
    has_header = _has_header(header, mended)
    if has_header is not None:
        return _use(by_header if has_header else by_number)
    if header.grid.name == "\t":
        return msg(
            "If that row is already a card, use {numbers}\n    If it holds headers, use {headers}",
            numbers=by_number,
            headers=by_header,
        )
    return msg(
        "If that row holds headers, use {headers}\n    If it is already a card, use {numbers}",
        numbers=by_number,
        headers=by_header,
    )


def _has_header(header: Header, choice: Choice) -> bool | None:
    """`None` if only its owner can tell."""
    if header.grid.has_header is not None:
        return header.grid.has_header
    if len(header.grid.start) == 1:
        return False
    heads_numbers = any(
        not _NUMERIC.fullmatch(header.name(at))
        and len(cells := _sample(header, at)) > 1
        and all(map(_NUMERIC.fullmatch, cells))
        for at in filled(header.cells)[:_MOST_COLUMNS]
    )
    # In a list of words, the first may well be "name" or 意味.
    is_list = header.grid.name == "\t"
    is_known = any(field_name(str(c)) in (CORE if is_list else BUILT_IN) for c in header.cells)
    is_named = any(choice.chosen.values()) and not choice.chosen.keys().isdisjoint(header.columns)
    if heads_numbers or is_known or is_named or _series(header):
        return True
    return False if is_list and any(_SENTENCE.search(str(c)) for c in header.cells) else None


def _by_header(header: Header, choice: Choice) -> dict[str, str]:
    """For each field that lacks one, the header that was probably meant."""
    names = [header.name(position) for position in filled(header.cells)]
    changes = {}
    for field in choice.missing(header.columns):
        parts = re.split("[+＋]", choice.chosen.get(field, ""))
        close = [get_close_matches(part, names, 1) for part in parts]
        changes[field] = "+".join(match[0] for match in close) if all(close) else ""
    if changes.get("yomifuda") != "":
        return changes
    taken = {
        position
        for field, positions in header.columns.items()
        for position in positions
        if field in choice.chosen or field in CORE
    }
    series = _series(header)
    taken.update(*series)
    spare = [[at] for at in _text_columns(header) if at not in taken]
    if series:
        spare = [series[0], *(column for column in spare if column[0] > series[0][-1])]
    sides = [side for side in _SIDES if side not in header.columns and not changes.get(side)]
    spare = spare or [(_text_columns(header) or filled(header.cells))[:1]]
    for side, positions in zip(sides, spare, strict=False):
        changes[side] = "+".join(map(header.name, positions))
    return changes


def _series(header: Header) -> list[list[int]]:
    """Runs of three or more columns such as 句1, 句2, 句3, which hold the phrases of one text."""
    runs: defaultdict[str, list[int]] = defaultdict(list)
    for position in _text_columns(header):
        run = runs[re.sub(r"\d+", "0", key := header_key(cell_at(header.cells, position)))]
        if re.findall(r"\d+", key) == [str(len(run) + 1)]:
            run.append(position)
    return [run for run in runs.values() if len(run) > 2]


def _sample(header: Header, position: int) -> list[str]:
    start = header.grid.start[
        first_full_row(header.grid) if header.row is None else header.row + 1 :
    ]
    return [cell_at(row, position).text.strip() for _, row in without_comments(start, header.grid)]


def _text_columns(header: Header) -> list[int]:
    """The columns that could be the text of cards, with those that are filled throughout first."""
    width = max(len(cells) for _, cells in header.grid.start)
    ranked = []
    for position in range(min(width, _MOST_COLUMNS)):
        cells = _sample(header, position)
        texts = {cell for cell in cells if cell and not cell.lower().endswith(SUFFIXES)}
        is_named = header.row is None or header_key(cell_at(header.cells, position))
        if is_named and len(texts) * 2 > len(cells) and position not in header.grid.bookkeeping:
            ranked.append((all(map(_NUMERIC.fullmatch, texts)), not all(cells), position))
    return [position for *_, position in sorted(ranked)]
