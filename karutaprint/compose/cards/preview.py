"""Previews: a trimmed card, a finished pair, or a contact sheet."""

from collections.abc import Sequence
from math import ceil

from karutaprint.compose.cards.face import CardMaker
from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.sheets.lamination import CORNER_RADIUS, finished_size
from karutaprint.model.deck import KINDS, Card, Kind
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import SAFE_AREA, Rect, Size
from karutaprint.model.kit import Kit

_TABLE, _SHADOW, _FILM = "#e9e5dc", "#c9c3b6", "#f7f9fa"
_GUIDES = {"bleed": "#0077dd", "trim": "#e6007e", "safe area": "#009944", "seal": "#e07000"}
_GAP = 5.0
_CAPTION = 5.0


def preview_frame(kit: Kit, maker: CardMaker, cards: Sequence[Card]) -> Frame:
    options = kit.options
    kinds = KINDS if options.side == "both" else (options.side,)
    if len(cards) == len(kinds) == 1 and not options.guides:
        return maker.trimmed(cards[0], kinds[0])

    show = _with_guides if options.guides else _finished
    columns = len(cards) if len(cards) <= 4 else 6 if len(cards) <= 24 else 12
    one = show(kit, maker, cards[0], kinds[0]).size
    across, down = one.width + _GAP, one.height + _GAP
    items: list[Item] = []
    lettering = Lettering(kit.fonts)
    if len(cards) == 1:
        items += (
            show(kit, maker, cards[0], kind).at(_GAP + n * across, _GAP)
            for n, kind in enumerate(kinds)
        )
        size = Size(_GAP + len(kinds) * across, _GAP + down)
    else:
        band = len(kinds) * down + _CAPTION
        for index, card in enumerate(cards):
            x, y = _GAP + index % columns * across, _GAP + index // columns * band
            items += (
                show(kit, maker, card, kind).at(x, y + n * down) for n, kind in enumerate(kinds)
            )
            items.append(lettering(card.id, Rect(x, y + band - _CAPTION - 3.5, one.width, 5), 3.6))
        size = Size(_GAP + columns * across, _GAP + ceil(len(cards) / columns) * band)
    if options.guides:
        names = list(_GUIDES)[: 3 + (finished_size(options) != options.card_size)]
        width = min(22, (size.width - 2 * _GAP) / len(names))
        for index, name in enumerate(names):
            box = Rect(_GAP + index * width, size.height - 3, width, 5)
            items.append(lettering(name, box, 3.2, role="bold", colour=_GUIDES[name]))
        size = Size(size.width, size.height + 5)
    return Frame(size, (Shape(rectangle(size.rect.grown(1)), _TABLE), *items))


def _finished(kit: Kit, maker: CardMaker, card: Card, kind: Kind) -> Frame:
    whole = finished_size(kit.options)
    # The corners are painted over afterwards, which renders much faster than a rounded clip.
    table = whole.rect.grown(1)
    around = (*reversed(rectangle(table)[:-1]), (), *rectangle(whole.rect, CORNER_RADIUS))
    shadow = Shape(rectangle(whole.rect.moved(0.35, 0.5), CORNER_RADIUS), _SHADOW)
    items = (
        Shape(rectangle(whole.rect), WHITE if whole == kit.options.card_size else _FILM),
        maker.trimmed(card, kind).centred_on(whole.rect),
        Frame(whole, (Shape(rectangle(table), _TABLE), shadow)).at(0, 0, around),
    )
    return Frame(whole, items)


def _with_guides(kit: Kit, maker: CardMaker, card: Card, kind: Kind) -> Frame:
    size, finished = kit.options.card_size, finished_size(kit.options)
    whole = Size(*map(max, finished, size.grown(kit.sheet.bleed)))
    trim = whole.rect.centred(size)
    bleed = rectangle(trim.grown(kit.sheet.bleed))
    outlines = {
        "bleed": bleed,
        "trim": rectangle(trim),
        "safe area": rectangle(trim.grown(-SAFE_AREA)),
    }
    if finished != size:
        outlines["seal"] = rectangle(whole.rect.centred(finished), CORNER_RADIUS)
    items: list[Item] = [Shape(bleed, WHITE), maker.face(card, kind).centred_on(trim, clip=bleed)]
    for name, outline in outlines.items():
        dash = (1.2, 0.8) if name in ("safe area", "seal") else ()
        items += (
            Shape(outline, None, WHITE, 0.45, dash),
            Shape(outline, None, _GUIDES[name], 0.22, dash),
        )
    return Frame(whole, tuple(items))
