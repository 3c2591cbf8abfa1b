"""Photos at the resolution that a document shows them, so that thumbnails make a small file."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from karutaprint.model.drawing.frame import Raster
from karutaprint.model.geometry import Size


@lru_cache(maxsize=256)
def resampled(picture: Raster, scale: float) -> Raster:
    width, height = (max(1, round(side * scale)) for side in picture.size)
    buffer = BytesIO()
    with Image.open(BytesIO(picture.data)) as image:
        image.draft(None, (width, height))
        image.resize((width, height), Image.Resampling.LANCZOS).save(
            buffer, picture.encoding, quality=88
        )
    return Raster(Size(width, height), picture.encoding, buffer.getvalue(), picture.dpi)
