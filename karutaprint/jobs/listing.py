"""`list`."""

from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.problems import Problem, reporting
from karutaprint.model.deck import Group


def list_groups(
    session: Session, choices: Choices
) -> tuple[tuple[Group, ...], tuple[Problem, ...]]:
    """The chosen groups, and any warnings."""
    with reporting() as problems:
        request = load_request(session.workspace, "list", choices, problems)
        deck = load_deck(session.workspace, request.source, problems)
        groups = select(deck, request.wanted).groups
    return groups, problems.warnings
