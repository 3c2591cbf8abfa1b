"""Colours and pictures as a desktop printer takes them: in RGB, just as they were loaded."""

from functools import lru_cache

from karutaprint.model.drawing.frame import Raster, Vector

Encoded = tuple[bytes, dict[str, object]]
"""A stream's bytes, and the dictionary entries that say how they are encoded."""


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


class Rgb:
    def paint(self, colour: str, *, text: bool = False) -> str:
        """The operator that sets this fill colour. In upper case it sets the stroke colour."""
        red, green, blue = channels(colour)
        if red == green == blue:
            return f"{red:.3f} g"
        return f"{red:.3f} {green:.3f} {blue:.3f} rg"

    def vector(self, picture: Vector, thinnest: float) -> bytes:
        """`thinnest` is for a press: a desktop printer draws any line at least a dot wide."""
        return picture.stream

    def raster(self, picture: Raster) -> Encoded:
        if picture.encoding == "jpeg":
            return picture.data, {"ColorSpace": "/DeviceRGB", "Filter": "/DCTDecode"}
        parameters = {"Predictor": 15, "Colors": 3, "Columns": int(picture.size.width)}
        entries = {"ColorSpace": "/DeviceRGB", "Filter": "/FlateDecode", "DecodeParms": parameters}
        return _png_pixels(picture.data), dict(entries)


def _png_pixels(png: bytes) -> bytes:
    """A PNG's IDAT chunks, which PDF reads without their being decompressed here."""
    chunks, position = [], 8
    while position < len(png):
        length = int.from_bytes(png[position : position + 4])
        if png[position + 4 : position + 8] == b"IDAT":
            chunks.append(png[position + 8 : position + 8 + length])
        position += length + 12
    return b"".join(chunks)
