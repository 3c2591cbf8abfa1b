"""A card's fields: the built-in ones, and whatever else its row or its `fields` hold."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.text import Text, literal, match_key


class BuiltIn(NamedTuple):
    headers: tuple[str, ...]
    """The headers that give it with no `--column`."""
    is_text: bool = True
    """Whether it may have ruby, unlike a name or a setting."""
    is_core: bool = True
    """Whether every job reads it. Any other is checked only where it is shown."""


BUILT_IN = {
    "yomifuda": BuiltIn(("yomifuda", "読み札", "読札", "よみふだ")),
    "efuda": BuiltIn(("efuda", "絵札", "取り札", "取札", "えふだ")),
    "art": BuiltIn(("art", "画像", "写真", "イラスト"), is_text=False),
    "initial": BuiltIn(("initial", "頭文字")),
    "group": BuiltIn(("group", "グループ"), is_text=False),
    "id": BuiltIn(("id", "番号"), is_text=False),
    "reading": BuiltIn(("reading", "読み方")),
    "fit": BuiltIn(("fit",), is_text=False),
    "focus": BuiltIn(("focus",), is_text=False),
    # The rulebook prints these, which a column that happens to be headed "note" should not cause.
    "english": BuiltIn(()),
    "romaji": BuiltIn((), is_text=False),
    "about": BuiltIn(()),
    "note": BuiltIn(()),
    "name": BuiltIn(("name", "名前", "なまえ", "氏名"), is_core=False),
    "explanation": BuiltIn(("explanation", "説明", "解説"), is_core=False),
    "translation": BuiltIn(("translation", "訳", "意味"), is_core=False),
    "poet": BuiltIn(("poet", "歌人", "作者"), is_core=False),
    "lower": BuiltIn(("lower",), is_core=False),
    "kimariji": BuiltIn(("kimariji", "決まり字"), is_core=False),
}
CORE = frozenset(name for name, field in BUILT_IN.items() if field.is_core)
_BY_HEADER = {header: name for name, field in BUILT_IN.items() for header in (name, *field.headers)}


def field_name(name: str) -> str:
    """The built-in field that goes by `name`, or else `name` as it is."""
    return _BY_HEADER.get(match_key(name), name)


def field_key(name: str) -> str:
    """A key under which all the names of one field, however they are typed, are equal."""
    return match_key(field_name(name))


def is_text(field: str) -> bool:
    return field not in BUILT_IN or BUILT_IN[field].is_text


class Fields(Mapping[str, Text]):
    """Looked up by `match_key`, or by any header of a built-in field, and parsed only then.

    As a mapping it never fails: a value with a mistake in it comes as it was typed.
    """

    def __init__(self, typed: Mapping[str, str], parse: Callable[[str, Problems], Text]) -> None:
        self._typed, self._parse = typed, parse

    def checked(self, name: str, problems: Problems) -> Text:
        found = self._find(name)
        return () if found is None else self._parse(found, problems)

    def __getitem__(self, name: str) -> Text:
        if (found := self._find(name)) is None:
            raise KeyError(name)
        try:
            return self._parse(found, Problems())
        except KarutaError:
            return literal(self._typed[found])

    def __iter__(self) -> Iterator[str]:
        return iter(self._typed)

    def __len__(self) -> int:
        return len(self._typed)

    def _find(self, name: str) -> str | None:
        if name in self._typed:
            return name
        key, built_in = match_key(name), field_name(name)
        alike = (other for other in self._typed if match_key(other) == key)
        return next(alike, built_in if built_in in self._typed else None)


NO_FIELDS = Fields({}, lambda name, problems: ())
