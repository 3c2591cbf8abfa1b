"""The wording of sheets, job sheet, box, slip and summary, in one language."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

from karutaprint.model.deck import Group

BLANK = re.compile(r"\{(\w+)\}")


class Words(Struct, frozen=True, eq=False):
    lang: str
    phrases: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase `key` with its `{blanks}` filled in."""
        return BLANK.sub(lambda blank: str(values[blank[1]]), self.phrases[key])

    def groups(self, groups: Iterable[Group]) -> str:
        return self("groups", ids=self("separator").join(group.id for group in groups))
