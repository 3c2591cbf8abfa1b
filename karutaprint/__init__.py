"""Print-ready karuta from a catalogue.

`build`, `preview`, `manual` and `KarutaError` are the public interface. Everything else is private.

The functions take the command's options as keywords (`groups="1,4"` or `groups=[1, 4]`,
`card_size=(60, 80)`, `manual=False`), over the standing choices in `karutaprint.yaml`. They raise
`KarutaError` without having written anything, and issue warnings as `UserWarning`.
"""

import warnings as _warnings
from collections.abc import Iterable as _Iterable
from pathlib import Path as _Path

from karutaprint.messages.problems import KarutaError
from karutaprint.model.version import VERSION as __version__

__all__ = ["KarutaError", "__version__", "build", "manual", "preview"]


def build(**options: object) -> list[_Path]:
    """Write a set, as `karutaprint build` does, and return the paths of its files."""
    from karutaprint.jobs.build import build as run
    from karutaprint.load.settings.choices import load_options

    built = run(load_options("build", options))
    _warn(built.warnings)
    return list(built.paths)


def preview(card: str | int, **options: object) -> _Path:
    """Draw a card, a group or `"all"`, as `karutaprint preview` does, and return the PNG's path."""
    from karutaprint.jobs.preview import preview as run
    from karutaprint.load.settings.choices import load_options

    drawn = run(str(card), load_options("preview", options))
    _warn(drawn.warnings)
    return drawn.path


def manual(**options: object) -> _Path:
    """Write the rulebook, as `karutaprint manual` does, and return its path."""
    from karutaprint.jobs.manual import write_manual
    from karutaprint.load.settings.choices import load_options

    written = write_manual(load_options("manual", options))
    _warn(written.warnings)
    return written.path


def _warn(problems: _Iterable[object]) -> None:
    for problem in problems:
        _warnings.warn(str(problem), stacklevel=3)
