"""Piles for Tabletop Simulator: a saved object, and the grids of cards that it names."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from math import ceil, sqrt
from typing import NamedTuple

import msgspec

from karutaprint.export.play.faces import back_of, encoded, grid, in_pixels, name_of, one_line
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.project import Piece

SAVED_OBJECT = "karuta.json"
_MOST_ACROSS, _MOST_DOWN, _MOST_PIXELS = 10, 7, 4096
_FEWEST = 2
"""The game's own dialogue takes no fewer columns or rows."""
_LONGER = 730
_APART = 3.0
_NO_MARKUP = str.maketrans("[]", "［］")
"""The game reads [b] and the like in a name."""


class Sheet(NamedTuple):
    faces: str
    backs: str
    across: int
    down: int
    cards: int
    unique_backs: bool


def saved_object(piles: Mapping[str, Sequence[Piece]]) -> tuple[dict[str, bytes], list[Sheet]]:
    """Images go by their bare names, which the game looks for in its Mods/Images folder."""
    files: dict[str, bytes] = {}
    sheets: list[Sheet] = []
    objects = []
    for number, (name, pieces) in enumerate(piles.items()):
        x, cards = number * _APART, []
        decks: dict[str, object] = {}
        for start in range(0, len(pieces), most := _MOST_ACROSS * _MOST_DOWN):
            sheets.append(_sheet(some := pieces[start : start + most], files))
            decks |= (own := {str(len(sheets)): _custom_deck(sheets[-1])})
            for cell, piece in enumerate(some):
                id = 100 * len(sheets) + cell
                cards.append(_object("Card", name_of(piece), x, CardID=id, CustomDeck=own))
        ids = [card["CardID"] for card in cards]
        deck = _object("DeckCustom", name, x, DeckIDs=ids, CustomDeck=decks, ContainedObjects=cards)
        objects.append(deck if len(cards) > 1 else cards[0])  # The game has no deck of one card.
    files[SAVED_OBJECT] = msgspec.json.format(msgspec.json.encode({"ObjectStates": objects}))
    return files, sheets


def _sheet(pieces: Sequence[Piece], files: dict[str, bytes]) -> Sheet:
    size = pieces[0].front.size
    across = min(_MOST_ACROSS, max(_FEWEST, ceil(sqrt(len(pieces) * _MOST_ACROSS / _MOST_DOWN))))
    down = max(_FEWEST, ceil(len(pieces) / across))
    fitting = min(_MOST_PIXELS // across / size.width, _MOST_PIXELS // down / size.height)
    cell = in_pixels(size, min(_LONGER, int(fitting * max(size))))

    def add(side: str, frames: Sequence[Frame], cells: tuple[int, int]) -> str:
        data = encoded(grid(frames, size, cell, cells), "JPEG", quality=90, subsampling=0)
        # The game caches images by name, and keeps every deck's in one folder.
        name = f"{pieces[0].kind}-{side}-{sha256(data).hexdigest()[:10]}.jpg"
        files[name] = data
        return name

    backs = list(map(back_of, pieces))
    unique = len(set(backs)) > 1
    return Sheet(
        add("faces", [piece.front for piece in pieces], (across, down)),
        add("backs", backs, (across, down)) if unique else add("backs", backs[:1], (1, 1)),
        across,
        down,
        len(pieces),
        unique,
    )


def _custom_deck(sheet: Sheet) -> dict[str, object]:
    return {
        "FaceURL": sheet.faces,
        "BackURL": sheet.backs,
        "NumWidth": sheet.across,
        "NumHeight": sheet.down,
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
        "Type": 0,
    }


def _object(kind: str, name: str, x: float, **more: object) -> dict[str, object]:
    """Face down on the table."""
    axes = {"pos": (x, 1, 0), "rot": (0, 180, 180), "scale": (1, 1, 1)}
    transform = {
        key + axis: value for key in axes for axis, value in zip("XYZ", axes[key], strict=True)
    }
    nickname = one_line(name).translate(_NO_MARKUP)
    return {"Name": kind, "Nickname": nickname, "Transform": transform, **more}
