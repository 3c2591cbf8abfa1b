"""Card, back and sheet layouts from `layouts/`, with `extends` followed."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace

from karutaprint.load.formats.records import as_text, read_record
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.formats.yaml_tree import Entries, read_yaml
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.messages.problems import Place, Problems, choices_hint, error, excerpt
from karutaprint.model import values
from karutaprint.model.deck import KINDS, Kind
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Picture
from karutaprint.model.geometry import KARUTA
from karutaprint.model.layout import Back, Box, CardLayout, Dimensions, Layer, Record, SheetLayout
from karutaprint.workspace.files import Library, confined

_CARDS, _BACKS, _SHEETS = "layouts/cards", "layouts/backs", "layouts/sheets"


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


def load_sheet(name: str, library: Library, problems: Problems) -> SheetLayout:
    """`name` is a file, or a layout in `layouts/sheets`."""
    is_file = Path(name).suffix.lower() in (".yaml", ".yml")
    path = Path(name) if is_file else library.find(_SHEETS, name.lower(), ".yaml")[0]
    tree = _extended(path, _SHEETS, library, partial(read_yaml, problems=problems))
    return read_record(SheetLayout, tree, Place(path), problems)


def _extended(
    path: Path,
    kind: str,
    library: Library,
    read: Callable[[Path], Entries],
    children: Sequence[Path] = (),
) -> Entries:
    """A file laid over the one that it extends. That may be the bundled file of the same name."""
    tree = read(path)
    if "extends" not in tree:
        return tree
    place, seen = tree.places["extends"], (*children, path.resolve())
    name = as_text(tree["extends"], "extends", place)
    for parent in library.find(kind, name, ".yaml", place):
        if parent.resolve() not in seen:
            merged = _extended(parent, kind, library, read, seen).merged(tree)
            del merged["extends"]
            return merged
    raise error(f"{name} ends up extending itself", "Extend another layout.", place)


class LayoutLoader:
    def __init__(
        self, library: Library, fonts: Fonts, pictures: PictureLoader, problems: Problems
    ) -> None:
        self._library, self._fonts, self._problems = library, fonts, problems
        self._pictures, self._read = pictures, cache(partial(read_yaml, problems=problems))

    def card_layout(self, name: str, place: Place) -> CardLayout:
        path = self._library.find(_CARDS, name, ".yaml", place)[0]
        tree = _extended(path, _CARDS, self._library, self._read)
        file = read_record(CardLayoutFile, tree, Place(path), self._problems)
        layers: dict[Kind, list[Layer]] = {kind: [] for kind in KINDS}
        for kind, boxes in zip(KINDS, (file.yomifuda, file.efuda), strict=True):
            for box_name, box in boxes.items():
                with self._problems.collecting(box.place):
                    layers[kind].append(self._layer(box_name, box, file.colors))
        return CardLayout(file.size, {kind: tuple(found) for kind, found in layers.items()})

    def backs(self, name: str, place: Place) -> dict[Kind, Back]:
        path = self._library.find(_BACKS, name, ".yaml", place)[0]
        tree = _extended(path, _BACKS, self._library, self._read)
        file = read_record(BacksFile, tree, Place(path), self._problems)
        return {
            kind: Back(_colour(e.fill, {}, e.place), self._image(_BACKS, e.image, e.place), e.tile)
            for kind, e in zip(KINDS, (file.yomifuda, file.efuda), strict=True)
        }

    def _layer(self, name: str, box: Box, colours: dict[str, str]) -> Layer:
        place = box.place
        if box.font not in self._fonts:
            raise error(
                f"there is no font role {excerpt(box.font)}", choices_hint(box.font, self._fonts)
            )
        if box.field and box.text:
            raise error(f"the box {name} has both a field and a text", "Keep one of them.")
        for edges in (("left", "right", "width"), ("top", "bottom", "height")):
            if all(getattr(box, edge) is not None for edge in edges):
                hint = "Give two at most. To drop an inherited one, give its key with no value."
                raise error(f"the box {name} has all of {', '.join(edges)}", hint)
        fill, stroke = (c and _colour(c, colours, place) for c in (box.fill, box.stroke))
        box = replace(box, fill=fill, stroke=stroke, color=_colour(box.color, colours, place))
        return Layer(name, box, self._image(_CARDS, box.image, place), parse_ruby(box.text or ""))

    def _image(self, kind: str, name: str | None, place: Place) -> Picture | None:
        if name is None:
            return None
        beside = confined(place.file.parent, name, place) if place.file else None
        paths = [beside] if beside else self._library.every(kind, name, place)
        if not paths:
            hint = f"Put it in {kind}, beside the layout."
            raise error(f"the image {excerpt(name)} is missing", hint, place)
        return self._pictures.load(paths[0])


def _colour(text: str, named: dict[str, str], place: Place) -> str:
    value = named.get(text.lower(), text).lower()
    if re.fullmatch("#[0-9a-f]{3}", value):
        return "#" + "".join(digit * 2 for digit in value[1:])
    if not re.fullmatch("#[0-9a-f]{6}", value):
        hint = 'Write it as "#rrggbb"' + (f", or use one of: {', '.join(named)}." if named else ".")
        raise error(f"{excerpt(value)} is not a colour", hint, place)
    return value
