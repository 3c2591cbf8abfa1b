"""What a set comes to on paper: which cards, and what it takes to finish them."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from msgspec import Struct
from msgspec.structs import astuple

from karutaprint.model.cards.deck import KINDS, Card, Group, Kind
from karutaprint.model.geometry import Size
from karutaprint.model.printing.estimate import Estimate

MAX_COPIES = 500


class Selection(Struct, frozen=True):
    """The pairs that are being made."""

    cards: tuple[Card, ...]
    groups: tuple[Group, ...]
    """Empty for replacements."""
    copies: int = 1
    kinds: tuple[Kind, ...] = KINDS
    kinds_each: tuple[tuple[Kind, ...], ...] = ()
    """For each of `cards`, if some lack one of `kinds`."""

    @classmethod
    def together(cls, replacements: Sequence["Selection"]) -> "Selection":
        """As one run, so that they share their sheets."""
        if len(replacements) == 1:
            return replacements[0]
        pairs = (pair for one in replacements for pair in one.pairs for _ in range(one.copies))
        cards, kinds = zip(*pairs, strict=True)
        return cls(cards, (), kinds_each=kinds)

    @property
    def pairs(self) -> list[tuple[Card, tuple[Kind, ...]]]:
        """Each with those of its two cards that are made."""
        return [*zip(self.cards, self.kinds_each or repeat(self.kinds), strict=False)]

    @property
    def group_ids(self) -> tuple[str, ...]:
        return tuple(group.id for group in self.groups)

    @property
    def card_count(self) -> int:
        return sum(len(kinds) for _, kinds in self.pairs) * self.copies


class Totals(Struct, frozen=True):
    """The materials, for all copies."""

    cards: int = 0
    sheets: int = 0
    pouches: int = 0
    manual_sheets: int = 0
    box_sheets: int = 0
    leaflet_sheets: int = 0

    @property
    def has_papers(self) -> bool:
        return bool(self.manual_sheets or self.box_sheets or self.leaflet_sheets)

    @classmethod
    def of(cls, parts: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))


class Plan(Struct, frozen=True):
    selection: Selection
    totals: Totals
    finished: Size
    pouch: Size | None
    card_files: tuple[str, ...]
    manual_pages: int
    estimate: Estimate
    cuts: int
    """Straight cuts to make by hand, for all copies."""
