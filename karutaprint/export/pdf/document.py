"""A document into a PDF file: pages, bookmarks and what the viewer is told about printing."""

from collections.abc import Sequence

from karutaprint.export.pdf.colour import Rgb
from karutaprint.export.pdf.content import Painter
from karutaprint.export.pdf.objects import PdfFile, Reference, numbers, string
from karutaprint.model.drawing.document import Bookmark, Document, Page
from karutaprint.model.geometry import POINTS_PER_MM, Rect
from karutaprint.model.version import VERSION

_PRODUCER = f"karutaprint {VERSION}"
_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def to_pdf(document: Document) -> bytes:
    """The same document always gives the same bytes."""
    info: dict[str, object] = {"Title": string(document.title), "Producer": string(_PRODUCER)}
    if document.author:
        info["Author"] = string(document.author)

    if press := document.press:
        from karutaprint.export.pdf import pdfx
        from karutaprint.export.pdf.cmyk import cmyk_for

        file = PdfFile(pdfx.version(press))
        catalog = _add_pages(file, Painter(file, cmyk_for(press), document), document)
        catalog |= pdfx.catalog_entries(file, document, press, _PRODUCER)
        info |= pdfx.info_entries(file, press)
    else:
        file = PdfFile((1, 7))
        catalog = _add_pages(file, Painter(file, Rgb(), document), document)
        catalog["ViewerPreferences"] = {
            "PrintScaling": "/None",
            "PickTrayByPDFSize": "true",
            "Duplex": _DUPLEX[document.duplex],
            "DisplayDocTitle": "true",
        }
    return file.finish({**catalog, "Lang": string(document.lang)}, info)


def _add_pages(file: PdfFile, painter: Painter, document: Document) -> dict[str, object]:
    tree = file.add({"Type": "/Pages", "Count": len(document.pages)})
    pages = [
        file.add(
            {"Type": "/Page", "Parent": tree, **_boxes(page), **painter.page_entries(page.frame)}
        )
        for page in document.pages
    ]
    file.update(tree, {"Kids": pages})
    catalog: dict[str, object] = {"Pages": tree}
    if document.bookmarks:
        catalog["Outlines"] = root = file.add({"Type": "/Outlines"})
        _add_bookmarks(file, root, document.bookmarks, document.pages, pages)
    return catalog


def _boxes(page: Page) -> dict[str, str]:
    def box(rect: Rect) -> str:
        height = page.frame.size.height
        edges = rect.x, height - rect.bottom, rect.right, height - rect.y
        return numbers(*(edge * POINTS_PER_MM for edge in edges))

    boxes = {"MediaBox": box(page.frame.size.rect)}
    if page.trim:
        boxes |= {"TrimBox": box(page.trim), "BleedBox": box(page.trim.grown(page.bleed))}
    return boxes


def _add_bookmarks(
    file: PdfFile,
    parent: Reference,
    marks: Sequence[Bookmark],
    pages: Sequence[Page],
    references: Sequence[Reference],
) -> None:
    """Each bookmark takes the deeper ones that follow it as its children."""
    families: list[list[Bookmark]] = []
    for mark in marks:
        if families and mark.level > families[-1][0].level:
            families[-1].append(mark)
        else:
            families.append([mark])
    entries: list[Reference] = []
    for mark, *children in families:
        top = (pages[mark.page].frame.size.height - mark.y) * POINTS_PER_MM
        target = [references[mark.page], "/XYZ", "null", f"{top:.2f}", "null"]
        entry = file.add({"Title": string(mark.title), "Parent": parent, "Dest": target})
        if entries:
            file.update(entry, {"Prev": entries[-1]})
            file.update(entries[-1], {"Next": entry})
        if children:
            _add_bookmarks(file, entry, children, pages, references)
        entries.append(entry)
    file.update(parent, {"First": entries[0], "Last": entries[-1], "Count": len(marks)})
