"""Font files into faces, and `fonts/fonts.yaml` into a family for each role."""

from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Annotated

import uharfbuzz as hb

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model import values
from karutaprint.model.drawing.font import Family, FontFace, Fonts
from karutaprint.model.layout import Record
from karutaprint.workspace.bundled import installed_font, package_folder
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import MEGABYTE, Workspace

_FILE_LIMIT = 200 * MEGABYTE
_REGULAR, _BOLD = 400, 700
_POSTSCRIPT_NAME = 6
# The OS/2 table's fsType bits.
_USE, _RESTRICTED, _NO_SUBSETTING, _BITMAP_ONLY = 0x000E, 0x0002, 0x0100, 0x0200
_OPENING = Lock()
"""Two threads must not each open a face: a PDF that used both would embed it twice."""


class FaceEntry(Record, frozen=True, kw_only=True):
    file: str
    package: str | None = None
    index: Annotated[int, values.count_between(0, 9999)] = 0
    weight: Annotated[float, values.number_between(1, 1000)] = _REGULAR


class FontsFile(Record, frozen=True, kw_only=True):
    roles: dict[str, tuple[FaceEntry, ...]] = {}


def load_fonts(library: Library, problems: Problems) -> Fonts:
    """The user's faces for a role come before the bundled ones, and `sans` backs up every role."""
    workspace = library.workspace
    fonts: dict[str, Family] = {}
    for path in library.every("fonts", "fonts.yaml"):
        file = read_record(FontsFile, read_yaml(workspace, path, problems), Place(path), problems)
        for role, entries in file.roles.items():
            for entry in entries:
                with problems.collecting(entry.place):
                    face = _face(*_find(workspace, entry, path.parent), entry.index, entry.weight)
                    fonts[role] = (*fonts.get(role, ()), face)
    if "sans" not in fonts or "bold" not in fonts:
        problems.stop_on_errors()
    fallbacks = fonts["sans"] + fonts["bold"]
    return {role: tuple(dict.fromkeys(family + fallbacks)) for role, family in fonts.items()}


def with_font_first(workspace: Workspace, fonts: Fonts, path: Path) -> Fonts:
    """`--font`: a variable font is bold where the role is, and regular elsewhere."""
    file = _read(workspace, path)
    return {
        role: (_face(*file, 0, _REGULAR if role in ("sans", "serif") else _BOLD), *family)
        for role, family in fonts.items()
    }


def _find(workspace: Workspace, entry: FaceEntry, folder: Path) -> tuple[Path, hb.Blob]:
    if entry.package is None:
        if path := workspace.locate(folder, entry.file):
            return _read(workspace, path)
        hint = msg("Put it in this folder, or give its whole path.")
    else:
        package = package_folder(entry.package)
        if package and (path := Workspace(package).locate_inside(package, entry.file)):
            with _OPENING:
                return path, installed_font(path)
        hint = msg("Install the package {name}, or reinstall karutaprint.", name=entry.package)
    message = msg("the font {name} is missing", name=excerpt(entry.file, 80))
    raise error("no-font", message, hint, entry.place)


def _read(workspace: Workspace, path: Path) -> tuple[Path, hb.Blob]:
    data = workspace.read_bytes(path, _FILE_LIMIT)
    with _OPENING:
        return path, _blob(data)


_blob = lru_cache(maxsize=8)(hb.Blob)
"""By content, so that a font is one `FontFace` in every job, and what was shaped in it is kept."""


def _face(path: Path, blob: hb.Blob, index: int, weight: float) -> FontFace:
    """Raises `KarutaError` for a file that is no font, or whose licence forbids embedding."""
    face, place = hb.Face(blob, index), Place(path)
    if face.count and index >= face.count:
        message = msg("there is no face {index}", index=index)
        hint = msg("Give an index below {count}.", count=face.count)
        raise error("no-face", message, hint, place)
    if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) or not face.glyph_count:
        hint = msg("Use a TTF, OTF or TTC file. WOFF, Type 1 and bitmap emoji fonts are not read.")
        raise error("not-a-font", msg("this is not a font that can be used"), hint, place)
    variations = tuple(
        (a.tag, min(max(weight, a.min_value), a.max_value) if a.tag == "wght" else a.default_value)
        for a in face.axis_infos
    )
    with _OPENING:
        return _instance(path, blob, index, variations)


@lru_cache(maxsize=32)
def _instance(
    path: Path, blob: hb.Blob, index: int, variations: tuple[tuple[str, float], ...]
) -> FontFace:
    face = hb.Face(blob, index)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & _USE == _RESTRICTED or rights & _BITMAP_ONLY:
        hint = msg("Use a font whose licence allows embedding in a PDF.")
        raise error("font-forbids-embedding", msg("this font forbids embedding"), hint, Place(path))
    font = hb.Font(face)
    font.set_variations(dict(variations))
    name = face.get_name(_POSTSCRIPT_NAME) or path.stem
    return FontFace(path, name, font, face.upem, variations, not rights & _NO_SUBSETTING)
