"""Photos, scans and paintings into sRGB pixels that look as they do in an image viewer."""

import struct
import warnings
from io import BytesIO
from math import ceil
from pathlib import Path
from threading import Lock

from PIL import Image, ImageCms, ImageOps

from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.frame import Raster
from karutaprint.model.geometry import MM_PER_INCH, Size

PHOTO_DPI, DRAWING_DPI = 350, 600
_MOST_PIXELS = 120_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_ORIENTATION = 0x0112
_LARGEST_LOSSLESS = 1_500_000
_LONGEST_SIDE = 65_000
"""JPEG can hold no more."""
_PIXELS_AT_ONCE = 4_000_000
_DECODING = Lock()
"""One picture at a time: decoded pixels are large."""


def load_photo(data: bytes, path: Path, cover: Size) -> Raster:
    """The picture with no more pixels than it needs to cover `cover` millimetres."""
    enough = Size(*(ceil(side / MM_PER_INCH * PHOTO_DPI) for side in cover))
    image = open_image(data, path, enough)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return to_raster(image, PHOTO_DPI, was_lossy=data.startswith(b"\xff\xd8") or _is_heic(data))


def open_image(data: bytes, path: Path, enough: Size) -> Image.Image:
    """Upright, in RGB or RGBA, and scaled down if it is larger than `enough` pixels."""
    # Pillow remarks on metadata that nothing here uses. `catch_warnings` is not safe in threads.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        with _DECODING:
            image = _opened(data, path)
            if image.width * image.height > _MOST_PIXELS:
                raise _too_many_pixels(path)
            longest = round(max(enough))
            image.draft(None, (longest, longest))
            profile = image.info.get("icc_profile")
            image.load()
            image = _reduced(image, min(image.size) // (2 * longest))
            ImageOps.exif_transpose(image, in_place=True)
            image = _eight_bit(image)
            scale = max(enough.width / image.width, enough.height / image.height)
            if scale < 0.9:
                size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
                image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    except Image.DecompressionBombError:
        raise _too_many_pixels(path) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, RuntimeError, struct.error):
        message = msg("this picture is damaged, or of a kind that cannot be read")
        hint = msg("Save it again as JPEG, PNG, WebP or TIFF.")
        raise error("bad-picture", message, hint, Place(path)) from None
    return _to_srgb(image, profile)


def to_raster(image: Image.Image, dpi: int, *, was_lossy: bool = False) -> Raster:
    """Flattened onto white paper, and kept lossless unless that would be far larger."""
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    image = image.convert("RGB")
    image.info.clear()
    jpeg, png = BytesIO(), BytesIO()
    image.save(jpeg, "JPEG", quality=88, subsampling=0, optimize=True)
    if not was_lossy:
        image.save(png, "PNG", compress_level=4)
        if png.tell() < min(2 * jpeg.tell(), _LARGEST_LOSSLESS):
            return Raster(Size(*image.size), "png", png.getvalue(), dpi)
    return Raster(Size(*image.size), "jpeg", jpeg.getvalue(), dpi)


def _is_heic(data: bytes) -> bool:
    """By its content: a phone's photo is often renamed .jpg without being converted."""
    return data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS


def _opened(data: bytes, path: Path) -> Image.Image:
    if not _is_heic(data):
        return Image.open(BytesIO(data), formats=_FORMATS)
    try:
        from pillow_heif import HeifImageFile
    except ImportError:
        message = msg("this is a HEIC photo, and the extra that reads HEIC is not installed")
        hint = msg("Save the photo as JPEG, or run pip install pillow-heif.")
        raise error("no-heic", message, hint, Place(path)) from None
    image: Image.Image = HeifImageFile(BytesIO(data))
    return image


def _too_many_pixels(path: Path) -> KarutaError:
    limit = _MOST_PIXELS // 10**6
    message = msg("the picture is over the limit of {limit} megapixels", limit=limit)
    hint = msg("Scale it down: 1,000 x 1,400 pixels is plenty for a card.")
    return error("picture-too-large", message, hint, Place(path))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time: converting or turning a huge picture whole would double its memory."""
    if factor < 2 or image.mode == "LAB":
        return image
    rows = factor * max(1, _PIXELS_AT_ONCE // image.width // factor)
    size = ceil(image.width / factor), ceil(image.height / factor)
    small = Image.new(_eight_bit(image.crop((0, 0, 1, 1))).mode, size)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        small.paste(_eight_bit(strip).reduce(factor), (0, top // factor))
    small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
    return small


def _eight_bit(image: Image.Image) -> Image.Image:
    """In L, RGB or CMYK, the first two with alpha if the picture has any."""
    if image.mode.startswith("I"):  # `convert` alone would clip 16-bit grey to white.
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.mode in ("CMYK", "LAB"):
        return image
    base = "L" if image.mode in ("1", "L", "LA", "La") else "RGB"
    mode = f"{base}A" if image.has_transparency_data else base
    return image if image.mode == mode else image.convert(mode)


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colour = image.convert(image.mode[:-1]) if alpha else image
    if profile and image.mode != "LAB":
        try:
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            target = ImageCms.createProfile("sRGB")
            colour = ImageCms.buildTransform(source, target, colour.mode, "RGB").apply(colour)
        except (OSError, ImageCms.PyCMSError):
            pass  # A viewer, too, shows the picture as it is if its profile is unusable.
    colour = colour.convert("RGB")
    if alpha:
        colour.putalpha(alpha)
    return colour
