"""Which way up each character stands in a column, by UAX 50 and JLReq. Lengths are in ems."""

import re
import unicodedata
from typing import NamedTuple

from karutaprint.model.drawing.font import Family
from karutaprint.model.text import clusters
from karutaprint.typeset.characters import ALPHABET, MARKS, is_western
from karutaprint.typeset.orientation import Orientation, orientation
from karutaprint.typeset.shaping import Glyph, Shaped, moved, shape

_LETTER = f"[{ALPHABET}][{MARKS}]*"
_INDEX = "[²³¹\u2070-\u209c]"
_WORD = f"{_LETTER}(?:{_LETTER}|[0-9]|{_INDEX}|[-&'’./](?=[{ALPHABET}0-9])){{0,24}}"
_DIGITS = "[0-9０-９]+"
PART = (
    f'(?s){_WORD}(?:,? {_WORD}){{1,3}}|"{_WORD}"|{_WORD}'
    f"|{_DIGITS}(?:[.,．，]{_DIGITS})*|[!?]{{2}}|[ぁ-ヿ][゛゜]|.[{MARKS}]*"
)
"""What is set as one. It is slow to compile, so it is left as text until a column needs it."""

_IN_NUMBERS = {".": "・", ",": "、"}
_FULL_WIDTH = {
    **{code: code + 0xFEE0 for code in range(0x21, 0x7F) if not chr(code).isalnum()},
    **str.maketrans("“”¥£¢", "〝〟￥￡￠"),
}


class Part(NamedTuple):
    """A cell's text, and the form in which it is shown."""

    text: str
    form: str
    shaped: Shaped


def in_column(part: str, family: Family) -> list[Part]:
    """One match of `PART`."""
    if re.fullmatch("[0-9０-９][0-9０-９.,．，]*", part):
        return _number(part, family)
    letters = clusters(part)
    if len(letters) == 1:
        return [_character(part, family)]
    if part.isupper() and len(letters) <= 4 and not re.search(f" |{_INDEX}", part):
        return [Part(letter, letter, _upright(letter, family)) for letter in letters]
    is_word = any(char.isalpha() for char in part)
    return [Part(part, part, (_sideways if is_word else _upright)(part, family))]


def _number(typed: str, family: Family) -> list[Part]:
    """Up to three digits share a cell (縦中横). Full-width ones are no different."""
    narrow = unicodedata.normalize("NFKC", typed)
    if narrow.isdecimal() and len(narrow) <= 3:
        return [Part(narrow, narrow, _as_typed(_upright(narrow, family), typed))]
    return [
        Part(char, char, _as_typed(_in_number(char, family), original))
        for char, original in zip(narrow, typed, strict=True)
    ]


def _in_number(char: str, family: Family) -> Shaped:
    """The separators take half an em (JLReq 3.1.3)."""
    if char not in _IN_NUMBERS:
        return _upright(char, family)
    glyphs = shape(_IN_NUMBERS[char], family, vertical=True).glyphs
    return Shaped(moved(glyphs, -0.25 if char == "." else 0, 0, vertical=True), 0.5)


def _character(typed: str, family: Family) -> Part:
    form = typed.translate(_FULL_WIDTH) if len(typed) == 1 else typed
    char = form[0]
    way = orientation(char)
    # JLReq stands a lone letter, or a sign that goes with upright digits, upright too.
    is_sign = unicodedata.category(char) == "Sc" or char in "°′″"
    if way is Orientation.ROTATED and (char.isalnum() or is_sign):
        shaped = _upright(form, family)
    elif way is Orientation.UPRIGHT:
        shaped = _upright(form, family) if is_western(char) else shape(form, family, vertical=True)
    else:
        shaped = _turned(form, family)
    return Part(typed, form, shaped if form == typed else _as_typed(shaped, typed))


def _turned(form: str, family: Family) -> Shaped:
    """The font's own form for columns, or else the character on its side."""
    standing = shape(form, family, vertical=True)
    if [g.id for g in standing.glyphs] != [g.id for g in shape(form, family).glyphs]:
        return standing
    # Japanese fonts leave these as they are, on purpose.
    return standing if form in "；：" else _sideways(form, family)


def _upright(text: str, family: Family) -> Shaped:
    """Horizontal text in one cell of a column, narrowed if it is too wide."""
    glyphs, width = shape(text, family)
    squeeze = min(1, 1.04 / width) if width else 1
    placed = (
        Glyph(pen._replace(squeeze=squeeze), id, chars, (x - width / 2) * squeeze, y + 0.5)
        for pen, id, chars, x, y in glyphs
    )
    return Shaped(tuple(placed), 1)


def _sideways(text: str, family: Family) -> Shaped:
    glyphs, advance = shape(text, family)
    turned = (Glyph(g.pen._replace(mode="sideways"), g.id, g.text, -g.y, g.x) for g in glyphs)
    return Shaped(tuple(turned), advance)


def _as_typed(shaped: Shaped, typed: str) -> Shaped:
    """So that what is copied from the PDF is not the form that stands in for it."""
    glyphs = (g._replace(text=char) for g, char in zip(shaped.glyphs, typed, strict=True))
    return shaped._replace(glyphs=tuple(glyphs)) if len(shaped.glyphs) == len(typed) else shaped
