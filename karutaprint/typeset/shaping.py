"""Characters into glyphs, by HarfBuzz, with font fallback. Lengths are in ems."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import error
from karutaprint.model.drawing.font import Family, FontFace
from karutaprint.model.drawing.frame import Pen
from karutaprint.model.drawing.variants import SELECTOR, has_variant
from karutaprint.model.text import character_name
from karutaprint.model.text import clusters as clusters
from karutaprint.typeset.characters import is_western

BASELINE = 0.38
"""From the centre of a Japanese em square down to the Latin baseline."""
_SHOULDER = 0.86
_VOICED = re.compile("([ぁ-ヿ])([\u3099-゜])")
_VOICING_MARKS = {"\u3099": "゛", "\u309a": "゜"}


class Glyph(NamedTuple):
    """A glyph's baseline origin, measured from the start of its line's centre axis."""

    pen: Pen
    id: int
    text: str
    x: float
    y: float


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]
    advance: float


def require_glyphs(text: str, family: Family) -> None:
    """Raise an error that names the characters which no face of `family` has."""
    missing = [c for c in dict.fromkeys(clusters(text)) if not face_for(c, family)]
    if missing:
        raise error(
            "no-glyph",
            msg(
                "no font has a glyph for {names}",
                names=some_of(map(character_name, missing), 10),
                characters=tuple(missing),
            ),
            msg("Use another character, or add a font that has it to fonts/fonts.yaml."),
        )


@lru_cache(maxsize=16384)
def face_for(cluster: str, family: Family) -> FontFace | None:
    """The first face that has it. Failing a variant, the first that has the plain form."""
    cluster = " " if cluster.isspace() else cluster
    able = (face for face in family if all(g.id for g in _shape(cluster, face, False).glyphs))
    if SELECTOR.match(cluster, 1):
        return next((face for face in family if has_variant(face, cluster)), next(able, None))
    return next(able, None)


@lru_cache(maxsize=16384)
def shape(text: str, family: Family, vertical: bool = False) -> Shaped:
    """Shape `text` as one line. Raises `KarutaError` if a glyph is missing."""
    glyphs: list[Glyph] = []
    advance = 0.0
    family = _for_word(text, family)
    for face, run in groupby(clusters(text), lambda cluster: face_for(cluster, family)):
        if face is None:
            require_glyphs(text, family)
            continue
        for written in _kerned_together(run, face):
            part = (_voiced if _VOICED.fullmatch(written) else _shape)(written, face, vertical)
            glyphs += moved(part.glyphs, advance, 0, vertical) if advance else part.glyphs
            advance += part.advance
    return Shaped(tuple(glyphs), advance)


def _kerned_together(run: Iterable[str], face: FontFace) -> list[str]:
    parts: list[str] = []
    for cluster in run:
        if not parts or cluster[0] in face.no_kerning_before:
            parts.append("")
        parts[-1] += _printable_form(cluster, face)
    return parts


def _for_word(text: str, family: Family) -> Family:
    """A word such as Wałęsa is set in one face if it can be, since no two Latin faces match."""
    if text.isascii() or len(text) < 2 or not is_western(text[0]):
        return family
    letters = [cluster for cluster in clusters(text) if cluster[0].isalpha()]
    whole = (face for face in family if all(face_for(letter, (face,)) for letter in letters))
    return tuple(dict.fromkeys((next(whole, family[0]), *family)))


def _printable_form(cluster: str, face: FontFace) -> str:
    if len(cluster) == 1 or (SELECTOR.match(cluster, 1) and has_variant(face, cluster)):
        return cluster
    return SELECTOR.sub("", cluster)


def _voiced(pair: str, face: FontFace, vertical: bool) -> Shaped:
    """あ゛: a mark that the font does not join to its kana goes at the kana's right shoulder."""
    if len((joined := _shape(pair, face, vertical)).glyphs) == 1:
        return joined
    (kana, *_), advance = _shape(pair[0], face, vertical)
    mark = _shape(_VOICING_MARKS.get(pair[1], pair[1]), face, False).glyphs[0].id
    ink, em = face.font.get_glyph_extents(mark), face.units_per_em
    if not (mark and ink):
        return joined
    x = kana.x + _SHOULDER - ink.x_bearing / em
    room = 0 if vertical else max(0, _SHOULDER + ink.width / em - advance)
    return Shaped((kana, Glyph(kana.pen, mark, pair[1], x, kana.y)), advance + room)


def moved(
    glyphs: tuple[Glyph, ...], along: float, above: float, vertical: bool, scale: float = 1
) -> tuple[Glyph, ...]:
    """Scaled, then moved along the line and towards its ruby side."""
    dx, dy = (above, along) if vertical else (along, -above)
    return tuple(
        Glyph(pen._replace(size=pen.size * scale), id, text, x * scale + dx, y * scale + dy)
        for pen, id, text, x, y in glyphs
    )


@lru_cache(maxsize=16384)
def _shape(text: str, face: FontFace, vertical: bool) -> Shaped:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.direction = "ttb" if vertical else "ltr"
    if vertical or (text[0] >= "\u2e80"):
        buffer.script, buffer.language = "Hani", "ja"
    else:
        buffer.language = "en"
        buffer.guess_segment_properties()
    # Without ligatures, text copied from the PDF is the text that was typed.
    hb.shape(face.font, buffer, {"liga": False})

    pen, em = Pen(face, 1, "vertical" if vertical else "horizontal"), face.units_per_em
    infos = buffer.glyph_infos
    ends = [info.cluster for info in infos[1:]] + [len(text)]
    glyphs = []
    x, y = 0.0, 0.0 if vertical else BASELINE
    for info, position, end in zip(infos, buffer.glyph_positions, ends, strict=True):
        origin = x + position.x_offset / em, y - position.y_offset / em
        glyphs.append(Glyph(pen, info.codepoint, text[info.cluster : end], *origin))
        x += position.x_advance / em
        y -= position.y_advance / em
    return Shaped(tuple(glyphs), y if vertical else x)
