"""Manifests as JSON that a person can read: a line for each key, and for each card."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, json
from msgspec.structs import asdict

from karutaprint.model.version import FORMAT


def to_json(record: Struct) -> bytes:
    """In UTF-8, with `format` first, and without the keys that have no value."""
    return _lines({key: value for key, value in asdict(record).items() if value is not None})


def with_files_listed(manifest: bytes, names: Sequence[str]) -> bytes:
    """Keys that this release does not know are kept."""
    record = json.decode(manifest)
    return _lines({**record, "files": [*record["files"], *names]})


def _lines(record: Mapping[str, object]) -> bytes:
    lines = []
    for key, value in {"format": FORMAT, **record}.items():
        if isinstance(value, list) and value and isinstance(value[0], dict | Struct):
            text = b"[\n  " + b",\n  ".join(map(json.encode, value)) + b"\n ]"
        else:
            text = json.encode(value)
        lines.append(b" " + json.encode(key) + b": " + text)
    return b"{\n" + b",\n".join(lines) + b"\n}\n"
