"""An order list into orders. Every row is checked, and no message ever quotes an address."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.load.decks.selection import limited, select_groups
from karutaprint.load.fonts import load_fonts
from karutaprint.load.formats.tables import NoHeaderError, Row, TableKind, read_table
from karutaprint.load.orders.products import (
    LineItem,
    Products,
    ShopSettings,
    as_identifier,
    booth_items,
    load_shop_settings,
)
from karutaprint.load.orders.shops import BASE, BASE_OPTION, BOOTH, ORDER_LISTS, OWN, STATUSES
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model import values
from karutaprint.model.deck import Deck, cards_of
from karutaprint.model.drawing.variants import SELECTOR, warn_of_plain_forms
from karutaprint.model.order import Order, Recipient, SetOrder, SkippedOrder
from karutaprint.model.printing.plan import MAX_COPIES, Selection
from karutaprint.model.text import character_name, clusters, match_key
from karutaprint.model.values import parsed
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace

MAX_NAME, MAX_MESSAGE, MAX_LINES = 100, 600, 20
_LANGUAGE_NAMES = {"日本語": "ja", "japanese": "ja", "jp": "ja", "英語": "en", "english": "en"}
_PRINTED = {
    "order": MAX_NAME,
    "name": MAX_NAME,
    "given_name": MAX_NAME,
    "message": MAX_MESSAGE,
    "remarks": MAX_MESSAGE,
    **dict.fromkeys(("postcode", "prefecture", "street", "building"), 2 * MAX_NAME),
    **dict.fromkeys(("product", "variation"), 2 * MAX_NAME),
}
"""The fields that reach paper, and how many characters each may have."""


class Batch(NamedTuple):
    orders: list[Order]
    skipped: list[SkippedOrder]


def load_orders(
    workspace: Workspace,
    path: Path,
    deck: Deck,
    lang: str,
    require_printable: Callable[[str], None],
    problems: Problems,
) -> Batch:
    try:
        table = read_table(workspace, path, ORDER_LISTS, problems)
    except NoHeaderError as missing:
        # What was taken for headers may be a customer's row, so it is not shown.
        needs = "".join(
            f"\n    {kind.name}: {', '.join(kind.headers[field][0] for field in kind.required)}"
            for kind in ORDER_LISTS
        )
        message = msg("this is not an order list that is known")
        hint = msg("It needs one of these sets of headers:{headers}", headers=needs)
        raise error("unknown-order-list", message, hint, missing.place) from None
    if table.kind is OWN and table.ignored:
        message = msg("these columns are not read: {names}", names=(*map(excerpt, table.ignored),))
        hint = msg("The columns are {names}.", names=tuple(OWN.headers))
        problems.warn("columns-not-read", message, hint, Place(path))
    if not table.rows:
        hint = msg("Check that it is the right file.")
        problems.warn("no-orders", msg("the list has no orders"), hint, Place(path))
    shop = load_shop_settings(workspace, problems)
    reader = _Reader(table.kind, shop, deck, lang, require_printable, problems)
    by_number: defaultdict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        with problems.collecting(row.place):
            by_number[_number(row.cells["order"])].append(row)
    batch = Batch([], [])
    for number, rows in by_number.items():
        reader.add(number, rows, batch)
    if varied := [(text, place) for text, place in reader.printed if SELECTOR.search(text)]:
        family = load_fonts(Library(workspace, deck.path.parent, Path()), problems)["sans"]
        for text, place in varied:
            warn_of_plain_forms(text, family, problems, place)
    return batch


def _number(text: str) -> str:
    if not text:
        hint = msg("Give every row its order's number.")
        raise error("empty-order-number", msg("the order number is empty"), hint)
    if re.fullmatch(r"\d(\.\d+)?[eE]\+\d+", text):
        message = msg("a spreadsheet has rounded the order number to {number}", number=text)
        hint = msg("Download the file again, and use it without saving it from Excel.")
        raise error("rounded-order-number", message, hint)
    return " ".join(as_identifier(text).split())


def _copies(text: str) -> int:
    return parsed(msg("the quantity"), text, values.count_between(1, MAX_COPIES))


class _Contents(NamedTuple):
    sets: Counter[SetOrder]
    extras: Counter[str]


class _Reader:
    def __init__(
        self,
        kind: TableKind,
        shop: ShopSettings,
        deck: Deck,
        lang: str,
        require_printable: Callable[[str], None],
        problems: Problems,
    ) -> None:
        self._kind, self._deck, self._lang, self._problems = kind, deck, lang, problems
        self._require_printable = require_printable
        self.printed: list[tuple[str, Place]] = []
        self._products = Products(shop.products)
        self._statuses = {**STATUSES.get(kind.name, {}), **shop.statuses}

    def add(self, number: str, rows: Sequence[Row], batch: Batch) -> None:
        contents, wanted, statuses = _Contents(Counter(), Counter()), [], []
        for row in rows:
            with self._problems.collecting(row.place):
                if self._is_wanted(row):
                    wanted.append(row)
                    self._check_text(row)
                    self._add_row(row, contents)
                else:
                    statuses.append(row.cells["status"])
        if statuses:
            status = ", ".join(dict.fromkeys(statuses))
            batch.skipped.append(SkippedOrder(number, status, in_part=bool(wanted)))
            with self._problems.collecting(rows[0].place):
                self._require_printable(number + status)
        if not wanted:
            return
        for ordered, copies in contents.sets.items():
            with self._problems.collecting(wanted[0].place):
                groups = select_groups(self._deck, ordered.groups)
                limited(Selection(cards_of(groups), groups, _copies(str(copies))))
        if len({row.cells["name"] for row in wanted} - {""}) > 1:
            message = msg(
                "order {number} has rows with different names, and gets one slip", number=number
            )
            hint = msg("If they are two orders, renumber one.")
            self._problems.warn("different-names", message, hint, wanted[-1].place)
        lang = next((ordered.lang for ordered in contents.sets), self._lang)
        sets, extras = tuple(contents.sets.items()), tuple(contents.extras.items())
        batch.orders.append(Order(number, lang, self._recipient(wanted), sets, extras))

    def _is_wanted(self, row: Row) -> bool:
        if self._kind is OWN:
            return True
        status = row.cells["status"]
        if match_key(status) not in self._statuses:
            entry = f"statuses:\n  {json.dumps(status, ensure_ascii=False)}: skip"
            hint = msg("Say in karutaprint.yaml whether to build or skip it:\n{entry}", entry=entry)
            raise error("unknown-status", msg("unknown status {name}", name=excerpt(status)), hint)
        return self._statuses[match_key(status)] == "build"

    def _printable_remarks(self, row: Row) -> str:
        """A buyer's emoji is no reason to hold up the batch."""
        remarks = clusters(row.cells["remarks"])
        for char in dict.fromkeys(remarks):
            try:
                self._require_printable(char)
            except KarutaError:
                remarks = ["〓" if each == char else each for each in remarks]
                message = msg("{name} in the remarks is printed as 〓", name=character_name(char))
                hint = msg("No font has it. Nothing needs doing.")
                self._problems.warn("remarks-character", message, hint, row.place)
        return "".join(remarks)

    def _check_text(self, row: Row) -> None:
        row.cells["remarks"] = self._printable_remarks(row)
        for field, limit in _PRINTED.items():
            if text := row.cells.get(field):
                place = replace(row.place, field=self._kind.headers[field][0])
                if len(text) > limit or text.count("\n") >= MAX_LINES:
                    message = msg(
                        "this is over the limit of {limit} characters, {lines} lines",
                        limit=limit,
                        lines=MAX_LINES,
                    )
                    self._problems.error("text-too-long", message, msg("Shorten it."), place)
                with self._problems.collecting(place):
                    self._require_printable(text)
                self.printed.append((text, place))

    def _add_row(self, row: Row, contents: _Contents) -> None:
        cells = row.cells
        if self._kind is BOOTH:
            for item in booth_items(cells["items"]):
                with self._problems.collecting(row.place):
                    self._require_printable(item.label)
                    self.printed.append((item.label, row.place))
                    self._add_item(item, contents)
        elif self._kind is BASE:
            item = LineItem(
                as_identifier(cells["product_id"]),
                cells["product"],
                cells["variation"],
                cells["copies"],
            )
            if item.name.startswith(BASE_OPTION):
                option = item.name.removeprefix(BASE_OPTION).strip("「」 ")
                contents.extras[f"{option}：{item.variation}"] += _copies(item.quantity or "1")
            else:
                self._add_item(item, contents)
        else:
            self._add_own(row, contents)

    def _add_own(self, row: Row, contents: _Contents) -> None:
        cells, copies, lang = row.cells, 1, self._lang
        with self._problems.collecting(row.place):
            copies = _copies(cells["copies"] or "1")
        with self._problems.collecting(row.place):
            named = _LANGUAGE_NAMES.get(match_key(cells["lang"]), cells["lang"])
            lang = parsed(msg("the language"), named or lang, values.one_of(LANGUAGES))
        groups = self._groups(parsed(msg("the group"), cells["groups"], values.names))
        contents.sets[SetOrder(groups, lang, cells["name"], cells["message"])] += copies

    def _add_item(self, item: LineItem, contents: _Contents) -> None:
        product, quantity = self._products.find(item), _copies(item.quantity)
        if product.skip == bool(product.groups):
            message = msg("the product {name} is not settled", name=excerpt(product.product))
            hint = msg("Give it either groups or skip: true.")
            raise error("product-not-settled", message, hint, product.place)
        if product.skip:
            contents.extras[item.label] += quantity
            return
        with self._problems.collecting(product.place):
            contents.sets[SetOrder(self._groups(product.groups), product.lang or self._lang)] += (
                quantity
            )

    def _groups(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(group.id for group in select_groups(self._deck, names))

    def _recipient(self, rows: Sequence[Row]) -> Recipient:
        """Rows after an order's first may repeat these, or leave them empty."""

        def text(*fields: str, between: str = " ") -> str:
            found = (between.join(filter(None, (row.cells[f] for f in fields))) for row in rows)
            return "\n".join(dict.fromkeys(filter(None, found)))

        postcode = text("postcode")
        lines = (
            postcode and f"〒{postcode.removeprefix('〒')}",
            text("prefecture", "street", between=""),
            text("building"),
        )
        return Recipient(text("name", "given_name"), tuple(filter(None, lines)), text("remarks"))
