"""A worksheet's codes and ornaments."""

from itertools import groupby
from math import cos, radians, sin

import zxingcpp

from karutaprint.compose.drawing.shapes import ellipse, line, rectangle
from karutaprint.model.drawing.frame import BLACK, WHITE, Frame, Item, Outline, Shape
from karutaprint.model.geometry import Point, Rect, Size

WARM, PINK, YELLOW, GREEN, BLUE = "#ee7b4d", "#f9c6cd", "#f6c445", "#7dbb6a", "#2f7fa6"
_LEVELS = (("Q", 32), ("M", 62), ("L", 78))
"""Error correction, and the most bytes at which each leaves the modules large enough."""
_ICON = Size(100, 100)
_PETAL: Outline = (
    (50, 42),
    (30, 32, 33, 12, 43, 4),
    (50, 11),
    (57, 4),
    (67, 12, 70, 32, 50, 42),
    (),
)


def disc(centre: Point, diameter: float) -> Outline:
    return ellipse(Rect(*centre, 0, 0).grown(diameter / 2))


def qr_code(text: str, box: Rect) -> Shape:
    """One path, so that no hairline opens between its modules."""
    level = next(level for level, most in _LEVELS if len(text.encode()) <= most)
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level=level)
    image = memoryview(zxingcpp.write_barcode_to_image(code, add_quiet_zones=False))
    count, shades = len(image), image.tobytes()
    module = box.width / count
    outline: list[tuple[float, ...]] = []
    for row in range(count):
        x, y = box.x, box.y + row * module
        for shade, run in groupby(shades[row * count : (row + 1) * count]):
            width = len(list(run)) * module
            if not shade:
                outline += rectangle(Rect(x, y, width, module))
            x += width
    return Shape(tuple(outline), BLACK)


def blossom(centre: Point, diameter: float, turn: float) -> Item:
    petal = Frame(_ICON, (Shape(_PETAL, PINK),))
    petals = (petal.centred_on(_ICON.rect, 72 * n) for n in range(5))
    whole = Frame(_ICON, (*petals, Shape(disc(_ICON.rect.centre, 14), YELLOW)))
    return whole.centred_on(Rect(*centre, 0, 0), turn, diameter / _ICON.width)


def crayon(centre: Point, length: float, turn: float, colour: str) -> Item:
    parts = (
        Shape(((21, 43), (2, 48), (0, 49, 0, 51, 2, 52), (21, 57), ()), colour),
        Shape(rectangle(Rect(20, 41, 80, 18), 3), colour),
        *(line((x, 41), (x, 59), colour=WHITE, width=2.5) for x in (31, 89)),
        Shape(ellipse(Rect(43, 45.5, 34, 9)), WHITE),
    )
    return Frame(_ICON, parts).centred_on(Rect(*centre, 0, 0), turn, length / _ICON.width)


def sun(centre: Point, diameter: float) -> list[Item]:
    """With a plain middle of this diameter."""
    x, y = centre
    reach = diameter / 2
    scallops = (
        Shape(disc((x + reach * cos(radians(a)), y + reach * sin(radians(a))), reach / 2), YELLOW)
        for a in range(0, 360, 24)
    )
    return [*scallops, Shape(disc(centre, diameter), WHITE, WARM, 1)]
