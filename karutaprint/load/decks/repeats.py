"""Many rows with one fault make one message."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from karutaprint.messages.message import Message, plural, some_of
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems


@contextmanager
def once_each(problems: Problems, advise: Callable[[Problem], Message]) -> Iterator[Problems]:
    """Collect problems apart, and pass on one of each kind, with the hint that `advise` gives."""
    own = Problems()
    try:
        yield own
    finally:
        kinds = defaultdict(list)
        for problem in _all(own):
            kind = problem.code, problem.what.english, problem.advice.english, problem.field
            kinds[problem.file, *kind, problem.line is None and problem].append(problem)
        for first, *others in kinds.values():
            note = problems.warn if first.warning else problems.error
            place = Place(first.file, first.line, first.card, first.field)
            note(first.code, _with_others(first, others), advise(first), place)


def _all(problems: Problems) -> Sequence[Problem]:
    try:
        problems.stop_on_errors()
    except KarutaError as failure:
        return failure.problems
    return problems.warnings


def _with_others(first: Problem, others: Sequence[Problem]) -> Message:
    if not others:
        return first.what
    return plural(
        "{what}; {count} more row is like it, on line {lines}",
        "{what}; {count} more rows are like it, on lines {lines}",
        len(others),
        what=first.what,
        lines=some_of(dict.fromkeys(other.line for other in others), 50),
    )
