"""A shop's orders."""

import datetime
from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from karutaprint.model.cards.deck import KINDS, Kind

OWN = "own"
"""The `shop` of an order from the user's own list."""
YEN = "JPY"

Stage = Literal["unpaid", "build", "skip", "shipped", "cancelled"]
"""What a shop's status means. Only `build` is made."""


class SetOrder(Struct, frozen=True):
    """One kind of set in an order, or its replacement cards."""

    groups: tuple[str, ...]
    lang: str
    name: str = ""
    """Printed in the rulebook, with `message`."""
    message: str = ""
    cards: tuple[str, ...] = ()
    """The ids of replacements, which have no `groups`. One named twice is made twice."""
    kinds: tuple[Kind, ...] = KINDS


class Address(Struct, frozen=True):
    postcode: str = ""
    lines: tuple[str, ...] = ()
    abroad: bool = False
    """If so, its postcode and country are among its lines."""

    def __bool__(self) -> bool:
        return bool(self.postcode or self.lines)

    def __repr__(self) -> str:
        return "Address(…)"


class Recipient(Struct, frozen=True):
    """Who gets the parcel. This goes on the slip and the postal label, and nowhere else."""

    name: str = ""
    address: Address = Address()
    remarks: str = ""

    def __repr__(self) -> str:
        return "Recipient(…)"


class Amount(Struct, frozen=True):
    value: float
    currency: str = YEN
    goods_only: bool = False
    """Whether the export says nothing of postage."""


class Order(Struct, frozen=True):
    shop: str
    """The name of its list's format, such as `booth`."""
    number: str
    lang: str
    recipient: Recipient
    sets: tuple[tuple[SetOrder, int], ...] = ()
    """Each set with its number of copies."""
    extras: tuple[tuple[str, int], ...] = ()
    """Goods and options that are packed but not printed, with their quantities."""
    date: datetime.date | None = None
    amount: Amount | None = None
    price: int | None = None
    """What its products' prices in `karutaprint.yaml` come to, if each has one."""

    @property
    def key(self) -> str:
        return order_key(self.shop, self.number)

    @property
    def yen(self) -> int | None:
        """What it sold for: by the export, or else by the prices."""
        is_in_yen = self.amount and self.amount.currency == YEN
        return round(self.amount.value) if self.amount and is_in_yen else self.price

    def plain(self) -> "Order":
        """With only what decides its cards."""
        sets: Counter[SetOrder] = Counter()
        for ordered, copies in self.sets:
            sets[replace(ordered, lang="", name="", message="")] += copies
        return Order(self.shop, self.number, "", Recipient(), tuple(sets.items()))


class SkippedOrder(Struct, frozen=True):
    shop: str
    number: str
    status: str
    """In the shop's own words."""
    stage: Stage
    in_part: bool = False
    """Whether other items of the order are built."""

    @property
    def key(self) -> str:
        return order_key(self.shop, self.number)


class UnknownProduct(Struct, frozen=True):
    """An item that `products` lacks. `product` and `variation` are the keys of its entry."""

    label: str
    product: str
    variation: str
    groups: tuple[str, ...]
    """Those that its name gives, if any."""


def order_key(shop: str, number: str) -> str:
    """Tells equal numbers from two shops apart, as in `booth:5001`."""
    return f"{shop}:{number}"
