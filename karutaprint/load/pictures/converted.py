"""What a picture file converts to, as it is cached. The wheel's build uses this too."""

from hashlib import sha256
from pathlib import Path

import msgspec

from karutaprint.model.drawing.frame import Raster, Vector
from karutaprint.workspace.cache import digest

CONVERTER = "5"
"""Part of every cache key. Raise it with any change to what a picture converts to."""


class Converted(msgspec.Struct):
    picture: Vector | Raster
    has_text: bool = False
    unsupported: tuple[str, ...] = ()
    has_links: bool = False
    """If so its own bytes do not define it, and it is not kept."""


def content_key(data: bytes, path: Path) -> str:
    """All that a flat SVG depends on. Any other picture also depends on the card's size."""
    return digest(CONVERTER, path.suffix.lower(), sha256(data).digest())


def convert_flat(data: bytes, path: Path) -> Converted | None:
    """`None` for an SVG that is not flat. Raises `KarutaError` for one that cannot be read."""
    from karutaprint.load.pictures.svg.flat import to_vector
    from karutaprint.load.pictures.svg.geometry import NotFlatError
    from karutaprint.load.pictures.svg.tree import parse_svg

    try:
        return Converted(to_vector(parse_svg(data, path)))
    except NotFlatError:
        return None
