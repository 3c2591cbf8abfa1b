"""An order list into orders. Every row is checked, and no message ever quotes an address."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from karutaprint.load.decks.selection import limited, select_groups
from karutaprint.load.formats.tables import NoHeaderError, Row, TableKind, read_table
from karutaprint.load.orders.products import LineItem, Products, as_identifier, booth_items
from karutaprint.load.orders.shops import BASE, BASE_OPTION, BOOTH, KINDS, OWN, STATUSES
from karutaprint.load.settings.choices import load_shop_settings
from karutaprint.messages.problems import KarutaError, Place, Problems, error, excerpt
from karutaprint.model import values
from karutaprint.model.deck import Deck, cards_of
from karutaprint.model.options import LANGUAGES, MAX_COPIES
from karutaprint.model.order import Order, OrderedSet, Recipient, SkippedOrder
from karutaprint.model.printing.plan import Selection
from karutaprint.model.text import character_name, fold

T = TypeVar("T")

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
    path: Path, deck: Deck, lang: str, require_printable: Callable[[str], None], problems: Problems
) -> Batch:
    try:
        table = read_table(path, KINDS, problems)
    except NoHeaderError as missing:
        # What was taken for headers may be a customer's row, so it is not shown.
        needs = (f"{k.name}: {', '.join(k.headers[f][0] for f in k.required)}" for k in KINDS)
        hint = f"It needs one of these sets of headers. {'. '.join(needs)}."
        raise error("this is not an order list that is known", hint, missing.place) from None
    if table.kind is OWN and table.ignored:
        message = f"these columns are not read: {', '.join(map(excerpt, table.ignored))}"
        problems.warn(message, f"The columns are {', '.join(OWN.headers)}.", Place(path))
    if not table.rows:
        problems.warn("the list has no orders", "Check that it is the right file.", Place(path))
    reader = _Reader(table.kind, deck, lang, require_printable, problems)
    by_number: defaultdict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        with problems.collecting(row.place):
            by_number[_number(row.cells["order"])].append(row)
    batch = Batch([], [])
    for number, rows in by_number.items():
        reader.add(number, rows, batch)
    return batch


def _number(text: str) -> str:
    if not text:
        raise error("the order number is empty", "Give every row its order's number.")
    if re.fullmatch(r"\d(\.\d+)?[eE]\+\d+", text):
        hint = "Download the file again, and use it without saving it from Excel."
        raise error(f"a spreadsheet has rounded the order number to {text}", hint)
    return " ".join(as_identifier(text).split())


def _parsed(what: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text)
    except ValueError as expected:
        found = f"cannot be {excerpt(text, 20)}" if text else "is empty"
        raise error(f"{what} {found}", f"Give {expected}.") from None


def _copies(text: str) -> int:
    return _parsed("the quantity", text, values.count_between(1, MAX_COPIES))


class _Contents(NamedTuple):
    sets: Counter[OrderedSet]
    extras: Counter[str]


class _Reader:
    def __init__(
        self,
        kind: TableKind,
        deck: Deck,
        lang: str,
        require_printable: Callable[[str], None],
        problems: Problems,
    ) -> None:
        self._kind, self._deck, self._lang, self._problems = kind, deck, lang, problems
        self._require_printable = require_printable
        shop = load_shop_settings(problems)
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
            message = f"order {number} has rows with different names, and gets one slip"
            self._problems.warn(message, "If they are two orders, renumber one.", wanted[-1].place)
        lang = next((ordered.lang for ordered in contents.sets), self._lang)
        sets, extras = tuple(contents.sets.items()), tuple(contents.extras.items())
        batch.orders.append(Order(number, lang, self._recipient(wanted), sets, extras))

    def _is_wanted(self, row: Row) -> bool:
        if self._kind is OWN:
            return True
        status = row.cells["status"]
        if fold(status) not in self._statuses:
            hint = (
                "Say in karutaprint.yaml whether to build or skip it:\n"
                f"statuses:\n  {excerpt(status)}: skip"
            )
            raise error(f"unknown status {excerpt(status)}", hint)
        return self._statuses[fold(status)] == "build"

    def _printable_remarks(self, row: Row) -> str:
        """A buyer's emoji is no reason to hold up the batch."""
        remarks = row.cells["remarks"]
        for char in dict.fromkeys(remarks):
            try:
                self._require_printable(char)
            except KarutaError:
                remarks = remarks.replace(char, "〓")
                message = f"{character_name(char)} in the remarks is printed as 〓"
                self._problems.warn(message, "No font has it. Nothing needs doing.", row.place)
        return remarks

    def _check_text(self, row: Row) -> None:
        row.cells["remarks"] = self._printable_remarks(row)
        for field, limit in _PRINTED.items():
            if text := row.cells.get(field):
                header = self._kind.headers[field][0]
                if len(text) > limit or text.count("\n") >= MAX_LINES:
                    message = f"{header} is over the limit of {limit} characters, {MAX_LINES} lines"
                    self._problems.error(message, "Shorten it.", row.place)
                with self._problems.collecting(row.place, prefix=f"{header}: "):
                    self._require_printable(text)

    def _add_row(self, row: Row, contents: _Contents) -> None:
        cells = row.cells
        if self._kind is BOOTH:
            for item in booth_items(cells["items"]):
                with self._problems.collecting(row.place):
                    self._require_printable(item.label)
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
            named = _LANGUAGE_NAMES.get(fold(cells["lang"]), cells["lang"])
            lang = _parsed("the language", named or lang, values.one_of(LANGUAGES))
        groups = self._groups(_parsed("groups", cells["groups"], values.names))
        contents.sets[OrderedSet(groups, lang, cells["name"], cells["message"])] += copies

    def _add_item(self, item: LineItem, contents: _Contents) -> None:
        product, quantity = self._products.find(item), _copies(item.quantity)
        if product.skip == bool(product.groups):
            hint = "Give it either groups or skip: true."
            raise error(
                f"the product {excerpt(product.product)} is not settled", hint, product.place
            )
        if product.skip:
            contents.extras[item.label] += quantity
            return
        with self._problems.collecting(product.place):
            contents.sets[OrderedSet(self._groups(product.groups), product.lang or self._lang)] += (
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
