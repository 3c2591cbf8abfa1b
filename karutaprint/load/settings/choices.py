"""The options for a run: what was given, over the standing choices in `karutaprint.yaml`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from karutaprint.load.formats.records import as_text, read_record
from karutaprint.load.formats.yaml_tree import Entries, Items, Node, read_yaml
from karutaprint.messages.problems import NOWHERE, Place, Problems, choices_hint, error, excerpt
from karutaprint.model import values
from karutaprint.model.layout import Record
from karutaprint.model.options import COMMAND_OPTIONS, LANGUAGES, SPECS, Options, flag

SETTINGS = Path("karutaprint.yaml")


class Product(Record, frozen=True, kw_only=True):
    """What a shop's product is: a set of these groups, or something that is only packed."""

    product: str
    variation: str = ""
    groups: tuple[str, ...] = ()
    lang: Annotated[str, values.one_of(LANGUAGES)] | None = None
    skip: bool = False


class ShopSettings(Record, frozen=True, kw_only=True):
    products: tuple[Product, ...] = ()
    statuses: dict[str, Literal["build", "skip"]] = {}


_SHOP_KEYS = ("products", "statuses")


def load_options(command: str, given: Mapping[str, object]) -> Options:
    """`given` holds flags or keywords; `None` means not given. Raises `KarutaError`."""
    problems = Problems()
    accepted = COMMAND_OPTIONS[command]
    standing: dict[str, Any] = {}
    chosen: dict[str, Any] = {}
    with problems.reporting():
        tree = _read_settings(problems)
        for key, node in tree.items():
            if key not in _SHOP_KEYS and node != "":
                with problems.collecting(place := tree.places[key]):
                    text = _node_text(key, node, place)
                    standing.update([_parse(key, text, [*SPECS, *_SHOP_KEYS], place)])
        for key, value in given.items():
            if value is not None:
                with problems.collecting():
                    chosen.update([_parse(key, _value_text(key, value), accepted, NOWHERE)])
        if "cards" in chosen and "groups" in chosen:
            problems.error("--cards and --groups cannot be used together", "Choose one of them.")
    if "groups" in chosen:
        standing.pop("cards", None)
    if "deck" in chosen:
        standing = _without_other_deck(standing, chosen["deck"])
    merged = {name: value for name, value in standing.items() if name in accepted} | chosen
    return Options(**merged, given=frozenset(chosen))


def load_shop_settings(problems: Problems) -> ShopSettings:
    tree = _read_settings(problems)
    for key in tree.keys() - _SHOP_KEYS:
        del tree[key]
    return read_record(ShopSettings, tree, Place(SETTINGS), problems)


def _read_settings(problems: Problems) -> Entries:
    return read_yaml(SETTINGS, problems) if SETTINGS.exists() else Entries(NOWHERE)


def _without_other_deck(standing: dict[str, Any], deck: Path) -> dict[str, Any]:
    """Choices that stand beside one deck would be wrong for another."""
    if standing.get("deck", deck).resolve() == deck.resolve():
        return standing
    return {k: v for k, v in standing.items() if k not in ("column", "art", "groups", "cards")}


def _parse(key: str, text: str, accepted: Iterable[str], place: Place) -> tuple[str, object]:
    name = key.replace("-", "_")
    negated = name.startswith("no_") and name[3:] in SPECS and SPECS[name[3:]].is_switch
    name = name[3:] if negated else name
    if name not in accepted:
        known = [option.replace("_", "-") if place.file else option for option in accepted]
        raise error(f"unknown option {excerpt(key)}", choices_hint(key, known), place)
    try:
        value = SPECS[name].parse(text)
    except ValueError as expected:
        label = key if place.file else flag(name)
        raise error(f"{label} cannot be {excerpt(text)}", f"Give {expected}.", place) from None
    return name, (not value) if negated else value


def _node_text(key: str, node: Node, place: Place) -> str:
    if key == "column" and isinstance(node, Entries | Items):
        return _value_text(key, node)
    text = as_text(node, key, place)
    return text.replace("\\", "/")  # A path written on Windows works everywhere.


def _value_text(key: str, value: object) -> str:
    if isinstance(value, Mapping):
        return "\n".join(f"{field}={header}" for field, header in value.items())
    if isinstance(value, list | tuple | set | frozenset | range):
        return ("\n" if key == "column" else ",").join(map(str, value))
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
