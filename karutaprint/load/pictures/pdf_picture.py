"""A page of a user's PDF as a card's picture. As `pdf_pages`, it is only for the worker."""

from pathlib import Path

from PIL import Image

from karutaprint.load.pictures.pdf_pages import count_pages, draw_page
from karutaprint.load.pictures.photo import DRAWING_DPI, PHOTO_DPI, to_raster
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.frame import Raster
from karutaprint.model.geometry import MM_PER_INCH, Size

_LONGEST_SIDE = 6000


def load_page(data: bytes, path: Path, cover: Size, page: int | None) -> Raster:
    """With enough pixels to cover `cover` millimetres. Without `page`, it must have only one."""
    if page is None and (count := count_pages(data, path)) > 1:
        message = msg("this PDF has {pages} pages, and a card takes one picture", pages=count)
        hint = msg("Save the one page by itself, or give each card a page with `--art-by order`.")
        raise error("many-pages", message, hint, Place(path))

    def scale(size: Size) -> float:
        covering = max(cover.width / size.width, cover.height / size.height)
        return min(covering * DRAWING_DPI / MM_PER_INCH, _LONGEST_SIDE / max(size))

    image = draw_page(data, path, page or 0, scale)
    if (drawing := to_raster(image, DRAWING_DPI)).encoding == "png":
        return drawing
    # It does not compress as flat colours do, so it is a scan or a photo.
    width, height = (max(1, round(side * PHOTO_DPI / DRAWING_DPI)) for side in image.size)
    image = image.resize((width, height), Image.Resampling.LANCZOS)
    return to_raster(image, PHOTO_DPI, was_lossy=True)
