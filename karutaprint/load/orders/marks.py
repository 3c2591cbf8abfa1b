"""`orders-done.txt`: the orders that have been printed, one to a line."""

from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from karutaprint.model.orders.order import order_key
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

MARKS = Path("orders-done.txt")


class Marks(NamedTuple):
    """A line is a key such as `booth:5001`, or a number alone, for that number in any shop."""

    lines: tuple[str, ...]
    """Comments too, so that the file can be written back as it was."""
    keys: frozenset[str]

    @property
    def file(self) -> bytes:
        return "".join(f"{line}\r\n" for line in self.lines).encode()

    def has(self, shop: str, number: str) -> bool:
        return not self.keys.isdisjoint((mark_key(order_key(shop, number)), mark_key(number)))


def mark_key(text: str) -> str:
    """Case tells two orders apart, but width and spaces do not."""
    shop, colon, number = " ".join(normalize("NFKC", text).split()).partition(":")
    return order_key(match_key(shop), number.strip()) if colon else shop


def marks_of(lines: tuple[str, ...]) -> Marks:
    return Marks(lines, frozenset(mark_key(line) for line in lines if not line.startswith("#")))


def load_marks(workspace: Workspace) -> Marks:
    """Raises `KarutaError` if the file cannot be read."""
    text = workspace.read_text(MARKS) if workspace.exists(MARKS) else ""
    return marks_of(tuple(filter(None, map(str.strip, text.removeprefix("\ufeff").split("\n")))))
