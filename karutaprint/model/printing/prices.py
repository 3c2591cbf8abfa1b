"""Prices, weights, postage and fees: the schema of `data/prices.yaml`, and of `prices`."""

import re
from collections.abc import Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import Annotated, Literal

from karutaprint.messages.problems import Place
from karutaprint.model import values
from karutaprint.model.geometry import EPSILON, Size
from karutaprint.model.layout import Length, Record, Wording
from karutaprint.model.text import match_key

_ROUNDING = {"up": ROUND_CEILING, "down": ROUND_FLOOR, "nearest": ROUND_HALF_UP}


def _yen(text: str) -> float:
    """Also as on a price tag: ¥1,200 or 1200円."""
    bare = re.sub(r"^[¥\\]|,(?=\d{3}(?!\d))|円$|yen$", "", match_key(text))
    return values.number_between(0, 999_999)(bare)


def _percent(text: str) -> float:
    return values.number_between(0, 100)(match_key(text).removesuffix("%"))


Yen = Annotated[float, _yen]
Weight = Annotated[float, values.number_between(0, 100_000)]


class Materials(Record, frozen=True, kw_only=True):
    card_paper: Yen = 0
    plain_paper: Yen = 0
    box_paper: Yen = 0
    pouch: Yen = 0
    card_pouch: Yen = 0
    ink: Yen = 0
    text_ink: Yen = 0
    copier: Yen = 0
    copier_a3: Yen = 0
    packing: Yen = 0
    print_shop: Yen | None = None


class Weights(Record, frozen=True, kw_only=True):
    card_paper: Weight = 0
    plain_paper: Weight = 0
    box_paper: Weight = 0
    film: Weight = 0
    packing: Weight = 0


class Service(Record, frozen=True, kw_only=True):
    """A way to post a parcel. A limit that is not given does not apply."""

    name: Wording = {}
    use: bool = True
    size: Annotated[Size, values.size] | None = None
    thickness: Length | None = None
    three_sides: Annotated[float, values.length_between(0, 5000)] | None = None
    grams: tuple[Weight, ...] = ()
    yen: tuple[Yen, ...] = ()

    def fare(self, size: Size, thickness: float, grams: float) -> int | None:
        """`None` if it does not take such a parcel."""
        limits = (self.thickness, thickness), (self.three_sides, sum(size) + thickness)
        if not self.use or (self.size and not self.size.holds_either_way(size)):
            return None
        if any(most is not None and length > most + EPSILON for most, length in limits):
            return None
        steps = zip(self.grams or [grams], self.yen, strict=True)
        return min((round(yen) for most, yen in steps if grams <= most), default=None)


class Fee(Record, frozen=True, kw_only=True):
    name: str = ""
    percent: Annotated[float, _percent] = 0
    yen: Yen = 0
    round: Literal["up", "down", "nearest"] = "nearest"

    def on(self, price: int) -> int:
        """In decimals: as floats, 5.6 % of 1,250 may be a hair off 70, and round the wrong way."""
        exact = Decimal(str(self.percent)) * price / 100 + Decimal(str(self.yen))
        return int(exact.to_integral_value(_ROUNDING[self.round]))


class Prices(Record, frozen=True, kw_only=True):
    date: str = ""
    set: Yen | None = None
    shop: str = ""
    materials: Materials = Materials()
    weights: Weights = Weights()
    postage: dict[str, Service] = {}
    fees: dict[str, Fee] = {}

    def texts(self) -> Iterator[tuple[str, Place]]:
        """All that may be printed."""
        yield self.date, self.place
        for key, service in self.postage.items():
            yield "".join(service.name.values()) or key, service.place
        yield from ((fee.name, fee.place) for fee in self.fees.values())
