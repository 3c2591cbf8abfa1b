"""Bytes into text."""

import re
from pathlib import Path
from typing import NamedTuple

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.workspace.bundled import is_bundled

_ENCODINGS = ["utf_8", "utf_16", "cp932"]
"""With Windows-1252 among them, real CP932 files would be garbled."""
_DAMAGED = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x80\ufffd\uf8f0-\uf8f3]")


class Decoded(NamedTuple):
    text: str
    """With plain line ends."""
    encoding: str


def to_text(data: bytes, path: Path) -> str:
    """What is bundled is UTF-8, so a default build need not import the detector."""
    return data.decode("utf-8-sig") if is_bundled(path) else decode(data, path).text


def decode(data: bytes, path: Path) -> Decoded:
    """Raises `KarutaError` for what is not text."""
    from charset_normalizer import from_bytes

    # Its measure of noise is no use here: it refuses ruby, and ranks 竄 above the ₂ of H₂O.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1000)
    found = min(readings, key=lambda reading: reading.encoding == "cp932", default=None)
    hint = msg('Save it as UTF-8 (in Excel, "CSV UTF-8").')
    if found is None:
        message = msg("this is not text in UTF-8, UTF-16 or Shift_JIS")
        raise error("not-text", message, hint, Place(path))
    text = re.sub("\r+\n|\r", "\n", str(found)).rstrip("\x1a")
    if damaged := _DAMAGED.search(text):
        message = msg("this is not text, or its characters were damaged in saving")
        place = Place(path, text.count("\n", 0, damaged.start()) + 1)
        raise error("damaged-text", message, hint, place)
    return Decoded(text, found.encoding)
