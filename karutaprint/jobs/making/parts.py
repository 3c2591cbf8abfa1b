"""What the sets of one job have in common, and so is loaded or made once."""

from typing import TYPE_CHECKING

from karutaprint.load.settings.prices import load_prices
from karutaprint.load.words import load_words
from karutaprint.messages.problems import Problems
from karutaprint.model.printing.prices import Prices
from karutaprint.model.project import Pieces, Project
from karutaprint.model.words import Words
from karutaprint.workspace.library import Library
from karutaprint.workspace.memo import Memo

if TYPE_CHECKING:
    from karutaprint.compose.papers.figures import Figures
    from karutaprint.load.templates.templates import Templates

_MOST_PARTS = 24
"""Enough for the kinds of set in a batch, and few enough that memory does not grow with it."""


def parts_memo() -> Memo:
    """For one job: its keys say nothing of the project or the route."""
    return Memo(_MOST_PARTS)


def words_in(
    lang: str, library: Library, parts: Memo, problems: Problems, subject: str = ""
) -> Words:
    return parts.get(("words", lang, subject), lambda: load_words(lang, library, problems, subject))


def prices_in(library: Library, parts: Memo, problems: Problems) -> Prices:
    return parts.get("prices", lambda: load_prices(library.workspace, problems))


def figures_of(project: Project, pieces: Pieces, lang: str, parts: Memo) -> "Figures":
    from karutaprint.compose.papers.rulebook.booklet import rulebook_figures

    return parts.get(("figures", lang), lambda: rulebook_figures(project, pieces, lang))


def templates_in(library: Library, parts: Memo) -> "Templates":
    from karutaprint.load.templates.templates import Templates

    return parts.get("templates", lambda: Templates(library))
