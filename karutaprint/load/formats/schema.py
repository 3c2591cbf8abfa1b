"""JSON Schemas for editors, from the records that the files are read into.

An editor sees YAML's own types, where karutaprint sees text: `id: 1` is a number to it. So these
describe a file as it is typed, which msgspec's schema of the parsed values would not.
"""

from typing import Annotated, Any, Literal, get_args, get_origin

from karutaprint.load.formats.records import fields_of, parser_of, without_none
from karutaprint.messages.language import LANGUAGES
from karutaprint.model.layout import BY_LANGUAGE, Record
from karutaprint.model.version import FORMAT

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean", "null"]


def file_schema(record: type[Record], *, extends: bool = False) -> Schema:
    """In a file that `extends` another, nothing is required."""
    schema = _schema(record, partial=extends)
    schema["properties"] |= {"format": {"const": FORMAT}} | (
        {"extends": {"type": "string"}} if extends else {}
    )
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def record_schema(record: type[Record]) -> Schema:
    """For a part of a file."""
    return _schema(record, partial=False)


def _schema(kind: Any, partial: bool) -> Schema:
    kind = without_none(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is bool:
        return {"type": ["boolean", "null"]}
    if origin is Literal:
        return {"enum": [*arguments, None]}
    if origin is Annotated and BY_LANGUAGE in arguments:
        languages = {lang: {"type": _SCALAR} for lang in LANGUAGES}
        return {
            "type": [*_SCALAR, "object"],
            "properties": languages,
            "additionalProperties": False,
        }
    if origin is tuple:
        item = _schema(arguments[0], partial)
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is dict:
        return {"type": ["object", "null"], "additionalProperties": _schema(arguments[1], partial)}
    if isinstance(kind, type) and issubclass(kind, Record):
        fields = fields_of(kind)
        return {
            "type": ["object", "null"],
            "properties": {key: _schema(field.type, partial) for key, field in fields.items()},
            "required": [key for key, field in fields.items() if field.required and not partial],
            "additionalProperties": False,
        }
    return {"type": [*_SCALAR, "array"] if parser_of(kind) else _SCALAR}
