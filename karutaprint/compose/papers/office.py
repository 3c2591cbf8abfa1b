"""The packing slip and the summary of a batch, and what the job sheet shares with them."""

from collections.abc import Sequence

from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.pages.flow import Flow
from karutaprint.compose.pages.pagination import paginate
from karutaprint.compose.sheets.lamination import pouch_size
from karutaprint.model.deck import Group
from karutaprint.model.drawing.blocks import Align, Block, Callout, Heading, Paragraph, Table
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.geometry import A4, PAPERS, Size, paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.order import Order, OrderedSet, SkippedOrder
from karutaprint.model.printing.plan import Totals
from karutaprint.model.text import in_language, literal, plain
from karutaprint.model.words import Words
from karutaprint.typeset.shaping import require_glyphs

MARGIN = 14.0


def office_paper(kit: Kit) -> Size:
    return kit.sheet.paper if kit.sheet.paper == PAPERS["letter"] else A4


def set_name(kit: Kit, groups: Sequence[Group], words: Words) -> str:
    """The title, and what of the deck this is: which groups, or replacements."""
    title = " ".join(plain(in_language(kit.deck.title, words.lang)).split())
    if not groups:
        return f"{title}　{words('replacements')}"
    return f"{title}　{words.groups(groups)}" if len(kit.deck.groups) > 1 else title


def require_printable(fonts: Fonts, text: str) -> None:
    """Raises `KarutaError`, naming the characters that no font has."""
    require_glyphs(text, fonts["sans"])


def supplies(kit: Kit, totals: Totals, words: Words) -> list[tuple[str, str]]:
    """The paper and film that `totals` come to, each with its label."""
    paper, copier = paper_name(kit.sheet.paper), kit.sheet.copier
    stock = "fold" if kit.options.backs == "fold" else "copier" if copier else "card"
    needs = (
        ("label-paper", f"paper-{stock}", paper, totals.sheets),
        ("label-pouches", "pouches", paper, totals.pouches),
        ("label-manual", "paper-plain", "A4" if kit.booklet else "A5", totals.manual_sheets),
        ("label-box", "paper-box-copier" if copier else "paper-box", paper, totals.box_sheets),
    )
    return [
        (words(label), words(phrase, paper=name, count=count, size=pouch_size(kit)))
        for label, phrase, name, count in needs
        if count
    ]


def _groups(kit: Kit, ordered: OrderedSet) -> list[Group]:
    return [group for group in kit.deck.groups if group.id in ordered.groups]


def text_table(
    header: Sequence[str], rows: Sequence[Sequence[object]], aligns: Sequence[Align] = ()
) -> Table:
    cells = tuple(tuple(literal(str(cell)) for cell in row) for row in rows)
    return Table(tuple(map(literal, header)), cells, tuple(aligns))


def _document(kit: Kit, title: str, blocks: Sequence[Block], size: float, lang: str) -> Document:
    paper = office_paper(kit)
    area = paper.rect.grown(-MARGIN - 4)
    slices = Flow(kit.fonts, area.width, size, 1.7).slices([Heading(literal(title)), *blocks])
    frames, _ = paginate(slices, paper, area, Lettering(kit.fonts))
    return Document(tuple(map(Page, frames)), title, lang)


def _addressed(name: str, words: Words) -> str:
    """With 様, unless it was typed with one."""
    honorific = words("slip-addressee", name="").strip()
    return name if not name or name.endswith(honorific) else words("slip-addressee", name=name)


def packing_slip(kit: Kit, order: Order, words: Words) -> Document:
    recipient, options = order.recipient, kit.options
    details = [
        (words("slip-number"), order.number),
        (words("slip-name"), _addressed(recipient.name, words)),
        (words("slip-address"), "\n".join(recipient.address)),
        (words("slip-remarks"), recipient.remarks),
    ]
    goods: list[tuple[str, int]] = []
    for ordered, copies in order.sets:
        groups = _groups(kit, ordered)
        parts = [words("slip-cards", pairs=sum(len(group.cards) for group in groups))]
        if options.manual:
            parts.append(words(f"slip-manual-{ordered.lang}"))
        if options.box:
            parts.append(words("label-box"))
        contents = words.listed(parts)
        goods.append((f"{set_name(kit, groups, words)}\n{contents}", copies))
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
    if options.lamination != "none":
        blocks.append(Callout((Paragraph(literal(words("warning"), bold=True)),), warning=True))
    if maker := plain(in_language(kit.deck.maker, words.lang)):
        blocks.append(Paragraph(literal(maker, bold=True)))
    return _document(kit, words("slip-title"), blocks, 4.0, words.lang)


def batch_summary(
    kit: Kit,
    made: Sequence[tuple[Order, Totals]],
    total: Totals,
    skipped: Sequence[SkippedOrder],
    words: Words,
) -> Document:
    """It names orders by number only, and reads the same however many runs the batch took."""
    slips = words("paper-plain", paper=paper_name(office_paper(kit)), count=len(made))
    needs = [
        (words("label-cards"), words("count-cards", count=total.cards)),
        *supplies(kit, total, words),
        (words("slip-title"), slips),
    ]
    rows = []
    for order, totals in made:
        sets = [
            f"{words.groups(_groups(kit, s))} {words(f'lang-{s.lang}')} × {copies}"
            for s, copies in order.sets
        ]
        rows.append(
            ("□", order.number, "\n".join(sets), totals.cards, totals.sheets, totals.pouches)
        )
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
        blocks += (
            Heading(literal(words("summary-skipped", count=len(skipped))), 2),
            text_table(
                (words("slip-number"), words("summary-status")),
                [
                    (o.number, words("summary-in-part", status=o.status) if o.in_part else o.status)
                    for o in skipped
                ],
            ),
        )
    return _document(kit, words("summary-title"), blocks, 3.4, words.lang)
