"""Reading a finished PDF, in millimetres from the top left."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2 as pdfium
from PIL import Image

MM = 72 / 25.4


def sizes(path):
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        return [tuple(round(side / MM, 2) for side in page.get_size()) for page in pdf]


def render(path, page, per_mm=4):
    """Rows of RGB pixels, exactly `per_mm` to the millimetre. Pages count from 1."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        sheet = pdf[page - 1]
        width, height = (round(side / MM * per_mm) for side in sheet.get_size())
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, 0)
        return np.asarray(bitmap.to_pil()).astype(int)


def crop(pixels, rect, per_mm=4, grow=0):
    x, y, width, height = rect
    left, top, right, bottom = (
        round(edge * per_mm) for edge in (x - grow, y - grow, x + width + grow, y + height + grow)
    )
    return pixels[top:bottom, left:right]


def pixels_of(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB")).astype(int)


def difference(first, second, blur=1):
    """The absolute difference of two pictures, after averaging over squares of `blur` pixels."""
    small = (Image.fromarray(p.astype("uint8")).reduce(blur) for p in (first, second))
    one, other = (np.asarray(image).astype(int) for image in small)
    return abs(one - other)


def characters(path, page):
    """Each character with the centre of its box, in the order drawn."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        sheet = pdf[page - 1]
        text, found = sheet.get_textpage(), []
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            char = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
            if not char.isspace():
                found.append(
                    (char, (left + right) / 2 / MM, (sheet.get_height() - (top + bottom) / 2) / MM)
                )
        return found


def text_in(path, page, rect):
    x, y, width, height = rect
    inside = (
        c for c, cx, cy in characters(path, page) if x < cx < x + width and y < cy < y + height
    )
    return "".join(inside)


def page_texts(path):
    """Without white space, which readers invent."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        return ["".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text(path):
    return "".join(page_texts(path))


def prose(path):
    """The text that a page itself sets, without ruby or the cards that are pictured."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        found = []
        for page in pdf:
            chars, matrix = page.get_textpage(), pdfium.raw.FS_MATRIX()
            for index in range(chars.count_chars()):
                pdfium.raw.FPDFText_GetMatrix(chars, index, matrix)
                if 2.9 < matrix.a / MM < 3.9 or abs(matrix.a / MM - 5.1) < 0.01:
                    found.append(chr(pdfium.raw.FPDFText_GetUnicode(chars, index)))
        return "".join("".join(found).split())


def type_sizes(path):
    """Each character with its size in points, as printed, page by page."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        pages = []
        for page in pdf:
            chars, matrix, found = page.get_textpage(), pdfium.raw.FS_MATRIX(), []
            for index in range(chars.count_chars()):
                pdfium.raw.FPDFText_GetMatrix(chars, index, matrix)
                if not (char := chr(pdfium.raw.FPDFText_GetUnicode(chars, index))).isspace():
                    found.append((char, round(math.hypot(matrix.c, matrix.d), 2)))
            pages.append(found)
        return pages


class Drawn(NamedTuple):
    """A path that a page strokes or clips to, outside its pictures."""

    operator: str
    points: list
    width: float
    dashed: bool
    is_white: bool
    is_clipped: bool
    """As all on a card is."""

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def paths(path, page):
    with pikepdf.open(path) as pdf:
        sheet = pdf.pages[page - 1]
        to_mm = pikepdf.Matrix(1 / MM, 0, 0, -1 / MM, 0, float(sheet.MediaBox[3]) / MM)
        return list(_walk(sheet.obj, to_mm))


def _walk(owner, matrix, pen=(0, False, False, False)):
    saved, points, (width, dashed, is_white, is_clipped) = [], [], pen
    operators = "q Q cm m l c w d G RG S B f W n Do"
    for operands, operator in pikepdf.parse_content_stream(owner, operators):
        pen = width, dashed, is_white, is_clipped
        match str(operator):
            case "q":
                saved.append((matrix, pen))
            case "Q":
                matrix, (width, dashed, is_white, is_clipped) = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            case "m" | "l" | "c":
                points.append(matrix.transform((float(operands[-2]), float(operands[-1]))))
            case "w":
                width = float(operands[0])
            case "d":
                dashed = len(operands[0]) > 0
            case "G" | "RG":
                is_white = min(operands) == 1
            case "Do":
                form = owner.Resources.XObject[operands[0]]
                if (
                    form.Subtype == "/Form"
                    and form.BBox[2] < 600
                    and "/XObject" not in form.Resources
                ):
                    yield from _walk(form, matrix, pen) if len(form.read_raw_bytes()) < 6000 else ()
            case name:
                if name in "SBW":
                    yield Drawn(name, points, *pen)
                points, is_clipped = [], is_clipped or name == "W"


def marks(path, page):
    """The solid lines that belong to the sheet rather than to a card, apart from its ruler."""
    lines = _sheets_lines(path, page)
    of_ruler = _ruler_among(lines)
    return [line for line in lines if line not in of_ruler]


def ruler(path, page):
    """Its edge, and then its ticks."""
    return _ruler_among(_sheets_lines(path, page))


def _sheets_lines(path, page):
    return [p for p in paths(path, page) if p.operator != "W" and not (p.is_clipped or p.dashed)]


def _ruler_among(lines):
    """A ruler is a straight line on which ten or more others stand."""
    for edge in (line for line in lines if len(line.points) == 2):
        (start, end), length = edge.points, math.dist(*edge.points)
        ticks = [
            line
            for line in lines
            if line is not edge
            and math.dist(start, line.points[0]) + math.dist(line.points[0], end) < length + 1e-4
        ]
        if len(ticks) >= 10:
            return [edge, *ticks]
    return []


def cut_lines(path, page):
    """The x of each upright cut and the y of each level one, read from the marks alone."""
    boxes = [mark.box for mark in marks(path, page)]
    xs = {round(x, 2) for x, _, width, _ in boxes if width < 0.001}
    ys = {round(y, 2) for _, y, _, height in boxes if height < 0.001}
    return sorted(xs), sorted(ys)


def fonts_in(pdf):
    return [
        o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"
    ]


def assert_fonts_embedded(path):
    with pikepdf.open(path) as pdf:
        assert pdf.check_pdf_syntax() == []
        fonts = [font for font in fonts_in(pdf) if "/DescendantFonts" not in font]
        assert fonts
        for font in fonts:
            assert "/FontFile2" in font.FontDescriptor or "/FontFile3" in font.FontDescriptor
            assert str(font.BaseFont)[7] == "+"
