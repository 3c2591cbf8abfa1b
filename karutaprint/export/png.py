"""A frame into a PNG, by way of the real PDF, so that a preview is what will print."""

import zlib
from functools import lru_cache
from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium
from PIL.Image import Image

from karutaprint.export.pdf.document import to_pdf
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import MM_PER_INCH

_PDFIUM = Lock()
"""PDFium may not be called from two threads at once, even on different documents."""


def to_image(frame: Frame, dpi: int) -> Image:
    return _drawn(_one_page(frame), 0, *_pixels(frame, dpi))


def to_png(frame: Frame, dpi: int) -> bytes:
    return _encoded(to_image(frame, dpi), dpi)


def live_png(frame: Frame, dpi: int) -> bytes:
    """As `to_png`, for a face that is asked for at each keystroke and often has not changed."""
    return _remembered(_one_page(frame), *_pixels(frame, dpi), dpi)


def page_sizes(document: bytes) -> list[tuple[float, float]]:
    """In points. Only for a PDF that a job has made: a user's is opened in the worker."""
    with _PDFIUM, pdfium.PdfDocument(document) as pdf:
        return [pdf.get_page_size(index) for index in range(len(pdf))]


def page_png(document: bytes, index: int, dpi: int) -> bytes:
    width, height = (max(1, round(points / 72 * dpi)) for points in page_sizes(document)[index])
    return _encoded(_drawn(document, index, width, height), dpi)


def _drawn(document: bytes, index: int, width: int, height: int) -> Image:
    with _PDFIUM, pdfium.PdfDocument(document) as pdf:
        page = pdf[index]
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image = bitmap.to_pil()
        bitmap.close()  # Or the garbage collector would, in any thread and without the lock.
    return image


@lru_cache(maxsize=4)
def _remembered(document: bytes, width: int, height: int, dpi: int) -> bytes:
    return _encoded(_drawn(document, 0, width, height), dpi)


def _one_page(frame: Frame) -> bytes:
    return to_pdf(Document((Page(frame),), "preview"))


def _pixels(frame: Frame, dpi: int) -> tuple[int, int]:
    # Rounded, where `PdfPage.render` would round up and leave a sliver beyond the trim.
    width, height = (max(1, round(length / MM_PER_INCH * dpi)) for length in frame.size)
    return width, height


def _encoded(image: Image, dpi: int) -> bytes:
    buffer = BytesIO()
    buffer.name = "preview.png"  # Told by a name, Pillow loads only the one codec.
    image.save(buffer, dpi=(dpi, dpi), compress_level=1, compress_type=zlib.Z_RLE)
    return buffer.getvalue()
