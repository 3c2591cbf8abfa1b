"""CSS values as browsers read them, rewritten in the forms that resvg reads."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import pi
from typing import Any
from urllib.parse import unquote

import tinycss2  # type: ignore[import-untyped]
from tinycss2.color4 import parse_color  # type: ignore[import-untyped]

from karutaprint.load.pictures.svg.tree import NUMBER, pixels

COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / pi, "turn": 360}
_UNITS = {"px", "pt", "pc", "mm", "cm", "in", "em", "ex", *_DEGREES}
_KEYWORDS = {"none", "inherit", "context-fill", "context-stroke"}
_CAMEL_CASE = ("currentColor", "linearRGB", "sRGB", "crispEdges", "optimizeSpeed")
_SPELLINGS = {word.lower(): word for word in _CAMEL_CASE}
_TRANSFORMS = {
    **{name: name + "({})" for name in ("matrix", "translate", "scale", "rotate")},
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "rotatez": "rotate({})",
    "skewx": "skewX({})",
    "skewy": "skewY({})",
}


class UnsupportedError(Exception):
    """resvg has no way to say this value."""


def _tokens(value: str | list[Any]) -> list[Any]:
    tokens = tinycss2.parse_component_value_list(value) if isinstance(value, str) else value
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


@lru_cache(maxsize=4096)
def plain(value: str) -> str:
    """Keywords, lengths and references."""
    return " ".join(map(_plain, _tokens(value)))


def _plain(token: Any) -> str:
    if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
        link = token if token.type == "url" else next(iter(_tokens(token.arguments)), token)
        return f"url({unquote(getattr(link, 'value', ''))})"
    if token.type == "ident":
        return _SPELLINGS.get(token.lower_value, str(token.lower_value))
    if token.type == "dimension" and token.lower_unit in _UNITS:
        return f"{token.representation}{token.lower_unit}"
    if token.type in ("number", "percentage", "literal"):
        return str(token.serialize())
    raise UnsupportedError


@lru_cache(maxsize=4096)
def paint(value: str) -> str:
    """A colour, or a reference with a colour to fall back on."""
    return " ".join(map(_paint, _tokens(value)))


def _paint(token: Any) -> str:
    name = token.lower_name if token.type == "function" else ""
    if name == "light-dark" and token.arguments:  # Paper is light.
        return _paint(next(iter(_tokens(token.arguments)), token.arguments[0]))
    if token.type == "url" or name == "url" or getattr(token, "lower_value", "") in _KEYWORDS:
        return _plain(token)
    colour = parse_color(token)
    if colour == "currentcolor":
        return "currentColor"
    if colour is None or colour.space not in ("srgb", "hsl", "hwb"):
        raise UnsupportedError
    channels = (*colour.to("srgb").coordinates, colour.alpha)
    return "#" + bytes(round(255 * min(1, max(0, channel or 0))) for channel in channels).hex()


def shadow_colour(colour: str) -> str:
    """resvg takes the colour of a shadow in an sRGB filter for linear light, and so pales it."""
    if not re.fullmatch("#[0-9a-f]{8}", colour):
        return colour
    *channels, alpha = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return "#" + bytes(round(255 * channel) for channel in (*linear, alpha)).hex()


def filters(value: str, current_colour: str, exists: Callable[[str], bool]) -> str:
    """A reference that leads nowhere is left out, or resvg would leave out the element."""
    parts = []
    for token in _tokens(value):
        if token.type != "function" or token.lower_name == "url":
            if not (part := _plain(token)).startswith("url(#") or exists(part[5:-1]):
                parts.append(part)
            continue
        given = _tokens(token.arguments)
        sizes = [t for t in given if t.type in ("dimension", "number", "percentage")]
        arguments = list(map(_plain, sizes))
        if token.lower_name == "drop-shadow":
            colour = next((_paint(t) for t in given if t not in sizes), "currentColor")
            arguments.append(shadow_colour(colour.replace("currentColor", current_colour)))
        elif given != sizes:
            raise UnsupportedError
        parts.append(f"{token.lower_name}({' '.join(arguments)})")
    return " ".join(parts) or "none"


def transform(value: str) -> str:
    """The property, as the attribute."""
    if value.lower() == "none":
        return ""
    steps = []
    for token in _tokens(value):
        if token.type != "function" or token.lower_name not in _TRANSFORMS:
            raise UnsupportedError
        turns = token.lower_name.startswith(("rotate", "skew"))
        numbers = (_number(t, turns) for t in _tokens(token.arguments) if t != ",")
        steps.append(_TRANSFORMS[token.lower_name].format(" ".join(map(str, numbers))))
    return " ".join(steps)


def _number(token: Any, is_angle: bool) -> float:
    if is_angle and token.type == "dimension" and token.lower_unit in _DEGREES:
        return float(token.value * _DEGREES[token.lower_unit])
    text = _plain(token)
    if (length := pixels(text)) is None or (is_angle and length and re.fullmatch(NUMBER, text)):
        raise UnsupportedError
    return length


def path_data(value: str) -> str:
    if found := re.fullmatch(r"""path\(\s*["']([^"']*)["']\s*\)""", value):
        return found[1]
    raise UnsupportedError
