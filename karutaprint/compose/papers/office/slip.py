"""The packing slip: the only paper with an address on it."""

from karutaprint.compose.papers.office.common import office_document, set_name, text_table
from karutaprint.model.deck import cards_of
from karutaprint.model.drawing.blocks import Block, Callout, Heading, Paragraph
from karutaprint.model.drawing.document import Document
from karutaprint.model.order import Order
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import in_language, literal, plain
from karutaprint.model.words import Words


def packing_slip(project: Project, route: Route, order: Order, words: Words) -> Document:
    deck, recipient = project.deck, order.recipient
    details = [
        (words("slip-number"), order.number),
        (words("slip-name"), _addressed(recipient.name, words)),
        (words("slip-address"), "\n".join(recipient.address)),
        (words("slip-remarks"), recipient.remarks),
    ]
    goods: list[tuple[str, int]] = []
    for ordered, copies in order.sets:
        groups = deck.groups_named(ordered.groups)
        parts = [words("slip-cards", pairs=len(cards_of(groups)))]
        if route.binding:
            parts.append(words(f"slip-manual-{ordered.lang}"))
        if route.leaflet:
            parts.append(words("slip-leaflet"))
        if route.box:
            parts.append(words("label-box"))
        goods.append((f"{set_name(deck, groups, words)}\n{words.listed(parts)}", copies))
    blocks: list[Block] = [
        Paragraph(literal(words("slip-thanks"))),
        text_table((), [row for row in details if row[1]]),
        Heading(literal(words("slip-contents")), 2),
        text_table(
            (words("slip-item"), words("slip-quantity"), words("slip-packed")),
            [(*row, "□") for row in (*goods, *order.extras)],
            ("start", "end", "center"),
        ),
    ]
    if route.laminated:
        blocks.append(Callout((Paragraph(literal(words("warning"), bold=True)),), warning=True))
    if maker := plain(in_language(deck.maker, words.lang)):
        blocks.append(Paragraph(literal(maker, bold=True)))
    title = words("slip-title")
    return office_document(project.fonts, route.office_paper, title, blocks, 4.0, words.lang)


def _addressed(name: str, words: Words) -> str:
    """With 様, unless it was typed with one."""
    honorific = words("slip-addressee", name="").strip()
    return name if not name or name.endswith(honorific) else words("slip-addressee", name=name)
