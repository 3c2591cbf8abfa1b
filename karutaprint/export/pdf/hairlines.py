"""A press drops or breaks a line under 0.25 pt, so thinner strokes are widened to that."""

import re
from math import hypot

from karutaprint.model.geometry import Matrix

THINNEST = 0.09
"""Millimetres: 0.25 pt, and a little for rounding."""
_OPERATOR = re.compile(rb"[qQw]|cm")
"""No other operator in a `Vector` has these letters."""


def thinnest_inside(thinnest: float, matrix: Matrix) -> float:
    """The width that `matrix` turns into `thinnest`, in the direction that it narrows most."""
    a, b, c, d, _, _ = matrix
    narrowest = abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2
    return float(f"{thinnest / narrowest:.4g}") if narrowest > 1e-9 else 0


def widened(operators: bytes, thinnest: float) -> bytes:
    """A `Vector` sets each stroke's width where it draws it, after any transform."""
    parts: list[bytes] = []
    copied = 0
    matrix, saved = Matrix(), []
    for found in _OPERATOR.finditer(operators):
        end = found.start() - 1
        if found[0] == b"q":
            saved.append(matrix)
        elif found[0] == b"Q":
            matrix = saved.pop()
        elif found[0] == b"cm":
            a, b, c, d, _, _ = map(float, operators[max(0, end - 120) : end].split()[-6:])
            p, q, r, s, _, _ = matrix
            matrix = Matrix(a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s)
        else:
            start = operators.rindex(b"\n", 0, end) + 1
            if float(operators[start:end]) < (least := thinnest_inside(thinnest, matrix)):
                parts += operators[copied:start], b"%.6f" % (least + 1e-6)
                copied = end
    return b"".join((*parts, operators[copied:]))
