"""PDF objects from plain Python values, on ReportLab's object layer.

ReportLab's canvas cannot place a glyph by id, embed a CFF font or take a stream that is already
compressed, so the writer works one level below it. That level is not public API: this is the only
module that touches it, and `pyproject.toml` bounds the version.
"""

import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from karutaprint.messages.message import msg
from karutaprint.messages.problems import error

Reference = Any

_DEFLATE_LEVEL = 2
"""Quick, for text and marks. Pictures, which are most of a file, come already compressed."""


def string(text: str) -> str:
    """A text string. Any other `str` goes into the file as it is, as PDF syntax."""
    if text.isascii() and text.isprintable() and not set(text) & set("()\\"):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def numbers(*values: float) -> str:
    return "[" + " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values) + "]"


def _convert(value: object) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _convert(item) for key, item in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArrayCompact(map(_convert, value))
    return value


class PdfFile:
    """Collects numbered objects, then writes them with their cross-reference table."""

    def __init__(self, version: tuple[int, int]) -> None:
        try:
            self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        except (ValueError, OverflowError, OSError):
            message = msg("the environment variable SOURCE_DATE_EPOCH is not a time")
            hint = msg("Set it to a whole number of seconds since 1970, or remove it.")
            raise error("bad-date", message, hint) from None

    @property
    def date(self) -> tuple[int, ...]:
        """Fixed, so that the same input gives the same bytes. `SOURCE_DATE_EPOCH` sets it."""
        return tuple(self._document._timeStamp.YMDhms)

    def add(self, entries: Mapping[str, object]) -> Reference:
        return self._document.Reference(_convert(dict(entries)))

    def update(self, reference: Reference, entries: Mapping[str, object]) -> None:
        """Add to a dictionary, such as references to objects that refer back to it."""
        self._document.idToObject[reference.name].dict.update(_convert(dict(entries)).dict)

    def add_stream(self, data: bytes, entries: Mapping[str, object] | None = None) -> Reference:
        packed = zlib.compress(data, _DEFLATE_LEVEL)
        return self.add_encoded(packed, {**(entries or {}), "Filter": "/FlateDecode"})

    def add_encoded(self, data: bytes, entries: Mapping[str, object]) -> Reference:
        """A stream that is already encoded as `entries` say."""
        self._document.updateSignature(b"%x" % zlib.crc32(data))
        return self._document.Reference(pdfdoc.PDFStream(_convert(dict(entries)), data))

    def identifier(self) -> str:
        """A digest of the streams so far."""
        return str(self._document.signature.hexdigest())

    def finish(self, catalog: Mapping[str, object], info: Mapping[str, object]) -> bytes:
        self._document.Catalog = _convert({"Type": "/Catalog", **catalog})
        self._document.info = _convert(dict(info))
        data = bytes(self._document.format())
        self._document.idToObject.clear()  # The document is cyclic; free its streams now.
        return data
