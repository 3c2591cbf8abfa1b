"""A shop's line items, and the products in `karutaprint.yaml` that they stand for."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from karutaprint.load.formats.records import read_record
from karutaprint.load.settings.choices import SETTINGS, SHOP_KEYS, read_settings
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model import values
from karutaprint.model.layout import Record
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

_BOOTH_ITEM = re.compile(r"商品ID\s*[:：]\s*(\S+?)\s*/\s*数量\s*[:：]\s*(\S+?)\s*/\s*(.+)")
_NAMED_GROUPS = re.compile(r"(?:グループ|groups?) *(\d[\d ,、・+&と]*)")


class Product(Record, frozen=True, kw_only=True):
    """What a shop's product is: a set of these groups, or something that is only packed."""

    product: str
    variation: str = ""
    groups: tuple[str, ...] = ()
    lang: Annotated[str, values.one_of(LANGUAGES)] | None = None
    skip: bool = False


class ShopSettings(Record, frozen=True, kw_only=True):
    products: tuple[Product, ...] = ()
    statuses: dict[str, Literal["build", "skip"]] = {}


def load_shop_settings(workspace: Workspace, problems: Problems) -> ShopSettings:
    tree = read_settings(workspace, problems)
    for key in tree.keys() - SHOP_KEYS:
        del tree[key]
    return read_record(ShopSettings, tree, Place(SETTINGS), problems)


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
            message = msg("the item {text} cannot be read", text=excerpt(line, 60))
            hint = msg('Each line should read "商品ID : 101 / 数量 : 1 / 商品名".')
            raise error("bad-item", message, hint)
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
        names = [match_key(name) for name in (item.label, item.name, item.id) if name]

        def rank(product: Product) -> tuple[bool, bool]:
            exact = bool(item.variation) and match_key(product.product) == match_key(item.label)
            return bool(product.variation) or exact, match_key(product.product) == match_key(
                item.id
            )

        matches = [
            product
            for product in self._products
            if match_key(product.product) in names
            and match_key(product.variation) in ("", match_key(item.variation))
        ]
        if not matches:
            raise self._unmapped(item)
        best = max(matches, key=rank)
        for other in matches:
            meanings = {(product.groups, product.skip, product.lang) for product in (other, best)}
            if rank(other) == rank(best) and len(meanings) > 1:
                name, line = excerpt(item.label), best.place.line
                message = msg("{name} is also mapped on line {line}", name=name, line=line)
                raise error("product-twice", message, msg("Keep one of the two."), other.place)
        return best

    def _unmapped(self, item: LineItem) -> KarutaError:
        """Groups are filled in only if the name gives them: a wrong guess would waste a set."""
        keys = {"product": item.id or item.name, "variation": item.variation}
        entry = ", ".join(f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in keys.items() if v)
        named = _NAMED_GROUPS.findall(match_key(item.label))
        groups = ", ".join(re.findall(r"\d+", " ".join(named)))
        groups = groups or ("all" if "全" in item.label else "")
        heading, self._needs_heading = "products:\n" if self._needs_heading else "", False
        lines = f"{heading}  - {{{entry}, groups: [{groups}]}}"
        return error(
            "unknown-product",
            msg("the product {name} is not in karutaprint.yaml", name=excerpt(item.label, 60)),
            msg(
                "Paste this in, and check its groups. "
                "If it is not printed, put skip: true instead.\n{entry}",
                entry=lines,
            ),
        )
