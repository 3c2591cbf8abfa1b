"""A table read by a style's headers, or refused with the name of a style that could read it."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from karutaprint.load.decks.styles import StyleFile, load_style, style_names
from karutaprint.load.decks.table import DeckTable
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.request import DeckSource
from karutaprint.workspace.library import library_for
from karutaprint.workspace.workspace import Workspace


def open_table(
    workspace: Workspace, path: Path, source: DeckSource, style: StyleFile, problems: Problems
) -> DeckTable:
    """Raises `KarutaError`."""
    try:
        return DeckTable(workspace, path, _with_headers(source, style), problems)
    except KarutaError as failure:
        problem, *others = failure.problems
        if problem.code != "no-column" or not (name := _best_style(workspace, path, source)):
            raise
        advice = msg(
            "`--style {style}` knows these headers. Otherwise:\n    {hint}",
            style=name,
            hint=problem.advice,
        )
        raise KarutaError(replace(problem, advice=advice), *others) from None


def _with_headers(source: DeckSource, style: StyleFile) -> DeckSource:
    return replace(source, headers={**style.headers, **source.headers})


def _best_style(workspace: Workspace, path: Path, source: DeckSource) -> str | None:
    """The one that finds most fields, and has the shortest name among its variations."""
    library, found = library_for(workspace, path), {}
    for name in sorted(style_names(library), key=len):
        with suppress(KarutaError):
            styled = _with_headers(source, load_style(name, library, Problems()))
            found[name] = len(DeckTable(workspace, path, styled, Problems()).header.columns)
    return max(found, key=found.__getitem__, default=None)
