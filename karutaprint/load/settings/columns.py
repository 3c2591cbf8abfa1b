"""`--column`, as it is typed."""

from karutaprint.messages.message import msg
from karutaprint.model.values import BadValueError


def parse_columns(text: str) -> tuple[tuple[str, str], ...]:
    """A line for each time that it was given."""
    pairs = [line.replace("＝", "=").partition("=") for line in text.splitlines()]
    if not all(name.strip() and header.strip() for name, _, header in pairs):
        raise BadValueError(msg("Give FIELD=HEADER, such as yomifuda=上の句."))
    return tuple((name.strip(), header.strip()) for name, _, header in pairs)
