"""Card and back layouts from `layouts/`, with their colours, images and fields looked up."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Annotated

from msgspec.structs import replace

from karutaprint.load.formats.inheritance import Inheritance
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model import values
from karutaprint.model.cards.deck import KINDS, Deck, Kind
from karutaprint.model.cards.fields import BUILT_IN, field_key
from karutaprint.model.cards.wording import COMPUTED, fields_in
from karutaprint.model.drawing.frame import Picture
from karutaprint.model.geometry import KARUTA
from karutaprint.model.layout import CONDITIONS, Back, Box, CardLayout, Dimensions, Layer, Record
from karutaprint.model.text import match_key
from karutaprint.workspace.library import Library

_CARDS, _BACKS = "layouts/cards", "layouts/backs"


class _SideFile(Record, frozen=True, kw_only=True):
    size: Dimensions = KARUTA
    colors: dict[str, str] = {}
    group_colors: dict[str, dict[str, str]] = {}


class CardLayoutFile(_SideFile, frozen=True, kw_only=True):
    yomifuda: dict[str, Box]
    efuda: dict[str, Box]


class BackEntry(Record, frozen=True, kw_only=True):
    fill: str
    image: str | None = None
    tile: Annotated[float, values.length_between(2, 1000)] = 12
    boxes: dict[str, Box] = {}


class BacksFile(_SideFile, frozen=True, kw_only=True):
    yomifuda: BackEntry
    efuda: BackEntry


class LayoutLoader:
    def __init__(
        self,
        library: Library,
        deck: Deck,
        roles: Collection[str],
        pictures: PictureLoader,
        problems: Problems,
    ) -> None:
        self._library, self._deck, self._roles, self._problems = library, deck, roles, problems
        self._pictures, self._files = pictures, Inheritance(library, problems)
        self._layers: dict[tuple[str, Box], Layer] = {}

    def card_layout(self, name: str, place: Place) -> CardLayout:
        path = self._library.find(_CARDS, name, ".yaml", place)[0]
        file = read_record(
            CardLayoutFile, self._files.read(_CARDS, path), Place(path), self._problems
        )
        return self._layout(_CARDS, file, (file.yomifuda, file.efuda), ())

    def backs(self, name: str, place: Place) -> CardLayout:
        path = self._library.find(_BACKS, name, ".yaml", place)[0]
        file = read_record(BacksFile, self._files.read(_BACKS, path), Place(path), self._problems)
        entries = file.yomifuda, file.efuda
        return self._layout(_BACKS, file, tuple(entry.boxes for entry in entries), entries)

    def _layout(
        self,
        folder: str,
        file: _SideFile,
        boxes: tuple[Mapping[str, Box], ...],
        patterns: tuple[BackEntry, ...],
    ) -> CardLayout:
        def coloured(colours: dict[str, str]) -> CardLayout:
            layers: dict[Kind, tuple[Layer, ...]] = dict.fromkeys(KINDS, ())
            for kind, named in zip(KINDS, boxes, strict=True):
                for name, box in named.items():
                    with self._problems.collecting(box.place):
                        layers[kind] += (self._layer(folder, name, box, colours),)
            backs = {
                kind: Back(
                    _colour(e.fill, colours, e.place), self._image(folder, e.image, e.place), e.tile
                )
                for kind, e in zip(KINDS, patterns, strict=False)
            }
            return CardLayout(file.size, layers, backs)

        ids = {match_key(group.id) for group in self._deck.groups}
        by_group = {
            id: coloured(file.colors | colours)
            for names, colours in file.group_colors.items()
            for id in ids.intersection(map(str.strip, re.split("[,、]", names)))
        }
        return replace(coloured(file.colors), by_group=by_group)

    def _layer(self, folder: str, name: str, box: Box, colours: dict[str, str]) -> Layer:
        place = box.place
        fill, stroke = (c and _colour(c, colours, place) for c in (box.fill, box.stroke))
        colour, when = _colour(box.color, colours, place), tuple(map(match_key, box.when))
        box = replace(box, fill=fill, stroke=stroke, color=colour, when=when)
        # A box that a group's colours leave alone is one layer, and so is set and written once.
        if (name, box) not in self._layers:
            self._check(name, box)
            image = self._image(folder, box.image, place)
            self._layers[name, box] = Layer(name, box, image, parse_ruby(box.text or ""))
        return self._layers[name, box]

    def _check(self, name: str, box: Box) -> None:
        if box.font not in self._roles:
            message = msg("there is no font role {role}", role=excerpt(box.font))
            raise error("no-font-role", message, choices_hint(box.font, self._roles))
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
        self._check_fields(box)

    def _check_fields(self, box: Box) -> None:
        """A field that the deck lacks is a slip, unless the box says that it may be missing."""
        columns = (*self._deck.columns, *self._deck.columns.values())
        known = list(dict.fromkeys((*BUILT_IN, *COMPUTED, *columns)))
        keys, conditions = set(map(match_key, known)), box.when
        needed = [names[-1] for names in fields_in(box.field)] if box.field else []
        for name in [] if match_key(box.field or "") in keys else needed:
            if field_key(name) not in keys and match_key(name) not in conditions:
                message = msg("{name} cannot be {value}", name="field", value=excerpt(name))
                raise error("unknown-field", message, choices_hint(name, known))
        for condition in (c.removeprefix("no-") for c in conditions):
            if condition not in {*keys, *CONDITIONS} and get_close_matches(
                condition, ["art", *CONDITIONS, *columns], cutoff=0.85
            ):
                message = msg("{name} cannot be {value}", name="when", value=excerpt(condition))
                raise error(
                    "unknown-field", message, choices_hint(condition, [*CONDITIONS, *known])
                )

    def _image(self, kind: str, name: str | None, place: Place) -> Picture | None:
        if name is None:
            return None
        workspace = self._library.workspace
        beside = place.file and workspace.locate_inside(place.file.parent, name, place)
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
