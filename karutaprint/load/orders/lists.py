"""Order lists into orders. Every row that counts is checked."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.load.orders.contents import Contents, language_in
from karutaprint.load.orders.files import read_files
from karutaprint.load.orders.gifts import with_address, with_gift, with_sets_dedicated
from karutaprint.load.orders.marks import MARKS, Marks
from karutaprint.load.orders.newest import Statuses, Word, sort_out
from karutaprint.load.orders.particulars import addresses_in, amount_of, date_of, recipient_of
from karutaprint.load.orders.products import Products, load_shop_settings
from karutaprint.load.orders.proofreading import Proofreader
from karutaprint.load.orders.shops import GIFT, Shop, load_shops
from karutaprint.load.tables.table import Row
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import error
from karutaprint.model.cards.deck import Deck
from karutaprint.model.orders.order import OWN, Order, SkippedOrder, UnknownProduct, order_key
from karutaprint.model.text import match_key
from karutaprint.workspace.library import Library


class Batch(NamedTuple):
    orders: list[Order]
    skipped: list[SkippedOrder]
    unknown: dict[UnknownProduct, list[str]]
    """Each with the keys of the orders that have it. They are also among the errors."""
    shops: Mapping[str, str]
    """Each shop's name, by its id."""


def load_orders(
    library: Library,
    paths: Sequence[Path],
    deck: Deck,
    lang: str,
    marks: Marks,
    proofs: Proofreader,
) -> Batch:
    """Mistakes are noted in the proofreader's `problems`, and the rest is still read."""
    workspace, problems = library.workspace, proofs.problems
    shops, settings = load_shops(library, problems), load_shop_settings(workspace, problems)
    files = read_files(workspace, paths, shops, (MARKS, deck.path), problems)
    statuses, products = Statuses(settings.statuses), Products(settings.products, problems)
    histories, gifts = sort_out(files, statuses, problems)
    reader = _Reader(shops, statuses, proofs)
    for history in histories:
        reader.add(history, Contents(deck, lang, products, proofs))
    products.warn_of_wide_entries()
    for word, *_ in histories:
        if word.shop.id == OWN:
            with problems.collecting(word.rows[0].place):
                reader.join_to_a_shops_order(word, marks)
    has_exports = any(file.shop.id != OWN for file in files)
    for gift in gifts:
        with problems.collecting(gift.rows[0].place):
            reader.add_gift(gift, marks, has_exports)
    names = {id: shop.name for id, shop in shops.items()}
    return Batch([*reader.orders.values()], [*reader.skipped.values()], reader.unknown, names)


