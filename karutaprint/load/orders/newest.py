"""Which file has the newest word on each order."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from karutaprint.load.orders.files import OrderFile
from karutaprint.load.orders.particulars import latest_date, number_of
from karutaprint.load.orders.shops import GOODS, Shop
from karutaprint.load.tables.table import Row
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Problems, error
from karutaprint.model.orders.order import OWN, Stage, order_key
from karutaprint.model.text import match_key

_PROGRESS: dict[Stage | None, int] = {"unpaid": 0, "shipped": 2, "cancelled": 2}


class Word(NamedTuple):
    """What one file says of one order."""

    file: OrderFile
    number: str
    rows: list[Row]

    @property
    def shop(self) -> Shop:
        return self.file.shop


class Statuses(NamedTuple):
    own: Mapping[str, Stage]
    """From `karutaprint.yaml`, for every shop."""

    def known(self, row: Row, file: OrderFile) -> Stage | None:
        if row.cells["shipped"]:
            return "shipped"
        if "status" not in file.table.fields:
            return "build"
        status = match_key(row.cells["status"])
        return self.own.get(status) or file.shop.format.statuses.get(status)

    def stage(self, row: Row, file: OrderFile) -> Stage:
        """Raises `KarutaError` for a status that nothing explains."""
        if stage := self.known(row, file):
            return stage
        if not (status := row.cells["status"]):
            hint = msg("If this row is not an order, delete it.")
            raise error("unknown-status", msg("the status is empty"), hint)
        entry = f"statuses:\n  {json.dumps(status, ensure_ascii=False)}: skip"
        hint = msg("Say in karutaprint.yaml whether to build or skip it:\n{entry}", entry=entry)
        raise error("unknown-status", msg("unknown status {name}", name=excerpt(status)), hint)


def sort_out(
    files: Sequence[OrderFile], statuses: Statuses, problems: Problems
) -> tuple[list[list[Word]], list[Word]]:
    """For each order, what the files say of it, the newest first; and the rows that have no goods.

    An order only moves forward, from unpaid to paid to shipped or cancelled. Among files that agree
    on that, the newest is the one with the latest order in it, and then the one saved last.
    """
    words: dict[str, list[Word]] = {}
    gifts: list[Word] = []
    ages = {f.path: (latest_date(f.table.rows, f.shop), f.saved, n) for n, f in enumerate(files)}
    for file in files:
        by_number: defaultdict[str, list[Row]] = defaultdict(list)
        for row in file.table.rows:
            with problems.collecting(row.place):
                number = number_of(row, file.shop)
                if file.shop.id == OWN and not any(row.cells[field] for field in GOODS):
                    gifts.append(Word(file, number, [row]))
                else:
                    by_number[number].append(row)
        for number, rows in by_number.items():
            words.setdefault(order_key(file.shop.id, number), []).append(Word(file, number, rows))

    def newness(word: Word) -> tuple[object, ...]:
        stages = [statuses.known(row, word.file) for row in word.rows]
        steps = [_PROGRESS.get(stage, 1) for stage in stages]
        age = ages[word.file.path]
        return min(steps), max(steps), age[1:] if word.shop.id == OWN else age

    gifts.sort(key=lambda gift: ages[gift.file.path][1:])
    return [sorted(alike, key=newness, reverse=True) for alike in words.values()], gifts
