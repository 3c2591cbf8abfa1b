"""Files onto the disk: all of them, or none."""

import errno
import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from karutaprint.messages.problems import Place, error

_STAGING = ".karutaprint-unfinished"


def write_files(
    folder: Path, files: Mapping[str, bytes], stale: Iterable[str] = ()
) -> tuple[Path, ...]:
    """Write `files` into `folder`, in order, and remove the `stale` ones that are not among them.

    Everything is written to a staging folder first, and then moved into place. If that fails or is
    interrupted, what was there is put back. Raises `KarutaError` if the disk refuses.
    """
    with _explained(folder):
        if folder.exists() and not folder.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "it is a file")
        # A new folder appears whole. One file, such as a preview, may be among many made at once.
        is_new = len(files) > 1 and not folder.exists()
        if len(files) > 1:
            clear_unfinished(folder)
        beside = folder.parent / f"{_STAGING}-{folder.name}"
        staging = beside if is_new else folder / f"{_STAGING}-{os.getpid()}"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
    try:
        for name, data in files.items():
            with _explained(folder / name):
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / name).write_bytes(data)
        if is_new:
            with _explained(folder):
                staging.rename(folder)
        else:
            doomed = [name for name in stale if name not in files and _is_in(folder, name)]
            _swap(folder, staging, files, doomed)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return tuple(folder / name for name in files)


def clear_unfinished(folder: Path) -> None:
    """Remove the staging folders that killed runs have left."""
    for leftover in folder.glob(f"{_STAGING}*"):
        shutil.rmtree(leftover, ignore_errors=True)


def _is_in(folder: Path, name: str) -> bool:
    """Whether `name`, which comes from a file that anyone can edit, is a file inside `folder`."""
    with suppress(OSError, ValueError):
        path = folder / name
        return path.is_file() and path.resolve().is_relative_to(folder.resolve())
    return False


def _swap(folder: Path, staging: Path, names: Collection[str], doomed: Collection[str]) -> None:
    backups: dict[str, Path] = {}
    for name in (*doomed, *names):
        if (folder / name).exists():
            backups[name] = staging / f".previous-{len(backups)}"
            with _explained(folder / name):
                (folder / name).open("r+b").close()  # Fails if a viewer has locked it.
                _keep_copy(folder / name, backups[name])
    touched = []
    try:
        for name in (*doomed, *names):
            touched.append(name)
            with _explained(folder / name):
                if name in names:
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (staging / name).replace(folder / name)
                else:
                    (folder / name).unlink(missing_ok=True)
    except BaseException:
        for name in touched:
            with suppress(OSError):
                if name in backups:
                    backups[name].replace(folder / name)
                else:
                    (folder / name).unlink()
        raise
    for emptied in {(folder / name).parent for name in doomed} - {folder}:
        with suppress(OSError):
            emptied.rmdir()


def _keep_copy(path: Path, backup: Path) -> None:
    try:
        os.link(path, backup)
    except OSError:  # Memory sticks have no hard links.
        shutil.copyfile(path, backup)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        if failure.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", -1)):
            message, hint = "the disk is full", "Free some space, or choose another --out."
        elif isinstance(failure, PermissionError):
            message = "this is locked or read-only"
            hint = (
                "Close the PDF viewer or other program that has it open, or choose another --out."
            )
        else:
            message = f"this cannot be written ({failure.strerror})"
            hint = "Choose another place with --out."
        raise error(message, hint, Place(path)) from None
