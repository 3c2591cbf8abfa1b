"""Manifests as JSON that a person can read: a line for each key, and for each card."""

from collections.abc import Mapping

from msgspec import Struct, json
from msgspec.structs import asdict

from karutaprint.model.version import FORMAT


def to_json(record: Struct) -> bytes:
    """In UTF-8, with `format` first, and without the keys that have no value."""
    return _lines({key: value for key, value in asdict(record).items() if value is not None})


def with_file_listed(manifest: bytes, name: str) -> bytes:
    """Keys that this release does not know are kept."""
    record = json.decode(manifest)
    return _lines({**record, "files": [*record["files"], name]})


def _lines(record: Mapping[str, object]) -> bytes:
    lines = []
    for key, value in {"format": FORMAT, **record}.items():
        if isinstance(value, list) and value and isinstance(value[0], dict | Struct):
            text = b"[\n  " + b",\n  ".join(map(json.encode, value)) + b"\n ]"
        else:
            text = json.encode(value)
        lines.append(b" " + json.encode(key) + b": " + text)
    return b"{\n" + b",\n".join(lines) + b"\n}\n"
