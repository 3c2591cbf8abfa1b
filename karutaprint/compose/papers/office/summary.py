"""The summary of a batch of orders: what is still to print, and apart from that, the rest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from karutaprint.compose.papers.office.common import office_document, supplies, text_table
from karutaprint.compose.papers.office.cost_tables import batch_blocks
from karutaprint.compose.papers.office.slip import replacements
from karutaprint.model.cards.deck import Deck
from karutaprint.model.drawing.blocks import Block, Heading, Paragraph
from karutaprint.model.drawing.document import Document
from karutaprint.model.geometry import paper_name
from karutaprint.model.orders.order import Order, SkippedOrder
from karutaprint.model.orders.record import Detail
from karutaprint.model.printing.estimate import Estimate
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import literal
from karutaprint.model.words import Words


class Listed(NamedTuple):
    order: Order
    label: str
    totals: Totals
    estimate: Estimate
    lost: tuple[Detail, ...]
    """The names, message or address that its folder has and `order` lacks."""

    @property
    def is_kept(self) -> bool:
        return bool(self.lost)


class Standing(NamedTuple):
    """Where each order of a batch stands. Orders go by their labels."""

    to_print: Sequence[Listed]
    done: Sequence[str]
    stale: Sequence[str]
    """Their folders were not made from these rows and options."""
    skipped: Sequence[tuple[str, SkippedOrder]]

    @property
    def totals(self) -> Totals:
        return Totals.of(one.totals for one in self.to_print)


def batch_summary(
    project: Project,
    route: Route,
    standing: Standing,
    files: Sequence[str],
    by_hand: Sequence[str],
    words: Words,
) -> Document:
    """It names orders by number only, and reads the same however many runs the batch took.

    `files` are the batch's own, and `by_hand` the orders whose addresses are in none of them.
    """
    blocks: list[Block] = [Paragraph(literal(words("summary-nothing")))]
    if orders := standing.to_print:
        total, paper = standing.totals, paper_name(route.office_paper)
        needs = [
            (words("label-cards"), words("count-cards", count=total.cards)),
            *supplies(route, total, words),
            (words("slip-title"), words("paper-plain", paper=paper, count=len(orders))),
        ]
        rows = [
            (
                "□",
                one.label,
                "\n".join(_contents(project.deck, route, one, words)),
                *(one.totals.cards, one.totals.sheets, one.totals.pouches),
            )
            for one in orders
        ]
        headers = "slip-number", "slip-contents", "label-cards", "label-paper", "label-pouches"
        blocks = [
            Paragraph(literal(words("summary-note"))),
            Heading(literal(words("summary-orders", count=len(orders))), 2),
            text_table(
                ("", *map(words, headers)), rows, ("center", "start", "start", "end", "end", "end")
            ),
            Heading(literal(words("summary-needs")), 2),
            text_table((), needs),
            Heading(literal(words("summary-files")), 2),
            text_table((), [*_files(route, files, by_hand, words)]),
            *batch_blocks([one.estimate for one in orders], words),
        ]
    blocks += _the_rest(standing, words)
    title = words("summary-title")
    return office_document(project.fonts, route.office_paper, title, blocks, 3.4, words.lang)


def _contents(deck: Deck, route: Route, one: Listed, words: Words) -> Iterator[str]:
    for ordered, copies in one.order.sets:
        if ordered.groups:
            groups = words.groups(deck.groups_named(ordered.groups))
            if not one.is_kept:
                groups = words(f"groups-in-{ordered.lang}", groups=groups)
            yield f"{groups} × {copies}"
        else:
            yield f"{words('replacements')} {replacements(ordered, words)} × {copies}"
    is_gift = any(ordered.name or ordered.message for ordered, _ in one.order.sets)
    notes = {
        "summary-gift": is_gift and (route.binding or route.leaflet),
        "summary-extras": one.order.extras,
        "summary-remarks": one.order.recipient.remarks,
        "summary-kept": one.is_kept,
    }
    if any(notes.values()):
        yield words("summary-notes", notes=words.listed(words(n) for n in notes if notes[n]))


def _files(
    route: Route, files: Sequence[str], by_hand: Sequence[str], words: Words
) -> Iterator[tuple[str, str]]:
    paper = paper_name(route.paper)
    if sheets := [name for name in files if name.endswith(".pdf")]:
        how = words("print-one-sided", paper=paper)
        if route.printing == "duplex":
            how = words("print-two-sided", paper=paper, edge=words(f"flip-{route.flip}"))
        yield "\n".join(sheets), words("summary-sheets", how="" if route.press else how).strip()
    yield words("summary-folders"), words("summary-papers")
    if labels := [name for name in files if name.endswith(".csv")]:
        yield "\n".join(labels), words("summary-click-post")
    if by_hand:
        yield words("summary-by-hand"), words.listed(by_hand)


def _the_rest(standing: Standing, words: Words) -> Iterator[Block]:
    if standing.done:
        yield Heading(literal(words("summary-done", count=len(standing.done))), 2)
        yield Paragraph(literal(words.listed(standing.done)))
    statuses = [(label, words("summary-stale")) for label in standing.stale]
    statuses += (
        (label, words("summary-in-part", status=o.status) if o.in_part else o.status)
        for label, o in standing.skipped
    )
    if statuses:
        yield Heading(literal(words("summary-skipped", count=len(statuses))), 2)
        yield text_table((words("slip-number"), words("summary-status")), statuses)
