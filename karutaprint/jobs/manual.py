"""`manual`."""

from typing import NamedTuple

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.export.manifest import with_files_listed
from karutaprint.jobs.making.parts import parts_memo
from karutaprint.jobs.making.rules import make_rules
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.manifest import MANIFEST_LIMIT, read_manifest
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.manifest import MANIFEST
from karutaprint.model.printing.route import Route
from karutaprint.workspace.bundle import Bundle


class Manual(NamedTuple):
    bundle: Bundle
    pages: int
    route: Route


def manual(session: Session, choices: Choices) -> Manual:
    workspace = session.workspace
    with session.reporting() as problems:
        request = load_request(workspace, "manual", choices, problems)
        deck = load_deck(workspace, request.source, problems)
        selection = select(deck, request.wanted)
        project = load_project(
            request.library,
            deck,
            selection.cards,
            request.style,
            session.pictures,
            problems,
            request.route,
        )
        pieces = make_pieces(project, request.route, problems)
        order = SetOrder(selection.group_ids, request.lang)
        files, pages = make_rules(request, project, pieces, order, parts_memo(), problems)
        folder = request.out.folder()
        built = read_manifest(workspace, folder / MANIFEST)
        # They are listed there, so that a later build clears them away.
        if built.files and (unlisted := [name for name in files if name not in built.files]):
            manifest = workspace.read_bytes(folder / MANIFEST, MANIFEST_LIMIT)
            files[MANIFEST] = with_files_listed(manifest, unlisted)
        if built.groups and built.groups != order.groups:
            problems.warn(
                "other-groups",
                msg("the cards in this folder are of other groups ({ids})", ids=built.groups),
                msg("For their rulebook, use `--groups {ids}`.", ids=",".join(built.groups)),
                Place(folder),
            )
    return Manual(Bundle(folder, files, warnings=problems.warnings), pages, request.route)
