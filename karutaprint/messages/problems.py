"""Mistakes in the input: where they are, and how to mend them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from karutaprint.messages.language import user_language
from karutaprint.messages.message import Message, Speller, as_flag, msg, plural, some_of

_BLANK = re.compile(r"\{(\w+)(?::[^{}]*)?\}(?: ?(?:dpi|pt|mm|MB|%))?")
"""With its unit, if that is the same in every language."""
_MOST_LISTED = 500


class Place(Struct, frozen=True):
    """Where something was written."""

    file: Path | None = None
    line: int | None = None
    card: str | None = None
    field: str | None = None


NOWHERE = Place()


class Problem(Struct, frozen=True):
    """One error or warning. `str` gives it with its place and hint, in the user's language."""

    code: str
    """Names the kind of problem, such as `no-glyph`. Go by this, never by the words."""
    what: Message
    advice: Message
    file: Path | None = None
    line: int | None = None
    card: str | None = None
    field: str | None = None
    warning: bool = False
    gathered: "tuple[Problem, ...]" = ()
    """If this warning stands for several alike, each of them. Its own place is the first's."""

    @property
    def message(self) -> str:
        """What is wrong, in English."""
        return self.what.text()

    @property
    def hint(self) -> str:
        """How to mend it, in English."""
        return self.advice.text()

    @property
    def arguments(self) -> Mapping[str, object]:
        """The values that the message names."""
        return dict((self.gathered[0] if self.gathered else self).what.arguments)

    def at(self, place: Place) -> "Problem":
        """This problem with what it lacks of a place taken from `place`."""
        file, line = (place.file, place.line) if self.file is None else (self.file, self.line)
        card, field = self.card or place.card, self.field or place.field
        return replace(self, file=file, line=line, card=card, field=field)

    def text(self, lang: str, spell: Speller = as_flag) -> str:
        parts = (
            f"{self.file}:{self.line}" if self.file and self.line else str(self.file or ""),
            self.card and msg("card {id}", id=self.card).text(lang),
            self.field,
            self.what.text(lang, spell),
        )
        hint = msg("hint: {advice}", advice=self.advice).text(lang, spell)
        return f"{': '.join(filter(None, parts))}\n  {hint}"

    def __str__(self) -> str:
        return self.text(user_language())


class KarutaError(Exception):
    """The job cannot be done. `problems` says why, and includes any warnings."""

    def __init__(self, problem: Problem, *more: Problem) -> None:
        super().__init__(problem, *more)
        self.problems = (problem, *more)

    def at(self, place: Place) -> "KarutaError":
        return KarutaError(*(problem.at(place) for problem in self.problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(code: str, what: Message, advice: Message, place: Place = NOWHERE) -> KarutaError:
    """An exception that carries one problem."""
    return KarutaError(Problem(code, what, advice).at(place))


class Problems:
    """Collects the problems of one job, so that it reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def error(self, code: str, what: Message, advice: Message, place: Place = NOWHERE) -> None:
        self._found[Problem(code, what, advice).at(place)] = None

    def warn(self, code: str, what: Message, advice: Message, place: Place = NOWHERE) -> None:
        self._found[Problem(code, what, advice, warning=True).at(place)] = None

    @contextmanager
    def collecting(self, place: Place = NOWHERE) -> Iterator[None]:
        """Note a `KarutaError` raised in the block, at `place`, and carry on after the block."""
        try:
            yield
        except KarutaError as failure:
            for problem in failure.problems:
                self._found |= {each.at(place): None for each in problem.gathered or [problem]}

    def stop_on_errors(self) -> None:
        if self.has_errors:
            raise KarutaError(*self.every)

    @property
    def every(self) -> tuple[Problem, ...]:
        """The errors and then the warnings, each in the order of their places."""
        found = (*(problem for problem in self._found if not problem.warning), *self.warnings)
        return tuple(sorted(found, key=lambda p: (p.warning, str(p.file or ""), p.line or 0)))

    @property
    def has_errors(self) -> bool:
        return any(not problem.warning for problem in self._found)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """Those that differ only in their places and figures are gathered into one."""
        kinds: dict[tuple[str, str, str], list[Problem]] = {}
        for problem in list(self._found):
            if problem.warning:
                kind = problem.code, problem.what.english, problem.advice.english
                kinds.setdefault(kind, []).append(problem)
        return tuple(map(_gathered, kinds.values()))


def _gathered(alike: Sequence[Problem]) -> Problem:
    first, *others = alike
    if not others:
        return first
    in_what = _differing(problem.what for problem in alike)
    in_advice = _differing(problem.advice for problem in alike) - in_what

    def entry(problem: Problem) -> object:
        file, line, card = problem.file, problem.line, problem.card
        if file and first.file and file.parent == first.file.parent:
            file = Path(file.name)
        head, *details = [
            *([f"{file}:{line}" if line else str(file)] if file else []),
            *([msg("card {id}", id=card)] if card and not (file and file.stem == card) else []),
            *([problem.field] if problem.field and problem.field != first.field else []),
            *_blanks(problem.what, in_what),
            *_blanks(problem.advice, in_advice),
        ] or [problem.what]
        return msg("{place} ({details})", place=head, details=tuple(details)) if details else head

    what = plural(
        "{what}; the same in {count} more place: {places}",
        "{what}; the same in {count} more places: {places}",
        len(others),
        what=first.what,
        places=some_of(map(entry, others), _MOST_LISTED),
    )
    return replace(first, what=what, gathered=tuple(alike))


def _differing(messages: Iterable[Message]) -> set[str]:
    """The names of the blanks that are not filled alike in them all."""
    first, *others = (dict(message.arguments) for message in messages)
    return {name for other in others for name in other if other[name] != first.get(name)}


def _blanks(message: Message, names: set[str]) -> list[Message]:
    found = {blank[1]: blank[0] for blank in _BLANK.finditer(message.english) if blank[1] in names}
    return [Message(blank, message.arguments) for blank in found.values()]


@contextmanager
def reporting() -> Iterator[Problems]:
    """A block that ends, if it has met any error, in one `KarutaError` with all that it found."""
    problems = Problems()
    with problems.collecting():
        yield problems
    problems.stop_on_errors()
