"""Text into cells: the pieces that a line break never splits. Lengths are in ems.

The rules are those of Japanese composition (JIS X 4051): characters set solid, punctuation on a
half-em body with a half-em blank, and ruby that may overhang the kana beside it.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from karutaprint.model.drawing.font import Family
from karutaprint.model.text import Span, Text, is_japanese
from karutaprint.typeset.characters import MARKS, WESTERN
from karutaprint.typeset.columns import PART, in_column
from karutaprint.typeset.shaping import Glyph, Shaped, moved, require_glyphs, shape
from karutaprint.typeset.style import Voice

OPENING = "「『（〔［｛〈《【〖〘〝"
CLOSING = "」』）〕］｝〉》】〗〙〟、。，．"
RUBY_GAP = 0.02
_WESTERN_GAP = 0.125

_PIECE = re.compile(
    f"(?:[{WESTERN}][{MARKS}]*){{1,24}}|[０-９]+(?:[．，][０-９]+)*|[ぁ-ヿ][゛゜]|.[{MARKS}]*",
    re.DOTALL,
)
_WITHIN_LATIN = re.compile(r"(?<=[a-z]{2}[-/])(?=[a-z]{2})")
_NOT_JAPANESE = re.compile("[!-\u2fff\ua722-\ua7ff０-９]")
_LETTER = re.compile(f"[^゛゜{MARKS}]")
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
            found += _tracked(_plain(span.text, family, voice.vertical), voice)
    return _spaced(found, voice)


def _plain(text: str, family: Family, vertical: bool) -> list[Cell]:
    pieces = re.findall(PART if vertical and _NOT_JAPANESE.search(text) else _PIECE, text)
    return [cell for piece in pieces for cell in _piece(piece, family, vertical)]


@lru_cache(maxsize=16384)
def _piece(piece: str, family: Family, vertical: bool) -> tuple[Cell, ...]:
    if piece == "\n":
        return (Cell(piece, 0),)
    if piece[0].isspace():
        space = shape(" ", family)
        advance = 1 if piece == "\u3000" else 0.5 if vertical else space.advance
        return (Cell(piece[0], advance, () if vertical else space.glyphs),)
    if vertical:
        return tuple(_cell(*part) for part in in_column(piece, family))
    return tuple(_cell(part, part, shape(part, family)) for part in _WITHIN_LATIN.split(piece))


def _cell(text: str, form: str, shaped: Shaped) -> Cell:
    blank = 0.5 if shaped.advance > 0.95 else 0
    head, tail = blank * (form in OPENING), blank * (form in CLOSING)
    return Cell(text, shaped.advance, shaped.glyphs, head=head, tail=tail)


def _tracked(row: list[Cell], voice: Voice) -> list[Cell]:
    """Letter spacing inside the cells that are words. `_spaced` puts it between cells."""
    return [_letterspaced(cell, voice) for cell in row] if voice.tracking else row


def _letterspaced(cell: Cell, voice: Voice) -> Cell:
    # Digits that stand side by side in a column (縦中横) are one character of it.
    if voice.vertical and any(glyph.pen.mode != "sideways" for glyph in cell.glyphs):
        return cell
    glyphs, extra = cell.glyphs[:1], 0.0
    for glyph in cell.glyphs[1:]:
        extra += voice.tracking * bool(_LETTER.match(glyph.text))
        glyphs += moved((glyph,), extra, 0, voice.vertical)
    return cell._replace(glyphs=glyphs, advance=cell.advance + extra)


def _may_overhang(neighbour: Span, edge: int) -> bool:
    if neighbour.ruby or not neighbour.text:
        return False
    char = neighbour.text[edge]
    return bool(_KANA.match(char)) or char in OPENING + CLOSING


def _with_ruby(span: Span, family: Family, voice: Voice, overhang: tuple[bool, bool]) -> Cell:
    base = _tracked(_plain(span.text, family, voice.vertical), voice)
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
