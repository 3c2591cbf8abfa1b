"""Whether the text in an order's rows can be printed. No message ever quotes an address."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.load.orders.shops import ADDRESS, Shop
from karutaprint.load.tables.table import Row
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, Problems
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.variants import SELECTOR, warn_of_plain_forms
from karutaprint.model.text import character_name, clusters

MAX_NAME, MAX_MESSAGE, MAX_LINES = 100, 600, 20
_PRINTED = {
    **dict.fromkeys(("order", "name", "given-name", "dedication", "currency"), MAX_NAME),
    **dict.fromkeys(("message", "remarks"), MAX_MESSAGE),
    **dict.fromkeys((*ADDRESS, "option"), 2 * MAX_NAME),
}
"""The fields that reach paper, and how many characters each may have."""


class Proofreader(NamedTuple):
    fonts: Fonts
    require_printable: Callable[[Fonts, str], None]
    problems: Problems

    def check_row(self, row: Row, shop: Shop) -> None:
        for field, limit in _PRINTED.items():
            if text := row.cells.get(field):
                place = replace(row.place, field=shop.table.headers[field][0])
                if field == "remarks":
                    text = row.cells[field] = self._with_gaps(text, row.place)
                self.check(text, place, limit)

    def check(self, text: str, place: Place, limit: int = 4 * MAX_NAME) -> None:
        if len(text) > limit or text.count("\n") >= MAX_LINES:
            message = msg(
                "this is over the limit of {limit} characters, {lines} lines",
                limit=limit,
                lines=MAX_LINES,
            )
            self.problems.error("text-too-long", message, msg("Shorten it."), place)
        with self.problems.collecting(place):
            self.require_printable(self.fonts, text)
        if SELECTOR.search(text):
            warn_of_plain_forms(text, self.fonts["sans"], self.problems, place)

    def _with_gaps(self, text: str, place: Place) -> str:
        """A buyer's emoji is no reason to hold up the batch."""
        remarks = clusters(text)
        for char in dict.fromkeys(remarks):
            try:
                self.require_printable(self.fonts, char)
            except KarutaError:
                remarks = ["〓" if each == char else each for each in remarks]
                message = msg("{name} in the remarks is printed as 〓", name=character_name(char))
                hint = msg("No font has it. Nothing needs doing.")
                self.problems.warn("remarks-character", message, hint, place)
        return "".join(remarks)
