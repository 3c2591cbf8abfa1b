"""YAML into plain text values that remember their lines.

`yaml.safe_load` would turn `no` into False and `1:30` into 90, and hide duplicate keys, so the
tree is built here from the parser's events.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model.text import match_key, tidy
from karutaprint.model.version import FORMAT
from karutaprint.workspace.workspace import Workspace

MAX_VALUES = 200_000
"""Counted with aliases expanded."""
MAX_DEPTH = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WIDE_INDENT = re.compile(r"^[ -]*\u3000[ \u3000]*[^\s#]", re.MULTILINE)
# A `key: |` line, and the lines after it that are indented at least as far as the first.
_BLOCK_TEXT = re.compile(r": [|>][-+]? *\n( +).*(?:\n(?:\1.*|$))*", re.MULTILINE)
_WIDE_COLON = re.compile(r"^[ -]*[A-Za-z0-9_-]+ *：", re.MULTILINE)
_QUOTED = r"""(?:'[^'\n]*'|"(?:\\.|[^"\\\n])*")"""
_BARE_COLOUR = re.compile(
    rf"""^(?:[^#\n"']|{_QUOTED})*: +#(?:[0-9A-Fa-f]{{3}}){{1,2}}\b""", re.MULTILINE
)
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


def read_yaml(workspace: Workspace, path: Path, problems: Problems) -> Entries:
    """The file's top-level mapping, with `format` checked and removed."""
    text = workspace.read_text(path).replace("\u00a0", " ")  # As text from a web page has.
    _refuse_slips(text, path)
    if found := _NUMBER_SIGN.search(text):
        problems.warn(
            "yaml-comment",
            msg("a # starts a comment, so the rest of this line is left out"),
            msg("If it is part of the text, put quotes round the text."),
            _place_of(found, path),
        )
    try:
        tree = _Builder(yaml.parse(text, _LOADER), path, problems).document()
    except yaml.YAMLError as failure:
        raise _syntax_error(failure, text, path) from None
    if tree == "":
        return Entries(Place(path, 1))
    if not isinstance(tree, Entries):
        hint = msg(
            'Start with "format: {format}", and put a space after each colon.', format=FORMAT
        )
        raise error(
            "not-entries", msg("the file should hold keys and values"), hint, Place(path, 1)
        )
    version = tree.pop("format", str(FORMAT))
    if not isinstance(version, str) or match_key(version) != str(FORMAT):
        raise error(
            "unknown-format",
            msg("unknown format {version}", version=excerpt(str(version))),
            msg(
                "This release reads format {format}. Update karutaprint, or correct the number.",
                format=FORMAT,
            ),
            tree.places["format"],
        )
    return tree


def _place_of(found: re.Match[str], path: Path) -> Place:
    return Place(path, found.string.count("\n", 0, found.start()) + 1)


def _refuse_slips(text: str, path: Path) -> None:
    """Three slips that YAML would otherwise misread, or report as something else."""
    slips = (
        (
            _WIDE_INDENT,
            msg("the indent has a full-width space"),
            msg("Indent with half-width spaces."),
        ),
        (
            _WIDE_COLON,
            msg("the colon is full-width (：)"),
            msg('Type ": ", half-width and with a space.'),
        ),
        (
            _BARE_COLOUR,
            msg("a # starts a comment, so this colour is lost"),
            msg('Quote it: "#ff0000".'),
        ),
    )
    problems = Problems()
    text = _BLOCK_TEXT.sub(lambda block: "\n" * block[0].count("\n"), text)
    for pattern, message, hint in slips:
        for found, _ in zip(pattern.finditer(text), range(20), strict=False):
            problems.error("yaml-slip", message, hint, _place_of(found, path))
    problems.stop_on_errors()


def _syntax_error(failure: yaml.YAMLError, text: str, path: Path) -> KarutaError:
    mark = getattr(failure, "problem_mark", None)
    lines = text.rstrip("\n").split("\n")
    if mark and mark.line >= len(lines):  # Something was left open: point to where it began.
        mark = getattr(failure, "context_mark", None) or mark
    line = min(mark.line + 1, len(lines)) if mark else None
    hint = msg(
        "Check the indent and the space after each colon, here and on the line before. "
        'Put quotes round text that has ": " or starts with a symbol.'
    )
    if line and "\t" in lines[line - 1]:
        hint = msg("Indent with spaces, not tabs.")
    elif line and ": |" in lines[line - 1]:
        hint = msg("Start ruby with the full-width ｜, or put quotes round the text.")
    reason = getattr(failure, "problem", None) or getattr(failure, "reason", "")
    message = msg("this is not valid YAML ({reason})", reason=reason)
    return error("yaml-syntax", message, hint, Place(path, line))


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
                    message = msg("a second document starts here")
                    hint = msg("Remove the --- line before it.")
                    raise error("yaml-syntax", message, hint, self._place(event))
                root = node
        return root

    def _place(self, event: Any) -> Place:
        return Place(self._path, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        before = self._count
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = msg("nothing is named &{name}", name=event.anchor)
                hint = msg("Put quotes round text that starts with {symbol}.", symbol="*")
                raise error("yaml-syntax", message, hint, self._place(event))
            node, size = self._anchors[event.anchor]
            self._grow(size, depth, event)
            return node
        self._grow(1, depth, event)
        if event.tag:
            hint = msg("Put quotes round text that starts with {symbol}.", symbol="!")
            raise error("yaml-syntax", msg("YAML tags are not used here"), hint, self._place(event))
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
            message = msg(
                "the file is over the limit of {values:,} values, {depth} levels deep",
                values=MAX_VALUES,
                depth=MAX_DEPTH,
            )
            hint = msg("Look for aliases (*name) within aliases.")
            raise error("yaml-too-large", message, hint, self._place(event))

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
                hint = msg("Put quotes round text with {{ [ or a colon.")
                raise error("yaml-syntax", msg("a key must be plain text"), hint, here)
            key = match_key(key)
            if key == "<<" and isinstance(value, Entries):
                inherited = inherited.merged(value)
            elif key in entries:
                message = msg("{key} is given twice", key=excerpt(key))
                line = entries.places[key].line
                hint = msg("Remove one. The other is on line {line}.", line=line)
                self._problems.error("key-twice", message, hint, here)
            else:
                entries.put(key, value, here)
        for key in inherited:
            if key not in entries:
                entries.put(key, inherited[key], inherited.places[key])
        return entries
