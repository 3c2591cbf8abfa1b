"""An order's rows into its sets, its replacement cards and what is only packed."""

from collections import Counter
from collections.abc import Sequence

from karutaprint.load.decks.selection import select, select_groups
from karutaprint.load.orders.particulars import as_identifier
from karutaprint.load.orders.products import LineItem, Product, Products, packed_items
from karutaprint.load.orders.proofreading import Proofreader
from karutaprint.load.orders.replacements import Pieces, listed_cards, replacement_sets
from karutaprint.load.orders.shops import Shop
from karutaprint.load.tables.table import Row
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place
from karutaprint.model import values
from karutaprint.model.cards.deck import Deck
from karutaprint.model.orders.order import Order, SetOrder, UnknownProduct
from karutaprint.model.printing.plan import MAX_COPIES, Selection
from karutaprint.model.request import Wanted
from karutaprint.model.text import match_key
from karutaprint.model.values import parsed

_LANGUAGE_NAMES = {"日本語": "ja", "japanese": "ja", "jp": "ja", "英語": "en", "english": "en"}
_DECLINED = ("", "なし", "無し", "無", "不要", "希望しない", "0", "no", "false", "-")


def selection_of(deck: Deck, ordered: SetOrder, copies: int) -> Selection:
    """Raises `KarutaError` if that is too many cards."""
    return select(deck, Wanted(ordered.groups, ordered.cards, copies, ordered.kinds))


def lots_of(deck: Deck, order: Order) -> list[tuple[SetOrder, Selection]]:
    """What is printed apart: each kind of set, and then all the replacements together."""
    lots = [(ordered, selection_of(deck, ordered, copies)) for ordered, copies in order.sets]
    sets = [(ordered, chosen) for ordered, chosen in lots if ordered.groups]
    if loose := [chosen for ordered, chosen in lots if not ordered.groups]:
        sets.append((SetOrder((), order.lang), Selection.together(loose)))
    return sets


def language_in(row: Row) -> str:
    """Empty if the row names none. Raises `KarutaError`."""
    named = _LANGUAGE_NAMES.get(match_key(row.cells["lang"]), row.cells["lang"])
    return named and parsed(msg("the language"), named, values.one_of(LANGUAGES))


def dedicatee(row: Row, shop: Shop) -> str:
    return row.cells["dedication"] or (row.cells["name"] if shop.format.name_in_rulebook else "")


def _copies(text: str) -> int:
    return parsed(msg("the quantity"), text, values.count_between(1, MAX_COPIES))


class Contents:
    """Of one order. Rows are added one by one, and their mistakes noted."""

    def __init__(self, deck: Deck, lang: str, products: Products, proofs: Proofreader) -> None:
        self._deck, self._lang, self._products, self._proofs = deck, lang, products, proofs
        self._problems = proofs.problems
        self._sets: Counter[SetOrder] = Counter()
        self._pieces: Pieces = Counter()
        self._prices: list[int | None] = []
        self.extras: Counter[str] = Counter()
        self.unknown: dict[UnknownProduct, None] = {}
        self.lang = lang
        """For the slip, if no set has a rulebook."""

    @property
    def price(self) -> int | None:
        return None if None in self._prices else sum(filter(None, self._prices)) or None

    def sets(self, place: Place) -> tuple[tuple[SetOrder, int], ...]:
        found = (*self._sets.items(), *replacement_sets(self._pieces, self._deck, self.lang))
        for ordered, copies in found:
            with self._problems.collecting(place):
                selection_of(self._deck, ordered, _copies(str(copies)))
        return found

    def add(self, row: Row, shop: Shop) -> None:
        """Raises `KarutaError`."""
        cells, prefix = row.cells, shop.format.option_rows
        with self._problems.collecting(row.place):
            cells["lang"] = language_in(row)
            self.lang = cells["lang"] or self.lang
        if match_key(cells["option"]) not in _DECLINED:
            self.extras[f"{shop.table.headers['option'][0]}：{cells['option']}"] = 1
        if cells["groups"] or cells["cards"] or shop.format.name_in_rulebook:
            self._add_named(row, shop)
        elif "items" in shop.table.headers:
            for item in packed_items(cells["items"]):
                with self._problems.collecting(row.place):
                    self._add_item(item, row, shop)
        elif prefix and cells["product"].startswith(prefix):
            option = cells["product"].removeprefix(prefix).strip("「」 ")
            self._add_extra(f"{option}：{cells['variation']}", _copies(cells["copies"] or "1"), row)
        elif cells["product"] or cells["product-id"]:
            id = as_identifier(cells["product-id"])
            copies = cells["copies"] or ("" if "copies" in shop.table.required else "1")
            item = LineItem(id, cells["product"] or id, cells["variation"], copies)
            self._add_item(item, row, shop)
        else:
            self._add_named(row, shop)

    def _add_named(self, row: Row, shop: Shop) -> None:
        cells, copies = row.cells, 1
        with self._problems.collecting(row.place):
            copies = _copies(cells["copies"] or "1")
        self._prices.append(None)
        if cells["groups"] or not cells["cards"]:
            listed = cells["groups"].replace(";", ",")  # As a form joins ticked boxes.
            groups = self._groups(parsed(msg("the group"), listed, values.names))
            self._add_set(groups, self._lang, copies, row, shop)
        elif cells["message"]:
            message = msg("replacement cards have no rulebook, so the message is not printed")
            self._problems.warn("gift-unused", message, msg("Nothing needs doing."), row.place)
        for piece, count in listed_cards(cells["cards"], self._deck).items():
            self._pieces[piece] += count * copies

    def _add_item(self, item: LineItem, row: Row, shop: Shop) -> None:
        quantity, product = _copies(item.quantity), self._products.find(item, row.place)
        if isinstance(product, UnknownProduct):
            self.unknown[product] = None
            return
        if product.skip:
            self._prices.append((product.price or 0) * quantity)
            self._add_extra(item.label, quantity, row)
            return
        self._prices.append(None if product.price is None else product.price * quantity)
        with self._problems.collecting(product.place):
            groups = self._groups(product.groups)
            self._warn_if_contradicted(item, product, groups)
            self._add_set(groups, product.lang or self._lang, quantity, row, shop)

    def _add_set(
        self, groups: tuple[str, ...], lang: str, copies: int, row: Row, shop: Shop
    ) -> None:
        lang = row.cells["lang"] if row.cells["lang"] in LANGUAGES else lang
        self._sets[SetOrder(groups, lang, dedicatee(row, shop), row.cells["message"])] += copies

    def _add_extra(self, label: str, quantity: int, row: Row) -> None:
        self._proofs.check(label, row.place)
        self.extras[label] += quantity

    def _warn_if_contradicted(
        self, item: LineItem, product: Product, groups: tuple[str, ...]
    ) -> None:
        named = set(item.named_groups)
        is_deliberate = product.variation or match_key(product.product) == match_key(item.label)
        if named and named != set(groups) and not is_deliberate:
            message = msg(
                "{name} is made as groups {groups}, which is not what its name says",
                name=excerpt(item.label, 60),
                groups=groups,
            )
            hint = msg("If that is wrong, give it an entry of its own, with variation.")
            self._problems.warn("product-contradicted", message, hint, product.place)

    def _groups(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(group.id for group in select_groups(self._deck, names))
