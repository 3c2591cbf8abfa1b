"""The public interface, which `karutaprint` itself hands out."""

import warnings as _warnings
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from karutaprint._keywords import AnyPath, BuildKeywords, ManualKeywords, PreviewKeywords
from karutaprint.messages.problems import KarutaError, Problem
from karutaprint.model.version import VERSION as __version__

if TYPE_CHECKING:
    from karutaprint.jobs.session import Session
    from karutaprint.workspace.bundle import Bundle

__all__ = ["KarutaError", "Problem", "__version__", "build", "manual", "preview"]


def build(*, root: AnyPath = "", **options: Unpack[BuildKeywords]) -> list[Path]:
    """Write a set, as `karutaprint build` does, and return the paths of its files."""
    from karutaprint.jobs.build import build

    session = _session(root)
    return _commit(session, build(session, options).bundle, root)


def preview(card: str | int, *, root: AnyPath = "", **options: Unpack[PreviewKeywords]) -> Path:
    """Draw a card, a group or `"all"`, as `karutaprint preview` does, and return the PNG's path."""
    from karutaprint.jobs.preview import preview
    from karutaprint.messages.language import user_language

    session = _session(root)
    return _commit(session, preview(session, options, str(card), user_language()).bundle, root)[0]


def manual(*, root: AnyPath = "", **options: Unpack[ManualKeywords]) -> Path:
    """Write the rulebook, as `karutaprint manual` does, and return its path."""
    from karutaprint.jobs.manual import manual

    session = _session(root)
    return _commit(session, manual(session, options).bundle, root)[0]


def _session(root: AnyPath) -> "Session":
    from karutaprint.jobs.session import Session
    from karutaprint.workspace.workspace import Workspace

    return Session(Workspace(Path(root)))


def _commit(session: "Session", bundle: "Bundle", root: AnyPath) -> list[Path]:
    paths = session.workspace.commit(bundle)
    for problem in bundle.warnings:
        _warnings.warn(str(problem), stacklevel=3)
    return [Path(root, path) for path in paths]