class _Reader:
    def __init__(self, shops: Mapping[str, Shop], statuses: Statuses, proofs: Proofreader) -> None:
        self._shops, self._statuses = shops, statuses
        self._proofs, self._problems = proofs, proofs.problems
        self.orders: dict[str, Order] = {}
        self.skipped: dict[str, SkippedOrder] = {}
        self.unknown: dict[UnknownProduct, list[str]] = {}

    def add(self, history: Sequence[Word], contents: Contents) -> None:
        word, *older = history
        shop, number, key = word.shop, word.number, order_key(word.shop.id, word.number)
        if not (rows := self._wanted_rows(word)):
            return
        for row in rows:
            with self._problems.collecting(row.place):
                self._proofs.check_row(row, shop)
                contents.add(row, shop)
        self._warn_of_two_recipients(number, rows)
        sets = contents.sets(rows[0].place)
        order = Order(
            shop.id,
            number,
            sets[0][0].lang if sets else contents.lang,
            recipient_of(rows),
            sets,
            tuple(contents.extras.items()),
            date_of(rows, shop, self._problems),
            amount_of(rows, self._problems),
            contents.price,
        )
        for earlier in older:
            order = self._filled_from(order, earlier, word)
        self.orders[key] = order
        for product in contents.unknown:
            self.unknown.setdefault(product, []).append(key)

    def _wanted_rows(self, word: Word) -> list[Row]:
        """The others are noted as skipped."""
        wanted, others = [], []
        for row in word.rows:
            with self._problems.collecting(row.place):
                if (stage := self._statuses.stage(row, word.file)) == "build":
                    wanted.append(row)
                else:
                    shipped = f"{word.shop.table.headers.get('shipped', [''])[0]} "
                    others.append((row.cells["status"] or shipped + row.cells["shipped"], stage))
        if others:
            status = ", ".join(dict.fromkeys(status.strip() for status, _ in others))
            self._proofs.check(word.number + status, word.rows[0].place)
            skipped = SkippedOrder(word.shop.id, word.number, status, others[0][1], bool(wanted))
            self.skipped[skipped.key] = skipped
        return wanted

    def _warn_of_two_recipients(self, number: str, rows: Sequence[Row]) -> None:
        hint, place = msg("If they are two orders, renumber one."), rows[-1].place
        if len({row.cells["name"] for row in rows} - {""}) > 1:
            message = msg(
                "order {number} has rows with different names, and gets one slip", number=number
            )
            self._problems.warn("different-names", message, hint, place)
        if len(list(addresses_in(rows))) > 1:
            message = msg(
                "order {number} has rows with different addresses, and goes to the first",
                number=number,
            )
            self._problems.warn("different-addresses", message, hint, place)

    def _filled_from(self, order: Order, earlier: Word, newest: Word) -> Order:
        """One export may have what a newer one of another kind leaves out."""
        known, before = order.recipient, recipient_of(earlier.rows)
        if order.shop == OWN and before.name not in ("", known.name):
            message = msg(
                "order {number} is left out here, since {file} has that number too",
                number=order.number,
                file=newest.file.path,
            )
            hint = msg("If they are two orders, renumber one.")
            self._problems.warn("number-used-twice", message, hint, earlier.rows[0].place)
            return order
        if (before.name and not known.name) or (before.address and not known.address):
            for row in earlier.rows:
                self._proofs.check_row(row, earlier.shop)
            order = replace(order, recipient=replace(known, name=known.name or before.name))
            order = with_address(order, earlier.rows)
        return replace(
            order,
            date=order.date or date_of(earlier.rows, earlier.shop, self._problems),
            amount=order.amount or amount_of(earlier.rows, self._problems),
        )

    def join_to_a_shops_order(self, word: Word, marks: Marks) -> None:
        """Own rows that name a shop's order and its sets are about that order, not another."""
        own = self.orders.get(order_key(OWN, word.number))
        if not own or not own.sets or not all(ordered.groups for ordered, _ in own.sets):
            return
        if not (key := self._shops_order(word)):
            return
        if key not in self.orders:
            del self.orders[own.key]
            if not marks.has((skipped := self.skipped[key]).shop, skipped.number):
                message = msg(
                    "this row is not made, since {key} is {status}", key=key, status=skipped.status
                )
                hint = msg("If they are two orders, renumber one.")
                self._problems.warn("same-number", message, hint, word.rows[0].place)
        elif joined := with_sets_dedicated(self.orders[key], own, word.rows):
            self.orders[key] = joined
            del self.orders[own.key]
        else:
            message = msg(
                "{key} has the same number but other sets, so this is made as a separate order",
                key=key,
            )
            hint = msg("To add a name or message to that order, leave the groups empty.")
            self._problems.warn("same-number", message, hint, word.rows[0].place)

    def add_gift(self, word: Word, marks: Marks, has_exports: bool) -> None:
        """Raises `KarutaError`."""
        (row,), own = word.rows, order_key(OWN, word.number)
        row.cells["lang"] = language_in(row)
        key = self._shops_order(word) or (own if own in self.orders else "")
        adds = any(row.cells[field] for field in (*GIFT, "street"))
        if key in self.orders and adds:
            self._proofs.check_row(row, word.shop)
            self.orders[key] = with_gift(self.orders[key], row)
        elif not (key or any(marks.has(shop, word.number) for shop in self._shops)):
            message = msg(
                "this row has no groups or cards, and there is no order {number} to add it to",
                number=excerpt(word.number),
            )
            hint = msg("Give its groups, or give the shop's export together with this file.")
            report = self._problems.warn if has_exports and adds else self._problems.error
            report("gift-without-order", message, hint, row.place)

    def _shops_order(self, word: Word) -> str:
        """The key of the order that an own row is about, if any. Raises `KarutaError`."""
        ids = [id for id in self._shops if id != OWN]
        if named := next((row.cells["shop"] for row in word.rows if row.cells["shop"]), ""):
            shops = self._shops.values()
            ids = [shop.id for shop in shops if match_key(named) in (shop.id, match_key(shop.name))]
            if not ids:
                message = msg("there is no shop {name}", name=excerpt(named))
                raise error("no-shop", message, choices_hint(named, self._shops))
        keys = (order_key(id, word.number) for id in ids if id != OWN)
        found = [key for key in keys if key in self.orders or key in self.skipped]
        if len(found) > 1:
            message = msg("several shops have this number: {keys}", keys=tuple(found))
            hint = msg("Add a column called shop (ショップ), and name the shop in it.")
            raise error("several-orders", message, hint)
        return found[0] if found else ""
