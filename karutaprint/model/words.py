"""The wording of sheets, job sheet, box, slip and summary, in one language."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce

from msgspec import Struct

from karutaprint.model.deck import Group
from karutaprint.model.geometry import Size

BLANK = re.compile(r"\{(\w+)\}")


def _shown(value: object) -> str:
    return str(value).replace(" x ", " × ") if isinstance(value, Size) else str(value)


class Words(Struct, frozen=True, eq=False):
    lang: str
    phrases: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase `key` with its `{blanks}` filled in."""
        return BLANK.sub(lambda blank: _shown(values[blank[1]]), self.phrases[key])

    def listed(self, items: Iterable[str]) -> str:
        return reduce(lambda first, second: self("list", first=first, second=second), items)

    def groups(self, groups: Iterable[Group]) -> str:
        return self("groups", ids=self("separator").join(group.id for group in groups))
