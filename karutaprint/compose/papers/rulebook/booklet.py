"""The rulebook's blocks into A5 pages, and those into a booklet or a print shop's pages."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from karutaprint.compose.pages.flow import Flow
from karutaprint.compose.pages.pagination import Pages, paginate
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.sheets.marks import shop_page
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.blocks import Block
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import in_language, plain
from karutaprint.model.words import Words

A5 = Size(148, 210)
_TYPE_SIZE = 3.4
_TEXT_AREA = Rect(14.5, 14, 35 * _TYPE_SIZE, 180)
"""A whole number of characters wide, so that Japanese sets solid."""
LEADING = {"ja": 1.95, "en": 1.6}
"""Japanese leaves room for ruby that a child can read."""
_PAGES_TO_A_SHEET = 4


def rulebook_figures(project: Project, pieces: Pieces, lang: str) -> Figures:
    flow = Flow(project.rulebook_fonts, _TEXT_AREA.width, _TYPE_SIZE, LEADING[lang])
    return Figures(project, pieces, flow, _TEXT_AREA.height)


def rulebook(
    figures: Figures, route: Route, blocks: Callable[[int], Sequence[Block]], words: Words
) -> Document:
    """`blocks` is told how many pages are spare on the last folded sheet, and may fill them."""

    def set_pages(text: Sequence[Block]) -> Pages:
        return paginate(figures.flow.slices(text), A5, _TEXT_AREA, figures.lettering, cover=True)

    pages = set_pages(plain_text := blocks(0))
    if not pages.frames:
        message = msg("the rulebook's template gives no text")
        raise error("template", message, msg("Write some, or use `--no-manual`."))
    if (spare := -len(pages.frames) % _PAGES_TO_A_SHEET) and (text := blocks(spare)) != plain_text:
        pages = set_pages(text)
    frames = pages.frames if route.binding == "pages" else _in_whole_sheets(pages)

    deck = figures.project.deck
    title, maker = (plain(in_language(text, words.lang)) for text in (deck.title, deck.maker))
    document = Document(
        tuple(map(Page, frames)),
        words("manual-title", title=title),
        words.lang,
        maker,
        "long",
        tuple(pages.bookmarks),
        route.press,
        dpi=350,
    )
    if route.binding == "shop":
        return replace(document, pages=tuple(shop_page(A5, route.bleed, frame) for frame in frames))
    return _booklet(document, route.office_paper.turned) if route.binding == "booklet" else document


def _in_whole_sheets(pages: Pages) -> list[Frame]:
    """With blank pages at the end, or before the back cover."""
    end, blanks = len(pages.frames) - pages.has_back_cover, -len(pages.frames) % _PAGES_TO_A_SHEET
    return [*pages.frames[:end], *[Frame(A5)] * blanks, *pages.frames[end:]]


def _booklet(document: Document, paper: Size) -> Document:
    """Two pages to each side, outermost sheet first. It turns over on its short edge."""
    frames = [page.frame for page in document.pages]
    half, last = Rect(0, 0, paper.width / 2, paper.height), len(frames) - 1
    sides = []
    for side in range(len(frames) // 2):
        left, right = (side, last - side) if side % 2 else (last - side, side)
        spread = frames[left].centred_on(half), frames[right].centred_on(half.moved(half.width, 0))
        sides.append(Page(Frame(paper, spread)))
    marks = (replace(mark, page=min(mark.page, last - mark.page)) for mark in document.bookmarks)
    return replace(document, pages=tuple(sides), duplex="short", bookmarks=tuple(marks))
