"""A drawing rewritten so that resvg draws what a browser does, and a list of what differs."""

from collections import defaultdict
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from karutaprint.load.pictures.svg import geometry, values
from karutaprint.load.pictures.svg.cascade import cascade
from karutaprint.load.pictures.svg.tree import ANIMATIONS, REFERENCE, SVG, Drawing, href


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DEFINITIONS = _names(
    "defs symbol pattern marker mask clipPath filter linearGradient radialGradient "
    "meshgradient hatch metadata title desc style script"
)
_GEOMETRY = _names("x y width height cx cy r rx ry")
_SIZED = _names("rect circle ellipse image")
_PLAIN = _names(
    "display visibility opacity fill-opacity stroke-opacity stop-opacity flood-opacity fill-rule "
    "clip-rule clip-path mask mask-type marker marker-start marker-mid marker-end stroke-width "
    "stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset overflow "
    "paint-order mix-blend-mode isolation transform-origin transform-box vector-effect font-size "
    "color-interpolation color-interpolation-filters"
)
_IGNORED_BY_RESVG = _names(
    "rotate scale translate offset offset-path perspective mask-image mask-mode -webkit-mask "
    "-webkit-mask-image outline outline-style background-image backdrop-filter text-shadow "
    "text-transform animation animation-name"
)
_FOR_TEXT = (
    *("font", "text-", "letter-", "word-", "writing-", "direction", "unicode-bidi"),
    *("baseline-", "dominant-", "alignment-"),
)
_NO_EFFECT = _names("none normal auto initial 0 match-source")
_INHERITED = ("color", "color-interpolation", "color-interpolation-filters", "stroke-dasharray")
_SHADOWS = (SVG + "feOffset", SVG + "feDropShadow")


class Prepared(NamedTuple):
    drawn: dict[Element, None]
    """The elements that have a part in the picture."""
    unsupported: list[str]


def prepare(drawing: Drawing) -> Prepared:
    """Changes the tree."""
    return _Preparer(drawing).prepare()


