"""`list`."""

from collections.abc import Mapping
from typing import NamedTuple

from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.problems import Problem, reporting
from karutaprint.model.cards.deck import Card, Group
from karutaprint.model.cards.wording import CardWording
from karutaprint.model.text import plain

_ALWAYS_COMPUTED = ("initial", "kimariji")


class Listed(NamedTuple):
    groups: tuple[Group, ...]
    fields: Mapping[Card, Mapping[str, str]]
    """Every column, and what is computed where it has none."""
    warnings: tuple[Problem, ...]


def list_groups(session: Session, choices: Choices) -> Listed:
    with reporting() as problems:
        request = load_request(session.workspace, "list", choices, problems)
        deck = load_deck(session.workspace, request.source, problems)
        selection, wording = select(deck, request.wanted), CardWording(deck, problems)
        fields = {
            card: {name: plain(text) for name, text in card.fields.items()}
            | {n: plain(card.fields.get(n) or wording.field(card, n)) for n in _ALWAYS_COMPUTED}
            for card in selection.cards
        }
    return Listed(selection.groups, fields, problems.warnings)
