"""What a job makes."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from karutaprint.messages.problems import Problem


class Bundle(Struct, frozen=True):
    """Named bytes, still in memory. Of several, the last is the one that vouches for the rest."""

    folder: Path
    files: Mapping[str, bytes]
    previous: tuple[str, ...] = ()
    """The files that the last run left in the folder. Those that are not made again must go."""
    warnings: tuple[Problem, ...] = ()

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self.folder / name for name in self.files)
