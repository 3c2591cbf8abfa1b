"""Small values as people type them. Each parser raises `ValueError`, saying what it expects."""

import re
from collections.abc import Callable, Collection

from karutaprint.model.geometry import MM_PER_INCH, PAPERS, Size
from karutaprint.model.text import fold

_MM_PER_UNIT = {"": 1, "mm": 1, "cm": 10, "in": MM_PER_INCH, "pt": MM_PER_INCH / 72, "q": 0.25}
_LENGTH = re.compile(r"([-+]?(?:\d{1,4}(?:\.\d*)?|\.\d+)) *(mm|cm|in|pt|q|)")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def length(text: str) -> float:
    """Millimetres, unless another unit is given."""
    found = _LENGTH.fullmatch(fold(text))
    if not found:
        raise ValueError("a length such as 3, 3mm or 12pt")
    return float(found[1]) * _MM_PER_UNIT[found[2]]


def length_between(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not low <= (value := length(text)) <= high:
            raise ValueError(f"a length from {low:g} to {high:g} mm")
        return value

    return parse


def count_between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        found = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", fold(text))
        if not found or not low <= int(found[1]) <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return int(found[1])

    return parse


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if fold(text) not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return fold(text)

    return parse


def switch(text: str) -> bool:
    if fold(text) not in _SWITCH:
        raise ValueError("true or false")
    return _SWITCH[fold(text)]


def names(text: str) -> tuple[str, ...]:
    """A list separated by any kind of comma."""
    found = tuple(name for part in re.split("[,，、､]", text) if (name := part.strip()))
    if not found:
        raise ValueError("one or more names, separated by commas")
    return found


def _two(text: str, separators: str, expected: str) -> tuple[float, float]:
    try:
        first, second = map(length, re.split(f"[{separators}]", fold(text)))
    except ValueError:
        raise ValueError(expected) from None
    return first, second


def size(text: str) -> Size:
    expected = "width x height such as 52x73, each from 20 to 1000 mm"
    found = Size(*_two(text, "x×*,", expected))
    if min(found) < 20 or max(found) > 1000:
        raise ValueError(expected)
    return found


def paper(text: str) -> Size:
    try:
        return PAPERS.get(fold(text)) or size(text)
    except ValueError:
        raise ValueError(f"one of {', '.join(PAPERS)}, or a size such as 100x148") from None


def offset(text: str) -> tuple[float, float]:
    expected = "X,Y such as 1.5,-2, each at most 10 mm"
    found = _two(text, ",、", expected)
    if max(map(abs, found)) > 10:
        raise ValueError(expected)
    return found


def focus(text: str) -> tuple[float, float]:
    expected = "two percentages, from the left and from the top, such as 50,30"
    x, y = _two(fold(text).replace("%", ""), ",、", expected)
    are_fractions = max(x, y) <= 1 and (x % 1 or y % 1)
    if are_fractions or not (0 <= x <= 100 and 0 <= y <= 100):
        raise ValueError(expected)
    return x / 100, y / 100
