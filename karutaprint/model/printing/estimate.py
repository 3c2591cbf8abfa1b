"""What a parcel costs to make and to post, and what is left of its price. Money is whole yen."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from karutaprint.model.geometry import Size


class Sale(Struct, frozen=True):
    """What is known of the order that a set is made for."""

    number: str = ""
    price: int | None = None
    """All that the buyer pays, postage included."""
    shop: str = ""
    """A key of the fees, or nothing for a sale with no fee."""
    abroad: bool = False
    """If so, the postage is not known."""
    shares_parcel: bool = False
    """Whether other sets go with this one, so that its job sheet cannot speak for the parcel."""


class Cost(NamedTuple):
    item: str
    """Its label is the phrase `cost-ITEM`."""
    quantity: int
    yen: int


class Postage(Struct, frozen=True):
    service: str
    names: Mapping[str, str]
    yen: int

    def name(self, lang: str) -> str:
        return self.names.get(lang) or next(iter(self.names.values()), self.service)


class Parcel(Struct, frozen=True):
    size: Size
    thickness: int
    grams: int
    stacks: int
    """How many piles of cards, or of boxes, lie side by side in it."""
    postage: Postage | None
    """The cheapest that fits, if any does."""


class Estimate(Struct, frozen=True):
    date: str
    """Of the prices."""
    costs: tuple[Cost, ...]
    unpriced: bool
    """Whether a print shop's bill is missing from the costs."""
    parcel: Parcel | None
    """`None` for a set that shares one."""
    sale: Sale
    shop_name: str
    fee: int | None
    """`None` without a price, or for a shop whose fee is not known."""

    @property
    def materials(self) -> int:
        return sum(cost.yen for cost in self.costs)

    @property
    def postage(self) -> Postage | None:
        return self.parcel.postage if self.parcel else None

    @property
    def left(self) -> int | None:
        """The price less fee, postage and materials, if all four are known."""
        if self.sale.price is None or self.fee is None or not self.postage or self.unpriced:
            return None
        return self.sale.price - self.fee - self.postage.yen - self.materials
