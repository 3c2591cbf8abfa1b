"""A bundle onto the disk: all of its files, or none.

Under the folder's lock, the files are written to a staging folder. A new folder then appears by one
rename. In an old one, a journal is written, the files that will change are moved aside with the
manifest first, and the new ones are moved in with the manifest last. So no manifest ever vouches
for a mixed folder, and whoever finds a journal can put back what was there.
"""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.locking import locked

_STAGING = ".karutaprint-unfinished"
_NEW, _OLD, _JOURNAL = "new", "old", "journal.json"


def commit(root: Path, bundle: Bundle) -> None:
    """Raises `KarutaError` if the disk refuses."""
    folder = root / bundle.folder
    with _explained(bundle.folder):
        if folder.exists() and not folder.is_dir():
            message = msg("this cannot be written to, because it is a file")
            hint = msg("Choose another place with `--out`.")
            raise error("not-a-folder", message, hint, Place(bundle.folder))
        if not folder.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            # If the rename fails, another run has made the folder meanwhile.
            with _staged(folder.parent, bundle) as staging, suppress(OSError):
                (staging / _NEW).rename(folder)
                return
            folder.mkdir(exist_ok=True)
        with _staged(folder, bundle) as staging:
            _swap(folder, staging, bundle)


def mend(folder: Path) -> None:
    """Undo the swap of a run that was killed, and clear away what it staged."""
    with suppress(OSError):
        if any(folder.glob(f"{_STAGING}*")):
            with locked(folder):
                _mend(folder)


@contextmanager
def _staged(folder: Path, bundle: Bundle) -> Iterator[Path]:
    staging = folder / _STAGING
    with locked(folder):
        _mend(folder)
        try:
            for name, data in bundle.files.items():
                with _explained(bundle.folder / name):
                    (staging / _NEW / name).parent.mkdir(parents=True, exist_ok=True)
                    (staging / _NEW / name).write_bytes(data)
            yield staging
        finally:
            _mend(folder)


def _swap(folder: Path, staging: Path, bundle: Bundle) -> None:
    doomed = [name for name in bundle.previous if name not in bundle.files]
    replaced = [name for name in (*reversed([*bundle.files]), *doomed) if _is_in(folder, name)]
    for name in replaced:
        with _explained(bundle.folder / name):
            (folder / name).open("r+b").close()  # Fails if a viewer has locked it.
    if len(bundle.files) > 1 or doomed:  # One file is replaced in one step.
        staging.mkdir(exist_ok=True)
        (staging / _JOURNAL).write_bytes(msgspec.json.encode([[*bundle.files], replaced]))
        for name in replaced:
            with _explained(bundle.folder / name):
                _move(folder / name, staging / _OLD / name)
    for name in bundle.files:
        with _explained(bundle.folder / name):
            _move(staging / _NEW / name, folder / name)
    (staging / _JOURNAL).unlink(missing_ok=True)
    _remove_emptied(folder, doomed)


def _mend(folder: Path) -> None:
    """The caller holds the lock, so whatever is staged here belongs to no other live run."""
    staging = folder / _STAGING
    with suppress(FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        journal = (staging / _JOURNAL).read_bytes()
        made, replaced = msgspec.json.decode(journal, type=tuple[list[str], list[str]])
        for name in reversed(made):
            was_set_aside = name not in replaced or _is_in(staging / _OLD, name)
            if was_set_aside and not (staging / _NEW / name).exists() and _is_in(folder, name):
                (folder / name).unlink()
        for name in reversed(replaced):
            if _is_in(staging / _OLD, name) and _leads_into(folder, name):
                _move(staging / _OLD / name, folder / name)
        (staging / _JOURNAL).unlink()
        _remove_emptied(folder, made)
    for leftover in folder.glob(f"{_STAGING}*"):
        shutil.rmtree(leftover, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove_emptied(folder: Path, names: list[str]) -> None:
    for name in names:
        with suppress(OSError, ValueError):
            if (parent := (folder / name).parent) != folder and _leads_into(folder, name):
                parent.rmdir()


def _leads_into(folder: Path, name: str) -> bool:
    """Names come from manifests and journals, which anyone can edit."""
    spelled = Path(name)
    inside = Path(os.path.realpath((folder / name).parent)).is_relative_to(folder.resolve())
    return inside and not spelled.anchor and ".." not in spelled.parts


def _is_in(folder: Path, name: str) -> bool:
    with suppress(OSError, ValueError):
        return (folder / name).is_file() and _leads_into(folder, name)
    return False


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        if failure.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", -1)):
            code, message = "disk-full", msg("the disk is full")
            hint = msg("Free some space, or choose another `--out`.")
        elif isinstance(failure, PermissionError):
            code, message = "locked", msg("this is locked or read-only")
            hint = msg(
                "Close the PDF viewer or other program that has it open, or choose another `--out`."
            )
        else:
            code = "unwritable"
            message = msg("this cannot be written ({reason})", reason=failure.strerror)
            hint = msg("Choose another place with `--out`.")
        raise error(code, message, hint, Place(path)) from None
