"""Least squares: a perspective through points, and a gentle curve through noisy ones."""

from collections.abc import Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from karutaprint.model.geometry import Point

_ON_THE_CURVE = 0.5
"""In millimetres."""


class Perspective(NamedTuple):
    """From the sheet's millimetres to a picture's pixels."""

    terms: Sequence[float]

    @classmethod
    def through(cls, pairs: Sequence[tuple[Point, Point]]) -> "Perspective":
        rows = []
        for (x, y), (u, v) in pairs:
            rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y, u), (0, 0, 0, x, y, 1, -v * x, -v * y, v)]
        return cls(_solved(rows))

    def __call__(self, point: Point) -> Point:
        (a, b, c, d, e, f, g, h), (x, y) = self.terms, point
        depth = g * x + h * y + 1
        return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth

    def fineness(self, point: Point) -> float:
        """Pixels to the millimetre there, in the direction that has more."""
        x, y = point
        return max(dist(self(point), self(near)) for near in ((x + 1, y), (x, y + 1)))


class Curve(NamedTuple):
    """A polynomial, lowest power first."""

    terms: Sequence[float] = ()

    @classmethod
    def among(cls, points: Sequence[Point], needed: int) -> "Curve":
        """The cubic that most points lie on, or a flat one if those are fewer than `needed`."""
        agreeing: list[Point] = []
        for three in combinations(points[::2], 3):
            trial = cls._through(three, 3)
            near = [(x, y) for x, y in points if abs(trial(x) - y) < _ON_THE_CURVE]
            agreeing = max(agreeing, near, key=len)
            if len(agreeing) == len(points):
                break
        return cls._through(agreeing, 4) if len(agreeing) >= needed else cls()

    @classmethod
    def _through(cls, points: Sequence[Point], terms: int) -> "Curve":
        return cls(_solved([(*(x**power for power in range(terms)), y) for x, y in points]))

    def __call__(self, x: float) -> float:
        return sum(term * x**power for power, term in enumerate(self.terms))


def _solved(rows: Sequence[Sequence[float]]) -> list[float]:
    """Each row is the factors of the unknowns, then the sum. By the normal equations."""
    count = len(rows[0]) - 1
    system = [[sum(r[i] * r[j] for r in rows) for j in range(count + 1)] for i in range(count)]
    for i in range(count):
        system[i] = [value / system[i][i] for value in system[i]]
        for j in range(count):
            if j != i:
                system[j] = [
                    a - system[j][i] * b for a, b in zip(system[j], system[i], strict=True)
                ]
    return [row[-1] for row in system]
