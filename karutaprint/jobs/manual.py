"""The rulebook: for `manual`, and as part of a set."""

from typing import NamedTuple, cast

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.papers.rulebook import rulebook
from karutaprint.compose.papers.template_context import template_context
from karutaprint.export.manifest import with_file_listed
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.parts import figures_of, parts_memo, templates_in, words_in
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.manifest import MANIFEST_LIMIT, read_manifest
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import Request, load_request
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error, reporting
from karutaprint.model.order import SetOrder
from karutaprint.model.printing.manifest import MANIFEST
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces, Project
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.memo import Memo
from karutaprint.workspace.workspace import MEGABYTE

MANUAL = "manual.pdf"


class Manual(NamedTuple):
    bundle: Bundle
    pages: int
    route: Route


def manual(session: Session, choices: Choices) -> Manual:
    workspace = session.workspace
    with reporting() as problems:
        request = load_request(workspace, "manual", choices, problems)
        deck = load_deck(workspace, request.source, problems)
        selection = select(deck, request.wanted)
        project = load_project(
            request.library, deck, selection.cards, request.style, session.pictures, problems
        )
        pieces = make_pieces(project, request.route, problems)
        order = SetOrder(selection.group_ids, request.lang)
        pdf, pages = make_manual(request, project, pieces, order, parts_memo(), problems)
        files, folder = {MANUAL: pdf}, request.out.folder()
        built = read_manifest(workspace, folder / MANIFEST)
        if built.files and MANUAL not in built.files:  # So that a later build clears it away.
            manifest = workspace.read_bytes(folder / MANIFEST, MANIFEST_LIMIT)
            files[MANIFEST] = with_file_listed(manifest, MANUAL)
        if built.groups and built.groups != order.groups:
            problems.warn(
                "other-groups",
                msg("the cards in this folder are of other groups ({ids})", ids=built.groups),
                msg("For their rulebook, use `--groups {ids}`.", ids=",".join(built.groups)),
                Place(folder),
            )
    return Manual(Bundle(folder, files, warnings=problems.warnings), pages, request.route)


def make_manual(
    request: Request,
    project: Project,
    pieces: Pieces,
    order: SetOrder,
    parts: Memo,
    problems: Problems,
) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    deck, route, templates = project.deck, request.route, templates_in(request.library, parts)
    context = template_context(deck, route, figures_of(project, pieces, parts), order)
    blocks = templates.render(deck.rules, order.lang, context)
    words = words_in(order.lang, request.library, parts, problems)
    problems.stop_on_errors()  # Setting faulty cards in its list would only repeat them.
    try:
        document = rulebook(project, route, blocks, words)
    except KarutaError as failure:
        if (problem := failure.problems[0]).code != "no-glyph":
            raise
        # The character came from a template, or else from the deck.
        first, *_ = cast(tuple[str, ...], problem.arguments["characters"])
        raise failure.at(templates.find(first, deck.path)) from None
    if not route.takes(pdf := to_pdf(document)):
        raise error(
            "rulebook-too-heavy",
            msg(
                "the rulebook comes to {size:.1f} MB, over the limit of {limit:g} MB",
                size=len(pdf) / MEGABYTE,
                limit=route.max_megabytes,
            ),
            msg("Use `--no-manual`, and make the rulebook alone, to print from a memory stick."),
        )
    return pdf, len(document.pages)
