"""Characters into glyphs, by HarfBuzz, with font fallback. Lengths are in ems."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import error
from karutaprint.model.drawing.font import Family, FontFace
from karutaprint.model.drawing.frame import Pen
from karutaprint.model.text import character_name

BASELINE = 0.38
"""From the centre of a Japanese em square down to the Latin baseline."""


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


def clusters(text: str) -> list[str]:
    """Characters, each with the combining marks and variation selectors that follow it."""
    found: list[str] = []
    for char in text:
        if found and (unicodedata.category(char)[0] == "M" or char == "\u200d"):
            found[-1] += char
        else:
            found.append(char)
    return found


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
    cluster = " " if cluster.isspace() else cluster
    for face in family:
        # HarfBuzz would quietly draw the ordinary form of a kanji variant that the font lacks.
        variant = len(cluster) > 1 and "\U000e0100" <= cluster[1] <= "\U000e01ef"
        if variant and not face.font.get_variation_glyph(ord(cluster[0]), ord(cluster[1])):
            continue
        if all(glyph.id for glyph in _shape(cluster, face, False).glyphs):
            return face
    return None


@lru_cache(maxsize=16384)
def shape(text: str, family: Family, vertical: bool = False) -> Shaped:
    """Shape `text` as one line. Raises `KarutaError` if a glyph is missing."""
    glyphs: list[Glyph] = []
    advance = 0.0
    for face, run in groupby(clusters(text), lambda cluster: face_for(cluster, family)):
        if face is None:
            require_glyphs(text, family)
            continue
        part = _shape("".join(run), face, vertical)
        glyphs += moved(part.glyphs, advance, 0, vertical) if advance else part.glyphs
        advance += part.advance
    return Shaped(tuple(glyphs), advance)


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
