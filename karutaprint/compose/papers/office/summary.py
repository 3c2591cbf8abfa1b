"""The summary of a batch of orders."""

from collections.abc import Sequence

from karutaprint.compose.papers.office.common import office_document, supplies, text_table
from karutaprint.model.drawing.blocks import Block, Heading, Paragraph
from karutaprint.model.drawing.document import Document
from karutaprint.model.geometry import paper_name
from karutaprint.model.order import Order, SkippedOrder
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import literal
from karutaprint.model.words import Words


def batch_summary(
    project: Project,
    route: Route,
    made: Sequence[tuple[Order, Totals]],
    skipped: Sequence[SkippedOrder],
    words: Words,
) -> Document:
    """It names orders by number only, and reads the same however many runs the batch took."""
    total, paper = Totals.of(totals for _, totals in made), route.office_paper
    needs = [
        (words("label-cards"), words("count-cards", count=total.cards)),
        *supplies(route, total, words),
        (words("slip-title"), words("paper-plain", paper=paper_name(paper), count=len(made))),
    ]
    rows = []
    for order, totals in made:
        sets = "\n".join(
            f"{words.groups(project.deck.groups_named(s.groups))} {words(f'lang-{s.lang}')} × {n}"
            for s, n in order.sets
        )
        rows.append(("□", order.number, sets, totals.cards, totals.sheets, totals.pouches))
    headers = "slip-number", "slip-contents", "label-cards", "label-paper", "label-pouches"
    blocks: list[Block] = [
        Paragraph(literal(words("summary-note"))),
        Heading(literal(words("summary-needs")), 2),
        text_table((), needs),
        Heading(literal(words("summary-orders", count=len(made))), 2),
        text_table(
            ("", *map(words, headers)), rows, ("center", "start", "start", "end", "end", "end")
        ),
    ]
    if skipped:
        statuses = [
            (o.number, words("summary-in-part", status=o.status) if o.in_part else o.status)
            for o in skipped
        ]
        blocks += (
            Heading(literal(words("summary-skipped", count=len(skipped))), 2),
            text_table((words("slip-number"), words("summary-status")), statuses),
        )
    return office_document(project.fonts, paper, words("summary-title"), blocks, 3.4, words.lang)
