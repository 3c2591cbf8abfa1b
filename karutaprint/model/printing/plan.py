"""What a set comes to on paper: where each card is printed, and what it takes to finish."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from karutaprint.model.deck import Card, Group, Kind
from karutaprint.model.drawing.document import Page
from karutaprint.model.geometry import Rect, Size


class Selection(Struct, frozen=True):
    """The pairs that are being made."""

    cards: tuple[Card, ...]
    groups: tuple[Group, ...]
    """Empty for replacements."""
    copies: int = 1

    @property
    def card_count(self) -> int:
        return 2 * len(self.cards) * self.copies


class Spot(Struct, frozen=True):
    """Where one side of a card lies on its page."""

    trim: Rect
    rotation: int


class Slot(Struct, frozen=True):
    card: str
    kind: Kind
    front: Spot
    back: Spot | None


class Sheet(Struct, frozen=True):
    """One piece of paper. When it is folded, the backs are on the front page."""

    front: Page
    back: Page | None
    slots: tuple[Slot, ...]


class Totals(Struct, frozen=True):
    """The materials, for all copies."""

    cards: int = 0
    sheets: int = 0
    pouches: int = 0
    manual_sheets: int = 0
    box_sheets: int = 0

    @classmethod
    def of(cls, parts: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))


class Plan(Struct, frozen=True):
    selection: Selection
    totals: Totals
    finished: Size
    pouch: Size | None
    card_files: tuple[str, ...]
    manual_pages: int = 0
