"""What the reader page is told besides the cards, and what a shop's picture is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from karutaprint.model.cards.deck import Card, Group
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Point


class Recording(NamedTuple):
    media_type: str
    data: bytes


class Reading(Struct, frozen=True):
    recordings: Mapping[Card | Group, Recording]
    """A group's is of its prefix."""
    calls_from_table: bool
    """Whether the deck's rules have the reader call only a card that is on the table."""


class Solid(NamedTuple):
    """Something in a scene that hides what is under it, and casts a shadow round itself."""

    edge: tuple[Point, ...]
    lift: float
    """How far its shadow falls."""
    light: float = 1
    """Less for a side that is turned from the light."""


class Scene(NamedTuple):
    frame: Frame
    solids: tuple[Solid, ...]
    """In paint order."""
