"""Font faces, opened and ready to shape with."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct


class FontFace(Struct, frozen=True, eq=False):
    """One face of a font file, at one position on its variation axes."""

    path: Path
    name: str
    font: Any
    """The HarfBuzz font."""
    units_per_em: int
    variations: tuple[tuple[str, float], ...] = ()
    may_subset: bool = True


Family = tuple[FontFace, ...]
"""Faces in order of preference: each character takes the first that has it."""

Fonts = Mapping[str, Family]
"""A family for each role, such as `sans` or `bold`."""
