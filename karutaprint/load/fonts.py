"""Fonts into faces, and `fonts/fonts.yaml` into a family for each role."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import Annotated

import uharfbuzz as hb

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import excerpt, msg, some_of
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model import values
from karutaprint.model.drawing.font import (
    POSTSCRIPT_NAME,
    Family,
    FontFace,
    Fonts,
    has_outlines,
    may_embed,
    may_subset,
)
from karutaprint.model.layout import Record
from karutaprint.model.text import match_key
from karutaprint.workspace.bundled import installed_font, package_folder
from karutaprint.workspace.installed import (
    FONT_LIMIT,
    SUFFIXES,
    InstalledFace,
    installed_faces,
    read_installed,
)
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace

_REGULAR, _BOLD = 400, 700
_PAPER_ROLES = ("sans", "bold", "serif")
_OPENING = Lock()
"""Two threads must not each open a face: a PDF that used both would embed it twice."""


class FaceEntry(Record, frozen=True, kw_only=True):
    """A `file`, or the first of the `installed` families that this computer has, if any."""

    file: str = ""
    package: str | None = None
    index: Annotated[int, values.count_between(0, 9999)] = 0
    installed: tuple[str, ...] = ()
    weight: Annotated[float, values.number_between(1, 1000)] = _REGULAR
    no_kerning_before: str = ""


class FontsFile(Record, frozen=True, kw_only=True):
    roles: dict[str, tuple[FaceEntry, ...]] = {}


def load_fonts(library: Library, problems: Problems) -> Fonts:
    """For papers, which need no card's roles."""
    return FontLoader(library, problems).fonts()


class FontLoader:
    """The user's faces for a role come before the bundled ones, and `sans` backs up every role."""

    def __init__(self, library: Library, problems: Problems) -> None:
        self._workspace, self._problems = library.workspace, problems
        self._entries: dict[str, list[tuple[FaceEntry, Path]]] = {}
        self._opened: dict[str, Family] = {}
        for path in library.every("fonts", "fonts.yaml"):
            tree = read_yaml(self._workspace, path, problems)
            for role, entries in read_record(FontsFile, tree, Place(path), problems).roles.items():
                self._entries.setdefault(role, []).extend((e, path.parent) for e in entries)

    @property
    def roles(self) -> tuple[str, ...]:
        return tuple(role for role, entries in self._entries.items() if entries)

    def candidates(self, role: str) -> tuple[str, ...]:
        """The installed families that `role` would rather have than any file."""
        leading = takewhile(bool, (entry.installed for entry, _ in self._entries.get(role, ())))
        return tuple(name for names in leading for name in names)

    def fonts(self, used: Collection[str] = ()) -> Fonts:
        """A role that would look among the installed fonts is left out, unless it is `used`."""
        fallbacks = self._own("sans") + self._own("bold")
        if not (self._own("sans") and self._own("bold")):
            self._problems.stop_on_errors()
        return {
            role: tuple(dict.fromkeys(self._own(role) + fallbacks))
            for role, entries in self._entries.items()
            if role in (*_PAPER_ROLES, *used) or not any(entry.installed for entry, _ in entries)
        }

    def role_named(self, font: Path | None) -> str | None:
        """The role that `--font` names, unless a file has that name too."""
        is_role = font and match_key(str(font)) in self.roles and not self._workspace.is_file(font)
        return match_key(str(font)) if is_role else None

    def with_first(self, fonts: Fonts, font: Path) -> Fonts:
        """`--font`: a file, a role or a family. It is bold where the role is, if it can be."""
        if role := self.role_named(font):
            first = dict.fromkeys((_REGULAR, _BOLD), self._own(role))
        elif self._workspace.is_file(font) or _is_file_name(font):
            file = _read(self._workspace, font)
            first = {weight: (_face(*file, 0, weight),) for weight in (_REGULAR, _BOLD)}
        elif faces := _named(installed_faces(), str(font)):
            first = {weight: (_nearest(faces, weight),) for weight in (_REGULAR, _BOLD)}
        else:
            raise self._unknown(str(font))
        return {
            role: (*first[_REGULAR if role in ("sans", "serif") else _BOLD], *family)
            for role, family in fonts.items()
        }

    def _own(self, role: str) -> Family:
        if role not in self._opened:
            self._opened[role] = ()
            for entry, folder in self._entries.get(role, ()):
                with self._problems.collecting(entry.place):
                    self._opened[role] += self._open(entry, folder)
        return self._opened[role]

    def _open(self, entry: FaceEntry, folder: Path) -> Family:
        if bool(entry.file) == bool(entry.installed):
            message = msg("a font needs either a file or an installed family")
            hint = msg("Write it as {example}.", example="{file: my-font.ttf}, {installed: Meiryo}")
            raise error("no-font", message, hint, entry.place)
        if entry.file:
            file = _find(self._workspace, entry, folder)
            return (_face(*file, entry.index, entry.weight, entry.no_kerning_before),)
        usable = [face for face in installed_faces() if face.may_embed]
        faces = next(filter(None, (_named(usable, name) for name in entry.installed)), None)
        return (_nearest(faces, entry.weight, entry.no_kerning_before),) if faces else ()

    def _unknown(self, name: str) -> KarutaError:
        families = (n for face in installed_faces() for n in (face.family, face.japanese_family))
        known = {_key(known): known for known in (*self.roles, *families) if known}
        close = [key for key in known if _key(name) in key]
        close = close or get_close_matches(_key(name), known, cutoff=0.7)
        hint = msg('"karutaprint fonts" lists the fonts that this computer has.')
        if close:
            hint = msg(
                'Did you mean {close}? "karutaprint fonts" lists them all.',
                close=some_of((excerpt(known[key], 80) for key in close), 4),
            )
        message = msg("{name} is neither a file nor an installed font", name=excerpt(name, 80))
        return error("no-font", message, hint)


