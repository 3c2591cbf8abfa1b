"""For a deck that is being typed: whatever can be drawn of it, with whatever is still wrong.

Unlike other jobs these never raise for a mistake, so that one card's does not hide the rest.
"""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.cards.notes import deck_notes
from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.cards.preview import trimmed, turned_over
from karutaprint.compose.cards.window import Window, window_of
from karutaprint.compose.drawing.picture import stretched
from karutaprint.export.png import live_png, to_png
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.fonts import load_fonts
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.message import Message
from karutaprint.messages.problems import Problem, Problems, reporting
from karutaprint.model.cards.deck import Kind
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import DRAWN_BLEED, KARUTA, MM_PER_INCH, Size

Side = tuple[Kind, bool]
"""A card of the pair, and whether it is turned over."""


class Proof(NamedTuple):
    faces: Sequence[bytes]
    """A PNG for each side, or none if the card cannot be drawn."""
    size: Size
    window: Window | None
    problems: tuple[Problem, ...]


def proof(
    session: Session, choices: Choices, id: str | None, sides: Sequence[Side], pixels: int
) -> Proof:
    """`id` is `None` for the first card. `pixels` is the length of a face's longer side."""
    workspace, problems = session.workspace, Problems()
    with problems.collecting():
        request = load_request(workspace, "preview", choices, problems)
        deck, route = load_deck(workspace, request.source, problems), request.route
        for card in (card for card in deck.cards if id in (None, card.id)):
            project = load_project(
                request.library, deck, [card], request.style, session.pictures, problems
            )
            pieces = make_pieces(project, route, problems)
            shown = (turned_over(pieces[card, k]) if back else pieces[card, k] for k, back in sides)
            faces = [live_png(trimmed(piece), _dpi(route.card, pixels)) for piece in shown]
            return Proof(faces, route.card, window_of(project, card, route.bleed), problems.every)
    return Proof((), KARUTA, None, problems.every)


def proofread(session: Session, choices: Choices) -> tuple[tuple[Problem, ...], list[Message]]:
    """What `check` would say of the cards: the problems, and the notes."""
    workspace, problems = session.workspace, Problems()
    notes: list[Message] = []
    with problems.collecting():
        request = load_request(workspace, "preview", choices, problems)
        deck = load_deck(workspace, request.source, problems)
        project = load_project(
            request.library, deck, deck.cards, request.style, session.pictures, problems
        )
        make_pieces(project, request.route, problems)
        notes += deck_notes(project, request.route, problems)
    return problems.every, notes


def thumbnail(session: Session, choices: Choices, path: Path, pixels: int) -> bytes:
    """A picture as the cards would read it, as a PNG. Raises `KarutaError`."""
    workspace = session.workspace
    with reporting() as problems:
        request = load_request(workspace, "preview", choices, problems)
        faces, cover = load_fonts(request.library, problems)["sans"], KARUTA.grown(DRAWN_BLEED)
        picture = PictureLoader(workspace, cover, faces, session.pictures, problems).load(path)
    scale = KARUTA.height / max(picture.size)
    size = Size(*(side * scale for side in picture.size))
    return to_png(Frame(size, (stretched(picture, size.rect),)), _dpi(size, pixels))


def _dpi(size: Size, pixels: int) -> int:
    return ceil(pixels * MM_PER_INCH / max(size))
