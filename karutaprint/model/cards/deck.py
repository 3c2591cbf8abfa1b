"""The catalogue: a deck, its groups and their pairs of cards."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from karutaprint.messages.problems import Place, Problems
from karutaprint.model.cards.fields import NO_FIELDS, Fields, field_name
from karutaprint.model.text import Text, Translated, literal, match_key, sound, spoken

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
    art_page: int | None = None
    """Which page of a PDF, counted from 0. Without it, a PDF must have only one."""
    fit: Fit | None = None
    """`None` leaves it to the layout."""
    focus: tuple[float, float] = CENTRE
    """The point of the picture to keep in view, as fractions of its width and height."""
    fields: Fields = NO_FIELDS
    """All that was written for it. To put one on paper, use `field`."""

    def field(self, name: str, problems: Problems | None = None) -> Text:
        """Empty if there is none. Raises `KarutaError` for a mistake, and notes any warning."""
        return self.fields.checked(name, problems or Problems())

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
    syllabary: bool = False
    """Whether it is meant to have one card for each kana."""
    phrased: bool = False
    """Whether each yomifuda should have spaces between its phrases."""
    example: tuple[str, ...] = ()
    """The cards that the players turn up in the rulebook's example."""
    illustrated: bool = False
    """Whether every efuda is meant to have a picture."""
    replaced: frozenset[str] = frozenset()
    """The ids of the cards whose pictures came from `--art`."""
    columns: Mapping[str, str] = {}
    """Each field that the user filled, with its header or key as they spelled it.

    A column that gives a named field is listed under that name only.
    """

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_of(self.groups)

    def columns_besides(self, shown: Iterable[str]) -> tuple[str, ...]:
        """The headers of the filled columns that give none of these fields."""
        keys = {match_key(form) for name in shown for form in (name, field_name(name))}
        pairs = self.columns.items()
        used = {header for field, header in pairs if keys & {match_key(field), match_key(header)}}
        return tuple(
            header for header in dict.fromkeys(self.columns.values()) if header not in used
        )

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
