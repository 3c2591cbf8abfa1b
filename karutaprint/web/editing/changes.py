"""The changes that a page can ask for. Each says what it saw, so that none overwrites another's.

`was` is `None` once a person has seen the other's change, and chosen their own.
"""

from collections.abc import Mapping

from msgspec import Struct

from karutaprint.model.text import tidy


class _Change(Struct, frozen=True, tag=str.lower, tag_field="op"):
    pass


class Set(_Change, frozen=True):
    """One field of a card, or its group."""

    card: str
    field: str
    value: str
    was: str | None


class Add(_Change, frozen=True):
    card: str
    cells: Mapping[str, str]


class Remove(_Change, frozen=True):
    card: str
    was: Mapping[str, str]


class Move(_Change, frozen=True):
    """A card takes the place of another, in that one's group."""

    card: str
    to: str


class About(_Change, frozen=True):
    """The deck's title or maker."""

    field: str
    value: str
    was: str | None


class Option(_Change, frozen=True):
    """A standing choice. An empty value leaves it to the default."""

    name: str
    value: str
    was: str | None = None


class Paint(_Change, frozen=True):
    """The colours of the yomifuda and the efuda. None gives back the layout's own."""

    colours: tuple[str, str] | None


class Pattern(_Change, frozen=True):
    """The backs' pattern, by its name in `looks.yaml`. None gives back the layout's own."""

    name: str | None


class Product(_Change, frozen=True):
    """What a shop's product is. With no groups it is only packed, and `None` takes that back."""

    product: str
    variation: str
    groups: tuple[str, ...] | None


class Gift(_Change, frozen=True):
    """The name, message and language of an order's rulebook. `order` is its key."""

    order: str
    value: Mapping[str, str]
    was: Mapping[str, str] | None


class Mark(_Change, frozen=True):
    """Whether these orders are printed."""

    orders: tuple[str, ...]
    done: bool


class Forget(_Change, frozen=True):
    """Take a list out of the folder of orders."""

    file: str


class Adopt(_Change, frozen=True):
    """Copy a deck that cannot be edited into one that can."""


CardChange = Set | Add | Remove | Move
OrderChange = Product | Gift | Mark | Forget
Change = CardChange | OrderChange | About | Option | Paint | Pattern | Adopt


class ConflictError(Exception):
    """Another tab or program has changed the same thing. `theirs` is `None` if it is gone."""

    def __init__(self, change: Change, theirs: str | None = None) -> None:
        self.change, self.theirs = change, theirs


def is_needed(change: Set | About | Option, current: str) -> bool:
    """False for one that is sent again, because its answer was lost. Raises `ConflictError`."""
    if current == tidy(change.value):
        return False
    if change.was is not None and current != tidy(change.was):
        raise ConflictError(change, current)
    return True
