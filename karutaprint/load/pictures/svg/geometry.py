"""SVG paths, shapes and transforms into PDF operators."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import cos, radians, sin, tan

from karutaprint.load.pictures.svg.tree import NUMBER, pixels
from karutaprint.model.geometry import KAPPA, Matrix

Point = tuple[float, float]

_IDENTITY = Matrix()
_LARGEST = 1e7
_LONGEST_PATH, _MOST_SEGMENTS = 2_000_000, 100_000
_NUMBERS = re.compile(NUMBER)
_SHORT = r"-?\d{1,6}+(?:\.\d++)?+"
_PAIR = f"{_SHORT} {_SHORT}"
_PLAIN_PATH = re.compile(f"(?=M)(?:C{_PAIR} {_PAIR} {_PAIR}|[ML]{_PAIR}|Z(?![LCZ]))*+", re.ASCII)
# On a grid of five x (0 to 4) and five y (5 to 9), clockwise from the right.
_ELLIPSE = (
    "{4} {7} m {4} {8} {3} {9} {2} {9} c {1} {9} {0} {8} {0} {7} c "
    "{0} {6} {1} {5} {2} {5} c {3} {5} {4} {6} {4} {7} c h "
)
_COMMAND = re.compile("([MLCZ])")
_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}
_ANY_PATH = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZzEe0-9+.,\s-]*")
_TRANSFORM = re.compile(r"[\s,]*+(\w+)\s*\(([-+.,\deE\s]*)\)\s*")


class NotFlatError(Exception):
    """The drawing uses something outside the subset that becomes vector art."""


def number(value: float) -> str:
    if not abs(value) < _LARGEST:
        raise NotFlatError("a number out of range")
    return f"{value:.6f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def length(text: str) -> float:
    value = pixels(text)
    if value is None:
        raise NotFlatError(f"the length {text}")
    return value


def path_operators(data: str) -> str:
    if _PLAIN_PATH.fullmatch(data):
        # Absolute M, L, C and Z differ from PDF only in that the letter comes first.
        parts = _COMMAND.split(data)
        parts[1::2], parts[2::2] = parts[2::2], map(_OPERATORS.__getitem__, parts[1::2])
        return "".join(parts)
    if not data.strip():
        return ""
    if len(data) > _LONGEST_PATH:
        raise NotFlatError("a path that is slow to convert")
    if not _ANY_PATH.fullmatch(data):
        raise NotFlatError("a malformed path")
    from fontTools.svgLib.path import parse_path

    pen = _Pen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, ArithmeticError, TypeError, AttributeError):
        raise NotFlatError("a malformed path") from None
    return "".join(pen.operators)


class _Pen:
    """Receives a path from fontTools, which names the methods."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._at = self._start = (0.0, 0.0)

    def _add(self, operator: str, *points: Point) -> None:
        if len(self.operators) > _MOST_SEGMENTS:
            raise NotFlatError("a path that is slow to convert")
        if operator != "m" and self.operators[-1] == "h ":
            self._add("m", self._start)
        self.operators.append(_join(operator, *(value for point in points for value in point)))
        self._at = points[-1]

    def moveTo(self, point: Point) -> None:
        self._add("m", point)
        self._start = point

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (
            ((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end)
        )
        self._add("c", first, second, end)

    def closePath(self) -> None:
        self.operators.append("h ")
        self._at = self._start

    def endPath(self) -> None:
        """An open subpath needs no operator."""


def shape_operators(tag: str, attributes: Mapping[str, str]) -> str:
    """The outline of any shape element. Empty if it draws nothing."""

    def get(name: str, otherwise: str = "") -> float:
        return length(attributes.get(name) or attributes.get(otherwise) or "0")

    if tag == "path":
        return path_operators(attributes.get("d", ""))
    if tag == "line":
        return _join("m", get("x1"), get("y1")) + _join("l", get("x2"), get("y2"))
    if tag in ("polygon", "polyline"):
        points = attributes.get("points", "").strip()
        return path_operators(f"M{points}{'Z' * (tag == 'polygon')}") if points else ""
    if tag == "rect":
        box = get("x"), get("y"), get("width"), get("height")
        return _rounded(*box, get("rx", "ry"), get("ry", "rx"))
    rx, ry = (get("r"), get("r")) if tag == "circle" else (get("rx", "ry"), get("ry", "rx"))
    return _ellipse(get("cx"), get("cy"), rx, ry) if min(rx, ry) > 0 else ""


def _join(operator: str, *values: float) -> str:
    if not sum(map(abs, values)) < _LARGEST:
        raise NotFlatError("a number out of range")
    return "%.5f " * len(values) % values + operator + " "


def _quarter(start: Point, corner: Point, end: Point) -> str:
    first, second = (
        (x + (corner[0] - x) * KAPPA, y + (corner[1] - y) * KAPPA) for x, y in (start, end)
    )
    return _join("c", *first, *second, *end)


def _ellipse(x: float, y: float, rx: float, ry: float) -> str:
    dx, dy = rx * KAPPA, ry * KAPPA
    grid = _join("", x - rx, x - dx, x, x + dx, x + rx, y - ry, y - dy, y, y + dy, y + ry)
    return _ELLIPSE.format(*grid.split())


def _rounded(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return _join("re", x, y, width, height)
    rx, ry, right, bottom = min(rx, width / 2), min(ry, height / 2), x + width, y + height
    corners = (
        ((right - rx, y), (right, y), (right, y + ry)),
        ((right, bottom - ry), (right, bottom), (right - rx, bottom)),
        ((x + rx, bottom), (x, bottom), (x, bottom - ry)),
        ((x, y + ry), (x, y), (x + rx, y)),
    )
    sides = (_join("l", *corner[0]) + _quarter(*corner) for corner in corners)
    return _join("m", x + rx, y) + "".join(sides) + "h "


def transform(text: str) -> Matrix:
    """A `transform` attribute as one matrix."""
    matrix, position = _IDENTITY, 0
    while position < len(text.rstrip()):
        found = _TRANSFORM.match(text, position)
        if not found:
            raise NotFlatError("a malformed transform")
        values = list(map(float, _NUMBERS.findall(found[2])))
        if not sum(map(abs, values)) < _LARGEST:
            raise NotFlatError("a number out of range")
        step = _step(found[1], values)
        matrix, position = multiply(matrix, step) if position else step, found.end()
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [_] | [_, _]:
            return Matrix(1, 0, 0, 1, *values)
        case "scale", [_] | [_, _]:
            return Matrix(a=values[0], d=values[-1])
        case "rotate", [_] | [_, _, _]:
            angle, x, y = (*values, 0, 0)[:3]
            c, s = cos(radians(angle)), sin(radians(angle))
            return Matrix(c, s, -s, c, x - c * x + s * y, y - s * x - c * y)
        case "skewX", [angle]:
            return Matrix(c=tan(radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=tan(radians(angle)))
    raise NotFlatError("a malformed transform")


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    return Matrix(
        a * inner.a + c * inner.b,
        b * inner.a + d * inner.b,
        a * inner.c + c * inner.d,
        b * inner.c + d * inner.d,
        a * inner.e + c * inner.f + e,
        b * inner.e + d * inner.f + f,
    )


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    scale = _determinant(matrix)
    return Matrix(*(v / scale for v in (d, -b, -c, a, c * f - d * e, b * e - a * f)))


def concatenate(matrix: Matrix) -> str:
    """The operator that applies `matrix`, if it needs one."""
    if matrix == _IDENTITY:
        return ""
    _determinant(matrix)
    return _join("cm", *matrix)


def _determinant(matrix: Matrix) -> float:
    value = matrix.a * matrix.d - matrix.b * matrix.c
    if not 1e-6 < abs(value) < 1e6:
        raise NotFlatError("an extreme scale")
    return value
