"""Which orders a person means, and marking them as printed."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from threading import Lock

from karutaprint.jobs.session import Session
from karutaprint.load.orders.lists import Batch
from karutaprint.load.orders.marks import MARKS, Marks, load_marks, mark_key, marks_of
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import error
from karutaprint.model.text import match_key
from karutaprint.workspace.bundle import Bundle

_WRITING = Lock()


def mark(session: Session, *keys: str, done: bool) -> None:
    """By `Order.key`. Raises `KarutaError` if the file of marks cannot be read or written."""
    with _WRITING:
        before = load_marks(session.workspace)
        if (after := marked(before, keys, done)) != before:
            session.workspace.commit(Bundle(Path(), {MARKS.name: after.file}))


def marked(marks: Marks, keys: Iterable[str], done: bool) -> Marks:
    wanted = dict.fromkeys(map(mark_key, keys))
    if done:
        return marks_of((*marks.lines, *(key for key in wanted if key not in marks.keys)))
    gone = {*wanted, *(key.partition(":")[2] for key in wanted)}
    return marks_of(tuple(line for line in marks.lines if mark_key(line) not in gone))


def keys_in(batch: Batch) -> list[str]:
    return [*(order.key for order in batch.orders), *(order.key for order in batch.skipped)]


def find_key(name: str, keys: Collection[str]) -> str:
    """`name` is an order's number, or its key. Raises `KarutaError`."""

    def alike(spelled: str, as_key: bool) -> Sequence[str]:
        found = {key: key if as_key else key.partition(":")[2] or key for key in keys}
        exact = [key for key, text in found.items() if text == spelled]
        return exact or [k for k, text in found.items() if match_key(text) == match_key(spelled)]

    first, *others = alike(name, as_key=False) or alike(name, as_key=True) or [""]
    if others:
        message = msg("several shops have this number: {keys}", keys=(first, *others))
        raise error("several-orders", message, msg("Give one of these in place of the number."))
    if not first:
        message = msg("there is no order {number}", number=excerpt(name))
        raise error("no-order", message, msg("Give its number as the file does."))
    return first
