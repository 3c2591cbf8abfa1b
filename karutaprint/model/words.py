"""The wording of sheets, job sheet, box, slip and summary, in one language."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce

from msgspec import Struct

from karutaprint.model.cards.deck import Group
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
        ids = [group.id for group in groups]
        separator = re.sub(",$", ", ", self("separator"))  # Phrases are trimmed when read.
        listed, first, last = separator.join(ids), ids[0], ids[-1]
        if (
            len(ids) > 2
            and first.isdecimal()
            and ids == [f"{int(first) + n}" for n in range(len(ids))]
        ):
            listed = self("run", all=listed, first=first, last=last)
        return self("groups" if len(ids) == 1 else "groups-several", ids=listed)
