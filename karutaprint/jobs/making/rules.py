"""The rules on paper, as a rulebook and as a leaflet, from one template."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.rulebook.booklet import rulebook
from karutaprint.compose.papers.rulebook.leaflet import leaflet
from karutaprint.compose.papers.rulebook.template_context import template_context
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.making.parts import figures_of, parts_memo, templates_in, words_in
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.settings.request import Request
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model.drawing.blocks import Block, PageBreak
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces, Project
from karutaprint.workspace.memo import Memo
from karutaprint.workspace.workspace import MEGABYTE

MANUAL, LEAFLET = "manual.pdf", "leaflet.pdf"


def make_rules(
    request: Request,
    project: Project,
    pieces: Pieces,
    order: SetOrder,
    parts: Memo,
    problems: Problems,
) -> tuple[dict[str, bytes], int]:
    """Those of the two that the route has, and the rulebook's number of pages."""
    deck, route, templates = project.deck, request.route, templates_in(request.library, parts)
    words = words_in(order.lang, request.library, parts, problems)

    def blocks(figures: Figures, spare: int = 0) -> list[Block]:
        context = template_context(figures, route, order, parse_ruby, spare)
        rendered = templates.render(deck.rules, order.lang, context)
        problems.stop_on_errors()  # Setting faulty cards in its list would only repeat them.
        return rendered

    files, pages = {}, 0
    with _glyphs_from(deck.path):
        if route.binding:
            figures = figures_of(project, pieces, order.lang, parts)
            document = rulebook(figures, route, partial(blocks, figures), words)
            files[MANUAL], pages = _within_limit(to_pdf(document), route), len(document.pages)
        if route.leaflet:
            groups = deck.groups_named(order.groups)
            document, listed = leaflet(project, pieces, route, groups, blocks, words)
            files[LEAFLET] = to_pdf(document)
            if not listed:
                message = msg("the list of cards is too long for the leaflet, and is left out")
                hint = msg("The rulebook has the whole list.")
                problems.warn("leaflet-without-list", message, hint)
    return files, pages


def rulebook_cover(
    request: Request, project: Project, pieces: Pieces, order: SetOrder, problems: Problems
) -> tuple[Figures, Frame]:
    """The rulebook's first page, and the figures that drew it. The rest is not typeset."""
    deck, parts, route = project.deck, parts_memo(), replace(request.route, binding="pages")
    templates = templates_in(request.library, parts)
    figures = figures_of(project, pieces, order.lang, parts)
    words = words_in(order.lang, request.library, parts, problems)
    with _glyphs_from(deck.path):
        context = template_context(figures, route, order, parse_ruby)
        blocks = templates.render(deck.rules, order.lang, context)
        first = [*takewhile(lambda block: not isinstance(block, PageBreak), blocks)] or blocks
        return figures, rulebook(figures, route, lambda spare: first, words).pages[0].frame


@contextmanager
def _glyphs_from(deck: Path) -> Iterator[None]:
    """A character with no glyph is the deck's, unless the job finds it in another file."""
    try:
        yield
    except KarutaError as failure:
        if failure.problems[0].code != "no-glyph":
            raise
        raise failure.at(Place(deck)) from None


def _within_limit(pdf: bytes, route: Route) -> bytes:
    if route.takes(pdf):
        return pdf
    raise error(
        "rulebook-too-heavy",
        msg(
            "the rulebook comes to {size:.1f} MB, over the limit of {limit:g} MB",
            size=len(pdf) / MEGABYTE,
            limit=route.max_megabytes,
        ),
        msg("Use `--no-manual`, and make the rulebook alone, to print from a memory stick."),
    )
