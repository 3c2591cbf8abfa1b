"""What the job sheet, the packing slip and the summary of a batch share."""

from collections.abc import Sequence

from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.pages.flow import Flow
from karutaprint.compose.pages.pagination import paginate
from karutaprint.model.cards.deck import Deck, Group
from karutaprint.model.drawing.blocks import Align, Block, Heading, Table
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.geometry import Size, paper_name
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route
from karutaprint.model.text import in_language, literal, plain
from karutaprint.model.words import Words

MARGIN = 14.0


def set_name(deck: Deck, groups: Sequence[Group], words: Words) -> str:
    """The title, and what of the deck this is: which groups, or replacements."""
    title = " ".join(plain(in_language(deck.title, words.lang)).split())
    if not groups:
        return f"{title}　{words('replacements')}"
    return f"{title}　{words.groups(groups)}" if len(deck.groups) > 1 else title


def supplies(route: Route, totals: Totals, words: Words) -> list[tuple[str, str]]:
    """The paper and film that `totals` come to, each with its label."""
    paper, copier = paper_name(route.paper), route.copier
    stock = "fold" if route.backs == "fold" else "copier" if copier else "card"
    office = paper_name(route.office_paper)
    manual_paper = office if route.binding == "booklet" else "A5"
    needs = (
        ("label-paper", f"paper-{stock}", paper, totals.sheets),
        ("label-pouches", "pouches", paper, totals.pouches),
        ("label-manual", "paper-plain", manual_paper, totals.manual_sheets),
        ("label-leaflet", "paper-plain", office, totals.leaflet_sheets),
        ("label-box", "paper-box-copier" if copier else "paper-box", paper, totals.box_sheets),
    )
    return [
        (words(label), words(phrase, paper=name, count=count, size=route.pouch_size))
        for label, phrase, name, count in needs
        if count
    ]


def text_table(
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    aligns: Sequence[Align] = (),
    total: Sequence[str] = (),
) -> Table:
    cells = [tuple(literal(str(cell)) for cell in row) for row in rows]
    if total:
        cells.append(tuple(literal(cell, bold=True) for cell in total))
    return Table(tuple(map(literal, header)), tuple(cells), tuple(aligns))


def office_document(
    fonts: Fonts, paper: Size, title: str, blocks: Sequence[Block], size: float, lang: str
) -> Document:
    area = paper.rect.grown(-MARGIN - 4)
    slices = Flow(fonts, area.width, size, 1.7).slices([Heading(literal(title)), *blocks])
    frames = paginate(slices, paper, area, Lettering(fonts)).frames
    return Document(tuple(map(Page, frames)), title, lang)
