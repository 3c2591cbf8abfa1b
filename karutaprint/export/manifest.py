"""Manifests as JSON that a person can read: a line for each key, and for each card."""

from collections.abc import Mapping

from msgspec import json

from karutaprint.model.version import FORMAT


def to_json(record: Mapping[str, object]) -> bytes:
    """In UTF-8, with `format` first."""
    lines = []
    for key, value in {"format": FORMAT, **record}.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            text = b"[\n  " + b",\n  ".join(map(json.encode, value)) + b"\n ]"
        else:
            text = json.encode(value)
        lines.append(b" " + json.encode(key) + b": " + text)
    return b"{\n" + b",\n".join(lines) + b"\n}\n"
