"""Only the pixels that print: each photo cropped to what shows, and no finer than it needs."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil, floor, hypot
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from karutaprint.model.drawing.frame import Frame, Outline, Placed, Raster, Vector
from karutaprint.model.geometry import EPSILON, MM_PER_INCH, Matrix, Point, Rect, Size

_WORTH_IT = 0.9
"""A photo is left alone unless it would come out smaller than this share."""
_BLOCK = 8
"""A JPEG that is cut between its blocks, and saved at its own quality, loses next to nothing."""
_QUALITY = 88
_KEPT_IN_MEMORY = 80_000_000
_SPARE = 2
"""Pixels beyond the edge, for a renderer to interpolate with."""


class Part(NamedTuple):
    """`pixels` stands for this `rect` of the `whole` photo."""

    whole: Raster
    rect: Rect
    pixels: Raster


class _Shown(NamedTuple):
    window: Rect
    """Around all that can be seen, in the thing's own coordinates."""
    scale: float
    """The most millimetres of paper that one of its units takes."""


class Photos:
    """The photos on some pages. `dpi` is a limit besides each photo's own."""

    def __init__(self, pages: Iterable[Frame], dpi: int | None) -> None:
        self._shown: dict[Frame | Raster, _Shown] = {}
        self._dpi = dpi
        for page in pages:
            self._note(page, _Shown(page.size.rect, 1))

    def part(self, photo: Raster) -> Part | None:
        """`None` if nothing of it shows."""
        if photo not in self._shown:
            return None
        window, scale = self._shown[photo]
        needed = scale * min(photo.dpi, self._dpi or photo.dpi) / MM_PER_INCH
        needed = needed if needed < _WORTH_IT else 1
        window = window.grown(_SPARE / needed).within(photo.size.rect)
        left, top = (floor(start / _BLOCK) * _BLOCK for start in (window.x, window.y))
        rect = Rect.between(left, top, ceil(window.right), ceil(window.bottom))
        if rect.width * rect.height * needed**2 > _WORTH_IT * photo.size.width * photo.size.height:
            return Part(photo, photo.size.rect, photo)
        width, height = (max(1, round(side * needed)) for side in rect.size)
        return _cut(photo, rect, width, height)

    def _note(self, content: Frame | Raster, shown: _Shown) -> None:
        if known := self._shown.get(content):
            window = _around([*_corners(known.window), *_corners(shown.window)])
            shown = _Shown(window, max(known.scale, shown.scale))
            if known.window.size.holds(window.size) and shown.scale <= known.scale + EPSILON:
                return
        self._shown[content] = shown
        for item in content.items if isinstance(content, Frame) else ():
            if isinstance(item, Placed) and not isinstance(item.content, Vector):
                self._look_into(item.content, item.matrix, item.clip, shown)

    def _look_into(
        self, content: Frame | Raster, matrix: Matrix, clip: Outline, outer: _Shown
    ) -> None:
        points = [(part[n], part[n + 1]) for part in clip for n in range(0, len(part), 2)]
        window = outer.window.within(_around(points)) if clip else outer.window
        a, b, c, d, e, f = matrix
        if min(window.size) <= 0 or not (area := a * d - b * c):
            return
        window = _around(
            [
                ((d * (x - e) - c * (y - f)) / area, (a * (y - f) - b * (x - e)) / area)
                for x, y in _corners(window)
            ]
        )
        if isinstance(content, Frame) or window.overlaps(content.size.rect):
            self._note(content, _Shown(window, outer.scale * max(hypot(a, b), hypot(c, d))))


def _corners(rect: Rect) -> list[Point]:
    return [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]


def _around(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect.between(min(xs), min(ys), max(xs), max(ys))


def _weight(part: Part) -> int:
    return len(part.whole.data) + len(part.pixels.data)


@cached(LRUCache(_KEPT_IN_MEMORY, _weight), lock=Lock())
def _cut(photo: Raster, rect: Rect, width: int, height: int) -> Part:
    with Image.open(BytesIO(photo.data), formats=[photo.encoding]) as image:
        image.draft(None, (ceil(image.width * width / rect.width * 1.5), 1))
        across, down = image.width / photo.size.width, image.height / photo.size.height
        box = rect.x * across, rect.y * down, rect.right * across, rect.bottom * down
        if rect.size == (width, height):
            cut = image.crop(box)
        else:
            cut = image.resize((width, height), Image.Resampling.LANCZOS, box)
    cut.save(buffer := BytesIO(), photo.encoding, quality=_QUALITY, subsampling=0)
    pixels = Raster(Size(width, height), photo.encoding, buffer.getvalue(), photo.dpi)
    return Part(photo, rect, pixels)
