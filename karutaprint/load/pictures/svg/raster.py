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
from karutaprint.load.pictures.svg.tree import (
    EXPORT_AGAIN,
    SVG,
    XLINK_HREF,
    Drawing,
    check_expansion,
    href,
)
from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.font import FontFace
from karutaprint.model.geometry import MM_PER_INCH, Size
from karutaprint.workspace.workspace import PHOTO_LIMIT, Workspace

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


def to_image(
    workspace: Workspace, drawing: Drawing, path: Path, cover: Size, faces: Sequence[FontFace]
) -> Image.Image:
    """The drawing with enough pixels to cover `cover` millimetres. Text is set in `faces`."""
    check_expansion(drawing, path)
    if drawing.size is None:
        hint = msg("Give the svg element a viewBox, or export it again.")
        raise error("bad-svg", msg("the SVG does not say how big it is"), hint, Place(path))
    _refuse_undrawable(drawing.root, path)
    for element in drawing.root.iter():
        _embed_link(workspace, element, path)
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
            font_files=[str(workspace.resolved(face.path)) for face in faces]
            if has_text(drawing)
            else [],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    except ValueError as failure:
        message = msg("the SVG cannot be drawn ({reason})", reason=str(failure))
        raise error("bad-svg", message, EXPORT_AGAIN, Place(path)) from None
    return Image.open(BytesIO(png))


def _refuse_undrawable(root: Element, path: Path) -> None:
    """What resvg would leave out without a word."""
    with_fallback = {child for switch in root.iter(SVG + "switch") for child in switch}
    for element in root.iter():
        tag = element.tag.removeprefix(SVG)
        if tag in _UNDRAWN_TAGS and element not in with_fallback:
            raise _undrawable(tag, msg("Convert it to paths, or export the picture as PNG."), path)
        styles = [value for name, value in element.items() if not name.startswith(_ONLY_NAMES)]
        if tag == "style":
            styles.append(element.text or "")
        if found := next(filter(None, map(_UNDRAWN_STYLE.search, styles)), None):
            hint = msg("Use plain colours and strokes, or export the picture as PNG.")
            raise _undrawable(found[0], hint, path)
        if any(map(_OUTSIDE_URL.search, styles)):
            message = msg("the SVG refers to a style or font outside itself")
            hint = msg("Embed it, or export the picture as PNG.")
            raise error("svg-link", message, hint, Place(path))


def _undrawable(feature: str, hint: Message, path: Path) -> KarutaError:
    message = msg("the SVG uses {feature}, which cannot be drawn", feature=excerpt(feature))
    return error("svg-feature", message, hint, Place(path))


def _embed_link(workspace: Workspace, element: Element, path: Path) -> None:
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
        raise _undrawable("feImage", msg("Export it as PNG instead."), path)
    if is_image and link.startswith("data:"):
        try:
            data = b64decode(unquote(link.partition(",")[2]))
        except ValueError:
            data = b""
    elif is_image and (file := workspace.locate_inside(path.parent, unquote(link), Place(path))):
        data = workspace.read_bytes(file, PHOTO_LIMIT)
    else:
        message = msg("the SVG links to {link}, which cannot be used", link=excerpt(link, 80))
        hint = msg("Embed it in the SVG, or put it in the same folder as a PNG or JPEG.")
        raise error("svg-link", message, hint, Place(path))
    buffer = BytesIO()
    open_image(data, path, Size(_LONGEST_SIDE / 2, _LONGEST_SIDE / 2)).save(
        buffer, "PNG", compress_level=1
    )
    element.set(XLINK_HREF, "data:image/png;base64," + b64encode(buffer.getvalue()).decode())
