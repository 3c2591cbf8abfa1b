"""What a job is asked to read, and which of its cards to make or show."""

from pathlib import Path

from msgspec import Struct

from karutaprint.model.deck import Kind


class DeckSource(Struct, frozen=True):
    path: Path | None = None
    """`None` for the bundled deck."""
    columns: tuple[tuple[str, str], ...] = ()
    """Fields, each with the header of its column."""
    columns_given: bool = False
    """Whether they were chosen for this run, and so may not be passed over."""
    art: Path | None = None


class Wanted(Struct, frozen=True):
    """Groups and cards as a person named them."""

    groups: tuple[str, ...] = ("all",)
    cards: tuple[str, ...] = ()
    copies: int = 1


class View(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    guides: bool
    dpi: int | None
