"""`list`."""

from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.messages.problems import Problem, Problems
from karutaprint.model.deck import Group
from karutaprint.model.options import Options


def list_groups(options: Options) -> tuple[tuple[Group, ...], tuple[Problem, ...]]:
    """The chosen groups, and any warnings."""
    problems = Problems()
    with problems.reporting():
        groups = select(load_deck(options, problems), options).groups
    return groups, problems.warnings
