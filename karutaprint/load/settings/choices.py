"""The options for a run: what was given, over the standing choices in `karutaprint.yaml`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from karutaprint.load.formats.records import as_text
from karutaprint.load.formats.yaml_tree import Entries, Items, Node, read_yaml
from karutaprint.load.settings.options import JOB_OPTIONS, SPECS, Options, dashed, named
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import NOWHERE, Place, Problems, error
from karutaprint.model.values import BadValueError, parsed
from karutaprint.workspace.workspace import Workspace

SETTINGS = Path("karutaprint.yaml")
SHOP_KEYS = ("products", "statuses")
"""The keys of the file that are not options, and that only `orders` reads."""
_NOT_OPTIONS = (*SHOP_KEYS, "prices")

Choices = Mapping[str, object]
"""Flags, keywords or a form's fields, by option. `None` means not given."""


def load_options(workspace: Workspace, job: str, given: Choices, problems: Problems) -> Options:
    """Raises `KarutaError`."""
    accepted = JOB_OPTIONS[job]
    standing: dict[str, Any] = {}
    chosen: dict[str, Any] = {}
    tree = read_settings(workspace, problems)
    for key, node in tree.items():
        if key not in _NOT_OPTIONS and node != "":
            with problems.collecting(place := tree.places[key]):
                text = _node_text(key, node, place)
                standing |= _parse(workspace, key, text, [*SPECS, *_NOT_OPTIONS], place)
    for key, value in given.items():
        if value is not None:
            with problems.collecting():
                chosen |= _parse(workspace, key, _value_text(key, value), accepted, NOWHERE)
    if "cards" in chosen and "groups" in chosen:
        message = msg("`--cards` and `--groups` cannot be used together")
        problems.error("cards-and-groups", message, msg("Choose one of them."))
    problems.stop_on_errors()

    if "groups" in chosen:
        standing.pop("cards", None)
    decks = {workspace.resolved(found["deck"]) for found in (standing, chosen) if "deck" in found}
    if len(decks) > 1:  # Choices that stand beside one deck would be wrong for another.
        for name in ("style", "column", "art", "groups", "cards"):
            standing.pop(name, None)
    merged = {name: value for name, value in standing.items() if name in accepted} | chosen
    return Options(**merged, given=frozenset(chosen))


def read_settings(workspace: Workspace, problems: Problems) -> Entries:
    if not workspace.exists(SETTINGS):
        return Entries(NOWHERE)
    return read_yaml(workspace, SETTINGS, problems)


def _parse(
    workspace: Workspace, key: str, text: str, accepted: Iterable[str], place: Place
) -> dict[str, object]:
    name = key.replace("-", "_")
    negated = name.startswith("no_") and name[3:] in SPECS and SPECS[name[3:]].is_switch
    name = name[3:] if negated else name
    if name not in accepted:
        hint = choices_hint(key, map(dashed, accepted) if place.file else accepted)
        raise error("unknown-option", msg("unknown option {key}", key=excerpt(key)), hint, place)

    def parse(text: str) -> object:
        if isinstance(value := SPECS[name].parse(text), Path) and not workspace.can_reach(value):
            raise BadValueError(msg("Give a path that this system can reach."))
        return value

    value = parsed(key if place.file else named(name), text, parse, place)
    return {name: (not value) if negated else value}


def _node_text(key: str, node: Node, place: Place) -> str:
    if key == "column" and isinstance(node, Entries | Items):
        return _value_text(key, node)
    text = as_text(node, key, place)
    return text.replace("\\", "/")  # A path written on Windows works everywhere.


def _columns_text(columns: object) -> str:
    """A list is joined, and `None` is no column. A header may have been typed on two lines."""
    if isinstance(columns, list | tuple):
        return "+".join(map(_columns_text, columns))
    return "" if columns is None else " ".join(str(columns).splitlines())


def _value_text(key: str, value: object) -> str:
    if isinstance(value, Mapping):
        return "\n".join(f"{field}={_columns_text(header)}" for field, header in value.items())
    if isinstance(value, list | tuple | set | frozenset | range):
        return ("\n" if key == "column" else ",").join(map(str, value))
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
