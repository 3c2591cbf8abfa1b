"""How a piece of text is set."""

from typing import NamedTuple

from karutaprint.model.drawing.font import Family
from karutaprint.model.drawing.frame import BLACK


class Voice(NamedTuple):
    """The part of a style that shaping depends on. It holds for every size."""

    family: Family
    bold: Family = ()
    vertical: bool = False
    tracking: float = 0
    ruby_size: float = 0.5


class TextStyle(NamedTuple):
    voice: Voice
    size: float
    colour: str = BLACK
    leading: float = 1.5
    """From line to line, in ems."""
