"""A sheet as it was before it was tilted and curled.

The codes give the perspective. Paper that does not lie flat also bows the frame's printed line,
so that line is traced, and the picture is bent until it is straight.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PIL import Image

from karutaprint.load.scans.fitting import Curve, Perspective
from karutaprint.model.geometry import Point, Rect
from karutaprint.model.worksheet import LINE, corners_of

_CELL = 16
"""Within a cell of the mesh, this many millimetres wide, the map is as good as bilinear."""
_STATIONS, _AGREEING = 16, 10
"""The line is looked for at this many places on a side, and must be seen at that many."""
_REACH, _STEP, _HALF_LINE = 5, 0.1, 0.8
_CONTRAST = 0.87
"""The line is darker than this share of what lies on either side of it."""


class Flattened(NamedTuple):
    image: Image.Image
    frame: Rect
    view: Perspective
    bows: Sequence[Curve] = (Curve(),) * 4
    """How far right or down the left, right, top and bottom lines lie, from 0 to 1 along each."""

    def pixel(self, point: Point) -> Point:
        x, y = point
        left, right, top, bottom = self.bows
        u, v = x / self.frame.width, y / self.frame.height
        across, down = (1 - u) * left(v) + u * right(v), (1 - v) * top(u) + v * bottom(u)
        return self.view((x + across, y + down))

    def cut(self, area: Rect, size: tuple[int, int]) -> Image.Image:
        """What the picture does not reach is black."""
        width, height = size
        cells = (ceil(side / _CELL) for side in area.size)
        xs, ys = (
            [round(side * n / count) for n in range(count + 1)]
            for side, count in zip(size, cells, strict=True)
        )

        def source(x: float, y: float) -> Point:
            return self.pixel((area.x + area.width * x / width, area.y + area.height * y / height))

        mesh = []
        for left, right in pairwise(xs):
            for top, bottom in pairwise(ys):
                first, *others = corners_of(Rect.between(left, top, right, bottom))
                quad = [part for corner in (first, *others[::-1]) for part in source(*corner)]
                mesh.append(((left, top, right, bottom), quad))
        return self.image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def flatten(image: Image.Image, frame: Rect, view: Perspective) -> Flattened:
    sheet, line = Flattened(image, frame, view), frame.grown(LINE)
    bows = (
        _bow(sheet, line.x, -1, is_upright=True),
        _bow(sheet, line.right, 1, is_upright=True),
        _bow(sheet, line.y, -1, is_upright=False),
        _bow(sheet, line.bottom, 1, is_upright=False),
    )
    return sheet._replace(bows=bows)


def _bow(sheet: Flattened, position: float, outward: int, *, is_upright: bool) -> Curve:
    steps, rows = round(2 * _REACH / _STEP), 4 * _STATIONS
    if is_upright:
        band = Rect(position - _REACH, 0, 2 * _REACH, sheet.frame.height)
        strip = sheet.cut(band, (steps, rows))
    else:
        band = Rect(0, position - _REACH, sheet.frame.width, 2 * _REACH)
        strip = sheet.cut(band, (rows, steps)).transpose(Image.Transpose.TRANSPOSE)
    shades = strip.convert("L").reduce((1, rows // _STATIONS)).tobytes()
    seen = []
    for station in range(_STATIONS):
        inwards = shades[station * steps : (station + 1) * steps][::-outward]
        if (step := _first_line(inwards)) is not None:
            seen.append(((station + 0.5) / _STATIONS, outward * (_REACH - (step + 0.5) * _STEP)))
    return Curve.among(seen, _AGREEING)


def _first_line(shades: bytes) -> int | None:
    """The middle of the first thin dark stroke. Any further in may be the child's own."""
    half = round(_HALF_LINE / _STEP)
    for at in range(half, len(shades) - 2 * half):
        if shades[at] < _CONTRAST * min(shades[at - half], shades[at + half]):
            depths = [
                max(0, min(shades[n - half], shades[n + half]) - shades[n])
                for n in range(at, at + half)
            ]
            return at + round(sum(n * depth for n, depth in enumerate(depths)) / sum(depths))
    return None
