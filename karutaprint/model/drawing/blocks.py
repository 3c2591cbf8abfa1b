"""Running text: what a rulebook or a paper says, before it is broken into pages."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import KarutaError, error
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Size
from karutaprint.model.text import Text, plain

Align = Literal["start", "center", "end", "justify"]


class Heading(Struct, frozen=True):
    text: Text
    level: int = 1


class Paragraph(Struct, frozen=True):
    text: Text


class Figure(Struct, frozen=True):
    """Ready-made frames, one under another. A page may break between them."""

    rows: tuple[Frame, ...]
    cards: frozenset[str] = frozenset()
    """The ids of the pairs that it lists."""
    fill: Callable[[Size], Frame] | None = None
    """Draws in the room that is left below it, if it ends a page."""
    is_cover: bool = False
    """If so its page has no number."""

    def __repr__(self) -> str:
        return "a figure"


class Listing(Struct, frozen=True):
    items: "tuple[tuple[Block, ...], ...]"
    first_number: int | None = None
    """`None` for bullets."""


class Table(Struct, frozen=True):
    header: tuple[Text, ...]
    """Empty for a table whose first column holds the labels."""
    rows: tuple[tuple[Text | Figure, ...], ...]
    aligns: tuple[Align, ...] = ()


class Callout(Struct, frozen=True):
    blocks: "tuple[Block, ...]"
    warning: bool = False


class PageBreak(Struct, frozen=True):
    pass


Block = Heading | Paragraph | Figure | Listing | Table | Callout | PageBreak


def template_mistake(what: Message) -> KarutaError:
    hint = msg("The names that a template can use are listed in docs/layouts.md.")
    return error("template", what, hint)


class Rich(str):
    """Text as a template sees it: a plain string, which keeps its ruby when it is printed."""

    text: Text

    def __new__(cls, text: Text) -> "Rich":
        self = super().__new__(cls, plain(text))
        self.text = text
        return self
