"""Variation selectors, which ask for a particular form of a character, as many names need."""

import re

from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.drawing.font import Family, FontFace
from karutaprint.model.text import character_name

SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SEQUENCE = re.compile(f".{SELECTOR.pattern}")
_AS_TEXT = "\ufe0e"
"""Asks for a symbol rather than an emoji, which is what the plain form is."""


def has_variant(face: FontFace, sequence: str) -> bool:
    return bool(face.font.get_variation_glyph(ord(sequence[0]), ord(sequence[1])))


def warn_of_plain_forms(text: str, family: Family, problems: Problems, place: Place) -> None:
    lacking = [
        sequence
        for sequence in dict.fromkeys(_SEQUENCE.findall(text))
        if sequence[1] != _AS_TEXT
        and any(face.font.get_nominal_glyph(ord(sequence[0])) for face in family)
        and not any(has_variant(face, sequence) for face in family)
    ]
    if lacking:
        message = msg(
            "no font has the variant {names}, so the plain form is printed",
            names=some_of(map(character_name, lacking), 10),
        )
        hint = msg("If the form matters, add a font that has it to fonts/fonts.yaml.")
        problems.warn("no-variant", message, hint, place)
