"""The rulebook's blocks into A5 pages, and those into a booklet or a print shop's pages."""

from collections.abc import Sequence

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.pages.flow import Flow
from karutaprint.compose.pages.pagination import paginate
from karutaprint.compose.sheets.marks import shop_page
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.blocks import Block
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import A4, Rect, Size
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import in_language, plain
from karutaprint.model.words import Words
from karutaprint.typeset.lines import RUBY_LEADING

A5 = Size(148, 210)
_TYPE_SIZE = 3.4
TEXT_AREA = Rect(14.5, 15, 35 * _TYPE_SIZE, 177)
"""A whole number of characters wide, so that Japanese sets solid."""


def rulebook(project: Project, route: Route, blocks: Sequence[Block], words: Words) -> Document:
    deck, fonts = project.deck, project.fonts
    flow = Flow(fonts, TEXT_AREA.width, _TYPE_SIZE, RUBY_LEADING if words.lang == "ja" else 1.6)
    frames, bookmarks = paginate(flow.slices(blocks), A5, TEXT_AREA, Lettering(fonts), cover=True)
    if not frames:
        message = msg("the rulebook's template gives no text")
        raise error("template", message, msg("Write some, or use `--no-manual`."))
    title, maker = (plain(in_language(text, words.lang)) for text in (deck.title, deck.maker))
    document = Document(
        tuple(map(Page, frames)),
        words("manual-title", title=title),
        words.lang,
        maker,
        "long",
        tuple(bookmarks),
        route.press,
        dpi=350,
    )
    if route.binding == "shop":
        pages = (shop_page(A5, route.bleed, frame) for frame in _in_fours(frames))
        return replace(document, pages=tuple(pages))
    return _booklet(document) if route.binding == "booklet" else document


def _in_fours(frames: list[Frame]) -> list[Frame]:
    """A folded sheet carries four pages."""
    return frames + [Frame(A5)] * (-len(frames) % 4)


def _booklet(document: Document) -> Document:
    """Two pages to each side of A4, outermost sheet first. It turns over on its short edge."""
    frames = _in_fours([page.frame for page in document.pages])
    paper, last = A4.turned, len(frames) - 1
    sides = []
    for side in range(len(frames) // 2):
        left, right = (side, last - side) if side % 2 else (last - side, side)
        spread = (
            frames[left].at(paper.width / 2 - A5.width, 0),
            frames[right].at(paper.width / 2, 0),
        )
        sides.append(Page(Frame(paper, spread)))
    marks = (replace(mark, page=min(mark.page, last - mark.page)) for mark in document.bookmarks)
    return replace(document, pages=tuple(sides), duplex="short", bookmarks=tuple(marks))
