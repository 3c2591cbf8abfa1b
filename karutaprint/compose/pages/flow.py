"""Blocks into slices: the strips of a page between which it may break."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from karutaprint.compose.drawing.lettering import CREAM, INDIGO, INK, RED
from karutaprint.compose.drawing.shapes import ellipse, line, rectangle
from karutaprint.compose.pages.table import set_table
from karutaprint.model.drawing.blocks import (
    Block,
    Callout,
    Figure,
    Heading,
    Listing,
    PageBreak,
    Paragraph,
    Table,
)
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import POINTS_PER_MM, SMALLEST_TYPE, Rect, Size
from karutaprint.model.text import Text, literal, plain
from karutaprint.typeset.lines import RUBY_LEADING, set_lines, set_paragraph
from karutaprint.typeset.style import TextStyle, Voice

_WARNING_PAPER = "#fdeeea"
_SHORT_PARAGRAPH = 4
_SHORT_TABLE = 8
_SMALLEST_IN_TABLES = 7.01 / POINTS_PER_MM
_NOTE_MARK = re.compile(r"[※*]\d*[ \u3000]")


class Slice(NamedTuple):
    frame: Frame
    before: float = 0
    after: float = 0
    keep: bool = False
    """Whether it stays on a page with the next slice."""
    header: Frame | None = None
    """Repeated above it if it starts a page."""
    heading: tuple[int, str] | None = None
    ends_page: bool = False
    fill: Callable[[Size], Frame] | None = None
    is_cover: bool = False


def stack(slices: Iterable[Slice], width: float) -> Frame:
    """One under another, with no page breaks."""
    items, y, after = [], 0.0, None
    for part in slices:
        y += 0 if after is None else max(after, part.before)
        items.append(part.frame.at(0, y))
        y, after = y + part.frame.size.height, part.after
    return Frame(Size(width, y), tuple(items))


class Flow(NamedTuple):
    """Sets blocks in a column. Spacing is in proportion to `size`, the size of the body text."""

    fonts: Fonts
    width: float
    size: float
    leading: float
    smallest: float = SMALLEST_TYPE
    """For ruby."""

    @property
    def body(self) -> TextStyle:
        return self.style("sans", 1, INK, self.leading)

    def style(self, role: str, scale: float, colour: str, leading: float) -> TextStyle:
        size = self.size * scale
        voice = Voice(
            self.fonts[role], self.fonts["bold"], ruby_size=max(0.5, self.smallest / size)
        )
        return TextStyle(voice, size, colour, leading)

    def slices(self, blocks: Sequence[Block]) -> list[Slice]:
        found: list[Slice] = []
        for index, block in enumerate(blocks):
            if isinstance(block, Figure) and not block.rows:
                if found and block.fill:
                    found[-1] = found[-1]._replace(fill=block.fill)
                continue
            # The line that introduces a list, table or figure stays with it.
            introduced = isinstance(block, Listing | Table | Figure)
            if found and introduced and isinstance(blocks[index - 1], Paragraph):
                found[-1] = found[-1]._replace(keep=True)
            if not isinstance(block, PageBreak):
                found += self._block(block)
            elif found:
                found[-1] = found[-1]._replace(ends_page=True, keep=False)
        return found

    def _block(
        self, block: Heading | Paragraph | Figure | Listing | Table | Callout
    ) -> list[Slice]:
        match block:
            case Heading():
                return [self._heading(block)]
            case Paragraph():
                lines = self._lines(block.text)
                # No line is left alone at the foot or the head of a page, and a few stay together.
                count = len(lines)
                kept = range(count - 1) if count <= _SHORT_PARAGRAPH else (0, count - 2)
                parts = [Slice(frame, keep=index in kept) for index, frame in enumerate(lines)]
                return _spaced(parts, 0, 0.55 * self.size)
            case Figure():
                rows = [
                    Slice(row.narrowed(self.width), after=0.5 * self.size, is_cover=block.is_cover)
                    for row in block.rows
                ]
                return _spaced(rows, 0.5 * self.size, 0.9 * self.size)
            case Listing():
                return self._listing(block)
            case Table():
                return self._table(block)
        return self._callout(block)

    def _lines(self, text: Text) -> Sequence[Frame]:
        """A note hangs from its mark."""
        if not (text and not text[0].ruby and (mark := _NOTE_MARK.match(text[0].text))):
            return set_lines(text, self.body, self.width, "justify")
        rest = text[0]._replace(text=text[0].text[mark.end() :])
        text, indent = (rest, *text[1:]) if rest.text else text[1:], 2.1 * self.size
        lines = set_lines(text, self.body, max(self.size, self.width - indent), "justify")
        hung = set_paragraph(literal(mark[0].strip()), self.body, self.width)
        return [
            Frame(
                Size(self.width, frame.size.height),
                (frame.at(indent, 0),)
                if index
                else (hung.at(0, frame.size.height - hung.size.height), frame.at(indent, 0)),
            )
            for index, frame in enumerate(lines)
        ]

    def _heading(self, heading: Heading) -> Slice:
        em, major = self.size, heading.level == 1
        style = self.style("bold", 1.5 if major else 1.12, INDIGO, RUBY_LEADING)
        indent = 1.15 * em if major else 0
        text = set_paragraph(heading.text, style, self.width - indent)
        height = text.size.height
        items: list[Item] = [text.at(indent, 0)]
        if major:
            items.append(
                Shape(rectangle(Rect(0, 0.5 * em, 0.45 * em, height - em), 0.12 * em), RED)
            )
            items.append(line((0, height), (self.width, height), colour=INDIGO, width=0.3))
        frame = Frame(Size(self.width, height), tuple(items))
        before, after = (2 * em, 0.8 * em) if major else (1.1 * em, 0.2 * em)
        return Slice(frame, before, after, keep=True, heading=(heading.level, plain(heading.text)))

    def _listing(self, listing: Listing) -> list[Slice]:
        numbered = listing.first_number is not None
        indent = self.size * (2 if numbered else 1)
        inner = self._replace(width=max(self.size, self.width - indent))
        found: list[Slice] = []
        for number, blocks in enumerate(listing.items, start=listing.first_number or 0):
            parts = inner.slices(blocks) or [Slice(Frame(Size(0, self.size * self.leading)))]
            marker = self._marker(number if numbered else None)
            for index, part in enumerate(_spaced(parts, 0, 0.35 * self.size)):
                items = (*(() if index else marker), part.frame.at(indent, 0))
                frame = Frame(Size(self.width, part.frame.size.height), items)
                found.append(part._replace(frame=frame, header=None))
        return _spaced(found, 0, 0.7 * self.size)

    def _marker(self, number: int | None) -> tuple[Item, ...]:
        em, middle = self.size, self.size * self.leading / 2
        if number is None:
            return (Shape(ellipse(Rect(0.35 * em, middle, 0, 0).grown(0.17 * em)), RED),)
        disc = Rect(0.7 * em, middle, 0, 0).grown(0.68 * em)
        style = TextStyle(Voice(self.fonts["bold"]), em * (0.88 if number < 10 else 0.7), WHITE, 1)
        digits = set_paragraph(literal(str(number)), style, 4 * em, "center")
        return Shape(ellipse(disc), INDIGO), digits.centred_on(disc)

    def _table(self, table: Table) -> list[Slice]:
        style = self.style(
            "sans", max(0.95, _SMALLEST_IN_TABLES / self.size), INK, self.leading - 0.1
        )
        header, rows = set_table(table, style, self.width)
        whole = len(rows) <= _SHORT_TABLE and sum(row.size.height for row in rows) < 25 * self.size
        parts = [
            Slice(
                row,
                header=header,
                keep=index < len(rows) - 1 and (whole or index in (0, len(rows) - 2)),
            )
            for index, row in enumerate(rows)
        ]
        return _spaced(
            [Slice(header, keep=True), *parts] if header else parts, 0.4 * self.size, self.size
        )

    def _callout(self, callout: Callout) -> list[Slice]:
        """A panel, built in strips so that one which is taller than a page can break."""
        em, paper = self.size, _WARNING_PAPER if callout.warning else CREAM
        indent = em * (5.2 if callout.warning else 1.3)
        parts = self._replace(width=max(em, self.width - indent - em)).slices(callout.blocks)
        edge, found, after = RED if callout.warning else INDIGO, [], 0.0
        for index, part in enumerate(parts):
            top = max(after, part.before) if index else 0.7 * em
            last = index == len(parts) - 1
            strip = Size(self.width, top + part.frame.size.height + 0.7 * em * last)
            # Each strip overlaps the next, so that no hairline shows between them.
            area = Rect(0, 0, self.width, strip.height + 0.1 * (not last))
            items = (
                Shape(rectangle(area), paper),
                Shape(rectangle(area._replace(width=0.35 * em)), edge),
            )
            found.append(Slice(Frame(strip, (*items, part.frame.at(indent, top))), keep=not last))
            after = part.after
        if callout.warning and found:
            panel = stack(found, self.width)
            border = Shape(rectangle(panel.size.rect), stroke=RED, width=0.6)
            sign = _warning_sign(Rect(2.75 * em, panel.size.height / 2, 0, 0).grown(1.5 * em))
            found = [Slice(Frame(panel.size, (*panel.items, border, *sign)))]
        return _spaced(found, 0.8 * em, em)


def _spaced(parts: list[Slice], before: float, after: float) -> list[Slice]:
    if parts:
        parts[0] = parts[0]._replace(before=before)
        parts[-1] = parts[-1]._replace(after=after)
    return parts


def _warning_sign(box: Rect) -> list[Item]:
    x, unit = box.centre[0], box.height / 10
    triangle = (x, box.y + unit), (box.right, box.bottom - unit), (box.x, box.bottom - unit), ()
    stem = (x, box.y + 3.4 * unit), (x, box.y + 6 * unit)
    return [
        Shape(triangle, RED, RED, unit, round_ends=True),
        Shape(stem, stroke=WHITE, width=1.1 * unit, round_ends=True),
        Shape(ellipse(Rect(x, box.y + 7.8 * unit, 0, 0).grown(0.68 * unit)), WHITE),
    ]
