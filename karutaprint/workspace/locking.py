"""One writer at a time in a folder, among threads and processes.

The system lets go of the lock when its holder dies, and no lock file is left beside the user's own.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    from hashlib import sha256

    _STILL_WAITING = 0x102

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateMutexW.restype = ctypes.c_void_p
        name = sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
        mutex = ctypes.c_void_p(kernel.CreateMutexW(None, False, f"karutaprint-{name}"))
        try:
            while kernel.WaitForSingleObject(mutex, 100) == _STILL_WAITING:
                pass  # Waiting in short turns lets Ctrl+C through.
            yield
        finally:
            kernel.ReleaseMutex(mutex)
            kernel.CloseHandle(mutex)

else:
    import fcntl

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network folders have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
