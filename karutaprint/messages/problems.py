"""Mistakes in the input: where they are, and how to mend them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace


class Place(Struct, frozen=True):
    """Where something was written."""

    file: Path | None = None
    line: int | None = None
    card: str | None = None


NOWHERE = Place()


class Problem(Struct, frozen=True):
    """One error or warning, in words for the person who can mend it."""

    message: str
    hint: str = ""
    file: Path | None = None
    line: int | None = None
    card: str | None = None
    warning: bool = False

    def at(self, place: Place) -> "Problem":
        """This problem with `place` filled in, unless it already names a file."""
        if self.file is not None:
            return replace(self, card=self.card or place.card)
        return replace(self, file=place.file, line=place.line, card=self.card or place.card)

    def __str__(self) -> str:
        parts = []
        if self.file is not None:
            parts.append(f"{self.file}:{self.line}" if self.line else str(self.file))
        if self.card:
            parts.append(f"card {self.card}")
        text = ": ".join([*parts, self.message])
        return f"{text}\n  hint: {self.hint}" if self.hint else text


class KarutaError(Exception):
    """The job cannot be done. `problems` says why, and includes any warnings."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(message: str, hint: str, place: Place = NOWHERE) -> KarutaError:
    """An exception that carries one problem."""
    return KarutaError(Problem(message, hint).at(place))


def choices_hint(word: str, choices: Iterable[str]) -> str:
    """Name the choice that `word` most resembles, and list the choices."""
    from difflib import get_close_matches

    known = list(choices)
    listed = ", ".join(known if len(known) <= 30 else [*known[:8], "…", known[-1]])
    close = get_close_matches(word, known, n=1, cutoff=0.7)
    return (f"Did you mean {close[0]}? " if close else "") + f"Choose from: {listed}."


def excerpt(text: str, limit: int = 40) -> str:
    """A user's text, quoted and cut short for a message."""
    flat = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f'"{flat}…"' if len(text) > limit else f'"{flat}"'


class Problems:
    """Collects problems, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def error(self, message: str, hint: str, place: Place = NOWHERE) -> None:
        self._found[Problem(message, hint).at(place)] = None

    def warn(self, message: str, hint: str, place: Place = NOWHERE) -> None:
        self._found[Problem(message, hint, warning=True).at(place)] = None

    @contextmanager
    def collecting(self, place: Place = NOWHERE, prefix: str = "") -> Iterator[None]:
        """Note a `KarutaError` raised in the block, at `place`, and carry on after the block."""
        try:
            yield
        except KarutaError as failure:
            for problem in failure.problems:
                self._found[replace(problem.at(place), message=prefix + problem.message)] = None

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Make a `KarutaError` raised in the block carry everything found so far."""
        with self.collecting():
            yield
        self.stop_on_errors()

    def stop_on_errors(self) -> None:
        if self.has_errors:
            ordered = sorted(self._found, key=lambda p: (p.warning, str(p.file or ""), p.line or 0))
            raise KarutaError(*ordered)

    @property
    def has_errors(self) -> bool:
        return any(not problem.warning for problem in self._found)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self._found if problem.warning)
