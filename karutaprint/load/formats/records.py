"""YAML values into typed records, reporting every mistake with its line."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from karutaprint.load.formats.yaml_tree import Entries, Items, Node
from karutaprint.messages.message import Message, choices_hint, excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model import values
from karutaprint.model.layout import BY_LANGUAGE, Record
from karutaprint.model.values import parsed

R = TypeVar("R", bound=Record)

_QUOTE_IT = msg("Put quotes round text with {{ [ or a colon.")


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


def unknown_key(key: str, hint: Message) -> KarutaError:
    return error("unknown-key", msg("unknown key {key}", key=excerpt(key)), hint)


def read_record(kind: type[R], node: Node, place: Place, problems: Problems) -> R:
    """Mistakes in optional fields are noted in `problems`; any other raises `KarutaError`."""
    fields = fields_of(kind)
    hint = msg("Put a space after each colon. Its keys are: {keys}.", keys=tuple(fields))
    entries = _as_entries(node, place, hint)
    found: dict[str, Any] = {"place": place}
    for key, value in entries.items():
        field = fields.get(key.replace("_", "-"))
        with problems.collecting(here := entries.places[key]):
            if field is None:
                hint = choices_hint(key, fields)
                if value == "":
                    hint = msg(
                        "If it is part of a text, put quotes round the text. {hint}", hint=hint
                    )
                raise unknown_key(key, hint)
            if value != "" and not field.required:
                found[field.name] = read_value(field.type, key, value, here, problems)
    for key, field in fields.items():
        if field.required:
            if (value := entries.get(key, "")) == "":
                message = msg("{key} is missing or empty", key=key)
                raise error("missing-key", message, msg('Add "{key}: …" here.', key=key), place)
            found[field.name] = read_value(field.type, key, value, entries.places[key], problems)
    return kind(**found)


def _as_entries(node: Node, place: Place, hint: Message) -> Entries:
    if not isinstance(node, Entries):
        raise error("not-entries", msg("this should be keys and values"), hint, place)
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
        hint = msg("Put a space after each colon. {key} holds named entries.", key=key)
        entries, found = _as_entries(node, place, hint), {}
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
        message = msg("{key} should be one value", key=key)
        raise error("not-one-value", message, _QUOTE_IT, place)
    return node


def _read_leaf(kind: Any, key: str, node: Node, place: Place) -> object:
    parse = parser_of(kind)
    if isinstance(node, Items) and not parse:
        message = msg("{key} should be one value, not a list", key=key)
        raise error("not-one-value", message, _QUOTE_IT, place)
    if get_origin(kind) is Literal:
        parse = values.one_of(get_args(kind))
    return parsed(key, as_text(node, key, place), parse or str, place)
