"""Slices into numbered pages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from karutaprint.compose.drawing.lettering import GREY, Lettering
from karutaprint.compose.pages.flow import Slice, stack
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Bookmark
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.geometry import EPSILON, Rect, Size

_LEAST_FILLED = 36.0


class Pages(NamedTuple):
    frames: list[Frame]
    bookmarks: list[Bookmark]
    has_back_cover: bool


def paginate(
    slices: Sequence[Slice], paper: Size, area: Rect, lettering: Lettering, *, cover: bool = False
) -> Pages:
    """Pages have numbers, except for covers and an only page."""
    pages = list(columns(slices, area.height))
    covers = [any(part.is_cover for part in page) for page in pages]
    frames, bookmarks = [], []
    for index, page in enumerate(pages):
        column = stack(page, area.width)
        items: list[Item] = [column.at(area.x, area.y)]
        spare = Size(area.width, area.height - column.size.height)
        if (fill := page[-1].fill) and spare.height >= _LEAST_FILLED:
            items.append(fill(spare).at(area.x, area.y + column.size.height))
        if len(pages) > 1 and (index or not cover) and not covers[index]:
            folio = Rect(area.x, area.bottom + 3, area.width, 4)
            items.append(lettering(str(index + 1), folio, 2.8, colour=GREY))
        frames.append(Frame(paper, tuple(items)))
        for count, part in enumerate(page, start=1):
            if part.heading:
                level, title = part.heading
                y = area.y + _height(page[:count]) - part.frame.size.height
                bookmarks.append(Bookmark(title, level, index, y))
    return Pages(frames, bookmarks, len(pages) > 1 and covers[-1])


def _height(slices: Sequence[Slice]) -> float:
    gaps = (max(a.after, b.before) for a, b in pairwise(slices))
    return sum(gaps) + sum(part.frame.size.height for part in slices)


def columns(
    slices: Sequence[Slice], height: float, *, whole_sections: bool = True
) -> Iterator[list[Slice]]:
    """With `whole_sections`, one that can fit in a column is not broken."""
    page: list[Slice] = []
    parts = _sections(slices) if whole_sections else [slices]
    for unit in (unit for part in parts if part for unit in _units(part, height)):
        if page and _height(page + unit) > height + EPSILON:
            yield page
            page = []
        page += unit if page else _opening(unit)
        if unit[-1].ends_page:
            yield page
            page = []
    if page:
        yield page


def _opening(unit: list[Slice]) -> list[Slice]:
    """As it would start a page: the rest of a table gets its header again."""
    return [Slice(unit[0].header), *unit] if unit[0].header else unit


def _sections(slices: Sequence[Slice]) -> Iterator[Sequence[Slice]]:
    starts = [
        index
        for index, part in enumerate(slices)
        if index and ((part.heading and part.heading[0] == 1) or slices[index - 1].ends_page)
    ]
    return (slices[start:end] for start, end in pairwise([0, *starts, len(slices)]) if end > start)


def _units(slices: Sequence[Slice], height: float) -> Iterator[list[Slice]]:
    """A section that fits on a page stays whole. A longer one breaks where it is allowed to."""
    if _height(slices) <= height + EPSILON:
        yield list(slices)
        return
    unit: list[Slice] = []
    for part in slices:
        if _height(_opening([part])) > height + EPSILON:
            message = msg("a table row, figure or warning is taller than a page")
            raise error("taller-than-a-page", message, msg("Shorten it."))
        if unit and _height(_opening([*unit, part])) > height + EPSILON:
            yield unit
            unit = []
        unit.append(part)
        if not part.keep:
            yield unit
            unit = []
    if unit:
        yield unit
