"""Estimates on paper: one parcel's for the job sheet, and a batch's for the summary."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from karutaprint.compose.papers.office.common import text_table
from karutaprint.model.drawing.blocks import Align, Block, Heading, Paragraph, Table
from karutaprint.model.printing.estimate import Cost, Estimate
from karutaprint.model.text import literal
from karutaprint.model.words import Words


def yen(amount: int | None, words: Words) -> str:
    if amount is None:
        return "—"
    return "−" * (amount < 0) + words("yen", amount=f"{abs(amount):,}")


def estimate_rows(estimate: Estimate, words: Words) -> list[tuple[str, str]]:
    """Each a label and a sentence."""
    materials = yen(estimate.materials, words)
    if estimate.costs:
        items = words.listed(
            words("cost-line", item=words(f"cost-{cost.item}"), yen=yen(cost.yen, words))
            for cost in estimate.costs
        )
        materials = words("materials", yen=materials, items=items)
    rows = [(words("label-materials"), materials)]
    if estimate.unpriced:
        rows.append((words("cost-print-shop"), words("print-shop-unknown")))
    if not (parcel := estimate.parcel):
        return [*rows, (words("label-postage"), words("postage-shared"))]
    packed = words(
        "parcel", grams=f"{parcel.grams:,}", size=parcel.size, thickness=parcel.thickness
    )
    if parcel.stacks > 1:
        packed = words("parcel-stacks", parcel=packed, count=parcel.stacks)
    postage = words("postage-abroad" if estimate.sale.abroad else "postage-none")
    if cheapest := parcel.postage:
        postage = words("postage", yen=yen(cheapest.yen, words), service=cheapest.name(words.lang))
    rows += (words("label-parcel"), packed), (words("label-postage"), postage)
    if estimate.sale.price is not None:
        rows.append((words("label-left"), _left(estimate, words)))
    return rows


def _left(estimate: Estimate, words: Words) -> str:
    blanks = {
        "price": yen(estimate.sale.price, words),
        "shop": estimate.shop_name,
        "fee": yen(estimate.fee, words),
        "left": yen(estimate.left, words),
    }
    if estimate.fee is None:
        return words("left-no-fee", **blanks)
    if estimate.left is None:
        return words("left-in-part" if estimate.fee else "left-unknown", **blanks)
    return words("left" if estimate.fee else "left-direct", **blanks)


def estimate_blocks(estimate: Estimate, words: Words) -> list[Block]:
    heading = words("estimate-title", date=estimate.date)
    return [Heading(literal(heading), 2), text_table((), estimate_rows(estimate, words))]


def summed_costs(estimates: Iterable[Estimate]) -> list[Cost]:
    quantities: Counter[str] = Counter()
    amounts: Counter[str] = Counter()
    for cost in (cost for estimate in estimates for cost in estimate.costs):
        quantities[cost.item] += cost.quantity
        amounts[cost.item] += cost.yen
    return [Cost(item, quantity, amounts[item]) for item, quantity in quantities.items()]


def batch_blocks(estimates: Sequence[Estimate], words: Words) -> list[Block]:
    """The materials of all the parcels, and then a row for each, under its order's number."""
    if not estimates:
        return []
    costs = summed_costs(estimates)
    rows = [(words(f"cost-{c.item}"), f"{c.quantity:,}", yen(c.yen, words)) for c in costs]
    total = words("label-total"), "", yen(sum(cost.yen for cost in costs), words)
    header = [words(f"label-{name}") for name in ("materials", "quantity", "amount")]
    return [
        Heading(literal(words("estimate-title", date=estimates[0].date)), 2),
        text_table(header, rows, ("start", "end", "end"), total),
        _parcels(estimates, words),
        Paragraph(literal(" ".join(_notes(estimates, words)))),
    ]


def _parcels(estimates: Sequence[Estimate], words: Words) -> Table:
    def amounts(one: Estimate) -> tuple[int | None, ...]:
        fare = one.postage.yen if one.postage else None
        return fare, one.materials, one.sale.price, one.fee, one.left

    def packed(one: Estimate) -> str:
        if not (parcel := one.parcel):
            return ""
        service = parcel.postage.name(words.lang) + "\n" if parcel.postage else ""
        return service + words(
            "parcel-short", grams=f"{parcel.grams:,}", thickness=parcel.thickness
        )

    priced = any(one.sale.price is not None for one in estimates)
    names = ("postage", "materials", "price", "fee", "left")[: 5 if priced else 2]
    figures = [amounts(one)[: len(names)] for one in estimates]
    known = ([n for n in column if n is not None] for column in zip(*figures, strict=True))
    rows = [
        (one.sale.number, packed(one), *(yen(n, words) for n in own))
        for one, own in zip(estimates, figures, strict=True)
    ]
    total = words("label-total"), "", *(yen(sum(n) if n else None, words) for n in known)
    header = [words(f"label-{name}") for name in ("order", "parcel", *names)]
    aligns: list[Align] = ["start", "start"]
    aligns += ["end"] * len(names)
    return text_table(header, rows, aligns, total)


def _notes(estimates: Sequence[Estimate], words: Words) -> Iterator[str]:
    yield words("estimate-note")
    priced = any(one.sale.price is not None for one in estimates)
    if any(one.left is None if priced else not one.postage for one in estimates):
        yield words("estimate-gaps")
    if any(one.unpriced for one in estimates):
        yield words("print-shop-unknown")
