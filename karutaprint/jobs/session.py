"""What lasts from one job to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from msgspec.structs import replace

from karutaprint.load.pictures.loader import picture_memo
from karutaprint.messages.problems import KarutaError, Problem, Problems, reporting
from karutaprint.workspace.memo import Memo
from karutaprint.workspace.workspace import Workspace


class Session:
    """A workspace, and the pictures that earlier jobs converted. Jobs may share one in threads."""

    def __init__(self, workspace: Workspace, pictures: Memo | None = None) -> None:
        self.workspace, self.pictures = workspace, pictures or picture_memo()

    def on(self, workspace: Workspace) -> "Session":
        """For other unsaved files, or a fresh record of what is read. Caches go by content."""
        return Session(workspace, self.pictures)

    @contextmanager
    def reporting(self) -> Iterator[Problems]:
        """As `reporting`, for a job that sets text on papers."""
        try:
            with reporting() as problems:
                yield problems
        except KarutaError as failure:
            raise KarutaError(*dict.fromkeys(map(self._located, failure.problems))) from None

    def _located(self, problem: Problem) -> Problem:
        """A paper's text is mixed from many files, so a character is traced by searching them."""
        if problem.code != "no-glyph" or problem.line or problem.card:
            return problem
        first, *_ = cast(tuple[str, ...], problem.arguments["characters"])
        place = self.workspace.find_text(first, problem.file)
        return replace(problem, file=place.file, line=place.line) if place else problem
