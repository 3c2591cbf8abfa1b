"""Colours and pictures as a press takes them: CMYK, within the ink limit."""

import re
import zlib
from functools import cached_property, lru_cache, partial
from io import BytesIO

from PIL import Image, ImageCms, ImageFilter, ImageMath

from karutaprint.export.pdf.colour import Encoded, channels
from karutaprint.export.pdf.hairlines import widened
from karutaprint.export.pdf.inks import Inks, separate
from karutaprint.model.drawing.document import Press
from karutaprint.model.drawing.frame import REGISTRATION, Raster, Vector

INK_LIMIT = 3.0
_ROUNDING_ROOM = 0.02
_JPEG_ROOM = 0.2
"""JPEG overshoots at sharp edges."""
_JPEG_QUALITIES = (88, 96)
_DARKEST_COLOURED_TEXT = 0.27
_COLOUR_OPERATOR = re.compile(rb"^(\S+ \S+ \S+) (rg|RG)$", re.MULTILINE)


class Cmyk:
    def __init__(self, press: Press) -> None:
        self._transform = None
        if press.profile:
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                ImageCms.ImageCmsProfile(BytesIO(press.profile)),
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        self._operands = lru_cache(maxsize=8192)(self._to_operands)
        self.vector = lru_cache(maxsize=128)(self._vector)

    def paint(self, colour: str, *, text: bool = False) -> str:
        """The operator that sets this fill colour. In upper case it sets the stroke colour."""
        if colour == REGISTRATION:
            return "/ALL cs 1 scn"
        rgb = channels(colour)
        # Dark text in four inks would blur with the slightest misregistration.
        if text and max(rgb) < _DARKEST_COLOURED_TEXT:
            return "0 0 0 1 k"
        return f"{self._operands(*rgb)} k"

    def raster(self, picture: Raster) -> Encoded:
        """A JPEG stays one, at under half the size, unless that would break the ink limit."""
        with Image.open(BytesIO(picture.data)) as image:
            inks = image.convert("RGB").filter(self._table)
        inks.info.clear()
        for quality in _JPEG_QUALITIES if picture.encoding == "jpeg" else ():
            inks.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
            if _most_ink(Image.open(jpeg)) <= INK_LIMIT:
                # As Photoshop does, Pillow stores CMYK inverted.
                entries = {"Filter": "/DCTDecode", "Decode": "[1 0 1 0 1 0 1 0]"}
                return jpeg.getvalue(), {"ColorSpace": "/DeviceCMYK", **entries}
        pixels = zlib.compress(inks.tobytes(), 4)
        return pixels, {"ColorSpace": "/DeviceCMYK", "Filter": "/FlateDecode"}

    def _vector(self, picture: Vector, thinnest: float) -> bytes:
        def convert(found: re.Match[bytes]) -> bytes:
            operands = self._operands(*map(float, found[1].split()))
            return operands.encode() + (b" k" if found[2] == b"rg" else b" K")

        operators = widened(zlib.decompress(picture.stream), thinnest)
        return zlib.compress(_COLOUR_OPERATOR.sub(convert, operators))

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """Between entries that keep the limit, interpolation keeps it too."""
        size = 33 if self._transform else 17
        inks = partial(self._inks, room=_JPEG_ROOM)
        return ImageFilter.Color3DLUT.generate(size, inks, channels=4, target_mode="CMYK")

    def _to_operands(self, red: float, green: float, blue: float) -> str:
        inks = (0, 0, 0, 1 - red) if red == green == blue else self._inks(red, green, blue)
        return " ".join(f"{ink:.3f}" for ink in inks)

    def _inks(self, red: float, green: float, blue: float, room: float = _ROUNDING_ROOM) -> Inks:
        if self._transform:
            pixel = Image.frombytes(
                "RGB", (1, 1), bytes(round(c * 255) for c in (red, green, blue))
            )
            cyan, magenta, yellow, black = (n / 255 for n in self._transform.apply(pixel).tobytes())
        else:
            cyan, magenta, yellow, black = separate(red, green, blue)
        coloured = cyan + magenta + yellow
        keep = min(1, (INK_LIMIT - room - black) / coloured) if coloured else 1
        return cyan * keep, magenta * keep, yellow * keep, black


def _most_ink(image: Image.Image) -> float:
    c, m, y, k = image.split()
    total = ImageMath.lambda_eval(lambda o: o["c"] + o["m"] + o["y"] + o["k"], c=c, m=m, y=y, k=k)
    return float(total.getextrema()[1] / 255)


@lru_cache(maxsize=2)
def cmyk_for(press: Press) -> Cmyk:
    """Shared, so that the cards and the rulebook convert each picture once."""
    return Cmyk(press)
