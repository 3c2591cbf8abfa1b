"""`--column`, as it is typed."""

import re

from karutaprint.messages.message import msg
from karutaprint.model.values import BadValueError


def parse_columns(text: str) -> tuple[tuple[str, str], ...]:
    """A line for each time that it was given. What follows the = is read against the table."""
    pairs = [re.split("[=＝]", line, maxsplit=1) for line in text.splitlines()]
    if not all(len(pair) == 2 and pair[0].strip() for pair in pairs):
        raise BadValueError(msg("Give FIELD=HEADER, such as yomifuda=上の句."))
    return tuple((name.strip(), header.strip()) for name, header in pairs)
