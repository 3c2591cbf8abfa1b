"""A project's files, as a job sees them."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypeVar

from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import NOWHERE, KarutaError, Place, error
from karutaprint.model.text import match_key
from karutaprint.workspace import committing
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.bundled import is_bundled
from karutaprint.workspace.cache import digest
from karutaprint.workspace.decoding import to_text

T = TypeVar("T")

MEGABYTE = 1_000_000
TEXT_LIMIT = 5 * MEGABYTE
PHOTO_LIMIT = 200 * MEGABYTE


class _Stamp(NamedTuple):
    is_file: bool
    size: int = 0
    modified: int = 0


class Workspace:
    """Paths stay as the user spelled them, and a relative one starts from `root`.

    `overlay` holds unsaved files, which hide those on the disk. A `confined` workspace refuses to
    read or write outside its root, except to read what is bundled. `checkpoint` is called before
    each read and each commit, and can stop a job by raising.
    """

    def __init__(
        self,
        root: Path,
        overlay: Mapping[Path, bytes] = {},
        *,
        confined: bool = False,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> None:
        self.root, self._confined, self._checkpoint = root.absolute(), confined, checkpoint
        self._overlay = {self._key(path): data for path, data in overlay.items()}
        self._answers: dict[tuple[Callable[[Path], object], Path], object] = {}
        self._texts: dict[Path, int] = {}

    def absolute(self, path: Path) -> Path:
        """Raises `KarutaError` if the workspace is confined and `path` leads out of it."""
        whole = self.root / path
        if self._confined and not is_bundled(whole):
            self._require_inside(path)
        return whole

    def resolved(self, path: Path) -> Path:
        """The one spelling that all paths to a file share."""
        return Path(os.path.realpath(self.root / path))

    def inside(self, path: Path) -> Path:
        """`path` as it leads from the root. Raises `KarutaError` if it leads out."""
        self._require_inside(path)
        return self._key(path).relative_to(self._key(Path()))

    def holds(self, folder: Path, path: Path) -> bool:
        return self.resolved(path).is_relative_to(self.resolved(folder))

    def can_reach(self, path: Path) -> bool:
        """False for a name that is too long, or in a folder that may not be entered."""
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.absolute(path).stat()
        except OSError:
            return False
        return True

    def exists(self, path: Path) -> bool:
        return self._ask(self._stamp, path) is not None

    def is_file(self, path: Path) -> bool:
        return bool((stamp := self._ask(self._stamp, path)) and stamp.is_file)

    def is_same_file(self, path: Path, other: Path) -> bool:
        with suppress(OSError):
            return self.absolute(path).samefile(self.absolute(other))
        return False

    def listing(self, folder: Path) -> tuple[Path, ...] | None:
        """In order, without what systems and editors leave there. `None` if it cannot be read."""
        return self._ask(self._listing, folder)

    def files_under(self, folder: Path) -> list[Path]:
        return [
            file
            for path in self.listing(folder) or ()
            for file in ([path] if self.is_file(path) else self.files_under(path))
        ]

    def locate(self, folder: Path, name: str) -> Path | None:
        """The file `name` as any system finds it: whatever its slashes, case or Unicode form."""
        return self._ask(self._locate, folder / re.sub(r"[\\¥]", "/", name.strip('"')))

    def locate_inside(self, folder: Path, name: str, place: Place = NOWHERE) -> Path | None:
        """As `locate`, but raises `KarutaError` if `name` leads out of `folder`."""
        spelled = PureWindowsPath(name)
        if not (spelled.anchor or ".." in spelled.parts or ":" in name):
            path = self.locate(folder, name)
            if path is None or is_bundled(path) or self.holds(folder, path):
                return path
        raise error(
            "outside-folder",
            msg("{name} is outside this file's folder", name=excerpt(name, 80)),
            msg("Copy the file into the same folder, and give only its name."),
            place,
        )

    def read_bytes(self, path: Path, limit: int) -> bytes:
        """Raises `KarutaError` if it is missing, unreadable or over `limit` bytes."""
        self._checkpoint()
        stamp, place = self._ask(self._stamp, path), Place(path)
        if not (stamp and stamp.is_file):
            message = msg("this is not a file") if stamp else msg("there is no such file")
            hint = msg("Check the name, and the folder that you are in.")
            raise error("no-file", message, hint, place)
        if stamp.size > limit:
            raise error(
                "file-too-large",
                msg(
                    "the file is {size:.0f} MB, over the limit of {limit:.0f} MB",
                    size=stamp.size / MEGABYTE,
                    limit=limit / MEGABYTE,
                ),
                msg("Check that it is the right file, or save it smaller."),
                place,
            )
        if (unsaved := self._unsaved(path)) is not None:
            return unsaved
        try:
            return self.absolute(path).read_bytes()
        except OSError as failure:
            raise error(
                "unreadable",
                msg("the file cannot be read ({reason})", reason=failure.strerror),
                msg("Close any program that has it open, and check that you may read it."),
                place,
            ) from None

    def read_text(self, path: Path, limit: int = TEXT_LIMIT) -> str:
        text = to_text(self.read_bytes(path, limit), path)
        self._texts[path] = limit
        return text

    def find_text(self, text: str, likeliest: Path | None = None) -> Place | None:
        """The first line that has `text`, in the files that were read as text."""
        for path, limit in sorted(self._texts.items(), key=lambda read: read[0] != likeliest):
            before, found, _ = self.read_text(path, limit).partition(text)
            if found:
                return Place(path, before.count("\n") + 1)
        return None

    def has_changed(self) -> bool:
        """Whether anything that was read, listed or looked for would now come out otherwise."""
        return any(ask(path) != answer for (ask, path), answer in list(self._answers.items()))

    def commit(self, bundle: Bundle) -> tuple[Path, ...]:
        """Write all of its files or none, and return their paths. Raises `KarutaError`."""
        self._checkpoint()
        if self._confined:
            for path in (bundle.folder, *bundle.paths):
                self._require_inside(path)
        committing.commit(self.root, bundle)
        return bundle.paths

    def mend(self, folder: Path) -> None:
        """Finish a commit to `folder` that a killed run left half done."""
        committing.mend(self.absolute(folder))

    def revision(self, files: Iterable[Path], folders: Iterable[Path]) -> str:
        """A digest that changes when any of `files` does, or anything under `folders`."""
        found = [*files]
        for folder in folders:
            with suppress(KarutaError):
                walk = os.walk(self.absolute(folder))
                found += sorted(Path(parent, name) for parent, _, names in walk for name in names)
        stamps = []
        for path in found:
            with suppress(OSError, ValueError):
                status = self._key(path).lstat()
                stamps.append(f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ino}")
        return digest(*stamps)

    def modified(self, path: Path) -> float:
        """In seconds since 1970, or 0 if there is no such file on the disk."""
        return (self._stamp(path) or _Stamp(False)).modified / 1e9

    def set_modified(self, path: Path, seconds: float) -> None:
        with suppress(OSError, OverflowError, ValueError):
            os.utime(self.absolute(path), (seconds, seconds))

    @cached_property
    def _real_root(self) -> Path:
        return self.resolved(Path())

    def _require_inside(self, path: Path) -> None:
        # By its spelling first: to resolve a path on another computer, Windows would ask that one.
        if not (
            self._key(path).is_relative_to(self._key(Path()))
            and self.resolved(path).is_relative_to(self._real_root)
        ):
            message = msg("this is outside the project's folder")
            raise error("outside-project", message, msg("Copy it into the folder."), Place(path))

    def _ask(self, question: Callable[[Path], T], path: Path) -> T:
        answer = question(path)
        self._answers.setdefault((question, path), answer)
        return answer

    def _key(self, path: Path) -> Path:
        return Path(os.path.normpath(self.root / path))

    def _unsaved(self, path: Path) -> bytes | None:
        return self._overlay.get(self._key(path)) if self._overlay else None

    def _unsaved_names(self, folder: Path) -> set[str]:
        inside = (path for path in self._overlay if self._key(folder) in path.parents)
        return {path.relative_to(self._key(folder)).parts[0] for path in inside}

    def _stamp(self, path: Path) -> _Stamp | None:
        if (unsaved := self._unsaved(path)) is not None:
            return _Stamp(True, len(unsaved))
        with suppress(OSError, ValueError):
            status = self.absolute(path).stat()
            if stat.S_ISREG(status.st_mode):
                return _Stamp(True, status.st_size, status.st_mtime_ns)
            return _Stamp(False)
        return _Stamp(False) if self._unsaved_names(path) else None

    def _listing(self, folder: Path) -> tuple[Path, ...] | None:
        names = self._unsaved_names(folder)
        try:
            names.update(path.name for path in self.absolute(folder).iterdir())
        except (OSError, ValueError):
            if not names:
                return None
        return tuple(sorted(folder / name for name in names if not _is_housekeeping(name)))

    def _locate(self, path: Path) -> Path | None:
        if not (stamp := self._stamp(path)) and (folder := self._spelled(path.parent)):
            path = self._alike(folder, path.name) or path
            stamp = self._stamp(path)
        return path if stamp and stamp.is_file else None

    def _spelled(self, folder: Path) -> Path | None:
        if self._stamp(folder):
            return folder
        parent = self._spelled(folder.parent) if folder.name else None
        return parent and self._alike(parent, folder.name)

    def _alike(self, folder: Path, name: str) -> Path | None:
        found = [p for p in self._listing(folder) or () if match_key(p.name) == match_key(name)]
        return found[0] if len(found) == 1 else None


def _is_housekeeping(name: str) -> bool:
    return name.startswith((".", "~")) or name.lower() in ("thumbs.db", "desktop.ini")
