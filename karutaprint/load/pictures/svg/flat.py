"""A flat SVG straight into PDF operators.

Only what is listed here is accepted. Anything else raises `NotFlatError`, and the picture is
rasterised instead, so that nothing is ever drawn wrong or left out.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import cache, cached_property, lru_cache, reduce
from itertools import repeat
from xml.etree.ElementTree import Element

from karutaprint.load.pictures.svg.geometry import (
    NotFlatError,
    concatenate,
    inverse,
    length,
    multiply,
    number,
    shape_operators,
    transform,
)
from karutaprint.load.pictures.svg.tree import (
    ANIMATIONS,
    MAX_DEPTH,
    MAX_ELEMENTS,
    REFERENCE,
    SVG,
    XLINK_HREF,
    Drawing,
    href,
)
from karutaprint.model.drawing.frame import Vector
from karutaprint.model.geometry import Matrix

Inherited = tuple[str, ...]
"""The values of the inherited properties, in the order of `_INHERITED`."""

_LONGEST = 5_000_000
"""Bytes of operators. A heavier drawing prints faster as pixels."""
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
_NOT_DRAWN = {
    SVG + tag
    for tag in ("defs", "clipPath", "title", "desc", "metadata", "linearGradient", "radialGradient")
}
_INHERITED = {
    "fill": "black",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
_INITIAL = tuple(_INHERITED.values())
_POSITIONS = {name: position for position, name in enumerate(_INHERITED)}
_ALSO_IN_STYLE = ("clip-path", "display", "enable-background")
_OTHER_ATTRIBUTES = (
    "id class d points x y x1 y1 x2 y2 cx cy r rx ry width height href "
    "transform viewBox version baseProfile role"
)
_UNDERSTOOD = {*_INHERITED, *_ALSO_IN_STYLE, *_OTHER_ATTRIBUTES.split(), XLINK_HREF}
_HARMLESS = {
    *((name, "1") for name in ("opacity", "fill-opacity", "stroke-opacity")),
    ("visibility", "visible"),
    ("paint-order", "normal"),
    ("vector-effect", "none"),
    ("mix-blend-mode", "normal"),
    ("clipPathUnits", "userSpaceOnUse"),
    ("preserveAspectRatio", "xMidYMid meet"),
}
_IGNORED_PREFIXES = ("{", "data-", "aria-", "font", "-inkscape")
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_RULES = {"nonzero": "", "evenodd": "*"}


def to_vector(drawing: Drawing) -> Vector:
    """Raises `NotFlatError` if the drawing is outside the subset."""
    root, _, size, view_box = drawing
    if size is None or "transform" in root.attrib:
        raise NotFlatError("no plain size")
    box = view_box or size.rect
    if abs(box.width / box.height / (size.width / size.height) - 1) > 0.001:
        raise NotFlatError("a viewBox of another shape than the page")
    if next(root.iter(SVG + "style"), None) is not None:
        raise NotFlatError("a style sheet")
    origin = concatenate(Matrix(e=-box.x, f=-box.y))
    with closing(_Converter(drawing)) as converter:
        operators = origin + converter.draw(root, _INITIAL)
    return Vector(box.size, zlib.compress(operators.encode(), 2))


class _Converter:
    def __init__(self, drawing: Drawing) -> None:
        self._root, self._by_id = drawing.root, drawing.by_id
        self._depth = self._drawn = self._outlined = 0
        # What is used many times is converted once.
        self._read = cache(self._read_counting)
        self._copy, self._clips = cache(self._draw_link), cache(self._clip_operators)

    def close(self) -> None:
        """The caches refer back to it, which would keep the whole tree until a collection."""
        del self._read, self._copy, self._clips

    def draw(self, element: Element, inherited: Inherited) -> str:
        if element.tag in _NOT_DRAWN or not element.tag.startswith(SVG):
            return ""
        tag, attributes, outline = self._read(element)
        if attributes.get("display", "").strip().lower() == "none":
            return ""
        if tag != "g" and len(element) and element is not self._root:
            _require_still(element)
        style, clip = _styled(inherited, attributes), attributes.get("clip-path", "none")
        if tag in _SHAPES:
            state, operator = _paint(style)
            content = f"{state}{outline}{operator}\n" if outline and operator else ""
        elif tag == "use":
            content = self._nested(map(self._copy, [href(element)], [style]))
            if "x" in attributes or "y" in attributes:
                if clip != "none":
                    raise NotFlatError("a clip on a moved copy")
                content = _within(concatenate(_offset(attributes)), content)
        elif tag == "g" or element is self._root:
            content = self._nested(map(self.draw, element, repeat(style)))
        else:
            raise NotFlatError(tag)
        if content and clip != "none":
            # A clip is the union of its shapes. PDF has no union, so the content is drawn in each.
            if len(shapes := self._clips(clip)) * len(content) > _LONGEST:
                raise NotFlatError("a clip of very many shapes")
            content = "".join([_within(shape, content) for shape in shapes])
        if "transform" in attributes:
            return _within(_transform_operator(attributes["transform"]), content)
        return content

    def _read_counting(self, element: Element) -> tuple[str, Mapping[str, str], str]:
        """Outlines take time to convert even if nothing paints them."""
        found = _read(element)
        self._outlined += len(found[2])
        if self._outlined > _LONGEST:
            raise NotFlatError("too much to draw")
        return found

    def _nested(self, parts: Iterable[str]) -> str:
        """Join parts that are drawn one level down, giving up before they grow past the limits."""
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise NotFlatError("too deep")
        found, size = [], 0
        for part in parts:
            found.append(part)
            self._drawn, size = self._drawn + 1, size + len(part)
            if size > _LONGEST or self._drawn > MAX_ELEMENTS:
                raise NotFlatError("too much to draw")
        self._depth -= 1
        return "".join(found)

    def _target(self, link: str) -> Element:
        if not link.startswith("#") or link[1:] not in self._by_id:
            raise NotFlatError("a link that leads nowhere in the file")
        return self._by_id[link[1:]]

    def _draw_link(self, link: str, style: Inherited) -> str:
        return self.draw(self._target(link), style)

    def _clip_operators(self, link: str) -> list[str]:
        found = REFERENCE.fullmatch(link)
        clip = self._target(f"#{found[1]}" if found else "")
        tag, attributes, _ = _read(clip)
        if tag != "clipPath" or "clip-path" in attributes:
            raise NotFlatError("a clip within a clip")
        style, matrix = self._style_of(clip), transform(attributes.get("transform", ""))
        return [self._clip(child, style, matrix) for child in clip]

    def _style_of(self, element: Element) -> Inherited:
        """A clip inherits from where it is written, not from where it is used."""
        line = [element]
        while line[-1] is not self._root:
            line.append(self._parents[line[-1]])
            if len(line) > MAX_DEPTH:
                raise NotFlatError("too deep")
        return reduce(_styled, (self._read(each)[1] for each in reversed(line)), _INITIAL)

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self._root.iter() for child in parent}

    def _clip(self, element: Element, inherited: Inherited, outer: Matrix) -> str:
        tag, attributes, outline = self._read(element)
        style = _styled(inherited, attributes)
        matrix = multiply(outer, transform(attributes.get("transform", "")))
        if "clip-path" in attributes or attributes.get("display") == "none":
            raise NotFlatError("a clip within a clip")
        if tag == "use":
            if (target := self._target(href(element))).tag == element.tag:
                raise NotFlatError("a copy of a copy in a clip")
            return self._clip(target, style, multiply(matrix, _offset(attributes)))
        if not outline or tag == "line":
            raise NotFlatError(f"{tag} in a clip")
        rule = _choice(_RULES, style[_POSITIONS["clip-rule"]])
        return f"{concatenate(matrix)}{outline}W{rule} n {concatenate(inverse(matrix))}"


def _require_still(shape: Element) -> None:
    if any(child.tag.removeprefix(SVG) in ANIMATIONS for child in shape):
        raise NotFlatError("an animation")


def _read(element: Element) -> tuple[str, Mapping[str, str], str]:
    """Its tag, its attributes, and its outline if it is a shape."""
    tag, attributes = element.tag.removeprefix(SVG), element.attrib
    if not _UNDERSTOOD.issuperset(attributes):
        attributes = _checked(attributes)
    return tag, attributes, shape_operators(tag, attributes) if tag in _SHAPES else ""


def _checked(written: Mapping[str, str]) -> dict[str, str]:
    """With `style` merged in, if nothing in them would change the drawing unnoticed."""
    attributes = dict(written)
    for declaration in attributes.pop("style", "").split(";"):
        name, colon, value = (part.strip() for part in declaration.partition(":"))
        if colon and name in _UNDERSTOOD and name not in (*_INHERITED, *_ALSO_IN_STYLE):
            raise NotFlatError(f"{name} in a style")
        if colon:
            attributes[name] = value
    for name in attributes.keys() - _UNDERSTOOD:
        if not name.startswith(_IGNORED_PREFIXES) and (name, attributes[name]) not in _HARMLESS:
            raise NotFlatError(name)
    return attributes


def _styled(inherited: Inherited, attributes: Mapping[str, str]) -> Inherited:
    if _POSITIONS.keys().isdisjoint(attributes):
        return inherited
    style = list(inherited)
    for name in attributes:
        if name in _POSITIONS:
            style[_POSITIONS[name]] = attributes[name]
    return tuple(style)


def _offset(attributes: Mapping[str, str]) -> Matrix:
    return Matrix(e=length(attributes.get("x", "0")), f=length(attributes.get("y", "0")))


@lru_cache(maxsize=4096)
def _transform_operator(text: str) -> str:
    return concatenate(transform(text))


def _within(state: str, content: str) -> str:
    return f"q {state}{content}Q\n" if state and content else content


def _choice(choices: Mapping[str, object], value: str) -> str:
    if value not in choices:
        raise NotFlatError(value)
    return str(choices[value])


@lru_cache(maxsize=4096)
def _paint(values: Inherited) -> tuple[str, str]:
    """The operators that set a style up, and the one that paints with it."""
    style = dict(zip(_INHERITED, values, strict=True))
    fill, stroke = _colour(style["fill"]), _colour(style["stroke"])
    rule = _choice(_RULES, style["fill-rule"])
    state = f"\n{fill} rg\n" if fill else ""
    width = length(style["stroke-width"])
    if not stroke or width <= 0:
        return state, f"f{rule}" if fill else ""
    pattern = style["stroke-dasharray"].replace(",", " ").replace("none", "").split()
    dashes = [length(dash) for dash in pattern]
    phase, limit = length(style["stroke-dashoffset"]), length(style["stroke-miterlimit"])
    if min([*dashes, phase]) < 0 or (dashes and sum(dashes) < 0.01) or limit < 1:
        raise NotFlatError("an unusual stroke")
    state += (
        f"\n{stroke} RG\n{number(width)} w {_choice(_CAPS, style['stroke-linecap'])} J "
        f"{_choice(_JOINS, style['stroke-linejoin'])} j {number(limit)} M "
        f"[{' '.join(map(number, dashes))}] {number(phase)} d "
    )
    return state, f"B{rule}" if fill else "S"


def _colour(text: str) -> str:
    if text == "none":
        return ""
    if not re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}|[a-zA-Z]+|rgb\([\d, ]+\)", text):
        raise NotFlatError("paint that is not a solid colour")
    from PIL.ImageColor import getrgb

    try:
        return " ".join(f"{min(channel, 255) / 255:.3f}" for channel in getrgb(text))
    except ValueError:
        raise NotFlatError(f"the colour {text}") from None
