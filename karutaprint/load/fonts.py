"""Font files into faces, and `fonts/fonts.yaml` into a family for each role."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import uharfbuzz as hb
from msgspec import Meta

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.problems import Place, Problems, error, excerpt
from karutaprint.model.drawing.font import Face, Family, Fonts
from karutaprint.model.layout import Record
from karutaprint.workspace.files import MEGABYTE, Library, confined, locate, read_bytes

_FILE_LIMIT = 200 * MEGABYTE
_REGULAR, _BOLD = 400, 700
_POSTSCRIPT_NAME = 6
# The OS/2 table's fsType bits.
_USE, _RESTRICTED, _NO_SUBSETTING, _BITMAP_ONLY = 0x000E, 0x0002, 0x0100, 0x0200


class FaceEntry(Record, frozen=True, kw_only=True):
    file: str
    package: str | None = None
    index: Annotated[int, Meta(ge=0)] = 0
    weight: Annotated[float, Meta(ge=1, le=1000)] = _REGULAR


class FontsFile(Record, frozen=True, kw_only=True):
    roles: dict[str, tuple[FaceEntry, ...]] = {}


def load_fonts(library: Library, problems: Problems) -> Fonts:
    """The user's faces for a role come before the bundled ones, and `sans` backs up every role."""
    fonts: dict[str, Family] = {}
    for path in library.every("fonts", "fonts.yaml"):
        file = read_record(FontsFile, read_yaml(path, problems), Place(path), problems)
        for role, entries in file.roles.items():
            for entry in entries:
                with problems.collecting(entry.place):
                    face = open_face(_find(entry, path.parent), entry.index, entry.weight)
                    fonts[role] = (*fonts.get(role, ()), face)
    if "sans" not in fonts or "bold" not in fonts:
        problems.stop_on_errors()
    fallbacks = fonts["sans"] + fonts["bold"]
    return {role: tuple(dict.fromkeys(family + fallbacks)) for role, family in fonts.items()}


def with_font_first(fonts: Fonts, path: Path) -> Fonts:
    """`--font`: a variable font is bold where the role is, and regular elsewhere."""
    return {
        role: (open_face(path, 0, _REGULAR if role in ("sans", "serif") else _BOLD), *family)
        for role, family in fonts.items()
    }


def _find(entry: FaceEntry, folder: Path) -> Path:
    if entry.package is None:
        path, hint = locate(folder, entry.file), "Put it in this folder, or give its whole path."
    else:
        spec = find_spec(entry.package) if entry.package.isidentifier() else None
        path = confined(Path(spec.origin).parent, entry.file) if spec and spec.origin else None
        hint = f"Install the package {entry.package}, or reinstall karutaprint."
    if path is None:
        raise error(f"the font {excerpt(entry.file, 80)} is missing", hint, entry.place)
    return path


def open_face(path: Path, index: int, weight: float) -> Face:
    """Raises `KarutaError` for a file that is no font, or whose licence forbids embedding."""
    blob = _blob(path, path.stat().st_mtime_ns if path.is_file() else 0)
    face, place = hb.Face(blob, index), Place(path)
    if face.count and index >= face.count:
        raise error(f"there is no face {index}", f"Give an index below {face.count}.", place)
    if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) or not face.glyph_count:
        hint = "Use a TTF, OTF or TTC file. WOFF, Type 1 and bitmap emoji fonts are not read."
        raise error("this is not a font that can be used", hint, place)
    variations = tuple(
        (a.tag, min(max(weight, a.min_value), a.max_value) if a.tag == "wght" else a.default_value)
        for a in face.axis_infos
    )
    return _face(path, blob, index, variations)


@lru_cache(maxsize=16)
def _blob(path: Path, modified: int) -> hb.Blob:
    # HarfBuzz maps a file without reading it, but may not open a Japanese path on Windows.
    if modified and str(path).isascii():
        try:
            return hb.Blob.from_file_path(path)
        except hb.HarfBuzzError:
            pass  # Reading it will say why.
    return hb.Blob(read_bytes(path, _FILE_LIMIT))


@lru_cache(maxsize=32)
def _face(path: Path, blob: hb.Blob, index: int, variations: tuple[tuple[str, float], ...]) -> Face:
    face = hb.Face(blob, index)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & _USE == _RESTRICTED or rights & _BITMAP_ONLY:
        hint = "Use a font whose licence allows embedding in a PDF."
        raise error("this font forbids embedding", hint, Place(path))
    font = hb.Font(face)
    font.set_variations(dict(variations))
    name = face.get_name(_POSTSCRIPT_NAME) or path.stem
    return Face(path, name, font, face.upem, variations, not rights & _NO_SUBSETTING)
