"""Colours and pictures as a press takes them: CMYK, within the ink limit."""

import re
import zlib
from functools import cached_property, lru_cache
from io import BytesIO

from PIL import Image, ImageCms, ImageFilter

from karutaprint.export.pdf.colour import Encoded, channels
from karutaprint.export.pdf.inks import Inks, separate
from karutaprint.model.drawing.document import Press
from karutaprint.model.drawing.frame import REGISTRATION, Raster, Vector

INK_LIMIT = 3.0
_ROUNDING_ROOM = 0.02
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
        with Image.open(BytesIO(picture.data)) as image:
            pixels = image.convert("RGB").filter(self._table).tobytes()
        return zlib.compress(pixels, 4), {"ColorSpace": "/DeviceCMYK", "Filter": "/FlateDecode"}

    def _vector(self, picture: Vector) -> bytes:
        def convert(found: re.Match[bytes]) -> bytes:
            operands = self._operands(*map(float, found[1].split()))
            return operands.encode() + (b" k" if found[2] == b"rg" else b" K")

        return zlib.compress(_COLOUR_OPERATOR.sub(convert, zlib.decompress(picture.stream)))

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """Between entries that keep the limit, interpolation keeps it too."""
        size = 33 if self._transform else 17
        return ImageFilter.Color3DLUT.generate(size, self._inks, channels=4, target_mode="CMYK")

    def _to_operands(self, red: float, green: float, blue: float) -> str:
        inks = (0, 0, 0, 1 - red) if red == green == blue else self._inks(red, green, blue)
        return " ".join(f"{ink:.3f}" for ink in inks)

    def _inks(self, red: float, green: float, blue: float) -> Inks:
        if self._transform:
            pixel = Image.frombytes(
                "RGB", (1, 1), bytes(round(c * 255) for c in (red, green, blue))
            )
            cyan, magenta, yellow, black = (n / 255 for n in self._transform.apply(pixel).tobytes())
        else:
            cyan, magenta, yellow, black = separate(red, green, blue)
        coloured = cyan + magenta + yellow
        keep = min(1, (INK_LIMIT - _ROUNDING_ROOM - black) / coloured) if coloured else 1
        return cyan * keep, magenta * keep, yellow * keep, black


@lru_cache(maxsize=2)
def cmyk_for(press: Press) -> Cmyk:
    """Shared, so that the cards and the rulebook convert each picture once."""
    return Cmyk(press)
