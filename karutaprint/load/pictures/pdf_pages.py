"""The pages of a user's PDF, as pixels.

Call these only in `workspace/worker.py`'s process. It stops a PDF that would draw for ever, and it
does one task at a time, which PDFium demands.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL import Image

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.geometry import POINTS_PER_MM, Size

_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_MOST_PIXELS = 60_000_000


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf\0\t\r\n ").startswith(b"%PDF-")


def count_pages(data: bytes | BinaryIO, path: Path) -> int:
    """Raises `KarutaError` if it is damaged or needs a password."""
    with _opened(data, path) as pdf:
        return len(pdf)


def draw_page(
    data: bytes | BinaryIO, path: Path, index: int, scale: Callable[[Size], float]
) -> Image.Image:
    """In RGB. From the page's size in millimetres, `scale` gives the pixels to one of them."""
    with _opened(data, path) as pdf:
        page = pdf[index]
        size = Size(*(max(side, 1) / POINTS_PER_MM for side in page.get_size()))
        fineness = min(scale(size), (_MOST_PIXELS / size.width / size.height) ** 0.5)
        width, height = (max(1, round(side * fineness)) for side in size)
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        annotated = pdfium.raw.FPDF_ANNOT  # What is drawn with a tablet's pen is an annotation.
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, annotated)
        image: Image.Image = bitmap.to_pil()
        bitmap.close()
        return image


@contextmanager
def _opened(data: bytes | BinaryIO, path: Path) -> Iterator[pdfium.PdfDocument]:
    try:
        with pdfium.PdfDocument(data) as pdf:
            yield pdf
    except pdfium.PdfiumError as failure:
        if failure.err_code in _LOCKED:
            message = msg("this PDF needs a password")
            hint = msg("Save or scan it again without one.")
            raise error("pdf-locked", message, hint, Place(path)) from None
        hint = msg("Save or scan it again.")
        raise error("bad-pdf", msg("this PDF is damaged"), hint, Place(path)) from None
