"""What went into an order's files, by content: the same in any folder and on any computer."""

from collections.abc import Callable, Iterable
from functools import cache

from msgspec import json, msgpack, to_builtins
from msgspec.structs import replace

from karutaprint.load.orders.contents import selection_of
from karutaprint.load.orders.shops import FOLDER as SHOPS
from karutaprint.load.settings.request import Request
from karutaprint.model.cards.deck import Card
from karutaprint.model.drawing.font import FontFace, Fonts
from karutaprint.model.orders.order import Order
from karutaprint.model.printing.prices import Prices
from karutaprint.model.project import Project
from karutaprint.workspace.cache import digest
from karutaprint.workspace.workspace import PHOTO_LIMIT


def fingerprinter(request: Request, project: Project, prices: Prices) -> Callable[[Order], str]:
    """An order's fingerprint must not depend on what else is in the batch.

    So it covers every layout file, read or not, but only the pictures and fonts of its own cards.
    """
    workspace, route, deck = request.library.workspace, request.route, project.deck
    layouts = (path for path in request.library.layout_files() if not path.parent.match(SHOPS))
    paths = [*filter(None, (deck.path, deck.logo, deck.cover)), *layouts]

    @cache
    def face(face: FontFace) -> str:
        # `head` has the whole file's checksum and date, which saves reading tens of megabytes.
        head = face.font.face.reference_table("head").data
        return digest(head, face.edition, repr(face.variations))

    def faces(fonts: Fonts, roles: Iterable[str]) -> str:
        return digest(*(digest(role, *map(face, fonts[role])) for role in sorted(set(roles))))

    @cache
    def card(card: Card) -> str:
        boxes = (*project.layouts[deck.group_of(card).layout].boxes, *project.back_layout.boxes)
        picture = msgpack.encode((card.id, project.pictures.get(card.id), card.fit, card.focus))
        return digest(picture, faces(project.card_fonts, (box.font for box in boxes)))

    common = digest(
        *request.settings,
        *(digest(workspace.read_bytes(path, PHOTO_LIMIT)) for path in paths),
        faces(project.fonts, project.fonts),
        repr((replace(route, press=None), bool(route.press))),
        (route.press and route.press.profile) or b"",
    )

    priced = json.encode(_without_places(to_builtins(prices, enc_hook=repr)))

    def fingerprint(order: Order) -> str:
        cards = (c for ordered, _ in order.sets for c in selection_of(deck, ordered, 1).cards)
        papers = "" if order == order.plain() else priced  # Prices are not on the cards.
        return digest(common, papers, json.encode(order), *map(card, cards))

    return fingerprint


def _without_places(record: object) -> object:
    """A setting is the same on whichever line it is written."""
    if not isinstance(record, dict):
        return record
    return {key: _without_places(value) for key, value in record.items() if key != "place"}
