"""A row of the user's own list that adds a name, a message or a language to another order."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from karutaprint.load.orders.particulars import recipient_of
from karutaprint.load.orders.shops import GIFT
from karutaprint.load.tables.table import Row
from karutaprint.model.orders.order import Order, SetOrder


def with_gift(order: Order, row: Row) -> Order:
    """Every set gets what the row fills in. The parcel's addressee stays, if it has one."""
    gift = {field: row.cells[field] for field in GIFT if row.cells[field]}
    sets: Counter[SetOrder] = Counter()
    for ordered, copies in order.sets:
        sets[replace(ordered, **gift) if ordered.groups else ordered] += copies
    order = replace(order, sets=tuple(sets.items()), lang=gift.get("lang", order.lang))
    return with_address(order, [row])


def with_sets_dedicated(order: Order, own: Order, rows: Sequence[Row]) -> Order | None:
    """For rows that name some of the order's own sets. `None` if they ask for anything else."""
    sets, dedicated = Counter(dict(order.sets)), Counter[SetOrder]()
    has_lang, has_copies = (any(row.cells[f] for row in rows) for f in ("lang", "copies"))
    for gift, copies in own.sets:
        plain = next((s for s in +sets if s.groups and s.groups == gift.groups), None)
        if plain is None or sets[plain] < copies:
            return None
        taken = copies if has_copies or len(own.sets) > 1 else sets[plain]
        sets[plain] -= taken
        dedicated[gift if has_lang else replace(gift, lang=plain.lang)] += taken
    lang = own.lang if has_lang else order.lang
    return with_address(replace(order, sets=tuple((dedicated + sets).items()), lang=lang), rows)


def with_address(order: Order, rows: Sequence[Row]) -> Order:
    """An order that has no address takes the one in these rows."""
    known, given = order.recipient, recipient_of(rows)
    if known.address or not given.address:
        return order
    return replace(
        order, recipient=replace(known, name=known.name or given.name, address=given.address)
    )
