"""When a file was saved."""

from contextlib import suppress
from pathlib import Path
from time import time_ns

from karutaprint.workspace.workspace import Workspace


def modified(workspace: Workspace, path: Path) -> int:
    """In nanoseconds. A file that is not on the disk yet counts as saved just now."""
    with suppress(OSError):
        return workspace.absolute(path).stat().st_mtime_ns
    return time_ns()
