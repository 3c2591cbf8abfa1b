"""Finding and reading input files."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from karutaprint.messages.problems import NOWHERE, KarutaError, Place, choices_hint, error, excerpt
from karutaprint.model.text import fold

_PACKAGE = Path(__file__).parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
"""Holds `layouts`, `fonts` and `data`: inside the package once installed, else the checkout."""

MEGABYTE = 1_000_000
TEXT_LIMIT = 5 * MEGABYTE
PHOTO_LIMIT = 200 * MEGABYTE
_PLAIN_BYTES = b"\t\n\r" + bytes(range(32, 127))
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x80\ufffd\uf8f0-\uf8f3]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            what = "this is not a file" if path.exists() else "there is no such file"
            raise error(what, "Check the name, and the folder that you are in.", Place(path))
        if (size := path.stat().st_size) > limit:
            message = (
                f"the file is {size / MEGABYTE:.0f} MB, over the limit of {limit // MEGABYTE} MB"
            )
            raise error(
                message, "Check that it is the right file, or save it smaller.", Place(path)
            )
        return path.read_bytes()
    except OSError as failure:
        hint = "Close any program that has it open, and check that you may read it."
        raise error(f"the file cannot be read ({failure.strerror})", hint, Place(path)) from None


def read_text(path: Path, limit: int = TEXT_LIMIT) -> str:
    return decode(read_bytes(path, limit), path)[0]


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """Text with plain line ends, and its encoding: UTF-16 by its mark, else UTF-8, else CP932."""
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    hint = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp932"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if encoding == "cp932" and _is_misread_latin(text):
            break
        text = (re.sub("\r+\n|\r", "\n", text) if "\r" in text else text).rstrip("\x1a")
        is_plain = text.isascii() and not data.translate(None, _PLAIN_BYTES)  # A quick first look.
        if not is_plain and (found := _CONTROL.search(text)):
            place = Place(path, text.count("\n", 0, found.start()) + 1)
            raise error("this is not text, or its characters were damaged in saving", hint, place)
        return text, encoding
    raise error("this is not text in UTF-8, UTF-16 or Shift_JIS", hint, Place(path))


def _is_misread_latin(text: str) -> bool:
    """Windows-1252 can pass for CP932: an accent and the letter after it make one stray kanji."""
    return not re.search("[ぁ-ヶ]|[^ -~\\s]{2}", text) and bool(
        re.search("[A-Za-z][^ -~\\s]", text)
    )


def is_housekeeping(path: Path) -> bool:
    """What systems and editors leave in a folder."""
    return path.name.startswith((".", "~")) or path.name.lower() in ("thumbs.db", "desktop.ini")


def locate(folder: Path, name: str) -> Path | None:
    """The file `name` as any system would find it: whatever its slashes, case or Unicode form."""
    path = folder / name.strip('"').replace("\\", "/").replace("¥", "/")
    try:
        if path.is_file():
            return path
        found = Path(path.anchor)
        for part in path.parts[bool(path.anchor) :]:
            if (found / part).exists():
                found /= part
            else:
                (found,) = (p for p in found.iterdir() if fold(p.name) == fold(part))
        return found if found.is_file() else None
    except (OSError, ValueError):
        return None


def confined(folder: Path, name: str, place: Place = NOWHERE) -> Path | None:
    """The file `name` in `folder`, if it exists. Raises `KarutaError` if it lies outside."""
    spelled = PureWindowsPath(name)
    if spelled.anchor or ".." in spelled.parts or ":" in name:
        raise _outside(name, place)
    path = locate(folder, name)
    if path and not path.resolve().is_relative_to(folder.resolve()):
        raise _outside(name, place)
    return path


def _outside(name: str, place: Place) -> KarutaError:
    hint = "Copy the file into the same folder, and give only its name."
    return error(f"{excerpt(name, 80)} is outside this file's folder", hint, place)


class Library:
    """Where layouts and fonts are looked for: the user's folders, then the bundled one."""

    def __init__(self, *folders: Path) -> None:
        unique = {folder.resolve(): folder for folder in folders if folder.resolve() != BUNDLED}
        self.roots: Sequence[Path] = (*unique.values(), BUNDLED)

    def layout_files(self) -> list[Path]:
        paths = (path for root in self.roots for path in sorted(root.glob("layouts/**/*")))
        return [path for path in paths if path.is_file() and not is_housekeeping(path)]

    def every(self, kind: str, name: str, place: Place = NOWHERE) -> list[Path]:
        """Each file called `name` in a folder such as `layouts/cards`, the nearest first."""
        return [path for root in self.roots if (path := confined(root / kind, name, place))]

    def find(self, kind: str, name: str, suffix: str, place: Place = NOWHERE) -> list[Path]:
        """As `every`, but raises `KarutaError` if there is none."""
        if found := self.every(kind, name.removesuffix(suffix) + suffix, place):
            return found
        known = {
            p.name.removesuffix(suffix) for r in self.roots for p in (r / kind).glob(f"*{suffix}")
        }
        raise error(f"there is no {kind}/{name}{suffix}", choices_hint(name, sorted(known)), place)
