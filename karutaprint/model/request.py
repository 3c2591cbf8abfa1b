"""What a job is asked to read, and which of its cards to make or show."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from karutaprint.model.cards.deck import KINDS, Kind


class DeckSource(Struct, frozen=True):
    path: Path | None = None
    """`None` for the bundled deck."""
    columns: tuple[tuple[str, str], ...] = ()
    """Fields, each with its column: a header, `A+B`, `#2`, or nothing for none."""
    columns_given: bool = False
    """Whether they were chosen for this run, and so may not be passed over."""
    art: Path | None = None
    excel_ruby: bool = False
    """Whether the furigana that a workbook stores become ruby."""
    art_by: Literal["id", "text", "order"] = "id"
    style: str | None = None
    """It overrides the deck's own style and layouts."""
    headers: Mapping[str, tuple[str, ...]] = {}
    """Further headers for fields, used where a table has none of a field's own."""


class Wanted(Struct, frozen=True):
    """Groups and cards as a person named them."""

    groups: tuple[str, ...] = ("all",)
    cards: tuple[str, ...] = ()
    copies: int = 1
    kinds: tuple[Kind, ...] = KINDS


class View(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    guides: bool
    dpi: int | None
    back: bool
