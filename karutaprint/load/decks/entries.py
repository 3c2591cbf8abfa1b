"""What a deck file and an `art.yaml` may say. Tables are read into the same records."""

from collections.abc import Mapping
from typing import Annotated

from karutaprint.messages.problems import Problem
from karutaprint.model import values
from karutaprint.model.cards.deck import CENTRE, Fit
from karutaprint.model.layout import Record, Wording

Focus = Annotated[tuple[float, float], values.focus]


class CardEntry(Record, frozen=True, kw_only=True):
    """Its keys are the built-in fields, with their types."""

    id: str = ""
    yomifuda: str = ""
    efuda: str = ""
    reading: str = ""
    romaji: str = ""
    english: str = ""
    initial: str = ""
    about: Wording = {}
    note: Wording = {}
    art: str = ""
    fit: Fit | None = None
    focus: Focus = CENTRE
    name: str = ""
    explanation: str = ""
    translation: str = ""
    poet: str = ""
    lower: str = ""
    kimariji: str = ""
    fields: dict[str, str] = {}


class RowEntry(CardEntry, frozen=True, kw_only=True):
    """A card from a table."""

    group: str = ""
    cells: Mapping[str, str] = {}
    """The text of every field."""
    faults: Mapping[str, Problem] = {}
    """What is wrong with any of them, in case it is shown."""


class GroupEntry(Record, frozen=True, kw_only=True):
    id: str = ""
    name: Wording = {}
    description: Wording = {}
    note: Wording = {}
    layout: str = ""
    prefix: str = ""
    prefix_romaji: str = ""
    cards: tuple[CardEntry, ...]


class DeckFile(Record, frozen=True, kw_only=True):
    title: Wording = {}
    maker: Wording = {}
    players: Wording = {}
    logo: str = ""
    cover: str = ""
    style: str = ""
    layout: str = ""
    backs: str = ""
    rules: str = "karuta"
    initials: bool | None = None
    art: str | None = None
    example: tuple[str, ...] = ()
    cards: tuple[CardEntry, ...] = ()
    groups: tuple[GroupEntry, ...] = ()


class Cropping(Record, frozen=True, kw_only=True):
    fit: Fit | None = None
    focus: Focus | None = None


class ArtFile(Record, frozen=True, kw_only=True):
    fit: Fit | None = None
    cards: dict[str, Cropping] = {}
