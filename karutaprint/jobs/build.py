"""`build`. `check` is the same job, with its bundle left uncommitted."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.cards.notes import deck_notes
from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.jobs.making.parts import parts_memo
from karutaprint.jobs.making.sets import make_set
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.decks.selection import select
from karutaprint.load.manifest import read_manifest
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import KarutaError, Place, Problems
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.manifest import MANIFEST
from karutaprint.model.printing.plan import Plan
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import Workspace


class Built(NamedTuple):
    bundle: Bundle
    plan: Plan
    route: Route
    replaced: tuple[str, ...]
    """The cards whose pictures came from `--art`."""
    notes: tuple[Message, ...]


def build(session: Session, choices: Choices) -> Built:
    workspace = session.workspace
    with session.reporting() as problems:
        request = load_request(workspace, "build", choices, problems)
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
        notes = tuple(deck_notes(project, request.route, problems))
        order = SetOrder(selection.group_ids, request.lang)
        files, plan = make_set(request, project, pieces, selection, order, parts_memo(), problems)
        folder = request.out.folder("" if selection.groups else "reprint")
        previous = read_manifest(workspace, folder / MANIFEST)
        _warn_of_other_faces(workspace, project, (request.out.folder(), folder), problems)
    bundle = Bundle(folder, files, previous.files, problems.warnings)
    return Built(bundle, plan, request.route, project.replaced, notes)


def _warn_of_other_faces(
    workspace: Workspace, project: Project, folders: Iterable[Path], problems: Problems
) -> None:
    """Against the first of `folders` that records its faces: the set, before any replacements."""
    for path in (folder / MANIFEST for folder in folders):
        earlier: dict[str, str] = {}
        with suppress(KarutaError):  # Another program's manifest has nothing to say.
            earlier = read_manifest(workspace, path).faces
        changed = [(earlier.get(role, now), now) for role, now in project.faces.items()]
        if changed := [(then, now) for then, now in dict.fromkeys(changed) if then != now]:
            before, now = (tuple(dict.fromkeys(faces)) for faces in zip(*changed, strict=True))
            message = msg(
                "these cards are set in {now}, but the earlier ones were set in {before}",
                now=now,
                before=before,
            )
            hint = msg("If they must match, install that font, or give the same `--font`.")
            problems.warn("other-faces", message, hint, Place(path))
        if earlier:
            return
