"""A deck with all that its cards are drawn from, and the pieces that they come to."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from karutaprint.model.cards.deck import Card, Deck, Kind
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Frame, Outline, Picture
from karutaprint.model.geometry import KARUTA, Size
from karutaprint.model.layout import Back, CardLayout


class CardStyle(Struct, frozen=True):
    """The choices that change what is on a card."""

    size: Size = KARUTA
    font: Path | None = None
    """A font file, or the name of a role or an installed family, to put in front of every role."""
    initials: bool | None = None
    """`None` leaves it to the deck."""


class Project(Struct, frozen=True, eq=False):
    deck: Deck
    cards: tuple[Card, ...]
    """The cards that a job wants. Only their layouts and pictures are loaded."""
    style: CardStyle
    layouts: Mapping[str, CardLayout]
    """By name."""
    back_layout: CardLayout
    fonts: Fonts
    card_fonts: Fonts
    """`fonts` and the layouts' own roles, with the style's font in front."""
    pictures: Mapping[str, Picture]
    """By card id."""
    logo: Picture | None = None
    cover: Picture | None = None
    sought: Mapping[str, tuple[str, ...]] = {}
    """The roles that looked among the installed fonts, and the families that they looked for."""

    @property
    def faces(self) -> dict[str, str]:
        """For each role that the cards set text in, the name and version of its first face."""
        layouts = (*self.layouts.values(), self.back_layout)
        boxes = (box for layout in layouts for box in layout.boxes if "never" not in box.when)
        roles = {box.font for box in boxes if box.text or box.field not in (None, "art")}
        return {role: self.card_fonts[role][0].edition for role in sorted(roles)}

    @property
    def rulebook_fonts(self) -> Fonts:
        """`fonts`, then the cards' faces, so that it can list whatever the cards can say."""
        spare = [face for family in self.card_fonts.values() for face in family]
        return {role: tuple(dict.fromkeys([*own, *spare])) for role, own in self.fonts.items()}

    @property
    def backs(self) -> Mapping[Kind, Back]:
        """The backs' patterns, which also cover the rulebook and the box."""
        return self.back_layout.patterns

    def pattern_of(self, card: Card, kind: Kind) -> Back:
        return self.back_layout.for_group(card.group).patterns[kind]

    @property
    def initials(self) -> bool:
        return self.deck.initials if self.style.initials is None else self.style.initials

    @property
    def replaced(self) -> tuple[str, ...]:
        """The wanted cards whose pictures came from `--art`."""
        return tuple(card.id for card in self.cards if card.id in self.deck.replaced)


class Piece(Struct, frozen=True, eq=False):
    """One physical card."""

    card: Card
    kind: Kind
    front: Frame
    """At the trimmed size, and drawn out to the bleed."""
    back: Frame | None
    """Larger than the card, and centred behind it."""
    outline: Outline
    """With its corners rounded."""
    over_back: Frame
    """What the back has besides its pattern."""


Pieces = Mapping[tuple[Card, Kind], Piece]
