"""A cache of converted pictures, keyed by content.

It can only save time. Every entry is checked against its key and a checksum, and any failure to
read or write counts as a miss.
"""

import os
import zlib
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from threading import get_ident

from karutaprint.model.version import VERSION
from karutaprint.workspace.bundled import BUNDLED

CONVERTED = BUNDLED / "converted"
"""A cache that is filled when the wheel is built. A checkout has none."""
MAX_BYTES = 300_000_000
_SUFFIX = ".karuta"


def digest(*parts: bytes | str) -> str:
    hashed = blake2b(VERSION.encode(), digest_size=20)
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8))
        hashed.update(data)
    return hashed.hexdigest()


class DiskCache:
    """In `folder`, or else the user's own."""

    def __init__(self, folder: Path | None = None) -> None:
        self._given = folder or os.environ.get("KARUTAPRINT_CACHE")

    @cached_property
    def _folder(self) -> Path:
        if self._given:
            return Path(self._given)
        from platformdirs import user_cache_path

        return user_cache_path("karutaprint", appauthor=False)

    def get(self, key: str) -> bytes | None:
        path = self._folder / (key + _SUFFIX)
        try:
            entry = path.read_bytes()
        except OSError:
            return None
        if self._folder != CONVERTED:
            with suppress(OSError):
                os.utime(path)
        data = entry[4:]
        return data if entry[:4] == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        temporary = self._folder / f"{key}-{os.getpid()}-{get_ident()}{_SUFFIX}"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                temporary.write_bytes(_checksum(key, data) + data)
                temporary.replace(self._folder / (key + _SUFFIX))
            finally:
                temporary.unlink(missing_ok=True)

    def trim(self) -> None:
        """Drop the entries that have gone longest unused, down to the bound."""
        with suppress(OSError):
            entries = [(path.stat(), path) for path in self._folder.glob("*" + _SUFFIX)]
            total = 0
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                total += status.st_size
                if total > MAX_BYTES:
                    path.unlink()


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)
