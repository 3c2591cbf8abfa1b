"""The packing slip: the only paper with an address on it."""

import datetime

from karutaprint.compose.papers.office.common import office_document, set_name, text_table
from karutaprint.compose.papers.office.cost_tables import yen
from karutaprint.model.cards.deck import cards_of
from karutaprint.model.drawing.blocks import Block, Callout, Heading, Paragraph
from karutaprint.model.drawing.document import Document
from karutaprint.model.orders.order import OWN, YEN, Amount, Order, SetOrder
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import in_language, literal, plain
from karutaprint.model.words import Words

_MOST_IDS = 48


def packing_slip(project: Project, route: Route, order: Order, shop: str, words: Words) -> Document:
    deck, recipient, date = project.deck, order.recipient, order.date
    number = words("slip-of-shop", number=order.number, shop=shop)
    postcode = [f"〒{code}" for code in [recipient.address.postcode] if code]
    details = [
        (words("slip-number"), order.number if order.shop == OWN else number),
        (words("slip-date"), date and _dated(date, words)),
        (words("slip-name"), _addressed(recipient.name, words)),
        (words("slip-address"), "\n".join((*postcode, *recipient.address.lines))),
        (words("slip-remarks"), recipient.remarks),
    ]
    goods: list[tuple[str, int]] = []
    for ordered, copies in order.sets:
        if not ordered.groups:
            goods.append((f"{set_name(deck, (), words)}\n{replacements(ordered, words)}", copies))
            continue
        groups = deck.groups_named(ordered.groups)
        parts = [words("slip-cards", pairs=len(cards_of(groups)))]
        if route.binding:
            parts.append(words(f"slip-manual-{ordered.lang}"))
        if route.leaflet:
            parts.append(words("slip-leaflet"))
        if route.box:
            parts.append(words("slip-box"))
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
    if order.amount:
        blocks.append(text_table((), [_amount(order.amount, words)], ("start", "end")))
    if route.laminated:
        blocks.append(Callout((Paragraph(literal(words("warning"), bold=True)),), warning=True))
    if maker := plain(in_language(deck.maker, words.lang)):
        blocks.append(Paragraph(literal(maker, bold=True)))
    title = words("slip-title")
    return office_document(project.fonts, route.office_paper, title, blocks, 4.0, words.lang)


def replacements(ordered: SetOrder, words: Words) -> str:
    """Which cards they are. A long list is cut short: the job sheet has them all."""
    ids = words.listed(ordered.cards[:_MOST_IDS]) + ("…" if ordered.cards[_MOST_IDS:] else "")
    return words("slip-" + "-".join(ordered.kinds), ids=ids)


def _dated(date: datetime.date, words: Words) -> str:
    return words("slip-day", year=date.year, month=date.month, day=date.day, iso=date)


def _amount(amount: Amount, words: Words) -> tuple[str, str]:
    label = words("slip-subtotal" if amount.goods_only else "slip-amount")
    if amount.currency == YEN:
        return label, yen(round(amount.value), words)
    return label, f"{amount.currency} {amount.value:,.2f}"


def _addressed(name: str, words: Words) -> str:
    """With 様, unless it was typed with one."""
    honorifics = words("slip-addressee", name="").strip(), "御中", "さま", "さん", "ちゃん", "くん"
    return name if not name or name.endswith(honorifics) else words("slip-addressee", name=name)
