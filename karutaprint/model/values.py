"""Small values as people type them. Each parser raises `BadValueError`, saying what it expects."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TypeVar

from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import NOWHERE, Place, error
from karutaprint.model.geometry import MM_PER_INCH, PAPERS, SMALLEST_CARD, Size
from karutaprint.model.text import match_key

T = TypeVar("T")

_MM_PER_UNIT = {"": 1, "mm": 1, "cm": 10, "in": MM_PER_INCH, "pt": MM_PER_INCH / 72, "q": 0.25}
_LENGTH = re.compile(r"([-+]?(?:\d{1,4}(?:\.\d*)?|\.\d+)) *(mm|cm|in|pt|q|)")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class BadValueError(ValueError):
    def __init__(self, advice: Message) -> None:
        self.advice = advice


def parsed(name: str | Message, text: str, parse: Callable[[str], T], place: Place = NOWHERE) -> T:
    """Raises `KarutaError` about the key, option or column `name`."""
    try:
        return parse(text)
    except BadValueError as failure:
        message = msg("{name} cannot be {value}", name=name, value=excerpt(text))
        message = message if text else msg("{name} is empty", name=name)
        raise error("bad-value", message, failure.advice, place) from None


def length(text: str) -> float:
    """Millimetres, unless another unit is given."""
    found = _LENGTH.fullmatch(match_key(text))
    if not found:
        raise BadValueError(msg("Give a length such as 3, 3mm or 12pt."))
    return float(found[1]) * _MM_PER_UNIT[found[2]]


def length_between(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not low <= (value := length(text)) <= high:
            raise BadValueError(
                msg("Give a length from {low:g} to {high:g} mm.", low=low, high=high)
            )
        return value

    return parse


def number_between(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with suppress(ValueError):
            if low <= (value := float(match_key(text))) <= high:
                return value
        raise BadValueError(msg("Give a number from {low:g} to {high:g}.", low=low, high=high))

    return parse


def count_between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        found = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", match_key(text))
        if not found or not low <= int(found[1]) <= high:
            raise BadValueError(
                msg("Give a whole number from {low} to {high}.", low=low, high=high)
            )
        return int(found[1])

    return parse


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if match_key(text) not in choices:
            raise BadValueError(msg("Give one of {choices}.", choices=tuple(choices)))
        return match_key(text)

    return parse


def switch(text: str) -> bool:
    if match_key(text) not in _SWITCH:
        raise BadValueError(msg("Give true or false."))
    return _SWITCH[match_key(text)]


def names(text: str) -> tuple[str, ...]:
    """A list separated by any kind of comma."""
    found = tuple(name for part in re.split("[,，、､]", text) if (name := part.strip()))
    if not found:
        raise BadValueError(msg("Give one or more names, separated by commas."))
    return found


def _two(text: str, separators: str, advice: Message) -> tuple[float, float]:
    try:
        first, second = map(length, re.split(f"[{separators}]", match_key(text)))
    except ValueError:
        raise BadValueError(advice) from None
    return first, second


def size(text: str) -> Size:
    advice = msg("Give width x height such as 52x73, each from 20 to 1000 mm.")
    found = Size(*_two(text, "x×*,", advice))
    if min(found) < SMALLEST_CARD or max(found) > 1000:
        raise BadValueError(advice)
    return found


def card_size(text: str) -> Size | str:
    if match_key(text) == "full":
        return "full"
    with suppress(BadValueError):
        return size(text)
    raise BadValueError(msg("Give width x height such as 52x73, each from 20 to 1000 mm, or full."))


def paper(text: str) -> Size:
    with suppress(BadValueError):
        return PAPERS.get(match_key(text)) or size(text)
    raise BadValueError(msg("Give one of {papers}, or a size such as 100x148.", papers=(*PAPERS,)))


def offset(text: str) -> tuple[float, float]:
    advice = msg("Give X,Y such as 1.5,-2, each at most 10 mm.")
    found = _two(text, ",、", advice)
    if max(map(abs, found)) > 10:
        raise BadValueError(advice)
    return found


def focus(text: str) -> tuple[float, float]:
    advice = msg("Give two percentages, from the left and from the top, such as 50,30.")
    x, y = _two(match_key(text).replace("%", ""), ",、", advice)
    are_fractions = max(x, y) <= 1 and (x % 1 or y % 1)
    if are_fractions or not (0 <= x <= 100 and 0 <= y <= 100):
        raise BadValueError(advice)
    return x / 100, y / 100


def type_sizes(text: str) -> tuple[float, float]:
    """The smallest and the largest."""
    parts = [part.strip() for part in re.split(r"to|\.\.|,", text)]
    with suppress(BadValueError):
        sizes = [length(part) for part in parts]
        # A bare 20 would be 20 mm, which is never meant.
        if all(part[-1].isalpha() for part in parts) and len(sizes) <= 2 and min(sizes) >= 0.5:
            return min(sizes), max(sizes)
    raise BadValueError(msg("Give a type size such as 12pt, or a range such as 8pt to 12pt."))


def dashes(text: str) -> tuple[float, ...]:
    lengths = tuple(map(length_between(0, 100), re.split(r"[, ]+", text)))
    if sum(lengths) < 0.1:
        raise BadValueError(msg("Give the lengths of a dash and a gap, such as 2, 1."))
    return lengths