def _is_file_name(font: Path) -> bool:
    return len(font.parts) != 1 or font.suffix.lower() in (*SUFFIXES, ".woff", ".woff2")


@lru_cache(maxsize=16384)
def _key(name: str) -> str:
    """Programs differ in the spaces and hyphens that they show in a font's name."""
    return re.sub(r"[\s_-]", "", match_key(name))


def _named(faces: Iterable[InstalledFace], name: str) -> list[InstalledFace]:
    return [face for face in faces if _key(name) in map(_key, face.names)]


def _nearest(faces: Iterable[InstalledFace], weight: float, unkerned: str = "") -> FontFace:
    def distance(face: InstalledFace) -> tuple[bool, bool, float, float]:
        lightest, heaviest = face.weights
        gap = max(lightest - weight, weight - heaviest, 0)
        return not face.may_embed, not face.is_plain, gap, -heaviest

    face = min(faces, key=distance)
    with _OPENING:
        blob = read_installed(face.file)
    return _face(face.file.path, blob, face.index, weight, unkerned, is_installed=True)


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
    data = workspace.read_bytes(path, FONT_LIMIT)
    with _OPENING:
        return path, _blob(data)


_blob = lru_cache(maxsize=8)(hb.Blob)
"""By content, so that a font is one `FontFace` in every job, and what was shaped in it is kept."""


def _face(
    path: Path,
    blob: hb.Blob,
    index: int,
    weight: float,
    unkerned: str = "",
    is_installed: bool = False,
) -> FontFace:
    """Raises `KarutaError` for a file that is no font, or whose licence forbids embedding."""
    face, place = hb.Face(blob, index), Place(path)
    if face.count and index >= face.count:
        message = msg("there is no face {index}", index=index)
        hint = msg("Give an index below {count}.", count=face.count)
        raise error("no-face", message, hint, place)
    if not has_outlines(face):
        hint = msg("Use a TTF, OTF or TTC file. WOFF, Type 1 and bitmap emoji fonts are not read.")
        raise error("not-a-font", msg("this is not a font that can be used"), hint, place)
    variations = tuple(
        (a.tag, min(max(weight, a.min_value), a.max_value) if a.tag == "wght" else a.default_value)
        for a in face.axis_infos
    )
    with _OPENING:
        return _instance(path, blob, index, variations, unkerned, is_installed)


@lru_cache(maxsize=32)
def _instance(
    path: Path,
    blob: hb.Blob,
    index: int,
    variations: tuple[tuple[str, float], ...],
    unkerned: str,
    is_installed: bool,
) -> FontFace:
    face = hb.Face(blob, index)
    if not may_embed(face):
        hint = msg("Use a font whose licence allows embedding in a PDF.")
        raise error("font-forbids-embedding", msg("this font forbids embedding"), hint, Place(path))
    font = hb.Font(face)
    font.set_variations(dict(variations))
    name = face.get_name(POSTSCRIPT_NAME) or path.stem
    return FontFace(
        path, name, font, face.upem, variations, may_subset(face), is_installed, unkerned
    )
