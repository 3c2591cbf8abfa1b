"""Font faces, opened and ready to shape with."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

# The name table's ids.
FAMILY, FULL_NAME, VERSION, POSTSCRIPT_NAME, TYPOGRAPHIC_FAMILY = 1, 4, 5, 6, 16
# The OS/2 table's fsType bits.
_USE, _RESTRICTED, _NO_SUBSETTING, _BITMAP_ONLY = 0x000E, 0x0002, 0x0100, 0x0200


class FontFace(Struct, frozen=True, eq=False):
    """One face of a font file, at one position on its variation axes."""

    path: Path
    name: str
    font: Any
    """The HarfBuzz font."""
    units_per_em: int
    variations: tuple[tuple[str, float], ...] = ()
    may_subset: bool = True
    is_installed: bool = False
    """Whether it was found among this computer's fonts, and so may differ on another."""
    no_kerning_before: str = ""
    """Letters that the font's own kerning would drive into their neighbours."""

    @property
    def title(self) -> str:
        """What people call it: in Japanese, if it has such a name."""
        # A variable font's full name is that of its default weight.
        ids = (TYPOGRAPHIC_FAMILY, FAMILY) if self.variations else (FULL_NAME, FAMILY)
        names = (self.font.face.get_name(id, lang) for id in ids for lang in ("ja", "en"))
        return "".join(filter(str.isprintable, next(filter(None, names), self.name)))

    @property
    def edition(self) -> str:
        """Its name and version, and any weight: what must agree for two printings to match."""
        version = re.search(r"\d+(\.\d+)*", self.font.face.get_name(VERSION) or "")
        weights = (f"wght={value:g}" for axis, value in self.variations if axis == "wght")
        return " ".join(filter(None, (self.name, version and version[0], *weights)))


Family = tuple[FontFace, ...]
"""Faces in order of preference: each character takes the first that has it."""

Fonts = Mapping[str, Family]
"""A family for each role, such as `sans` or `bold`."""


def has_outlines(face: Any) -> bool:
    """Of a HarfBuzz face, as are the next two."""
    return bool({"glyf", "CFF ", "CFF2"} & set(face.table_tags) and face.glyph_count)


def may_embed(face: Any) -> bool:
    return _rights(face) & _USE != _RESTRICTED and not _rights(face) & _BITMAP_ONLY


def may_subset(face: Any) -> bool:
    return not _rights(face) & _NO_SUBSETTING


def _rights(face: Any) -> int:
    return int.from_bytes(face.reference_table("OS/2").data[8:10])
