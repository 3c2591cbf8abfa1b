"""A shop's line items, and the products in `karutaprint.yaml` that they stand for."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from karutaprint.load.formats.records import read_record
from karutaprint.load.settings.choices import SETTINGS, read_settings
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import excerpt, msg, some_of
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model import values
from karutaprint.model.layout import Record
from karutaprint.model.orders.order import Stage, UnknownProduct
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

_ID = r"(?:商品ID|Item ID)\s*[:：]"
_PACKED_ITEM = re.compile(rf"{_ID}\s*(\S+?)\s*/\s*(?:数量|Quantity)\s*[:：]\s*(\S+?)\s*/\s*(.+)")
_BRACKETED = re.compile(r"(.+?) ?\(((?:[^()]|\([^()]*\))+)\)")
_NAMED_GROUPS = re.compile(
    r"(?:グループ|groups?) *(\d+(?:[ ,、・+&と]+\d+(?![\d種枚組]))*)(?![\d~〜-])"
)


class Product(Record, frozen=True, kw_only=True):
    """What a shop's product is: a set of these groups, or something that is only packed."""

    product: str
    variation: str = ""
    groups: tuple[str, ...] = ()
    lang: Annotated[str, values.one_of(LANGUAGES)] | None = None
    price: Annotated[int, values.count_between(0, 10_000_000)] | None = None
    skip: bool = False


class ShopSettings(Record, frozen=True, kw_only=True):
    products: tuple[Product, ...] = ()
    statuses: dict[str, Stage] = {}


def load_shop_settings(workspace: Workspace, problems: Problems) -> ShopSettings:
    tree = read_settings(workspace, problems)
    for key in tree.keys() - {"products", "statuses"}:
        del tree[key]
    return read_record(ShopSettings, tree, Place(SETTINGS), problems)


class LineItem(NamedTuple):
    id: str
    name: str
    variation: str
    """Empty unless the export has a column for it."""
    quantity: str

    @property
    def label(self) -> str:
        return f"{self.name} / {self.variation}" if self.variation else self.name

    def readings(self) -> Iterator[tuple[str, str]]:
        """Each way to divide it into a name and a variation, the likeliest first."""
        name = self.name
        if self.variation:
            yield name, self.variation
            yield name, re.sub("^[^:：]*[:：]", "", self.variation)  # Etsy's "Style: Matte".
        else:
            if found := _BRACKETED.fullmatch(name.replace("（", "(").replace("）", ")")):
                yield name[: found.end(1)].strip(), name[slice(*found.span(2))].strip()
            if " / " in name:
                yield name.rpartition(" / ")[::2]
        yield name, ""

    @property
    def named_groups(self) -> tuple[str, ...]:
        return tuple(re.findall(r"\d+", " ".join(_NAMED_GROUPS.findall(match_key(self.label)))))


def packed_items(cell: str) -> list[LineItem]:
    """BOOTH puts an order's items in one cell, a line each, with any variation after the name."""
    items = []
    for line in [line.strip() for line in cell.split("\n") if line.strip()] or [""]:
        if not (found := _PACKED_ITEM.fullmatch(line)) or re.search(_ID, found[3]):
            message = msg("the item {text} cannot be read", text=excerpt(line, 60))
            hint = msg('Each line should read "商品ID : 101 / 数量 : 1 / 商品名".')
            raise error("bad-item", message, hint)
        items.append(LineItem(found[1], found[3], "", found[2]))
    return items


class Products:
    """Finds items' entries, and remembers what it was asked."""

    def __init__(self, products: Sequence[Product], problems: Problems) -> None:
        self._products, self._problems = products, problems
        self._labels: dict[Product, dict[str, str]] = {}
        self._unknown: dict[tuple[str, str], UnknownProduct] = {}

    def find(self, item: LineItem, place: Place) -> Product | UnknownProduct:
        """An entry that names the variation wins over one that does not, and an id over a name."""
        id, label = match_key(item.id), match_key(item.label)
        readings = [(match_key(name), match_key(part)) for name, part in item.readings()]
        names = {id, label, *(name for name, _ in readings)} - {""}
        variations = {variation for _, variation in readings}

        def rank(product: Product) -> tuple[bool, bool]:
            is_whole_label = len(readings) > 1 and match_key(product.product) == label
            return bool(product.variation) or is_whole_label, match_key(product.product) == id

        matches = [
            product
            for product in self._products
            if match_key(product.product) in names and match_key(product.variation) in variations
        ]
        if not matches:
            return self._note_unknown(item, place)
        best = max(matches, key=rank)
        for other in matches:
            meanings = {(product.groups, product.skip, product.lang) for product in (other, best)}
            if rank(other) == rank(best) and len(meanings) > 1:
                name, line = excerpt(item.label), best.place.line
                message = msg("{name} is also mapped on line {line}", name=name, line=line)
                raise error("product-twice", message, msg("Keep one of the two."), other.place)
        if best.skip == bool(best.groups):
            message = msg("the product {name} is not settled", name=excerpt(best.product))
            hint = msg("Give it either groups or skip: true.")
            raise error("product-not-settled", message, hint, best.place)
        if not (best.skip or best.variation):
            self._labels.setdefault(best, {}).setdefault("".join(label.split()), item.label)
        return best

    def warn_of_wide_entries(self) -> None:
        for product, labels in self._labels.items():
            if len(labels) > 1:
                message = msg(
                    "this one entry makes the same set for different items: {labels}",
                    labels=some_of(excerpt(label, 60) for label in labels.values()),
                )
                hint = msg("If they differ, give each an entry of its own, with variation.")
                self._problems.warn("product-covers-several", message, hint, product.place)

    def _note_unknown(self, item: LineItem, place: Place) -> UnknownProduct:
        """Groups are filled in only if the name gives them: a wrong guess would waste a set."""
        name, variation = next(item.readings())
        groups = item.named_groups or (("all",) if "全" in item.label else ())
        unknown = UnknownProduct(item.label, item.id or name, variation, groups)
        key = match_key(unknown.product), match_key(variation)
        if key not in self._unknown:
            keys = {"product": unknown.product, "variation": variation}
            entry = "".join(
                f"{k}: {json.dumps(v, ensure_ascii=False)}, " for k, v in keys.items() if v
            )
            line = f"  - {{{entry}groups: [{', '.join(groups)}]}}"
            heading = "" if self._products or self._unknown else "products:\n"
            self._problems.error(
                "unknown-product",
                msg("the product {name} is not in karutaprint.yaml", name=excerpt(item.label, 60)),
                msg(
                    "Paste this in, and check its groups. "
                    "If it is not printed, put skip: true instead.\n{entry}",
                    entry=heading + line,
                ),
                place,
            )
        return self._unknown.setdefault(key, unknown)
