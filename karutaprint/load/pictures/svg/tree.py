"""An SVG file into a tree, and the limits on its size, its depth and what `use` expands to."""

import re
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.geometry import Rect, Size
from karutaprint.workspace.decoding import to_text

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
MAX_DEPTH = 100
MAX_ELEMENTS = 200_000
MAX_PATH_DATA = 50_000_000
ANIMATIONS = ("set", "animate", "animateTransform", "animateMotion")
NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
REFERENCE = re.compile(r"""url\(\s*["']?#([^()"']+)["']?\s*\)""")
_PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": 4 / 3,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
}
_LENGTH = re.compile(rf"\s*({NUMBER})({'|'.join(_PIXELS_PER_UNIT)})\s*")
# Figma and Inkscape write a colour twice: in sRGB, and in a space that resvg would draw black.
_BESIDE_SRGB = re.compile(
    r"\b((fill|stroke|stop-color|flood-color)\s*:[^;\"'<>]{1,80});\s*\2\s*:\s*color\([^)]{0,200}\)"
    r"|\sicc-color\([^)]{0,200}\)"
)
_CHUNK = 1 << 18
EXPORT_AGAIN = msg("Export it again as plain SVG, or as PNG.")


class Drawing(NamedTuple):
    root: Element
    by_id: dict[str, Element]
    size: Size | None
    view_box: Rect | None


def href(element: Element) -> str:
    return (element.get("href") or element.get(XLINK_HREF) or "").strip()


def pixels(text: str) -> float | None:
    """An absolute length in CSS pixels."""
    found = _LENGTH.fullmatch(text)
    return float(found[1]) * _PIXELS_PER_UNIT[found[2]] if found else None


def parse_svg(data: bytes, path: Path) -> Drawing:
    text = to_text(data, path).lstrip()
    if "color(" in text:
        text = _BESIDE_SRGB.sub(lambda found: found[1] or "", text)
    root = _parse(text, path)
    if root.tag == "svg":  # Saved without its namespace.
        for element in root.iter():
            element.tag = element.tag if element.tag.startswith("{") else SVG + element.tag
    if root.tag != SVG + "svg":
        raise error("bad-svg", msg("this is not an SVG picture"), EXPORT_AGAIN, Place(path))
    by_id: dict[str, Element] = {}
    for element in root.iter():
        if id := element.get("id"):
            by_id.setdefault(id, element)

    view_box = None
    numbers = [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]
    if len(numbers) == 4 and _is_usable(*numbers[2:]):
        view_box = Rect(*numbers)
    width, height = pixels(root.get("width", "")), pixels(root.get("height", ""))
    size = Size(width, height) if width and height and _is_usable(width, height) else None
    return Drawing(root, by_id, size or (view_box and view_box.size), view_box)


def _is_usable(width: float, height: float) -> bool:
    return all(1e-3 < length < 1e7 for length in (width, height))


def _parse(text: str, path: Path) -> Element:
    # Illustrator declares a few short entities. Any more is a way to make a small file huge.
    if "<!ENTITY" in text:
        simple = re.findall(r"""<!ENTITY\s+\w+\s+(?:"[^"&%]{0,200}"|'[^'&%]{0,200}')\s*>""", text)
        if len(simple) != text.count("<!ENTITY") or text.count("&") > MAX_ELEMENTS:
            message = msg("the SVG defines XML entities that are nested, long or external")
            raise _too_complex(path, message)
    parser: XMLPullParser[Element] = XMLPullParser(["start"])
    elements: list[Element] = []
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(text[start : start + _CHUNK])
            elements += (event[-1] for event in parser.read_events())  # type: ignore[misc]
            if len(elements) > MAX_ELEMENTS:
                message = msg("the SVG is over the limit of {limit:,} elements", limit=MAX_ELEMENTS)
                raise _too_complex(path, message)
        parser.close()
        elements += (event[-1] for event in parser.read_events())  # type: ignore[misc]
    except ParseError as failure:
        reason = str(failure).partition(":")[0]
        message = msg("this is not a valid SVG file ({reason})", reason=reason)
        raise error("bad-svg", message, EXPORT_AGAIN, Place(path, failure.position[0])) from None
    return elements[0]


def _too_complex(path: Path, message: Message) -> KarutaError:
    return error("svg-too-complex", message, msg("Export it as PNG instead."), Place(path))


def check_expansion(drawing: Drawing, path: Path) -> None:
    """Raises `KarutaError` if drawing it would nest too deep, or make too many copies."""
    _Expansion(drawing.by_id, path).measure(drawing.root, 0)


class _Expansion:
    """Measures the tree as it would be drawn, without expanding it."""

    def __init__(self, by_id: dict[str, Element], path: Path) -> None:
        self._by_id, self._path = by_id, path
        self._known: dict[Element, tuple[int, int, int]] = {}

    def measure(self, element: Element, depth: int) -> tuple[int, int, int]:
        """Its elements, its bytes of path data and its levels of nesting."""
        count, data, levels = 1, len(element.get("d") or element.get("points") or ""), 0
        for part in self._parts(element) if depth <= MAX_DEPTH else ():
            more, more_data, below = self._known.get(part) or self.measure(part, depth + 1)
            count, data = count + more, data + more_data
            levels = below if below > levels else levels
        if depth + levels > MAX_DEPTH:
            message = msg("the SVG nests over {limit} deep, or contains itself", limit=MAX_DEPTH)
            raise _too_complex(self._path, message)
        if count > MAX_ELEMENTS or data > MAX_PATH_DATA:
            message = msg(
                "the SVG's copies (use) expand to over {elements:,} elements or {size} MB of paths",
                elements=MAX_ELEMENTS,
                size=MAX_PATH_DATA // 10**6,
            )
            raise _too_complex(self._path, message)
        self._known[element] = found = count, data, levels + 1
        return found

    def _parts(self, element: Element) -> list[Element]:
        """Its children, and whatever it refers to."""
        ids = [value for value in element.attrib.values() if "url(" in value]
        ids = REFERENCE.findall(" ".join(ids)) if ids else ids
        if (link := href(element)).startswith("#") and element.tag != SVG + "a":
            ids.append(link[1:])
        return (
            [*element, *(self._by_id[id] for id in ids if id in self._by_id)]
            if ids
            else list(element)
        )
