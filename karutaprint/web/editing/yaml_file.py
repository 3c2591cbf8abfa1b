"""A YAML file that is changed in place, with its comments.

ruamel.yaml hangs a comment on the value before it. So whatever moves or removes a value here first
takes the comment lines off, and then puts them back in front of what they stood before.
"""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from io import StringIO
from pathlib import Path
from threading import Lock
from typing import Any, cast

from cachetools import LRUCache
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark, YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, PlainScalarString
from ruamel.yaml.tokens import CommentToken

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.text import match_key
from karutaprint.model.version import FORMAT

Container = CommentedMap | CommentedSeq
_UNUSUAL = re.compile("[\ufffd\uf8f0-\uf8f3]")
_NONE = PlainScalarString("~")


class _AllText(VersionedResolver):
    """As karutaprint reads YAML: `TRUE` and `007` are text, and are written back as they were."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 10**6
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


class YamlFile:
    def __init__(self, root: CommentedMap, preamble: str = "") -> None:
        self.root, self._preamble = root, preamble

    @classmethod
    def new(cls, first: Mapping[str, Any]) -> "YamlFile":
        return cls(node({"format": str(FORMAT), **first}))

    @classmethod
    def parse(cls, text: str, path: Path) -> "YamlFile":
        try:
            # The jobs' parser allows these, and ruamel.yaml does not.
            root = _yaml().load(re.sub(r"\n---\s*\Z", "\n", re.sub("[\u00a0\t]", " ", text)))
        except YAMLError as failure:
            message = msg("this is not valid YAML ({reason})", reason=str(failure).split("\n")[0])
            raise error("yaml-syntax", message, msg("Mend it in an editor."), Place(path)) from None
        # A file of nothing but comments has no tree to hang them on.
        return cls(root) if isinstance(root, CommentedMap) else cls(cls.new({}).root, f"{text}\n")

    def text(self) -> str:
        stream = StringIO()
        _yaml().dump(self.root, stream)
        # Unescaped, these would make the file look damaged. `node` has put them in double quotes.
        escaped = _UNUSUAL.sub(lambda found: f"\\u{ord(found[0]):04x}", stream.getvalue())
        return self._preamble + escaped


class Parsed:
    """The last few files as trees, by their text: to parse one takes longer than a keystroke."""

    def __init__(self) -> None:
        self._files: LRUCache[str, YamlFile] = LRUCache(4)
        self._lock = Lock()

    def take(self, text: str, path: Path) -> YamlFile:
        with self._lock:
            known = self._files.pop(text, None)
        return known or YamlFile.parse(text, path)

    def put_back(self, file: YamlFile) -> str:
        text = file.text()
        with self._lock:
            self._files[text] = file
        return text


def node(value: Any) -> Any:
    if isinstance(value, Container) or value is _NONE:
        return value
    if isinstance(value, Mapping):
        return CommentedMap({node(key): node(item) for key, item in value.items()})
    if isinstance(value, list):
        return CommentedSeq(map(node, value))
    is_misread = (
        value in ("~", "null", "<<") or re.search("^[?:]|[\n#]", value) or _UNUSUAL.search(value)
    )
    return DoubleQuotedScalarString(value) if is_misread else value


def key_in(mapping: CommentedMap, name: str) -> str:
    """`name` as the file spells it."""
    return next((key for key in mapping if match_key(key) == match_key(name)), name)


def get(mapping: CommentedMap, name: str) -> Any:
    return mapping.get(key_in(mapping, name))


def child(mapping: CommentedMap, name: str, empty: Any) -> Any:
    """The mapping or list under `name`, which is made `empty` if there is none."""
    if not isinstance(get(mapping, name), Container):
        put(mapping, name, empty)
    return get(mapping, name)


def put(mapping: CommentedMap, name: str, value: Any) -> None:
    """An empty text removes the key, unless that would lose the comment on its line."""
    key = key_in(mapping, name)
    if key in mapping and value != "":
        lines = _take_lines(mapping, key)
        mapping[key] = node(value)
        _give_lines(mapping, key, lines)
    elif key in mapping:
        keys, lines = list(mapping), _take_lines(mapping, key)
        if key == keys[0] or any(mapping.ca.items.get(key, ())):
            mapping[key] = DoubleQuotedScalarString("")
            _give_lines(mapping, key, lines)
        else:
            del mapping[key]
            _give_lines(mapping, keys[keys.index(key) - 1], lines)
    elif value != "":
        lines = _take_lines(mapping, next(reversed(mapping))) if mapping else ""
        mapping[node(key)] = node(value)
        _give_lines(mapping, key, lines)


def put_at(root: CommentedMap, keys: Sequence[str], value: str) -> None:
    """An empty text is written too: in a layout, it drops what is inherited."""
    first, *rest = keys
    if rest and isinstance(inner := get(root, first), CommentedMap):
        put_at(inner, rest, value)
    else:
        put(
            root,
            first,
            reduce(lambda item, key: {key: item}, rest[::-1], cast(Any, value or _NONE)),
        )


def set_list(parent: CommentedMap, name: str, new: list[Any]) -> None:
    """`new` may have any of the old items, in any order."""
    items, key = child(parent, name, []), key_in(parent, name)
    old = list(items)
    after = [_take_lines(items, index) for index in range(len(old))] or [_take_lines(parent, key)]
    before = {id(item): lines for item, lines in zip(old[1:], after, strict=False)}
    kept = {id(item) for item in new[1:]}
    homeless = "".join(lines for item, lines in before.items() if item not in kept)
    fresh = CommentedSeq(new)
    if new:
        fresh.ca.comment = items.ca.comment
    elif notes := parent.ca.items.pop(key, None):  # Those between the key and its first item.
        tokens = (t for note in notes if note for t in (note if isinstance(note, list) else [note]))
        homeless = "".join(" " * t.column + t.value.lstrip("\n") for t in tokens) + homeless
    parent[key] = fresh
    for index, item in enumerate(new[1:]):
        _give_lines(fresh, index, before.get(id(item), ""))
    _give_lines(parent, key, homeless + after[-1])


def _slot(container: Container, key: Any) -> tuple[list[Any], int]:
    """Where the comment that follows `container[key]` is kept."""
    while isinstance(inner := container[key], Container) and inner and not inner.fa.flow_style():
        container, key = inner, len(inner) - 1 if isinstance(inner, list) else next(reversed(inner))
    return container.ca.items.setdefault(key, [None] * 4), 0 if isinstance(container, list) else 2


def _take_lines(container: Container, key: Any) -> str:
    """The whole lines of comment after a value. One on the value's own line stays."""
    notes, at = _slot(container, key)
    if not notes[at]:
        return ""
    own, _, lines = str(notes[at].value).partition("\n")
    notes[at] = CommentToken(f"{own}\n", notes[at].start_mark) if own else None
    return lines


def _give_lines(container: Container, key: Any, lines: str) -> None:
    if lines:
        notes, at = _slot(container, key)
        notes[at] = notes[at] or CommentToken("\n", CommentMark(0))
        notes[at].value += lines
