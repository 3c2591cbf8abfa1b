"""A shop's line items, and the products in `karutaprint.yaml` that they stand for."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from karutaprint.load.settings.choices import Product
from karutaprint.messages.problems import KarutaError, error, excerpt
from karutaprint.model.text import fold

_BOOTH_ITEM = re.compile(r"商品ID\s*[:：]\s*(\S+?)\s*/\s*数量\s*[:：]\s*(\S+?)\s*/\s*(.+)")
_NAMED_GROUPS = re.compile(r"(?:グループ|groups?) *(\d[\d ,、・+&と]*)")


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


def as_identifier(text: str) -> str:
    """A number as the shop wrote it, before a spreadsheet made it ５００１, 5001.0 or 5,001."""
    text = unicodedata.normalize("NFKC", text)
    found = re.fullmatch(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?", text)
    return found[1].replace(",", "") if found else text


class Products:
    def __init__(self, products: Sequence[Product]) -> None:
        self._products = products
        self._needs_heading = not products

    def find(self, item: LineItem) -> Product:
        """An entry that names the variation wins over one that does not, and an id over a name."""
        names = [fold(name) for name in (item.label, item.name, item.id) if name]

        def rank(product: Product) -> tuple[bool, bool]:
            exact = bool(item.variation) and fold(product.product) == fold(item.label)
            return bool(product.variation) or exact, fold(product.product) == fold(item.id)

        matches = [
            product
            for product in self._products
            if fold(product.product) in names
            and fold(product.variation) in ("", fold(item.variation))
        ]
        if not matches:
            raise self._unmapped(item)
        best = max(matches, key=rank)
        for other in matches:
            meanings = {(product.groups, product.skip, product.lang) for product in (other, best)}
            if rank(other) == rank(best) and len(meanings) > 1:
                message = f"{excerpt(item.label)} is also mapped on line {best.place.line}"
                raise error(message, "Keep one of the two.", other.place)
        return best

    def _unmapped(self, item: LineItem) -> KarutaError:
        """Groups are filled in only if the name gives them: a wrong guess would waste a set."""
        keys = {"product": item.id or item.name, "variation": item.variation}
        entry = ", ".join(f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in keys.items() if v)
        named = _NAMED_GROUPS.findall(fold(item.label))
        groups = ", ".join(re.findall(r"\d+", " ".join(named))) or "all" * ("全" in item.label)
        heading, self._needs_heading = "products:\n" * self._needs_heading, False
        return error(
            f"the product {excerpt(item.label, 60)} is not in karutaprint.yaml",
            "Paste this in, and check its groups. If it is not printed, put skip: true instead.\n"
            f"{heading}  - {{{entry}, groups: [{groups}]}}",
        )
