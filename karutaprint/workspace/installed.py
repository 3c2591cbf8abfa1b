"""The fonts that this computer has.

They are the only files outside its root that a confined job reads, and it reaches them by a
family's name, never by a path. `KARUTAPRINT_FONTS` lists folders to use instead of the system's.
"""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb
from msgspec import Struct, msgpack

from karutaprint.model.drawing.font import (
    FAMILY,
    FULL_NAME,
    POSTSCRIPT_NAME,
    TYPOGRAPHIC_FAMILY,
    has_outlines,
    may_embed,
)
from karutaprint.workspace.cache import DiskCache, digest
from karutaprint.workspace.workspace import MEGABYTE, Workspace

FONT_LIMIT = 200 * MEGABYTE
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_INDEX = "installed fonts 1"
"""Raise this after changing what is recorded of a face."""
_MOST_FACES = 256


class FontFile(Struct, frozen=True, order=True):
    name: bytes
    """Its path as the system spells it, which need not be Unicode."""
    size: int
    modified: int

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.name))


class InstalledFace(Struct, frozen=True):
    file: FontFile
    index: int
    family: str
    japanese_family: str
    """Empty if it has no other name in Japanese."""
    names: tuple[str, ...]
    """All that it and its family are called, in every language."""
    weights: tuple[float, float]
    """The lightest and heaviest, which differ only in a variable font."""
    is_plain: bool
    """Upright, and neither condensed nor expanded."""
    has_japanese: bool
    has_latin: bool
    may_embed: bool


def installed_faces() -> tuple[InstalledFace, ...]:
    """The folders are listed every time, but the fonts are opened only when one has changed."""
    return _index(tuple(sorted({file for folder in _folders() for file in _files(folder)})))


@lru_cache(maxsize=8)
def read_installed(file: FontFile) -> hb.Blob:
    """Raises `KarutaError`."""
    return hb.Blob(Workspace(file.path.parent).read_bytes(file.path, FONT_LIMIT))


def _folders() -> list[Path]:
    if (chosen := os.environ.get("KARUTAPRINT_FONTS")) is not None:
        return [Path(folder).absolute() for folder in chosen.split(os.pathsep) if folder]
    from platformdirs import site_data_dir, user_data_path

    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        system = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        folders = [system, user_data_path() / "Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        downloaded = Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")
        libraries = Path("/System"), Path("/"), home
        folders = [*(folder / "Library/Fonts" for folder in libraries), *downloaded]
    else:
        shared = site_data_dir("fonts", multipath=True).split(os.pathsep)
        folders = [*map(Path, shared), user_data_path("fonts"), home / ".fonts"]
    return folders


def _files(folder: Path) -> Iterator[FontFile]:
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names if name.lower().endswith(SUFFIXES)):
            with suppress(OSError):
                status = path.stat()
                if stat.S_ISREG(status.st_mode) and 0 < status.st_size <= FONT_LIMIT:
                    yield FontFile(os.fsencode(path), status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=2)
def _index(files: tuple[FontFile, ...]) -> tuple[InstalledFace, ...]:
    cache, key = DiskCache(), digest(_INDEX, msgpack.encode(files))
    if kept := cache.get(key):
        return msgpack.decode(kept, type=tuple[InstalledFace, ...])
    faces = tuple(face for file in files for face in _faces(file))
    cache.put(key, msgpack.encode(faces))
    return faces


def _faces(file: FontFile) -> Iterator[InstalledFace]:
    try:
        # Mapped for a moment, to read three tables. HarfBuzz may not open a Japanese path.
        is_ascii = file.name.isascii()
        blob = hb.Blob.from_file_path(file.path) if is_ascii else hb.Blob(file.path.read_bytes())
    except (OSError, hb.HarfBuzzError):
        return
    for index in range(min(hb.Face(blob).count, _MOST_FACES)):
        face = hb.Face(blob, index)
        if has_outlines(face) and (described := _describe(file, index, face)).family:
            yield described


def _describe(file: FontFile, index: int, face: hb.Face) -> InstalledFace:
    names = {
        (entry.name_id, entry.language): "".join(filter(str.isprintable, name)).strip()
        for entry in face.list_names()
        if entry.name_id in (FAMILY, FULL_NAME, POSTSCRIPT_NAME, TYPOGRAPHIC_FAMILY)
        and (name := face.get_name(entry.name_id, entry.language))
    }

    def family_in(language: str) -> str:
        ids = TYPOGRAPHIC_FAMILY, FAMILY
        found = (n for id in ids for (i, lang), n in names.items() if i == id and lang == language)
        return next(found, "")

    font, japanese = hb.Font(face), family_in("ja")
    family = family_in("en") or japanese or next(iter(names.values()), "")
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
    width, italic = map(font.get_style_value, (hb.StyleTag.WIDTH, hb.StyleTag.ITALIC))
    return InstalledFace(
        file,
        index,
        family,
        "" if japanese == family else japanese,
        tuple(dict.fromkeys(names.values())),
        axes.get("wght", (weight, weight)),
        is_plain=width == 100 and not italic,
        has_japanese=all(font.get_nominal_glyph(ord(char)) for char in "あア字"),
        has_latin=all(font.get_nominal_glyph(ord(char)) for char in "Aa"),
        may_embed=may_embed(face),
    )
