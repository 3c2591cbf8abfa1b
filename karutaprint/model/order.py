"""A shop's orders."""

from msgspec import Struct


class SetOrder(Struct, frozen=True):
    """One kind of set in an order."""

    groups: tuple[str, ...]
    lang: str
    name: str = ""
    """Printed in the rulebook, with `message`."""
    message: str = ""


class Recipient(Struct, frozen=True):
    """Who gets the parcel. This goes on the slip and nowhere else."""

    name: str = ""
    address: tuple[str, ...] = ()
    remarks: str = ""

    def __repr__(self) -> str:
        return "Recipient(…)"


class Order(Struct, frozen=True):
    number: str
    lang: str
    recipient: Recipient
    sets: tuple[tuple[SetOrder, int], ...] = ()
    """Each set with its number of copies."""
    extras: tuple[tuple[str, int], ...] = ()
    """Goods and options that are packed but not printed, with their quantities."""


class SkippedOrder(Struct, frozen=True):
    number: str
    status: str
    in_part: bool = False
    """Whether other items of the order are built."""
