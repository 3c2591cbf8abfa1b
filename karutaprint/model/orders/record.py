"""What an order's folder, and the folder of a batch, say about themselves."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from karutaprint.model.orders.order import Order
from karutaprint.model.printing.plan import Totals
from karutaprint.model.version import FORMAT

ORDER_RECORD = "order.json"

Detail = Literal["name", "message", "addressee", "address", "language", "goods"]
Details = Mapping[Detail, list[str]]


class OrderRecord(Struct, frozen=True):
    """An order is finished exactly when its fingerprint and its files' checksums match these."""

    format: int = FORMAT
    order: str = ""
    shop: str = ""
    """Empty in a record from release 1.0, which also lacks the last two."""
    files: tuple[str, ...] = ()
    totals: Totals = Totals()
    fingerprint: str = ""
    checksums: Mapping[str, int] = {}
    sheets_fingerprint: str = ""
    """As `fingerprint`, but for the cards alone."""
    details: Mapping[str, list[str]] = {}
    """A digest of each `Detail`: enough to notice that one is gone, without keeping it."""


class BatchRecord(Struct, frozen=True):
    """`summary.json`."""

    to_print: list[str]
    totals: Totals


def details_of(order: Order) -> Details:
    sets, recipient = [ordered for ordered, _ in order.sets], order.recipient
    texts: dict[Detail, list[str]] = {
        "name": [ordered.name for ordered in sets],
        "message": [ordered.message for ordered in sets],
        "addressee": [recipient.name],
        "address": ["".join((recipient.address.postcode, *recipient.address.lines))],
        "language": [order.lang, *(ordered.lang for ordered in sets)],
        "goods": [repr(sorted((s.groups, s.cards, s.kinds, n) for s, n in order.plain().sets))],
    }
    return {detail: sorted(set(filter(None, found))) for detail, found in texts.items()}
