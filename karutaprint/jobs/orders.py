"""`orders`: a folder for each order, and a summary of the batch.

An order's `order.json` is written last, and holds a fingerprint of what went into the order and a
checksum of each file. An order is finished exactly when those match.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import json

from karutaprint.compose.papers.office import batch_summary, packing_slip, require_printable
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.sets import SetMaker
from karutaprint.jobs.studio import Studio
from karutaprint.load.decks.selection import select_groups
from karutaprint.load.inputs import inputs_digest, pictures_digests
from karutaprint.load.manifest import Manifest, read_manifest
from karutaprint.load.orders.lists import Batch, load_orders
from karutaprint.messages.problems import Place, Problems, error, excerpt
from karutaprint.model.deck import Card, Deck, cards_of
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.options import Options
from karutaprint.model.order import Order, OrderedSet, SkippedOrder
from karutaprint.model.printing.plan import Selection, Totals
from karutaprint.model.text import fold
from karutaprint.workspace.bundle import clear_unfinished, write_files
from karutaprint.workspace.cache import digest
from karutaprint.workspace.names import safe_name

RECORD = "order.json"


class Outcome(NamedTuple):
    order: Order
    state: Literal["new", "changed", "remade", "unchanged"]
    folder: Path
    totals: Totals


class OrderRun:
    """Making one checks every row; then `make` writes the orders, and `summarise` the summary."""

    def __init__(self, path: Path, only: str | None, options: Options) -> None:
        self.problems, self.folder = Problems(), options.folder("orders")
        self.batch = Batch([], [])

        def ordered_cards(deck: Deck, fonts: Fonts) -> tuple[Card, ...]:
            printable = partial(require_printable, fonts)
            self.batch = load_orders(path, deck, options.lang, printable, self.problems)
            ids = {id for order in self.batch.orders for s, _ in order.sets for id in s.groups}
            return cards_of(group for group in deck.groups if group.id in ids)

        with self.problems.reporting():
            self._studio = Studio(options, self.problems, ordered_cards)
            self.kit, self.replaced = self._studio.kit, self._studio.replaced
            self.problems.stop_on_errors()
            self._only = self._find(only, path)
            self.orders = [self._only] if self._only else self.batch.orders
            self._sets = SetMaker(self._studio)
            self._inputs = inputs_digest(self.kit, self._studio.library)
            self._pictures = pictures_digests(self.kit)
            self._due = {
                order.number for order in self.orders if self._only or not self._is_finished(order)
            }
            self._try_each_kind_of_set()
            self._warn_of_leftovers()

    def make(self) -> Iterator[Outcome]:
        """One order at a time, so that memory does not grow with the batch."""
        clear_unfinished(self.folder)
        for order in self.orders:
            folder = self._folder_of(order.number)
            previous = read_manifest(folder / RECORD)
            if order.number not in self._due:
                outcome = Outcome(order, "unchanged", folder, previous.totals)
            else:
                with self.problems.reporting():
                    files, totals = self._files(order)
                write_files(folder, files, previous.files)
                again: Literal["remade", "changed"] = "remade" if self._only else "changed"
                outcome = Outcome(order, again if previous.files else "new", folder, totals)
            yield outcome

    def summarise(self) -> tuple[Path, Totals]:
        """After `--only`, other orders may be out of date: those are named, and not counted."""
        words = self._studio.words(self.kit.options.lang)
        finished, left_out = [], list(self.batch.skipped)
        for order in self.batch.orders:
            record = read_manifest(self._folder_of(order.number) / RECORD)
            if record.fingerprint == self._fingerprint(order):
                finished.append((order, record.totals))
            else:
                left_out.append(SkippedOrder(order.number, words("summary-stale")))
        total = Totals.of(totals for _, totals in finished)
        pdf = to_pdf(batch_summary(self.kit, finished, total, left_out, words))
        return write_files(self.folder, {"summary.pdf": pdf})[0], total

    def _find(self, number: str | None, path: Path) -> Order | None:
        if number is None:
            return None
        alike = [order for order in self.batch.orders if fold(order.number) == fold(number)]
        if alike:
            return next((order for order in alike if order.number == number), alike[0])
        for skipped in self.batch.skipped:
            if fold(skipped.number) == fold(number):
                message = f"order {skipped.number} is {skipped.status}, so it is not built"
                raise error(message, "Change its status in the file to build it.", Place(path))
        raise error(
            f"there is no order {excerpt(number)}", "Give its number as the file does.", Place(path)
        )

    def _folder_of(self, number: str) -> Path:
        return self.folder / safe_name(number)

    def _fingerprint(self, order: Order) -> str:
        pictures = (self._pictures[id] for ordered, _ in order.sets for id in ordered.groups)
        return digest(self._inputs, json.encode(order), *pictures)

    def _is_finished(self, order: Order) -> bool:
        """Whether the order's folder is whole and up to date."""
        folder = self._folder_of(order.number)
        record = read_manifest(folder / RECORD)
        return record.fingerprint == self._fingerprint(order) and _is_whole(folder, record)

    def _selection(self, ordered: OrderedSet, copies: int) -> Selection:
        groups = select_groups(self.kit.deck, ordered.groups)
        return Selection(cards_of(groups), groups, copies)

    def _try_each_kind_of_set(self) -> None:
        """So that a box too big, or a mistake in one template, shows before any writing."""
        due = (
            ordered
            for order in self.orders
            if order.number in self._due
            for ordered, _ in order.sets
        )
        for ordered in {(s.groups, s.lang, bool(s.name), bool(s.message)): s for s in due}.values():
            self._sets.make(self._selection(ordered, 1), ordered)

    def _warn_of_leftovers(self) -> None:
        for skipped in self.batch.skipped:
            if not skipped.in_part and (folder := self._folder_of(skipped.number)).exists():
                message = f"order {skipped.number} is now {skipped.status}, but was built before"
                self.problems.warn(
                    message, "Do not print it again; delete it when you like.", Place(folder)
                )

    def _files(self, order: Order) -> tuple[dict[str, bytes], Totals]:
        files: dict[str, bytes] = {}
        totals = []
        for prefix, (ordered, copies) in zip(_subfolders(order), order.sets, strict=True):
            made, plan = self._sets.make(self._selection(ordered, copies), ordered)
            files |= {prefix + name: data for name, data in made.items()}
            totals.append(plan.totals)
        files["slip.pdf"] = to_pdf(packing_slip(self.kit, order, self._studio.words(order.lang)))
        total = Totals.of(totals)
        files[RECORD] = to_json(
            {
                "order": order.number,
                "files": list(files),
                "totals": total,
                "fingerprint": self._fingerprint(order),
                "checksums": {name: zlib.crc32(data) for name, data in files.items()},
            }
        )
        return files, total


def _subfolders(order: Order) -> list[str]:
    if len(order.sets) == 1:
        return [""]
    seen: Counter[str] = Counter()
    names = []
    for ordered, _ in order.sets:
        name = safe_name("-".join(["group", *ordered.groups]), keep_case=True)
        seen[name] += 1
        names.append(f"{name}/" if seen[name] == 1 else f"{name} ({seen[name]})/")
    return names


def _is_whole(folder: Path, record: Manifest) -> bool:
    with suppress(OSError, ValueError):
        return all(zlib.crc32((folder / n).read_bytes()) == c for n, c in record.checksums.items())
    return False
