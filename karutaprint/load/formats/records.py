"""YAML values into typed records, reporting every mistake with its line.

msgspec checks each value against its type. It stops at the first mistake and knows no lines, so
this walks the containers and hands it the leaves.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from karutaprint.load.formats.yaml_tree import Entries, Items, Node
from karutaprint.messages.problems import KarutaError, Place, Problems, choices_hint, error, excerpt
from karutaprint.model import values
from karutaprint.model.layout import Record

R = TypeVar("R", bound=Record)

BY_LANGUAGE = "by language"
Wording = Annotated[dict[str, str], BY_LANGUAGE]
"""One text for every language, or a text for each: `{ja: …, en: …}`."""


@cache
def fields_of(kind: type[Record]) -> dict[str, msgspec.structs.FieldInfo]:
    """The keys that a file may give."""
    return {f.encode_name: f for f in msgspec.structs.fields(kind) if f.name != "place"}


@cache
def without_none(kind: Any) -> Any:
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (member for member in get_args(kind) if member is not NoneType)
    return kind


@cache
def parser_of(kind: Any) -> Callable[[str], object] | None:
    """The function that a type is annotated with, if any."""
    if kind is bool:
        return values.switch
    extras = get_args(kind)[1:] if get_origin(kind) is Annotated else ()
    return next((extra for extra in extras if callable(extra)), None)


def read_record(kind: type[R], node: Node, place: Place, problems: Problems) -> R:
    """Mistakes in optional fields are noted in `problems`; any other raises `KarutaError`."""
    fields = fields_of(kind)
    entries = as_entries(node, place, f"Its keys are: {', '.join(fields)}.")
    found: dict[str, Any] = {"place": place}
    for key, value in entries.items():
        field = fields.get(key.replace("_", "-"))
        here = entries.places[key]
        if field is None:
            hint = choices_hint(key, fields)
            if value == "":
                hint = f"If it is part of a text, put quotes round the text. {hint}"
            problems.error(f"unknown key {excerpt(key)}", hint, here)
        elif value != "":
            with problems.collecting(here):
                found[field.name] = read_value(field.type, key, value, here, problems)
    for key, field in fields.items():
        if field.required and field.name not in found:
            if entries.get(key):
                raise KarutaError  # Its mistake has been noted.
            raise error(f"{key} is missing or empty", f'Add "{key}: …" here.', place)
    return kind(**found)


def as_entries(node: Node, place: Place, hint: str) -> Entries:
    if not isinstance(node, Entries):
        raise error(
            "this should be keys and values", f"Put a space after each colon. {hint}", place
        )
    return node


def read_value(kind: Any, key: str, node: Node, place: Place, problems: Problems) -> object:
    if kind is str and isinstance(node, str):
        return node
    kind = without_none(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated and BY_LANGUAGE in arguments:
        if isinstance(node, str):
            return {"": node}
        return read_value(arguments[0], key, node, place, problems)
    if origin is tuple:
        pairs = zip(node, node.places, strict=True) if isinstance(node, Items) else [(node, place)]
        items = []
        for item, here in pairs:
            with problems.collecting(here):
                items.append(read_value(arguments[0], key, item, here, problems))
        return tuple(items)
    if origin is dict:
        entries, found = as_entries(node, place, f"{key} holds named entries."), {}
        for name, item in entries.items():
            with problems.collecting(entries.places[name]):
                found[name] = read_value(arguments[1], name, item, entries.places[name], problems)
        return found
    if isinstance(kind, type) and issubclass(kind, Record):
        return read_record(kind, node, place, problems)
    return _read_leaf(kind, key, node, place)


def as_text(node: Node, key: str, place: Place) -> str:
    """One value. A list of plain values counts as those values with commas between."""
    if isinstance(node, Items) and all(isinstance(item, str) for item in node):
        return ",".join(map(str, node))
    if not isinstance(node, str):
        raise error(
            f"{key} should be one value", "Put quotes round text with { [ or a colon.", place
        )
    return node


def _read_leaf(kind: Any, key: str, node: Node, place: Place) -> object:
    parse = parser_of(kind)
    if isinstance(node, Items) and not parse:
        raise error(
            f"{key} should be one value, not a list", "Put quotes round text with [.", place
        )
    text = as_text(node, key, place)
    if get_origin(kind) is Literal:
        parse = values.one_of(get_args(kind))
    try:
        return parse(text) if parse else msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError as failure:
        hint = str(failure).replace("`float`", "a number").replace(", got `str`", "") + "."
    except ValueError as failure:
        hint = f"Give {failure}."
    raise error(f"{key} cannot be {excerpt(text)}", hint, place)