class _Preparer:
    def __init__(self, drawing: Drawing) -> None:
        self._root, self._by_id = drawing.root, drawing.by_id
        self._in_sheets: list[str] = []
        self._declared = cascade(drawing.root, self._in_sheets)
        self._properties: dict[Element, dict[str, str]] = {}
        self._faults: defaultdict[Element, list[str]] = defaultdict(list)

    def prepare(self) -> Prepared:
        self._restyle(self._root, {"color": "#000000ff"}, turned=False)
        drawn: dict[Element, None] = {}
        waiting = [self._root]
        while waiting:
            if (element := waiting.pop()) not in drawn and self._shows(element):
                drawn[element] = None
                waiting += (child for child in element[::-1] if _tag(child) not in _DEFINITIONS)
                waiting += self._targets(element)
        faults = (fault for element in drawn for fault in self._faults[element])
        return Prepared(drawn, list(dict.fromkeys([*self._in_sheets, *faults])))

    def _shows(self, element: Element) -> bool:
        hidden = self._properties[element].get("display") == "none"
        return element.tag.startswith(SVG) and (_tag(element) in _DEFINITIONS or not hidden)

    def _targets(self, element: Element) -> list[Element]:
        ids = REFERENCE.findall(" ".join(self._properties[element].values()))
        if (link := unquote(href(element))).startswith("#"):
            ids.append(link[1:])
        return [self._by_id[id] for id in ids if id in self._by_id]

    def _restyle(self, element: Element, inherited: dict[str, str], turned: bool) -> None:
        own = self._properties[element] = self._computed(element, inherited["color"])
        inherited = inherited | {
            n: own[n] for n in _INHERITED if own.get(n, "inherit") != "inherit"
        }
        turned = turned or _turns(element.get("transform", ""))
        self._mend(element, own, inherited)
        self._faults[element] += self._differences(element, inherited | own, turned)
        if own:
            element.set("style", ";".join(f"{name}:{value}" for name, value in own.items()))
        for child in element:
            self._restyle(child, inherited, turned)

    def _computed(self, element: Element, colour: str) -> dict[str, str]:
        """A value that cannot be used is passed over, as in a browser, but is noted."""
        names = [n for n in element.attrib if n in _PLAIN or n in values.COLOURS or n == "filter"]
        written = [(name, element.attrib.pop(name)) for name in names]
        written = [(name, value) for name, value in written if name != "mix-blend-mode"]
        own: dict[str, str] = {}
        faults: dict[str, str] = {}
        for name, value in sorted(written + self._declared[element], key=lambda d: d[0] != "color"):
            try:
                self._apply(element, name, value, own, own.get("color", colour))
                faults.pop(name, None)
            except values.UnsupportedError:
                faults[name] = f"{name}: {value}"
        self._faults[element] += faults.values()
        return own

    def _apply(
        self, element: Element, name: str, value: str, own: dict[str, str], colour: str
    ) -> None:
        if not value.strip() or (name.startswith("-") and name not in _IGNORED_BY_RESVG):
            return
        if name in values.COLOURS:
            own[name] = values.paint(value)
        elif name in ("background", "background-color") and element is self._root:
            own["background-color"] = values.paint(value).replace("none", "transparent")
        elif name == "filter":
            own[name] = values.filters(value, colour, self._by_id.__contains__)
        elif name == "transform":
            element.set(name, values.transform(value))
        elif name == "d":
            element.set(name, values.path_data(value))
        elif name in _GEOMETRY and _tag(element) in _SIZED:
            element.set(name, values.plain(value))
        elif name in _PLAIN:
            own[name] = values.plain(value)
        elif name == "all" or (name in _IGNORED_BY_RESVG and value.lower() not in _NO_EFFECT):
            raise values.UnsupportedError
        elif name.startswith(_FOR_TEXT) or name.endswith("-rendering"):
            own[name] = value

    def _mend(self, element: Element, own: dict[str, str], inherited: dict[str, str]) -> None:
        if self._by_id.get(element.get("id", ""), element) is not element:
            del element.attrib["id"]  # A browser takes the first of a name, and resvg the last.
        if (
            _tag(element) == "feDropShadow"
            and inherited.get("color-interpolation-filters") == "sRGB"
        ):
            colour = own.get("flood-color", "").replace("currentColor", inherited["color"])
            own["flood-color"] = values.shadow_colour(colour or "black")
        if _tag(element) == "use" and (target := self._by_id.get(href(element)[1:])) is not None:
            for name in ("width", "height") if _tag(target) == "symbol" else ():
                if name in target.attrib:
                    element.attrib.setdefault(name, target.attrib[name])

    def _differences(self, element: Element, style: dict[str, str], turned: bool) -> list[str]:
        tag, moved = _tag(element), bool(element.get("transform"))
        dashed = style.get("stroke-dasharray", "none") != "none"
        blends = tag.endswith("Gradient") or tag == "mask"
        found = {
            tag: tag in ANIMATIONS or tag == "feDisplacementMap",
            "foreignObject": tag == "switch" and list(map(_tag, element)) == ["foreignObject"],
            "pathLength": dashed and "pathLength" in element.attrib,
            "svg transform": moved and element is self._root,
            "transform-box": moved and style.get("transform-box", "view-box") != "view-box",
            "color-interpolation": blends and style.get("color-interpolation") == "linearRGB",
            "mix-blend-mode": style.get("mix-blend-mode", "").startswith("plus-"),
            "filter + transform": turned and self._casts_shadow(style.get("filter", "")),
        }
        return [feature for feature, differs in found.items() if differs]

    def _casts_shadow(self, filters: str) -> bool:
        """resvg does not turn a shadow with its element."""
        steps = (step for id in REFERENCE.findall(filters) for step in self._by_id.get(id, ()))
        return "drop-shadow" in filters or any(step.tag in _SHADOWS for step in steps)


def _tag(element: Element) -> str:
    return element.tag.removeprefix(SVG)


def _turns(transform: str) -> bool:
    try:
        a, b, c, d, _, _ = geometry.transform(transform)
    except geometry.NotFlatError:
        return False
    return min(a, d) < 0 or max(abs(b), abs(c)) > 0.1 * abs(a)
