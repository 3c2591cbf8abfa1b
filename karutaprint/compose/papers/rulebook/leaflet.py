"""The rules and the list of cards on one two-sided sheet, which folds to lie in the box."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import GREY
from karutaprint.compose.drawing.shapes import line
from karutaprint.compose.pages.flow import Flow, stack
from karutaprint.compose.pages.pagination import columns
from karutaprint.compose.papers.box.sizes import Folding, leaflet_folding
from karutaprint.compose.papers.figures import Figures
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.cards.deck import Group, cards_of
from karutaprint.model.drawing.blocks import Block, Figure, Heading, PageBreak, Paragraph, Table
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.geometry import POINTS_PER_MM, Rect, Size
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import in_language, literal, plain
from karutaprint.model.words import Words

_COLUMNS = 3
_MARGIN = 7.0
_POINTS = (10, 9.5, 9, 8, 7)
_MOST_LISTED = 200
"""More pairs could not fit, and are not worth setting to find that out."""


def leaflet(
    project: Project,
    pieces: Pieces,
    route: Route,
    groups: Sequence[Group],
    blocks: Callable[[Figures], Sequence[Block]],
    words: Words,
) -> tuple[Document, bool]:
    """In the largest type that fits, and whether the list of cards is on it."""
    paper = route.office_paper.turned
    area = Rect(0, 0, paper.width / _COLUMNS, paper.height).grown(-_MARGIN)
    for listed in (True, False)[len(cards_of(groups)) > _MOST_LISTED :]:
        for points in _POINTS:
            ruby = (7.01 if points > 9 else 6.01) / POINTS_PER_MM
            size = (points + 0.01) / POINTS_PER_MM
            leading = 1.3 + ruby / size if words.lang == "ja" else 1.45
            flow = Flow(project.rulebook_fonts, area.width, size, leading, ruby)
            text = blocks(Figures(project, pieces, flow, area.height, compact=True))
            if filled := _filled(flow, area.height, _sections(text, groups), listed, words):
                return _document(project, route, filled, words), listed
    message = msg("the rules do not fit on the leaflet, even at {size} pt", size=_POINTS[-1])
    raise error("leaflet-too-long", message, msg("Shorten them, or leave out `--leaflet`."))


class _Section(NamedTuple):
    blocks: list[Block]
    is_list: bool


def _sections(blocks: Sequence[Block], groups: Sequence[Group]) -> list[_Section]:
    """A list is a `#` section whose figures show every card of a group."""
    heads = [n for n, block in enumerate(blocks) if isinstance(block, Heading) and block.level == 1]
    sections = []
    for start, end in pairwise([0, *heads, len(blocks)]):
        own = [block for block in blocks[start:end] if not isinstance(block, PageBreak)]
        cells = [c for b in own if isinstance(b, Table) for row in b.rows for c in row]
        shown = {id for part in (*own, *cells) if isinstance(part, Figure) for id in part.cards}
        is_list = any(shown.issuperset(card.id for card in group.cards) for group in groups)
        sections.append(_Section(list(own), is_list))
    return sections


def _filled(
    flow: Flow, height: float, sections: list[_Section], listed: bool, words: Words
) -> list[Frame] | None:
    """Both sides' columns if the text fits: the rules on the front and the lists behind, if so."""

    def pour(blocks: Sequence[Block], most: int, whole: bool = False) -> list[Frame] | None:
        found = list(islice(columns(flow.slices(blocks), height, whole_sections=whole), most + 1))
        return [stack(column, flow.width) for column in found] if len(found) <= most else None

    rules = [block for section in sections if not section.is_list for block in section.blocks]
    lists = [block for section in sections if section.is_list for block in section.blocks]
    if not listed:
        return pour([*rules, Paragraph(literal(words("leaflet-no-list")))], 2 * _COLUMNS)
    front = pour(rules, _COLUMNS)
    back = front and (
        pour(lists, _COLUMNS, whole=True)
        or pour([_unbroken(block, flow, height) for block in lists], _COLUMNS)
        or pour(lists, _COLUMNS)
    )
    if front and back:
        return [*front, *[Frame(Size(0, 0))] * (_COLUMNS - len(front)), *back]
    return pour([*rules, *lists], 2 * _COLUMNS)


def _unbroken(block: Block, flow: Flow, height: float) -> Block:
    """A figure of several rows as one, if a column holds it."""
    if not isinstance(block, Figure) or len(block.rows) < 2:
        return block
    whole = stack(flow.slices([block]), flow.width)
    return replace(block, rows=(whole,)) if whole.size.height <= height else block


def _document(project: Project, route: Route, filled: list[Frame], words: Words) -> Document:
    paper = route.office_paper.turned
    front, back = (
        [
            column.at(n * paper.width / _COLUMNS + _MARGIN, _MARGIN)
            for n, column in enumerate(filled[start : start + _COLUMNS])
        ]
        for start in (0, _COLUMNS)
    )
    marks = _fold_marks(paper, leaflet_folding(route), route.margin)
    title = plain(in_language(project.deck.title, words.lang))
    pages = Page(Frame(paper, (*front, *marks))), Page(Frame(paper, tuple(back)))
    return Document(pages, words("manual-title", title=title), words.lang, duplex="short", dpi=350)


def _fold_marks(paper: Size, way: Folding, margin: float) -> Iterator[Item]:
    """In the margin, at both ends of each fold."""
    near, far = min(margin, _MARGIN - 3), _MARGIN - 1.5
    for n in range(1, way.along):
        x = paper.width * n / way.along
        for edge, inward in ((0, 1), (paper.height, -1)):
            yield line((x, edge + inward * near), (x, edge + inward * far), colour=GREY)
    for n in range(1, way.across):
        y = paper.height * n / way.across
        for edge, inward in ((0, 1), (paper.width, -1)):
            yield line((edge + inward * near, y), (edge + inward * far, y), colour=GREY)
