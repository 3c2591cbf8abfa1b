"""Which columns of a table give which fields, by their headers and by `--column`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.tables.table import Positions, header_key, positions_of
from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.cards.fields import BUILT_IN, CORE, field_name
from karutaprint.model.request import DeckSource
from karutaprint.model.text import match_key

_NUMBER = re.compile("#([1-9][0-9]{0,3})")
_MOST_JOINED = 50


class Choice(NamedTuple):
    chosen: Mapping[str, str]
    """For each field that `--column` names, what follows the =."""
    headers: Mapping[str, Sequence[str]]
    """Further headers, for a field that has no column under its own. The first found wins.

    `A+B` joins two, as in `--column`.
    """

    @property
    def is_by_number(self) -> bool:
        """Whether it says that there is no header row."""
        parts = [part for value in self.chosen.values() if value for part in _parts(value)]
        return "yomifuda" in self.chosen and all(map(_number, parts))

    def match(self, keys: Sequence[str]) -> Positions:
        """Nothing, unless these are the headers of a table that has all that is asked for."""
        found = self.columns(keys, numbers=not self.is_by_number)
        return {} if self.missing(found) else found

    def missing(self, found: Positions) -> list[str]:
        wanted = dict.fromkeys(["yomifuda", *(f for f, value in self.chosen.items() if value)])
        return [field for field in wanted if field not in found]

    def columns(self, keys: Sequence[str], *, numbers: bool = True) -> Positions:
        found = {field: _locate(value, keys, numbers) for field, value in self.chosen.items()}
        # With yomifuda=reading, that column is not the reading as well.
        taken = {position for field in CORE & found.keys() for position in found[field]}
        free = ["" if position in taken else key for position, key in enumerate(keys)]
        for field in {**BUILT_IN, **self.headers}:
            if field not in found:
                among = keys if field == "yomifuda" else free
                own = BUILT_IN[field].headers if field in BUILT_IN else ()
                further = (_locate(name, among, False) for name in self.headers.get(field, ()))
                found[field] = (
                    positions_of(own, free)
                    or positions_of(own, among)
                    or next(filter(None, further), [])
                )
        return {field: positions for field, positions in found.items() if positions}

    def is_ambiguous(self, field: str, positions: Sequence[int], keys: Sequence[str]) -> bool:
        """Whether it has more columns than were asked for."""
        further = self.headers.get(field, ())
        used = (name for name in further if _locate(name, keys, False) == list(positions))
        return len(positions) > len(_parts(self.chosen.get(field) or next(used, "")))

    def options(self, changes: Mapping[str, str]) -> Message:
        """All of them, since one on the command line sets aside those in `karutaprint.yaml`."""
        pairs = {**self.chosen, **changes}.items()
        blanks = {f"option{n}": f"{_quoted(f)}={_quoted(v)}" for n, (f, v) in enumerate(pairs)}
        return Message(" ".join(f"`--column {{{name}}}`" for name in blanks), (*blanks.items(),))


def read_choice(source: DeckSource, path: Path, problems: Problems) -> Choice:
    """Raises `KarutaError`."""
    spellings = {match_key(field): field_name(field) for field in source.headers}
    given: dict[str, dict[str, None]] = {}
    chosen = {}
    for name, value in source.columns:
        field = spellings.setdefault(match_key(name), field_name(name))
        given.setdefault(field, {})[value] = None
        chosen[field] = value
    choice = Choice(chosen, {field_name(f): names for f, names in source.headers.items()})
    if chosen.get("yomifuda") == "":
        hint = msg('Give its header, or its number. In YAML, a number needs quotes: "#1".')
        raise error("no-column", msg("`--column` gives the yomifuda no column"), hint)
    for field, values in given.items():
        if len(values) > 1:
            message = msg(
                "`--column` names {field} more than once, and only the last is read", field=field
            )
            joined = choice.options({field: "+".join(filter(None, values))})
            hint = msg("To join the columns, use {options}", options=joined)
            problems.warn("column-repeated", message, hint, Place(path))
        if field not in choice.headers and (meant := near_miss(field)):
            message = msg(
                "{name} is not a built-in field, so only a layout that names it will show it",
                name=excerpt(field),
            )
            hint = msg("Did you mean {field}?", field=meant)
            problems.warn("unknown-field", message, hint, Place(path))
    return choice


def near_miss(field: str) -> str | None:
    """The built-in field that this may be a slip for."""
    names = [name for known, built_in in BUILT_IN.items() for name in (known, *built_in.headers)]
    cutoff = 0.75 if field.isascii() else 0.66
    close = field not in BUILT_IN and get_close_matches(match_key(field), names, 1, cutoff)
    return field_name(close[0]) if close else None


def _quoted(text: str) -> str:
    """As every shell would take it."""
    return text if re.fullmatch(r"[\w#+./:・-]*", text) else f'"{text}"'


def _parts(value: str) -> list[str]:
    return re.split("[+＋]", value)


def _number(part: str) -> int:
    found = _NUMBER.fullmatch(header_key(part))
    return int(found[1]) if found else 0


def _locate(value: str, keys: Sequence[str], numbers: bool) -> list[int]:
    """Nothing unless every part is found. The longest header that is really there wins."""
    parts = _parts(value)
    if len(parts) > _MOST_JOINED:
        return positions_of([value], keys)
    named: list[tuple[int, ...]] = []
    while parts:
        for count in range(len(parts), 0, -1):
            if found := positions_of(["+".join(parts[:count])], keys):
                break
        if not found and numbers and _number(parts[0]):
            found = [_number(parts[0]) - 1]
        if not found:
            return []
        named.append(tuple(found))
        parts = parts[count:]
    # 句+句 is the two columns that are both headed 句.
    times = Counter(named)
    turns = {found: iter(found) for found in times if times[found] == len(found)}
    return [at for found in named for at in ([next(turns[found])] if found in turns else found)]
