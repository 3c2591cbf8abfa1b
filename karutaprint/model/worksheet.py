"""A drawing worksheet, as far as both printing and scanning must know it.

Lengths are millimetres on A4, from the top left of the drawing frame. On other paper the whole
sheet is scaled. Printed sheets outlive a release, so none of this may change: a new geometry needs
a new `_MARK`.
"""

import re
from math import cos, sin, tau
from string import ascii_uppercase, digits
from typing import Literal, NamedTuple, Self, get_args

from karutaprint.model.cards.kana import SYLLABARY
from karutaprint.model.geometry import Point, Rect, Size

MAX_SHEETS = 500
LONGEST_ID = 66
"""In bytes of UTF-8. A longer one would make the codes too fine to photograph."""
SMALLEST_FRAME = 60
LINE = 1.8
"""The middle of the printed line is this far outside the frame."""
BLANK = 5.5
"""The middle of the band of bare paper round it is this far."""
DOT = 0.9
CORNERS = range(4)
"""Clockwise from the top left."""
_CODE, _CODE_GAP, _OVERHANG = 18, 8.5, 2
_DOT_PITCH = 3.6

Numbering = Literal["own", "serial", "kana"]
"""Whether the ids are a deck's own, or run from 1-01, or do so with a kana to each."""
_NUMBERINGS: tuple[Numbering, ...] = get_args(Numbering)
_LETTERS = SYLLABARY + "をん"

_MARK, _PLACES, _FIGURES = "K", 10, digits + ascii_uppercase
_RADICES = (len(CORNERS), 256, 256, 256, 256, 128, MAX_SHEETS + 1, len(_NUMBERINGS))


class Ring(NamedTuple):
    """The dotted circle where the initial will go: all that is printed inside the frame."""

    x: int = 0
    y: int = 0
    radius: int = 0

    @property
    def dots(self) -> list[Point]:
        count = round(tau * self.radius / _DOT_PITCH)
        angles = (tau * n / count for n in range(count))
        return [(self.x + self.radius * cos(a), self.y + self.radius * sin(a)) for a in angles]


class Label(NamedTuple):
    """What each of a sheet's four codes says. It is all that a scan needs."""

    id: str
    width: int
    height: int
    ring: Ring
    total: int
    """How many sheets were printed with it."""
    numbering: Numbering

    @property
    def frame(self) -> Rect:
        return Size(self.width, self.height).rect

    def code_box(self, corner: int) -> Rect:
        x = self.width + _OVERHANG - _CODE if corner in (1, 2) else -_OVERHANG
        y = self.height + _CODE_GAP if corner in (2, 3) else -_CODE_GAP - _CODE
        return Rect(x, y, _CODE, _CODE)

    def code(self, corner: int) -> str:
        """With an id such as 1-01, it fits the smallest QR code."""
        kind, number, text = _NUMBERINGS.index(self.numbering), 0, ""
        parts = corner, self.width, self.height, *self.ring, self.total, kind
        for part, radix in zip(parts, _RADICES, strict=True):
            number = number * radix + part
        for _ in range(_PLACES):
            number, figure = divmod(number, len(_FIGURES))
            text = _FIGURES[figure] + text
        return _MARK + text + self.id

    @classmethod
    def read(cls, code: str) -> tuple[Self, int] | None:
        """With the corner. `None` for a code that is no worksheet's."""
        if not (found := re.fullmatch(f"{_MARK}([0-9A-Z]{{{_PLACES}}})([^\0-\x1f]+)", code)):
            return None
        number, parts = int(found[1], len(_FIGURES)), []
        for radix in reversed(_RADICES):
            number, part = divmod(number, radix)
            parts.append(part)
        corner, width, height, x, y, radius, total, kind = reversed(parts)
        if number or min(width, height) < SMALLEST_FRAME or len(found[2].encode()) > LONGEST_ID:
            return None
        return cls(found[2], width, height, Ring(x, y, radius), total, _NUMBERINGS[kind]), corner


class Drawing(NamedTuple):
    """What was in a sheet's frame."""

    label: Label
    jpeg: bytes
    is_blank: bool


class Miss(NamedTuple):
    """A sheet that could be named, but not read."""

    label: Label
    reason: Literal["codes", "bent", "cut"]


def serial_cards(count: int) -> dict[str, str]:
    """The ids that a table's rows get by default, each with its kana while those last."""
    return {f"1-{n + 1:02}": _LETTERS[n : n + 1] for n in range(count)}


def corners_of(rect: Rect) -> list[Point]:
    """In the order of `CORNERS`."""
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
