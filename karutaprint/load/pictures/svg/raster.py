"""Any other SVG into pixels, by resvg. resvg follows links, so it is given none to follow."""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from karutaprint.load.pictures.photo import open_image
from karutaprint.load.pictures.svg.tree import SVG, XLINK_HREF, Drawing, check_expansion, href
from karutaprint.messages.problems import Place, error, excerpt
from karutaprint.model.drawing.font import Face
from karutaprint.model.geometry import MM_PER_INCH, Size
from karutaprint.workspace.files import PHOTO_LIMIT, confined, read_bytes

DPI = 600
_LONGEST_SIDE = 6000
_ONLY_NAMES = ("{", "id", "data-", "aria-")
_UNDRAWN_TAGS = ("foreignObject", "flowRoot", "meshgradient", "hatch")
_UNDRAWN_STYLE = re.compile(
    r"\b(?:var|calc|color|color-mix|hwb|(?:ok)?l(?:ab|ch))\(|\b(?:rgb|hsl)a?\([^,)]*/|non-scaling-stroke"
)
_OUTSIDE_URL = re.compile(r"""url\(\s*["']?\s*(?!#|data:|["'\s])|@import""")


def linked_files(drawing: Drawing) -> bool:
    """Whether the drawing depends on other files, so that its own bytes do not define it."""
    return any(_is_link(element) for element in drawing.root.iter())


def _is_link(element: Element) -> bool:
    link = href(element)
    return bool(link) and element.tag != SVG + "a" and not link.startswith(("#", "data:"))


def has_text(drawing: Drawing) -> bool:
    return any("".join(text.itertext()).strip() for text in drawing.root.iter(SVG + "text"))


def to_image(drawing: Drawing, path: Path, cover: Size, faces: Sequence[Face]) -> Image.Image:
    """The drawing with enough pixels to cover `cover` millimetres. Text is set in `faces`."""
    check_expansion(drawing, path)
    if drawing.size is None:
        hint = "Give the svg element a viewBox, or export it again."
        raise error("the SVG does not say how big it is", hint, Place(path))
    _refuse_undrawable(drawing.root, path)
    for element in drawing.root.iter():
        _embed_link(element, path)
    width, height = drawing.size
    scale = max(cover.width / width, cover.height / height) * DPI / MM_PER_INCH
    scale = min(scale, _LONGEST_SIDE / max(width, height))
    if drawing.view_box is None:
        drawing.root.set("viewBox", f"0 0 {width} {height}")
    drawing.root.set("width", str(max(1, round(width * scale))))
    drawing.root.set("height", str(max(1, round(height * scale))))
    family = faces[0].font.face.get_name(1)
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=tostring(drawing.root, "unicode"),
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(face.path) for face in faces] if has_text(drawing) else [],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    except ValueError as failure:
        hint = "Export it again as plain SVG, or as PNG."
        raise error(f"the SVG cannot be drawn ({failure})", hint, Place(path)) from None
    return Image.open(BytesIO(png))


def _refuse_undrawable(root: Element, path: Path) -> None:
    """What resvg would leave out without a word."""
    with_fallback = {child for switch in root.iter(SVG + "switch") for child in switch}
    for element in root.iter():
        tag = element.tag.removeprefix(SVG)
        if tag in _UNDRAWN_TAGS and element not in with_fallback:
            hint = "Convert it to paths, or export the picture as PNG."
            raise error(f"the SVG has a {tag}, which cannot be drawn", hint, Place(path))
        styles = [value for name, value in element.items() if not name.startswith(_ONLY_NAMES)]
        styles += [element.text or ""] * (tag == "style")
        if found := next(filter(None, map(_UNDRAWN_STYLE.search, styles)), None):
            hint = "Use plain colours and strokes, or export the picture as PNG."
            raise error(
                f"the SVG uses {excerpt(found[0])}, which cannot be drawn", hint, Place(path)
            )
        if any(map(_OUTSIDE_URL.search, styles)):
            hint = "Embed it, or export the picture as PNG."
            raise error("the SVG refers to a style or font outside itself", hint, Place(path))


def _embed_link(element: Element, path: Path) -> None:
    """Leave only links within the file, and images that have been checked and embedded."""
    link, is_image = href(element), element.tag in (SVG + "image", SVG + "feImage")
    for name in [name for name in element.attrib if name.endswith("href")]:
        del element.attrib[name]
    if not link or element.tag == SVG + "a":
        return
    if link.startswith("#") and element.tag != SVG + "image":
        if element.tag != SVG + "feImage":
            element.set(XLINK_HREF, link)
            return
        raise error("the SVG has a filter that cannot be drawn", "Export it as PNG.", Place(path))
    hint = "Embed it in the SVG, or put it in the same folder as a PNG or JPEG."
    if is_image and link.startswith("data:"):
        try:
            data = b64decode(unquote(link.partition(",")[2]))
        except ValueError:
            data = b""
    elif is_image and (file := confined(path.parent, unquote(link), Place(path))):
        data = read_bytes(file, PHOTO_LIMIT)
    else:
        raise error(
            f"the SVG links to {excerpt(link, 80)}, which cannot be used", hint, Place(path)
        )
    buffer = BytesIO()
    open_image(data, path, Size(_LONGEST_SIDE / 2, _LONGEST_SIDE / 2)).save(
        buffer, "PNG", compress_level=1
    )
    element.set(XLINK_HREF, "data:image/png;base64," + b64encode(buffer.getvalue()).decode())
