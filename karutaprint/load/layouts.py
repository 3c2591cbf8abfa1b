"""Card and back layouts from `layouts/`, with their colours and images looked up."""

import re
from typing import Annotated

from msgspec.structs import replace

from karutaprint.load.formats.inheritance import Inheritance
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model import values
from karutaprint.model.deck import KINDS, Kind
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Picture
from karutaprint.model.geometry import KARUTA
from karutaprint.model.layout import Back, Box, CardLayout, Dimensions, Layer, Record
from karutaprint.workspace.library import Library

_CARDS, _BACKS = "layouts/cards", "layouts/backs"


class CardLayoutFile(Record, frozen=True, kw_only=True):
    size: Dimensions = KARUTA
    colors: dict[str, str] = {}
    yomifuda: dict[str, Box]
    efuda: dict[str, Box]


class BackEntry(Record, frozen=True, kw_only=True):
    fill: str
    image: str | None = None
    tile: Annotated[float, values.length_between(2, 1000)] = 12


class BacksFile(Record, frozen=True, kw_only=True):
    yomifuda: BackEntry
    efuda: BackEntry


class LayoutLoader:
    def __init__(
        self, library: Library, fonts: Fonts, pictures: PictureLoader, problems: Problems
    ) -> None:
        self._library, self._fonts, self._problems = library, fonts, problems
        self._pictures, self._files = pictures, Inheritance(library, problems)

    def card_layout(self, name: str, place: Place) -> CardLayout:
        path = self._library.find(_CARDS, name, ".yaml", place)[0]
        tree = self._files.read(_CARDS, path)
        file = read_record(CardLayoutFile, tree, Place(path), self._problems)
        layers: dict[Kind, list[Layer]] = {kind: [] for kind in KINDS}
        for kind, boxes in zip(KINDS, (file.yomifuda, file.efuda), strict=True):
            for box_name, box in boxes.items():
                with self._problems.collecting(box.place):
                    layers[kind].append(self._layer(box_name, box, file.colors))
        return CardLayout(file.size, {kind: tuple(found) for kind, found in layers.items()})

    def backs(self, name: str, place: Place) -> dict[Kind, Back]:
        path = self._library.find(_BACKS, name, ".yaml", place)[0]
        tree = self._files.read(_BACKS, path)
        file = read_record(BacksFile, tree, Place(path), self._problems)
        return {
            kind: Back(_colour(e.fill, {}, e.place), self._image(_BACKS, e.image, e.place), e.tile)
            for kind, e in zip(KINDS, (file.yomifuda, file.efuda), strict=True)
        }

    def _layer(self, name: str, box: Box, colours: dict[str, str]) -> Layer:
        place = box.place
        if box.font not in self._fonts:
            message = msg("there is no font role {role}", role=excerpt(box.font))
            raise error("no-font-role", message, choices_hint(box.font, self._fonts))
        if box.field and box.text:
            message = msg("the box {name} has both a field and a text", name=name)
            raise error("field-and-text", message, msg("Keep one of the two."))
        for edges in (("left", "right", "width"), ("top", "bottom", "height")):
            if all(getattr(box, edge) is not None for edge in edges):
                raise error(
                    "too-many-edges",
                    msg("the box {name} has all of {edges}", name=name, edges=edges),
                    msg("Give two at most. To drop an inherited one, give its key with no value."),
                )
        fill, stroke = (c and _colour(c, colours, place) for c in (box.fill, box.stroke))
        box = replace(box, fill=fill, stroke=stroke, color=_colour(box.color, colours, place))
        return Layer(name, box, self._image(_CARDS, box.image, place), parse_ruby(box.text or ""))

    def _image(self, kind: str, name: str | None, place: Place) -> Picture | None:
        if name is None:
            return None
        beside = place.file and self._library.workspace.locate_inside(
            place.file.parent, name, place
        )
        paths = [beside] if beside else self._library.every(kind, name, place)
        if not paths:
            message = msg("the picture {name} is missing", name=excerpt(name))
            hint = msg("Put it in {folder}, beside the layout.", folder=kind)
            raise error("no-picture", message, hint, place)
        return self._pictures.load(paths[0])


def _colour(text: str, named: dict[str, str], place: Place) -> str:
    value = named.get(text.lower(), text).lower()
    if re.fullmatch("#[0-9a-f]{3}", value):
        return "#" + "".join(digit * 2 for digit in value[1:])
    if not re.fullmatch("#[0-9a-f]{6}", value):
        hint = msg('Write it as "#rrggbb", or use one of: {names}.', names=tuple(named))
        hint = hint if named else msg('Write it as "#rrggbb".')
        raise error("bad-colour", msg("{text} is not a colour", text=excerpt(value)), hint, place)
    return value
