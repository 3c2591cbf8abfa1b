"""A shop's line items, and the products in `karutaprint.yaml` that they stand for."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from karutaprint.load.settings import Product
from karutaprint.model.problems import KarutaError, error, excerpt
from karutaprint.model.text import fold

_BOOTH_ITEM = re.compile(r"商品ID\s*[:：]\s*(\S+?)\s*/\s*数量\s*[:：]\s*(\S+?)\s*/\s*(.+)")


class LineItem(NamedTuple):
    id: str
    name: str
    variation: str
    quantity: str

    @property
    def label(self) -> str:
        return f"{self.name} / {self.variation}" if self.variation else self.name


def booth_items(cell: str) -> list[LineItem]:
    """BOOTH puts an order's items in one cell, a line each, with any variation after the name."""
    items = []
    for line in [line.strip() for line in cell.split("\n") if line.strip()] or [""]:
        if not (found := _BOOTH_ITEM.fullmatch(line)) or "商品ID" in found[3]:
            hint = 'Each line should read "商品ID : 101 / 数量 : 1 / 商品名".'
            raise error(f"the item {excerpt(line, 60)} cannot be read", hint)
        name, slash, variation = found[3].rpartition(" / ")
        items.append(
            LineItem(found[1], *((name, variation) if slash else (found[3], "")), found[2])
        )
    return items


def product_for(item: LineItem, products: Sequence[Product]) -> Product:
    """An entry that names the variation wins over one that does not, and an id over a name."""
    names = [fold(name) for name in (item.label, item.name, item.id) if name]

    def rank(product: Product) -> tuple[bool, bool]:
        exact = bool(item.variation) and fold(product.product) == fold(item.label)
        return bool(product.variation) or exact, fold(product.product) == fold(item.id)

    matches = [
        product
        for product in products
        if fold(product.product) in names and fold(product.variation) in ("", fold(item.variation))
    ]
    if not matches:
        raise _unmapped(item, has_others=bool(products))
    best = max(matches, key=rank)
    for other in matches:
        if rank(other) == rank(best) and (other.groups, other.skip) != (best.groups, best.skip):
            message = f"{excerpt(item.label)} is also mapped on line {best.place.line}"
            raise error(message, "Keep one of the two.", other.place)
    return best


def _unmapped(item: LineItem, has_others: bool) -> KarutaError:
    keys = {"product": item.id or item.name, "variation": item.variation}
    entry = ", ".join(f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in keys.items() if v)
    return error(
        f"the product {excerpt(item.label, 60)} is not in karutaprint.yaml",
        f"Paste this in{' under products:' if has_others else ''}, and set its groups "
        "(or, if it is not printed, put skip: true in their place):\n"
        f"{'' if has_others else 'products:' + chr(10)}  - {{{entry}, groups: all}}",
    )
