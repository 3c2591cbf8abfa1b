"""Previews: a trimmed card, a finished pair, or a contact sheet."""

from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.messages.message import Message, msg
from karutaprint.model.cards.deck import Card, Kind
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Outline, Shape
from karutaprint.model.geometry import SAFE_AREA, Rect, Size
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.project import Piece, Pieces, Project
from karutaprint.model.request import View

_TABLE, _SHADOW, _FILM = "#e9e5dc", "#c9c3b6", "#f7f9fa"
_GAP = 5.0
_CAPTION = 5.0


class _Guide(NamedTuple):
    name: Message
    colour: str
    dash: tuple[float, ...] = ()


_BLEED, _TRIM = _Guide(msg("bleed"), "#0077dd"), _Guide(msg("trim"), "#e6007e")
_SAFE = _Guide(msg("safe area"), "#009944", (1.2, 0.8))
_SEAL = _Guide(msg("seal"), "#e07000", (1.2, 0.8))


def preview_frame(project: Project, pieces: Pieces, route: Route, view: View, lang: str) -> Frame:
    """`lang` is for the guides' legend."""
    cards, kinds = project.cards, view.kinds
    if view.back:
        pieces = {key: turned_over(piece) for key, piece in pieces.items()}
    if len(cards) == len(kinds) == 1 and not view.guides:
        return trimmed(pieces[cards[0], kinds[0]])

    def show(card: Card, kind: Kind) -> Frame:
        return (_with_guides if view.guides else _finished)(pieces[card, kind], route)

    columns = len(cards) if len(cards) <= 4 else 6 if len(cards) <= 24 else 12
    one = show(cards[0], kinds[0]).size
    across, down = one.width + _GAP, one.height + _GAP
    items: list[Item] = []
    lettering = Lettering(project.fonts)
    if len(cards) == 1:
        items += (show(cards[0], kind).at(_GAP + n * across, _GAP) for n, kind in enumerate(kinds))
        size = Size(_GAP + len(kinds) * across, _GAP + down)
    else:
        band = len(kinds) * down + _CAPTION
        for index, card in enumerate(cards):
            x, y = _GAP + index % columns * across, _GAP + index // columns * band
            items += (show(card, kind).at(x, y + n * down) for n, kind in enumerate(kinds))
            items.append(lettering(card.id, Rect(x, y + band - _CAPTION - 3.5, one.width, 5), 3.6))
        size = Size(_GAP + columns * across, _GAP + ceil(len(cards) / columns) * band)
    if view.guides:
        guides = _guides(route, one.rect)
        width = min(22, (size.width - 2 * _GAP) / len(guides))
        for index, (name, colour, _) in enumerate(guides):
            box = Rect(_GAP + index * width, size.height - 3, width, 5)
            items.append(lettering(name.text(lang), box, 3.2, role="bold", colour=colour))
        size = Size(size.width, size.height + 5)
    return Frame(size, (Shape(rectangle(size.rect.grown(1)), _TABLE), *items))


def turned_over(piece: Piece) -> Piece:
    size = piece.front.size
    return replace(
        piece, front=Frame(size, (piece.back.centred_on(size.rect),) if piece.back else ())
    )


def trimmed(piece: Piece) -> Frame:
    size = piece.front.size
    return Frame(size, (piece.front.at(0, 0, rectangle(size.rect)),))


def _finished(piece: Piece, route: Route) -> Frame:
    whole = route.finished_size()
    # The corners are painted over afterwards, which renders much faster than a rounded clip.
    table = whole.rect.grown(1)
    around = (*reversed(rectangle(table)[:-1]), (), *rectangle(whole.rect, CORNER_RADIUS))
    shadow = Shape(rectangle(whole.rect.moved(0.35, 0.5), CORNER_RADIUS), _SHADOW)
    items = (
        Shape(rectangle(whole.rect), WHITE if whole == route.card else _FILM),
        trimmed(piece).centred_on(whole.rect),
        Frame(whole, (Shape(rectangle(table), _TABLE), shadow)).at(0, 0, around),
    )
    return Frame(whole, items)


def _guides(route: Route, area: Rect) -> dict[_Guide, Outline]:
    trim = area.centred(route.card)
    outlines = {
        _BLEED: rectangle(trim.grown(route.bleed)),
        _TRIM: rectangle(trim),
        _SAFE: rectangle(trim.grown(-SAFE_AREA)),
    }
    if (finished := route.finished_size()) != route.card:
        outlines[_SEAL] = rectangle(area.centred(finished), CORNER_RADIUS)
    return outlines


def _with_guides(piece: Piece, route: Route) -> Frame:
    whole = Size(*map(max, route.finished_size(), route.card.grown(route.bleed)))
    guides = _guides(route, whole.rect)
    bleed = guides[_BLEED]
    items: list[Item] = [Shape(bleed, WHITE), piece.front.centred_on(whole.rect, clip=bleed)]
    for (_, colour, dash), outline in guides.items():
        items += Shape(outline, None, WHITE, 0.45, dash), Shape(outline, None, colour, 0.22, dash)
    return Frame(whole, tuple(items))
