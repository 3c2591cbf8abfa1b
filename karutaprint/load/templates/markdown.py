"""The Markdown of a rendered template into blocks, with its placeholders filled."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import ceil

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.blocks import (
    Align,
    Block,
    Callout,
    Figure,
    Heading,
    Listing,
    PageBreak,
    Paragraph,
    Table,
)
from karutaprint.model.text import Span, Text, plain

# Unicode reserves U+FDD0 to U+FDD2 for a program's own use, so no text has them.
_PLACEHOLDER = "\ufdd0{}\ufdd1"
_MARKS = re.compile(r"(\*\*|<br>|\ufdd0\d+\ufdd1)")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_SOFT = "\ufdd2"
_WARNING = "[!WARNING]"
_NUMBERS = re.compile(r"\ufdd0(\d{1,9})\ufdd1")
_PAGE_BREAK = re.compile(r"\s*[-*_]{3,}\s*")
_PAGE_HEIGHT, _LINE_HEIGHT, _BYTES_IN_A_LINE = 177, 6.5, 105
"""An A5 page in millimetres, and a line in UTF-8, in which Japanese is wider as it is on paper."""
_ALIGNS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "end"}

# Bold is read here, not by the parser: CommonMark would not embolden **「札」**です.
_PARSER = (
    MarkdownIt("zero")
    .enable(["heading", "list", "blockquote", "table", "hr", "newline", "escape", "entity"])
    .disable("text_join")
)


def placeholder(index: int) -> str:
    return _PLACEHOLDER.format(index)


def estimated_pages(source: str, values: Sequence[Text | Figure]) -> int:
    """Roughly, and on the low side, but without parsing or typesetting anything."""
    pages, height = 0, 0.0
    for line in source.split("\n"):
        if _PAGE_BREAK.fullmatch(line):
            pages, height = pages + ceil(height / _PAGE_HEIGHT), 0
        elif line.strip():
            inside = [values[n] for n in map(int, _NUMBERS.findall(line)) if n < len(values)]
            figures = [value for value in inside if isinstance(value, Figure)]
            texts = (plain(value) for value in inside if not isinstance(value, Figure))
            text = "".join([_NUMBERS.sub("", line), *texts]).replace("<br>", "\n")
            lines = len(text.encode(errors="replace")) // _BYTES_IN_A_LINE + text.count("\n") + 1
            drawn = [sum(row.size.height for row in figure.rows) for figure in figures]
            side_by_side = line.lstrip("> ").startswith("|")
            height += max(
                lines * _LINE_HEIGHT, max(drawn, default=0) if side_by_side else sum(drawn)
            )
    return pages + ceil(height / _PAGE_HEIGHT)


def parse_markdown(
    source: str, values: Sequence[Text | Figure], find: Callable[[str], Place]
) -> list[Block]:
    """`find` says where a piece of the source was written."""
    return list(_Reader(source, values, find).blocks(SyntaxTreeNode(_PARSER.parse(source))))


class _Reader:
    def __init__(
        self, source: str, values: Sequence[Text | Figure], find: Callable[[str], Place]
    ) -> None:
        self._lines, self._values, self._find = source.split("\n"), values, find

    def blocks(self, parent: SyntaxTreeNode) -> Iterator[Block]:
        for node in parent.children:
            match node.type:
                case "heading":
                    yield Heading(_text_only(self._inline(node)), int(node.tag[1]))
                case "paragraph":
                    if (written := node.children[0].content).startswith("|"):
                        hint = msg("The second row, |---|---|, needs as many cells as the first.")
                        message = msg("this table cannot be read")
                        raise error("markdown", message, hint, self._find(written))
                    for part in self._inline(node):
                        yield part if isinstance(part, Figure) else Paragraph(part)
                case "bullet_list" | "ordered_list":
                    first = int(node.attrs.get("start", 1)) if node.tag == "ol" else None
                    yield Listing(tuple(tuple(self.blocks(item)) for item in node.children), first)
                case "blockquote":
                    yield self._callout(node)
                case "table":
                    yield self._table(node)
                case _:
                    yield PageBreak()

    def _callout(self, node: SyntaxTreeNode) -> Callout:
        blocks = list(self.blocks(node))
        if not (blocks and isinstance(first := blocks[0], Paragraph)):
            return Callout(tuple(blocks))
        if not first.text[0].text.startswith(_WARNING):
            return Callout(tuple(blocks))
        opening = first.text[0]._replace(text=first.text[0].text[len(_WARNING) :].lstrip())
        rest = tuple(span for span in (opening, *first.text[1:]) if span.text)
        return Callout((*([Paragraph(rest)] if rest else []), *blocks[1:]), warning=True)

    def _table(self, node: SyntaxTreeNode) -> Table:
        head, *rows = (row for section in node.children for row in section.children)
        for row in rows:
            written = self._lines[row.map[0]].lstrip("> ") if row.map else ""
            if len(_CELL_BORDER.findall(written.strip().strip("|"))) >= len(head.children):
                hint = msg("Remove one, or write \\| for a bar in the text.")
                message = msg("this row has more cells than the header")
                raise error("markdown", message, hint, self._find(written))
        header = tuple(_text_only(self._inline(cell)) for cell in head.children)
        return Table(
            header if any(header) else (),
            tuple(tuple(self._cell(cell) for cell in row.children) for row in rows),
            tuple(_ALIGNS.get(cell.attrs.get("style"), "start") for cell in head.children),
        )

    def _cell(self, node: SyntaxTreeNode) -> Text | Figure:
        parts = self._inline(node)
        return parts[0] if len(parts) == 1 else _text_only(parts)

    def _inline(self, node: SyntaxTreeNode) -> list[Text | Figure]:
        """Stretches of text, and the figures between them."""
        parts: list[list[Span] | Figure] = [[]]
        bold, opened_in = False, ""
        for token in node.children[0].children:
            pieces = _MARKS.split(token.content) if token.type == "text" else [""]
            for index, piece in enumerate(pieces):
                found: Text | Figure = ()
                if piece == "**":
                    bold, opened_in = not bold, "".join(pieces[index:])
                elif piece == "<br>":
                    found = (Span("\n"),)
                elif _MARKS.fullmatch(piece) and int(piece[1:-1]) < len(self._values):
                    found = self._values[int(piece[1:-1])]
                elif token.type == "text":
                    found = self._ruby(piece)
                else:
                    breaks = {"softbreak": _SOFT, "hardbreak": "\n"}
                    found = (Span(breaks.get(token.type, token.content)),)
                if isinstance(found, Figure):
                    parts += [found, []]
                elif isinstance(parts[-1], list):
                    parts[-1] += (span._replace(bold=True) if bold else span for span in found)
        if bold:
            hint = msg("Close it, or write \\*\\* for the stars.")
            raise error("markdown", msg("a ** is not closed"), hint, self._find(opened_in))
        joined = (part if isinstance(part, Figure) else _joined(part) for part in parts)
        return [part for part in joined if isinstance(part, Figure) or plain(part).strip()]

    def _ruby(self, text: str) -> Text:
        try:
            return parse_ruby(text)
        except KarutaError as failure:
            raise failure.at(self._find(text)) from None


def _joined(spans: list[Span]) -> Text:
    """Run neighbours together. A line end is a space in English and nothing in Japanese."""
    joined: list[Span] = []
    for index, span in enumerate(spans):
        if span.text == _SOFT:
            around = plain(tuple(joined))[-1:] + plain(tuple(spans[index + 1 : index + 2]))[:1]
            if len(around) < 2 or "\n" in around or max(around) >= "\u2e80":
                continue
            span = span._replace(text=" ")
        if joined and not (span.ruby or joined[-1].ruby) and span.bold == joined[-1].bold:
            span = span._replace(text=joined.pop().text + span.text)
        joined.append(span)
    return tuple(joined)


def _text_only(parts: Sequence[Text | Figure]) -> Text:
    if any(isinstance(part, Figure) for part in parts):
        message = msg("a figure shares a heading or a table cell with something else")
        raise error(
            "markdown", message, msg("Give the figure a paragraph or a table cell to itself.")
        )
    return tuple(span for part in parts if not isinstance(part, Figure) for span in part)
