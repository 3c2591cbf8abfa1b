"""Any other SVG into pixels, by resvg. resvg follows links, so it is given none to follow."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from karutaprint.load.pictures.photo import DRAWING_DPI, open_image, to_raster
from karutaprint.load.pictures.svg.browser import Prepared, prepare
from karutaprint.load.pictures.svg.tree import (
    EXPORT_AGAIN,
    SVG,
    XLINK_HREF,
    Drawing,
    check_expansion,
    href,
    parse_svg,
)
from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.frame import Raster
from karutaprint.model.geometry import MM_PER_INCH, Size

Linked = Callable[[str], bytes | None]
"""From a link to the bytes of its file, if there is one."""

_LONGEST_SIDE = 6000
_ONLY_NAMES = ("{", "id", "class", "data-", "aria-")
_UNDRAWN_TAGS = ("foreignObject", "flowRoot", "meshgradient", "hatch")
_UNDRAWN_STYLE = re.compile(
    r"\b(?:var|calc|color|color-mix|(?:ok)?l(?:ab|ch))\(|non-scaling-stroke"
)
_OUTSIDE_URL = re.compile(r"""url\(\s*["']?\s*(?!#|data:|["'\s])|@import""")
_MOST_NAMED = 8


class Rasterised(NamedTuple):
    picture: Raster
    has_text: bool
    unsupported: tuple[str, ...]
    """Features that a browser would draw otherwise."""


def rasterise(
    linked: Linked, data: bytes, path: Path, cover: Size, family: str, fonts: list[str]
) -> Rasterised:
    """With enough pixels to cover `cover` millimetres. Text is set in `family`, out of `fonts`."""
    drawing = parse_svg(data, path)
    check_expansion(drawing, path)
    drawn, unsupported = prepared = prepare(drawing)
    _refuse_undrawable(prepared, path)
    for element in drawing.root.iter():
        link = href(element)
        for name in [name for name in element.attrib if name.endswith("href")]:
            del element.attrib[name]
        if link and element in drawn and element.tag != SVG + "a":
            element.set(XLINK_HREF, _embedded(linked, element, link, path))
    has_text = any(e.tag == SVG + "text" and "".join(e.itertext()).strip() for e in drawn)
    image = _draw(drawing, path, cover, family, fonts if has_text else [])
    named = tuple(feature[:60] for feature in unsupported[:_MOST_NAMED])
    return Rasterised(to_raster(image, DRAWING_DPI), has_text, named)


def _draw(drawing: Drawing, path: Path, cover: Size, family: str, fonts: list[str]) -> Image.Image:
    if drawing.size is None:
        hint = msg("Give the svg element a viewBox, or export it again.")
        raise error("bad-svg", msg("the SVG does not say how big it is"), hint, Place(path))
    width, height = drawing.size
    scale = max(cover.width / width, cover.height / height) * DRAWING_DPI / MM_PER_INCH
    scale = min(scale, _LONGEST_SIDE / max(width, height))
    if drawing.view_box is None:
        drawing.root.set("viewBox", f"0 0 {width} {height}")
    drawing.root.set("width", str(max(1, round(width * scale))))
    drawing.root.set("height", str(max(1, round(height * scale))))
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=tostring(drawing.root, "unicode"),
            dpi=96,
            skip_system_fonts=True,
            font_files=fonts,
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    except BaseException as failure:  # A panic in Rust is no `Exception`.
        if isinstance(failure, MemoryError):
            raise
        message = msg("the SVG cannot be drawn ({reason})", reason=str(failure))
        raise error("bad-svg", message, EXPORT_AGAIN, Place(path)) from None
    return Image.open(BytesIO(png))


def _refuse_undrawable(prepared: Prepared, path: Path) -> None:
    """What resvg would leave out, or draw black, without a word."""
    with_fallback = {child for e in prepared.drawn if e.tag == SVG + "switch" for child in e}
    styles = list(prepared.unsupported)
    for element in prepared.drawn:
        tag = element.tag.removeprefix(SVG)
        if tag in _UNDRAWN_TAGS and element not in with_fallback:
            raise _undrawable(tag, msg("Convert it to paths, or export the picture as PNG."), path)
        styles += (value for name, value in element.items() if not name.startswith(_ONLY_NAMES))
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


def _embedded(linked: Linked, element: Element, link: str, path: Path) -> str:
    """A link within the file, or an image that has been checked and embedded."""
    if link.startswith("#") and element.tag != SVG + "image":
        if element.tag != SVG + "feImage":
            return unquote(link)
        raise _undrawable("feImage", msg("Export it as PNG instead."), path)
    data = None
    if element.tag in (SVG + "image", SVG + "feImage"):
        data = _decoded(link) if link.startswith("data:") else linked(unquote(link))
    if data is None:
        message = msg("the SVG links to {link}, which cannot be used", link=excerpt(link, 80))
        hint = msg("Embed it in the SVG, or put it in the same folder as a PNG or JPEG.")
        raise error("svg-link", message, hint, Place(path))
    buffer = BytesIO()
    open_image(data, path, Size(_LONGEST_SIDE / 2, _LONGEST_SIDE / 2)).save(
        buffer, "PNG", compress_level=1
    )
    return "data:image/png;base64," + b64encode(buffer.getvalue()).decode()


def _decoded(link: str) -> bytes:
    try:
        return b64decode(unquote(link.partition(",")[2]))
    except ValueError:
        return b""
