"""The files of one order, and those of all that is still to print."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.compose.papers.office.costs import estimate
from karutaprint.compose.papers.office.slip import packing_slip
from karutaprint.compose.papers.office.summary import Listed, Standing, batch_summary
from karutaprint.export.card_files import card_files
from karutaprint.export.clickpost import UnfitError, bulk_files, label_row
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.making.parts import prices_in, words_in
from karutaprint.jobs.making.sets import make_set, set_sheets
from karutaprint.jobs.orders.folders import Folder, detail_digests, subfolders
from karutaprint.load.orders.contents import lots_of
from karutaprint.load.settings.request import Request
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.orders.order import OWN, Order, SetOrder
from karutaprint.model.orders.record import ORDER_RECORD, BatchRecord, Detail, OrderRecord
from karutaprint.model.printing.estimate import Sale
from karutaprint.model.printing.imposition import DrawnSheet
from karutaprint.model.printing.plan import Selection, Totals
from karutaprint.model.printing.prices import Prices
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import in_language, plain
from karutaprint.model.words import Words
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.memo import Memo

_OF_THE_BATCH = re.compile(r"to-print(-backs)?(-\d+)?\.pdf|clickpost-\d+\.csv")


class Press(NamedTuple):
    """All that one run makes its orders from."""

    request: Request
    project: Project
    pieces: Pieces
    fingerprint: Callable[[Order], str]
    parts: Memo
    problems: Problems

    def words(self, lang: str) -> Words:
        return words_in(lang, self.request.library, self.parts, self.problems, "orders")

    def prices(self) -> Prices:
        return prices_in(self.request.library, self.parts, self.problems)

    def one_set(
        self, ordered: SetOrder, selection: Selection, sale: Sale
    ) -> tuple[dict[str, bytes], Totals]:
        request, project, pieces, _, parts, problems = self
        files, plan = make_set(request, project, pieces, selection, ordered, parts, problems, sale)
        return files, plan.totals

    def order_bundle(self, order: Order, folder: Folder, shop: str) -> tuple[Bundle, OrderRecord]:
        lots = lots_of(self.project.deck, order)
        sale = replace(_sale(order, folder.label), shares_parcel=len(lots) > 1)
        sets = [self.one_set(ordered, selection, sale) for ordered, selection in lots]
        files = {
            prefix + name: data
            for prefix, (made, _) in zip(subfolders([lot for _, lot in lots]), sets, strict=True)
            for name, data in made.items()
        }
        slip = packing_slip(self.project, self.request.route, order, shop, self.words(order.lang))
        files["slip.pdf"] = to_pdf(slip)
        record = OrderRecord(
            order=order.number,
            shop=order.shop,
            files=tuple(files),
            totals=Totals.of(totals for _, totals in sets),
            fingerprint=self.fingerprint(order),
            checksums={name: zlib.crc32(data) for name, data in files.items()},
            sheets_fingerprint=self.fingerprint(order.plain()),
            details=detail_digests(order),
        )
        files[ORDER_RECORD] = to_json(record)
        return Bundle(folder.path, files, folder.record.files), record

    def listed(self, order: Order, folder: Folder, lost: tuple[Detail, ...] = ()) -> Listed:
        """An order that is ready to print, as the summary shows it."""
        sets, totals = self._selections(order), folder.record.totals
        costs = estimate(
            self.prices(), self.request.route, sets, totals, _sale(order, folder.label)
        )
        return Listed(order, folder.label, totals, costs, lost)

    def batch_bundle(self, out: Path, standing: Standing) -> Bundle:
        route, words, problems = self.request.route, self.words(self.request.lang), Problems()
        files = {}
        if sheets := [*self._sheets(standing.to_print)]:
            made = card_files(route, sheets, words("to-print-title"), words.lang).files
            for name, data in made.items():
                files["to-print" + re.sub("^backs", "-backs", name.removeprefix("cards"))] = data
        labels, by_hand = self._labels(standing.to_print, out, problems)
        files |= bulk_files(labels)
        summary = batch_summary(self.project, route, standing, tuple(files), by_hand, words)
        files["summary.pdf"] = to_pdf(summary)
        numbers = [one.order.number for one in standing.to_print]
        files["summary.json"] = to_json(BatchRecord(numbers, standing.totals))
        there = (path.name for path in self.request.library.workspace.listing(out) or ())
        return Bundle(out, files, tuple(filter(_OF_THE_BATCH.fullmatch, there)), problems.warnings)

    def _selections(self, order: Order) -> list[Selection]:
        return [selection for _, selection in lots_of(self.project.deck, order)]

    def _sheets(self, orders: Sequence[Listed]) -> Iterator[DrawnSheet]:
        request, project, pieces, _, parts, problems = self
        for one in orders:
            for chosen in self._selections(one.order):
                yield from set_sheets(request, project, pieces, chosen, one.label, parts, problems)

    def _labels(
        self, orders: Sequence[Listed], out: Path, problems: Problems
    ) -> tuple[list[tuple[str, ...]], list[str]]:
        """Click Post's rows, and the orders that have an address but get no row."""
        title = plain(in_language(self.project.deck.title, "ja"))
        service = self.prices().postage.get("click-post")
        rows, by_hand = [], [one.label for one in orders if "address" in one.lost]
        for one in (one for one in orders if one.order.recipient.address):
            try:
                rows.append(label_row(one.order.recipient, title))
            except UnfitError as unfit:
                by_hand.append(one.label)
                message = msg(
                    "order {number} is left out of the Click Post file: {why}",
                    number=one.label,
                    why=unfit.why,
                )
                hint = msg("Address its parcel by hand, from its slip.")
                problems.warn("no-click-post", message, hint, Place(out))
                continue
            parcel = one.estimate.parcel
            if (
                service
                and parcel
                and service.fare(parcel.size, parcel.thickness, parcel.grams) is None
            ):
                message = msg(
                    "order {number} may not suit Click Post: about {size}, {thickness} mm thick",
                    number=one.label,
                    size=parcel.size,
                    thickness=parcel.thickness,
                )
                hint = msg("Measure the parcel before you pay for its label.")
                problems.warn("parcel-unfit", message, hint, Place(out))
        return rows, by_hand


def _sale(order: Order, label: str) -> Sale:
    shop = "" if order.shop == OWN else order.shop
    return Sale(label, order.yen, shop, order.recipient.address.abroad)
