"""The catalogue: a deck, its groups and their pairs of cards."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from karutaprint.messages.problems import Place
from karutaprint.model.text import Text, Translated, literal, sound, spoken

Kind = Literal["yomifuda", "efuda"]
KINDS: tuple[Kind, ...] = ("yomifuda", "efuda")
Fit = Literal["cover", "contain"]
CENTRE = (0.5, 0.5)


class Card(Struct, frozen=True, eq=False):
    """One pair: a yomifuda and its efuda."""

    id: str
    group: str
    place: Place
    yomifuda: Text
    efuda: Text = ()
    reading: Text = ()
    """What the reader says, where the yomifuda does not spell it out."""
    romaji: str = ""
    """The same in Latin letters, for the English rulebook."""
    english: Text = ()
    initial: Text = ()
    about: Translated = {}
    """What the efuda shows, for the rulebook's card list."""
    note: Translated = {}
    art: Path | None = None
    fit: Fit | None = None
    """`None` leaves it to the layout."""
    focus: tuple[float, float] = CENTRE
    """The point of the picture to keep in view, as fractions of its width and height."""

    @property
    def said(self) -> Text:
        return self.reading or literal(spoken(self.yomifuda))


class Group(Struct, frozen=True, eq=False):
    id: str
    cards: tuple[Card, ...]
    layout: str
    place: Place
    name: Translated = {}
    description: Translated = {}
    note: Translated = {}
    prefix: Text = ()
    """What the reader says first, to tell this group's cards from others that read the same."""
    prefix_romaji: str = ""


class Deck(Struct, frozen=True, eq=False):
    path: Path
    title: Translated
    groups: tuple[Group, ...]
    maker: Translated = {}
    players: Translated = {}
    """How many can play, for the box's lid."""
    logo: Path | None = None
    """A picture of the title, for the rulebook's cover and the box."""
    cover: Path | None = None
    """A picture for the box's lid."""
    rules: str = "karuta"
    """The name of the rulebook's template."""
    backs: str = "default"
    initials: bool = False
    example: tuple[str, ...] = ()
    """The cards that the players turn up in the rulebook's example."""
    illustrated: bool = False
    """Whether every efuda is meant to have a picture."""
    replaced: frozenset[str] = frozenset()
    """The ids of the cards whose pictures came from `--art`."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_of(self.groups)

    def groups_named(self, ids: Collection[str]) -> tuple[Group, ...]:
        return tuple(group for group in self.groups if group.id in ids)

    def group_of(self, card: Card) -> Group:
        return next(group for group in self.groups if group.id == card.group)


def cards_of(groups: Iterable[Group]) -> tuple[Card, ...]:
    return tuple(card for group in groups for card in group.cards)


def homophones(cards: Iterable[Card]) -> list[list[Card]]:
    """Each set of two or more cards that read the same."""
    by_sound = defaultdict(list)
    for card in cards:
        said = spoken(card.said)
        by_sound[sound(said) or said].append(card)
    return [alike for alike in by_sound.values() if len(alike) > 1]
