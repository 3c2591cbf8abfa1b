"""`list`."""

from karutaprint.load.deck import load_deck
from karutaprint.load.selection import select
from karutaprint.model.deck import Group
from karutaprint.model.options import Options
from karutaprint.model.problems import Problem, Problems


def list_groups(options: Options) -> tuple[tuple[Group, ...], tuple[Problem, ...]]:
    """The chosen groups, and any warnings."""
    problems = Problems()
    with problems.reporting():
        groups = select(load_deck(options, problems), options).groups
    return groups, problems.warnings
