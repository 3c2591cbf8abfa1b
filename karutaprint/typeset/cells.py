"""Text into cells: the pieces that a line break never splits. Lengths are in ems.

The rules are those of Japanese composition (JIS X 4051): characters set solid, punctuation on a
half-em body with a half-em blank, and ruby that may overhang the kana beside it.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from karutaprint.model.drawing.font import Family
from karutaprint.model.text import Span, Text, is_japanese
from karutaprint.typeset.shaping import Glyph, Shaped, clusters, moved, require_glyphs, shape
from karutaprint.typeset.style import Voice

OPENING = "「『（〔［｛〈《【〖〘〝"
CLOSING = "」』）〕］｝〉》】〗〙〟、。，．"
RUBY_GAP = 0.02
_WESTERN_GAP = 0.125
_LONGEST_WORD = 24

_MARKS = "\u0300-\u036f\u200d\u20d0-\u20ff\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
_LETTERS = "!-~\u00a1-\u00d6\u00d8-\u00f6\u00f8-\u052f\u1e00-\u1fff\u2010-\u2013\u2018-\u201d"
_WESTERN = re.compile(f"[{_LETTERS}]")
_PIECE = re.compile(
    f"[{_LETTERS}]{{1,{_LONGEST_WORD}}}[{_MARKS}]*|[０-９]+|.[{_MARKS}]*", re.DOTALL
)
_AFTER_HYPHEN = re.compile(r"(?<=[a-z]{2}-)(?=[a-z]{2})")
# In a column, short numbers and !? share a cell (縦中横), and words lie on their side.
_LATIN = "[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f]"
_WORD = f"{_LATIN}(?:{_LATIN}|[0-9]|[-&'’./](?={_LATIN})){{0,{_LONGEST_WORD}}}"
_WORDS = f"{_WORD}(?:,? {_WORD}){{1,3}}"
# These two are slow to compile and seldom needed, so they are left as text until then.
_PIECE_IN_COLUMN = f"(?s){_WORDS}|{_PIECE.pattern}"
_COLUMN_PIECE = f'{_WORDS}|"{_WORD}"|{_WORD}|[0-9]+(?:[.,][0-9]+)*|[!?]{{2}}|.[{_MARKS}]*'
_IN_NUMBERS = str.maketrans(".,", "・、")
_COLUMN_FORMS = str.maketrans("!?(),.:;[]~-“”", "！？（），．：；［］～－〝〟")
_KANA = re.compile("[ぁ-ゟ゠-ヿ]")


class Cell(NamedTuple):
    text: str
    advance: float
    glyphs: tuple[Glyph, ...] = ()
    ruby: tuple[Glyph, ...] = ()
    offset: float = 0
    """How far into the cell its glyphs start."""
    head: float = 0
    """The blank that goes at the head of a line. Negative for overhang that needs room there."""
    tail: float = 0
    """The same, at the end of a line."""

    @property
    def is_space(self) -> bool:
        return self.text.isspace()


def is_western(char: str) -> bool:
    return bool(_WESTERN.match(char))


@lru_cache(maxsize=4096)
def cells(text: Text, voice: Voice) -> tuple[Cell, ...]:
    """Raises `KarutaError`, naming every character that has no glyph."""
    require_glyphs("".join(span.text + span.ruby for span in text), voice.family)
    found: list[Cell] = []
    for index, span in enumerate(text):
        family = (voice.bold or voice.family) if span.bold else voice.family
        if span.ruby:
            before = text[index - 1] if index else Span("")
            after = text[index + 1] if index + 1 < len(text) else Span("")
            overhang = _may_overhang(before, -1), _may_overhang(after, 0)
            found.append(_with_ruby(span, family, voice, overhang))
        else:
            found += _plain(span.text, family, voice.vertical)
    return _spaced(found, voice)


def _plain(text: str, family: Family, vertical: bool) -> list[Cell]:
    pieces = re.findall(_PIECE_IN_COLUMN if vertical and " " in text else _PIECE, text)
    return [cell for piece in pieces for cell in _piece(piece, family, vertical)]


@lru_cache(maxsize=16384)
def _piece(piece: str, family: Family, vertical: bool) -> tuple[Cell, ...]:
    if piece == "\n":
        return (Cell(piece, 0),)
    if piece[0].isspace():
        space = shape(" ", family)
        advance = 1 if piece == "\u3000" else 0.5 if vertical else space.advance
        return (Cell(piece[0], advance, () if vertical else space.glyphs),)
    if not vertical:
        return tuple(_cell(part, shape(part, family)) for part in _AFTER_HYPHEN.split(piece))
    parts = re.findall(_COLUMN_PIECE, piece) if is_western(piece[0]) else [piece]
    return tuple(cell for part in parts for cell in _in_column(part, family))


def _cell(text: str, shaped: Shaped) -> Cell:
    blank = 0.5 if shaped.advance > 0.95 else 0
    head, tail = blank * (text in OPENING), blank * (text in CLOSING)
    return Cell(text, shaped.advance, shaped.glyphs, head=head, tail=tail)


def _in_column(part: str, family: Family) -> list[Cell]:
    if len(part) == 1:
        part = part.translate(_COLUMN_FORMS)
    if not (is_western(part[0]) or (part.isdecimal() and len(part) > 1)):
        return [_cell(part, shape(part, family, vertical=True))]
    if part[0].isdecimal() and not (part.isdecimal() and len(part) <= 3):
        return [cell for char in part.translate(_IN_NUMBERS) for cell in _in_column(char, family)]
    if part.isupper() and len(part) <= 4 and " " not in part:
        return [_upright(char, family) for char in clusters(part)]
    if len(part) > 1 and any(char.isalpha() for char in part):
        return [_sideways(part, family)]
    return [_upright(part, family)]


def _upright(text: str, family: Family) -> Cell:
    """Horizontal text in one cell of a column, narrowed if it is too wide."""
    glyphs, width = shape(unicodedata.normalize("NFKC", text) if text.isdecimal() else text, family)
    squeeze = min(1, 1.04 / width) if width else 1
    placed = (
        Glyph(pen._replace(squeeze=squeeze), id, chars, (x - width / 2) * squeeze, y + 0.5)
        for pen, id, chars, x, y in glyphs
    )
    return Cell(text, 1, tuple(placed))


def _sideways(text: str, family: Family) -> Cell:
    glyphs, advance = shape(text, family)
    turned = (Glyph(g.pen._replace(mode="sideways"), g.id, g.text, -g.y, g.x) for g in glyphs)
    return Cell(text, advance, tuple(turned))


def _may_overhang(neighbour: Span, edge: int) -> bool:
    if neighbour.ruby or not neighbour.text:
        return False
    char = neighbour.text[edge]
    return bool(_KANA.match(char)) or char in OPENING + CLOSING


def _with_ruby(span: Span, family: Family, voice: Voice, overhang: tuple[bool, bool]) -> Cell:
    base = _plain(span.text, family, voice.vertical)
    ruby = _plain(span.ruby, family, voice.vertical)
    base_length = sum(cell.advance for cell in base)
    ruby_length = sum(cell.advance for cell in ruby) * voice.ruby_size
    # Half a ruby character at most, so that two readings never meet over one kana.
    hang = min(max(0, ruby_length - base_length) / 2, voice.ruby_size / 2)
    before, after = (hang * allowed for allowed in overhang)
    length = max(base_length, ruby_length)
    above = 0.5 + RUBY_GAP + voice.ruby_size / 2
    return Cell(
        span.text,
        length - before - after,
        _spread(base, hang, length - 2 * hang, 0, 1, voice.vertical),
        _spread(ruby, 0, length, above, voice.ruby_size, voice.vertical),
        offset=-before,
        head=-before,
        tail=-after,
    )


def _spread(
    row: list[Cell], start: float, length: float, above: float, scale: float, vertical: bool
) -> tuple[Glyph, ...]:
    """Cells spaced out over `length`, with half a gap at either end (1:2:1)."""
    gap = (length - sum(cell.advance for cell in row) * scale) / len(row)
    glyphs: list[Glyph] = []
    along = start + gap / 2
    for cell in row:
        glyphs += moved(cell.glyphs, along, above, vertical, scale)
        along += cell.advance * scale + gap
    return tuple(glyphs)


def _spaced(row: list[Cell], voice: Voice) -> tuple[Cell, ...]:
    """Settle the space between neighbours: 」「 share one blank, and Latin gets a little air."""
    for index in range(len(row) - 1):
        this, following = row[index], row[index + 1]
        extra = voice.tracking
        if this.tail > 0 and (following.head > 0 or following.tail > 0):
            extra -= this.tail
        elif this.head > 0 and following.head > 0:
            extra -= following.head
        elif not voice.vertical and _scripts_meet(this.text[-1], following.text[0]):
            extra += _WESTERN_GAP
        if extra:
            row[index] = this._replace(advance=this.advance + extra, tail=this.tail + extra)
    return tuple(row)


@lru_cache(maxsize=16384)
def _scripts_meet(first: str, second: str) -> bool:
    return any(
        latin.isascii() and latin.isalnum() and is_japanese(other)
        for latin, other in ((first, second), (second, first))
    )
