"""A project into its physical cards."""

from karutaprint.compose.cards.back import back_of
from karutaprint.compose.cards.face import FaceDrawer
from karutaprint.compose.drawing.lettering import require_printable
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems
from karutaprint.model.cards.deck import KINDS, Card, Kind
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.project import Piece, Pieces, Project
from karutaprint.model.text import plain


def make_pieces(project: Project, route: Route, problems: Problems) -> Pieces:
    """Mistakes in a card are noted. Raises `KarutaError` if nothing more could be drawn."""
    deck, size = project.deck, project.style.size
    drawer, outline = (
        FaceDrawer(project, route.bleed, problems),
        rectangle(size.rect, CORNER_RADIUS),
    )

    def piece(card: Card, kind: Kind) -> Piece:
        over, back = Frame(size), None
        if route.backs != "none":
            over = drawer.over_back(card, kind)
            back = back_of(project.pattern_of(card, kind), size.grown(route.gutter / 2), over)
        return Piece(card, kind, drawer.front(card, kind), back, outline, over)

    pieces = {
        (card, kind): piece(card, kind)
        for card in project.cards
        if deck.group_of(card).layout in project.layouts
        for kind in KINDS
    }
    for font, characters in drawer.setter.borrowed.items():
        if lacking := "".join(sorted(characters)):
            problems.warn(
                "font-lacks-characters",
                msg("this font lacks {text}, so another font stands in", text=excerpt(lacking)),
                msg("Look at the cards in a preview."),
                Place(font),
            )
    names = {
        "title": map(plain, deck.title.values()),
        "maker": map(plain, deck.maker.values()),
        "group": (group.id for group in deck.groups),
    }
    for field, texts in names.items():  # Every sheet and paper carries these.
        try:
            require_printable(project.fonts, "".join(texts))
        except KarutaError as failure:
            raise failure.at(Place(deck.path, field=field)) from None
    if len(pieces) < len(KINDS) * len(project.cards):  # A layout could not be read.
        problems.stop_on_errors()
    return pieces
