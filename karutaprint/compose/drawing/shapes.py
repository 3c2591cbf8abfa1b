"""Outlines of simple shapes."""

from karutaprint.model.drawing.frame import BLACK, Outline, Shape
from karutaprint.model.geometry import KAPPA, Point, Rect


def rectangle(rect: Rect, radius: float = 0) -> Outline:
    radius = min(radius, rect.width / 2, rect.height / 2)
    if radius > 0:
        return _rounded(rect, radius, radius)
    return (
        (rect.x, rect.y),
        (rect.right, rect.y),
        (rect.right, rect.bottom),
        (rect.x, rect.bottom),
        (),
    )


def ellipse(rect: Rect) -> Outline:
    return _rounded(rect, rect.width / 2, rect.height / 2)


def _rounded(rect: Rect, rx: float, ry: float) -> Outline:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    dx, dy = rx * (1 - KAPPA), ry * (1 - KAPPA)
    return (
        (right - rx, top),
        (right - dx, top, right, top + dy, right, top + ry),
        (right, bottom - ry),
        (right, bottom - dy, right - dx, bottom, right - rx, bottom),
        (left + rx, bottom),
        (left + dx, bottom, left, bottom - dy, left, bottom - ry),
        (left, top + ry),
        (left, top + dy, left + dx, top, left + rx, top),
        (),
    )


def line(
    *points: Point, colour: str = BLACK, width: float = 0.15, dash: tuple[float, ...] = ()
) -> Shape:
    return Shape(points, stroke=colour, width=width, dash=dash)
