"""YAML into plain text values that remember their lines.

`yaml.safe_load` would turn `no` into False and `1:30` into 90, and hide duplicate keys, so the
tree is built here from the parser's events.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from karutaprint.messages.problems import KarutaError, Place, Problems, error, excerpt
from karutaprint.model.text import fold, tidy
from karutaprint.model.version import FORMAT
from karutaprint.workspace.files import read_text

MAX_VALUES = 200_000
"""Counted with aliases expanded."""
MAX_DEPTH = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WIDE_INDENT = re.compile(r"^[ -]*\u3000[ \u3000]*[^\s#]", re.MULTILINE)
# A `key: |` line, and the lines after it that are indented at least as far as the first.
_BLOCK_TEXT = re.compile(r": [|>][-+]? *\n( +).*(?:\n(?:\1.*|$))*", re.MULTILINE)
_WIDE_COLON = re.compile(r"^[ -]*[A-Za-z0-9_-]+ *：", re.MULTILINE)
_BARE_COLOUR = re.compile(r"^[^#\n]*: +#(?:[0-9A-Fa-f]{3}){1,2}\b", re.MULTILINE)
_NUMBER_SIGN = re.compile(r"""^[^#\n"']*: [^#\n"']+ #\d""", re.MULTILINE)

Node: TypeAlias = "str | Items | Entries"


class Items(list[Node]):
    places: list[Place]


class Entries(dict[str, Node]):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Node, place: Place) -> None:
        self[key], self.places[key] = value, place

    def merged(self, over: "Entries") -> "Entries":
        """A copy with `over` laid on top, mapping by mapping."""
        result = Entries(over.place)
        for key in {**self, **over}:
            old, new = self.get(key), over.get(key)
            if new is None:
                result.put(key, self[key], self.places[key])
            elif isinstance(old, Entries) and new == "":
                continue
            elif isinstance(old, Entries) and isinstance(new, Entries):
                result.put(key, old.merged(new), over.places[key])
            else:
                result.put(key, new, over.places[key])
        return result


def read_yaml(path: Path, problems: Problems) -> Entries:
    """The file's top-level mapping, with `format` checked and removed."""
    text = read_text(path).replace("\u00a0", " ")  # As text copied from a web page has.
    _refuse_slips(text, path)
    if found := _NUMBER_SIGN.search(text):
        hint = "If it is part of the text, put quotes round the text."
        problems.warn(
            "a # starts a comment, so the rest of this line is left out",
            hint,
            _place_of(found, path),
        )
    try:
        tree = _Builder(yaml.parse(text, _LOADER), path, problems).document()
    except yaml.YAMLError as failure:
        raise _syntax_error(failure, text, path) from None
    if tree == "":
        return Entries(Place(path, 1))
    if not isinstance(tree, Entries):
        hint = f'Start with "format: {FORMAT}", and put a space after each colon.'
        raise error("the file should hold keys and values", hint, Place(path, 1))
    version = tree.pop("format", str(FORMAT))
    if not isinstance(version, str) or fold(version) != str(FORMAT):
        hint = f"This release reads format {FORMAT}. Update karutaprint, or correct the number."
        raise error(f"unknown format {excerpt(str(version))}", hint, tree.places["format"])
    return tree


def _place_of(found: re.Match[str], path: Path) -> Place:
    return Place(path, found.string.count("\n", 0, found.start()) + 1)


def _refuse_slips(text: str, path: Path) -> None:
    """Three slips that YAML would otherwise misread, or report as something else."""
    slips = (
        (_WIDE_INDENT, "the indent has a full-width space", "Indent with half-width spaces."),
        (_WIDE_COLON, "the colon is full-width (：)", 'Type ": ", half-width and with a space.'),
        (_BARE_COLOUR, "a # starts a comment, so this colour is lost", 'Quote it: "#ff0000".'),
    )
    problems = Problems()
    text = _BLOCK_TEXT.sub(lambda block: "\n" * block[0].count("\n"), text)
    for pattern, message, hint in slips:
        for found, _ in zip(pattern.finditer(text), range(20), strict=False):
            problems.error(message, hint, _place_of(found, path))
    problems.stop_on_errors()


def _syntax_error(failure: yaml.YAMLError, text: str, path: Path) -> KarutaError:
    mark = getattr(failure, "problem_mark", None)
    lines = text.rstrip("\n").split("\n")
    if mark and mark.line >= len(lines):  # Something was left open: point to where it began.
        mark = getattr(failure, "context_mark", None) or mark
    line = min(mark.line + 1, len(lines)) if mark else None
    hint = (
        "Check the indent and the space after each colon, here and on the line before. "
        'Put quotes round text that has ": " or starts with a symbol.'
    )
    if line and "\t" in lines[line - 1]:
        hint = "Indent with spaces, not tabs."
    elif line and ": |" in lines[line - 1]:
        hint = "Start ruby with the full-width ｜, or put quotes round the text."
    reason = getattr(failure, "problem", None) or getattr(failure, "reason", "")
    return error(f"this is not valid YAML ({reason})", hint, Place(path, line))


class _Builder:
    def __init__(self, events: Iterator[Any], path: Path, problems: Problems) -> None:
        self._events, self._path, self._problems = events, path, problems
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._count = 0

    def document(self) -> Node:
        root: Node = ""
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) != "":
                if root != "":
                    hint = "Remove the --- line before it."
                    raise error("a second document starts here", hint, self._place(event))
                root = node
        return root

    def _place(self, event: Any) -> Place:
        return Place(self._path, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        before = self._count
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                hint = "Put quotes round text that starts with *."
                raise error(f"nothing is named &{event.anchor}", hint, self._place(event))
            node, size = self._anchors[event.anchor]
            self._grow(size, depth, event)
            return node
        self._grow(1, depth, event)
        if event.tag:
            hint = "Put quotes round text that starts with !."
            raise error("YAML tags are not used here", hint, self._place(event))
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("~", "null")
            node = "" if is_null else tidy(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(depth + 1)
        else:
            node = self._entries(self._place(event), depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node, self._count - before
        return node

    def _grow(self, size: int, depth: int, event: Any) -> None:
        self._count += size
        if self._count > MAX_VALUES or depth > MAX_DEPTH:
            message = (
                f"the file is over the limit of {MAX_VALUES:,} values, {MAX_DEPTH} levels deep"
            )
            raise error(message, "Look for aliases (*name) within aliases.", self._place(event))

    def _items(self, depth: int) -> Items:
        items = Items()
        items.places = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.places.append(self._place(event))
            items.append(self._node(event, depth))
        return items

    def _entries(self, place: Place, depth: int) -> Entries:
        entries, inherited = Entries(place), Entries(place)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, here = self._node(event, depth), self._place(event)
            value = self._node(next(self._events), depth)
            if not isinstance(key, str):
                raise error("a key must be plain text", "Put quotes round text with { or [.", here)
            key = fold(key)
            if key == "<<" and isinstance(value, Entries):
                inherited = inherited.merged(value)
            elif key in entries:
                hint = f"Remove one. The other is on line {entries.places[key].line}."
                self._problems.error(f"{excerpt(key)} is given twice", hint, here)
            else:
                entries.put(key, value, here)
        for key in inherited:
            if key not in entries:
                entries.put(key, inherited[key], inherited.places[key])
        return entries
