"""A frame into a PNG, by way of the real PDF, so that a preview is what will print."""

import zlib
from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium

from karutaprint.export.pdf.document import to_pdf
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import MM_PER_INCH

_PDFIUM = Lock()
"""PDFium may not be called from two threads at once, even on different documents."""


def to_png(frame: Frame, dpi: int) -> bytes:
    # Rounded, where `PdfPage.render` would round up and leave a sliver beyond the trim.
    width, height = (max(1, round(length / MM_PER_INCH * dpi)) for length in frame.size)
    document = to_pdf(Document((Page(frame),), "preview"))
    with _PDFIUM, pdfium.PdfDocument(document) as pdf:
        page = pdf[0]
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image = bitmap.to_pil()
        bitmap.close()  # Or the garbage collector would, in any thread and without the lock.
    buffer = BytesIO()
    buffer.name = "preview.png"  # Told by a name, Pillow loads only the one codec.
    image.save(buffer, dpi=(dpi, dpi), compress_level=1, compress_type=zlib.Z_RLE)
    return buffer.getvalue()
