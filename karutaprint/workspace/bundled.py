"""What is installed with karutaprint: its layouts and data, and the packages that hold fonts."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import uharfbuzz as hb

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
"""Holds `layouts`, `fonts` and `data`: inside the package once installed, else the checkout."""


def is_bundled(path: Path) -> bool:
    depth = len(BUNDLED.parts)
    inside = path.parts[:depth] == BUNDLED.parts and ".." not in path.parts
    return inside and path.parts[depth : depth + 1] in (("layouts",), ("fonts",), ("data",))


def package_folder(name: str) -> Path | None:
    spec = find_spec(name) if name.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin else None


@cache
def installed_font(path: Path) -> "hb.Blob":
    """Mapped rather than read. Never for a user's file: overwriting one would kill the process."""
    import uharfbuzz as hb

    # HarfBuzz may not open a Japanese path on Windows.
    return hb.Blob.from_file_path(path) if str(path).isascii() else hb.Blob(path.read_bytes())
