"""The layouts that a deck uses: which fields they show, and new colours and patterns for them.

A change goes into the project's own file of the layout's name, which extends the bundled one.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.decks.styles import DEFAULT_STYLE, StyleFile, load_style
from karutaprint.load.formats.inheritance import Inheritance
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import Entries, Items, read_yaml
from karutaprint.load.settings.request import Request
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.cards.deck import KINDS
from karutaprint.model.cards.fields import field_name
from karutaprint.model.cards.wording import fields_in
from karutaprint.model.layout import Record, Wording
from karutaprint.model.values import parsed, switch
from karutaprint.web.editing.draft import Draft
from karutaprint.web.editing.rows import Rows
from karutaprint.web.editing.yaml_file import put_at
from karutaprint.workspace.bundled import BUNDLED, is_bundled
from karutaprint.workspace.workspace import Workspace

_CARDS, _BACKS = "layouts/cards", "layouts/backs"
Keys = tuple[str, ...]


class Palette(Record, frozen=True, kw_only=True):
    name: Wording
    colors: tuple[str, ...]


class BackPattern(Record, frozen=True, kw_only=True):
    name: Wording
    image: str = ""
    tile: str = ""


class Looks(Record, frozen=True, kw_only=True):
    styles: tuple[str, ...]
    palettes: tuple[Palette, ...]
    patterns: dict[str, BackPattern]
    sizes: dict[str, Wording]
    fonts: dict[str, Wording]

    def in_order(self, styles: Iterable[str]) -> list[str]:
        return sorted(styles, key=lambda name: ([*self.styles, name].index(name), name))


def load_looks(workspace: Workspace) -> Looks:
    path, problems = BUNDLED / "data" / "looks.yaml", Problems()
    return read_record(Looks, read_yaml(workspace, path, problems), Place(path), problems)


class _Layout(NamedTuple):
    name: str
    own: Path
    """Where the project's file of that name is, or would be."""
    tree: Entries
    stock: Entries
    """As it is bundled, or `tree` if it is not."""

    def colour_keys(self, *keys: str) -> Keys | None:
        """Where the colour at `keys` is written: under its name in `colors`, if it has one."""
        if not (value := _at(self.stock, keys)):
            return None
        return ("colors", value) if _at(self.stock, ("colors", value)) else keys


class Layouts:
    """Making one raises `KarutaError` if they cannot be read."""

    def __init__(self, request: Request, rows: Rows, problems: Problems) -> None:
        self._library, self._files = request.library, Inheritance(request.library, problems)
        self._home = Path() if is_bundled(rows.path) else rows.path.parent
        own = {} if request.source.style else rows.tree
        self.style_name = request.source.style or _at(rows.tree, ("style",)) or DEFAULT_STYLE
        self.style: StyleFile = load_style(self.style_name, request.library, problems)
        default = _at(own, ("layout",)) or self.style.layout
        groups = found if isinstance(found := own.get("groups"), Items) else [own]
        names = dict.fromkeys(_at(group, ("layout",)) or default for group in groups or [own])
        initials = _at(rows.tree, ("initials",))
        self.initials = parsed("initials", initials, switch) if initials else self.style.initials
        self._cards = [self._read(_CARDS, name) for name in names]
        self._backs = self._read(_BACKS, _at(own, ("backs",)) or self.style.backs)

    def fields(self) -> list[str]:
        """Those that a box shows, the faces' first."""
        sides = [_node(layout.tree, (kind,)) for layout in self._cards for kind in KINDS]
        sides += (_node(self._backs.tree, (kind, "boxes")) for kind in KINDS)
        boxes = (box for side in sides if isinstance(side, Entries) for box in side.values())
        shown = (_at(box, ("field",)) for box in boxes if _at(box, ("when",)) != "never")
        names = (
            name for field in filter(None, shown) for part in fields_in(field) for name in part
        )
        return list(dict.fromkeys(map(field_name, names)))

    def colours(self) -> list[str]:
        """The backs', which every deck has."""
        fills = (_at(self._backs.tree, (kind, "fill")) for kind in KINDS)
        return [_at(self._backs.tree, ("colors", fill)) or fill for fill in fills]

    @property
    def paints_faces(self) -> bool:
        return any(layout is not self._backs for layout, _, _ in self._accents())

    def images(self) -> list[str]:
        return [_at(self._backs.tree, (kind, "image")) for kind in KINDS]

    def is_stock(self, key: str) -> bool:
        """Whether the backs have their bundled `fill` or `image`."""
        backs = self._backs
        places = (backs.colour_keys(k, key) or (k, key) for k in KINDS)
        return all(_at(backs.tree, keys) == _at(backs.stock, keys) for keys in places)

    def paint(self, draft: Draft, colours: tuple[str, str] | None) -> None:
        for colour in colours or ():
            if not re.fullmatch("#[0-9a-f]{6}", colour):
                message = msg("{text} is not a colour", text=excerpt(colour))
                raise error("bad-colour", message, msg('Write it as "#rrggbb".'))
        for layout, keys, kind in reversed(list(self._accents())):  # If shared, the yomifuda's.
            self._write(draft, layout, keys, colours[kind] if colours else None)

    def pattern(self, draft: Draft, pattern: BackPattern | None) -> None:
        for kind in KINDS:
            self._write(draft, self._backs, (kind, "image"), pattern.image if pattern else None)
            self._write(draft, self._backs, (kind, "tile"), pattern.tile if pattern else None)

    def _accents(self) -> Iterator[tuple[_Layout, Keys, int]]:
        for number, kind in enumerate(KINDS):
            places = [(layout, (kind, "border", "fill")) for layout in self._cards]
            for layout, keys in (*places, (self._backs, (kind, "fill"))):
                if found := layout.colour_keys(*keys):
                    yield layout, found, number

    def _write(self, draft: Draft, layout: _Layout, keys: Keys, value: str | None) -> None:
        value = _at(layout.stock, keys) if value is None else value
        if value != _at(layout.tree, keys) or draft.has(layout.own):
            put_at(draft.yaml(layout.own, extends=layout.name).root, keys, value)

    def _read(self, kind: str, name: str) -> _Layout:
        paths = self._library.find(kind, name, ".yaml")
        own = self._home / kind / paths[0].name if is_bundled(paths[0]) else paths[0]
        tree = self._files.read(kind, paths[0])
        if paths[0] == paths[-1]:
            return _Layout(name, own, tree, tree)
        return _Layout(name, own, tree, self._files.read(kind, paths[-1]))


def _node(tree: object, keys: Keys) -> object:
    for key in keys:
        tree = tree.get(key, "") if isinstance(tree, Mapping) else ""
    return tree


def _at(tree: object, keys: Keys) -> str:
    return found if isinstance(found := _node(tree, keys), str) else ""
