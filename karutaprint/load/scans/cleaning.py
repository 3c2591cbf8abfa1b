"""Taking the paper's tint, the shade and the printed dots out of a drawing.

A document scanner's whitening would take a blue sky for paper. Here the paper's colour comes only
from the bare band round the frame, and is blended inward.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import sqrt
from statistics import median

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from karutaprint.load.scans.straightening import Flattened
from karutaprint.model.geometry import Point, Rect
from karutaprint.model.worksheet import BLANK, DOT, Label

Colour = tuple[float, ...]

_SPANS = 16
"""Between the patches on each side."""
_PATCH = 3
_TINT, _DEEPEST_SHADE, _SMUDGE = 0.07, 0.4, 0.92
"""A patch is not bare if its hue differs from paper's by over the first, or it is darker than the
second's share of paper, or than the third's of the patches round it."""
_KEPT, _WHITE = 212, 238
"""A colour with any primary below the first is kept. With none below the second, it is paper."""
_PAPERNESS = [min(255, max(0, (n - _KEPT) * 255 // (_WHITE - _KEPT))) for n in range(256)]
_COLOURFULNESS = [min(255, 3 * max(0, n - 12)) for n in range(256)]
"""By the gap between its primaries, how much darker a colour counts, so that pale pencil stays."""
_ROUND_A_DOT, _ASTRAY = 1.1, 2
"""In millimetres: how far a blurred dot reaches, and how far the ring may be from its place."""
_LEAST_INK = 0.0005


def whitened(picture: Image.Image, sheet: Flattened, code_boxes: Iterable[Rect]) -> Image.Image:
    """`code_boxes` are the codes that were read, whose white is sure to be paper."""
    whites = {box.centre: _lightest(sheet, box.grown(1.5), 48) for box in code_boxes}
    paper = _blended(_round_the_frame(sheet, whites))
    # Dividing by the paper is slow. It comes to dimming all to its darkest, then brightening all.
    darkest = [min(band.tobytes()) for band in paper.split()]
    dimming = paper.point([min(255, 255 * low // max(n, 1)) for low in darkest for n in range(256)])
    inside = 0.5, 0.5, _SPANS + 0.5, _SPANS + 0.5
    dim = ImageChops.multiply(
        picture, dimming.resize(picture.size, Image.Resampling.BILINEAR, inside)
    )
    even = dim.point([min(255, 255 * (n + 1) // low) for low in darkest for n in range(256)])
    even.paste("white", mask=_lightness(even).point(_PAPERNESS))
    return even


def _lightness(image: Image.Image) -> Image.Image:
    bands = image.split()
    least, most = reduce(ImageChops.darker, bands), reduce(ImageChops.lighter, bands)
    return ImageChops.subtract(least, ImageChops.subtract(most, least).point(_COLOURFULNESS))


def _lightest(sheet: Flattened, area: Rect, pixels: int) -> Colour:
    """The mean of its lighter part, short of any glint."""
    data = sheet.cut(area, (pixels, pixels)).tobytes()
    colours = sorted(zip(data[::3], data[1::3], data[2::3], strict=True), key=sum)
    light = colours[len(colours) * 7 // 10 : len(colours) * 9 // 10]
    return tuple(max(1, sum(band) / len(light)) for band in zip(*light, strict=True))


def _round_the_frame(sheet: Flattened, whites: dict[Point, Colour]) -> list[Colour]:
    """The paper's colour at even steps, clockwise from the top left."""
    band = sheet.frame.grown(BLANK)
    points = [
        (band.x + band.width * i / _SPANS, band.y + band.height * j / _SPANS) for i, j in _rim()
    ]
    seen = [_lightest(sheet, Rect(*point, 0, 0).grown(_PATCH / 2), 8) for point in points]
    sure = [_mixed(whites.values(), [_nearness(point, at) for at in whites]) for point in points]
    count = len(points)
    likely = {n for n in range(count) if _is_like(seen[n], sure[n])}

    def usual(n: int) -> float:
        near = ((n + step) % count for step in range(-3, 4))
        return median(sum(seen[other]) for other in near if other in likely)

    if not (bare := [n for n in sorted(likely) if sum(seen[n]) > _SMUDGE * usual(n)]):
        return sure

    def between(n: int) -> Colour:
        back, on = (min(way * (other - n) % count for other in bare) for way in (-1, 1))
        return _mixed((seen[n - back], seen[(n + on) % count]), (on, back))

    return [seen[n] if n in bare else between(n) for n in range(count)]


def _rim() -> list[tuple[int, int]]:
    steps, last = range(_SPANS), _SPANS
    top, right = [(n, 0) for n in steps], [(last, n) for n in steps]
    return [*top, *right, *((last - i, last - j) for i, j in (*top, *right))]


def _nearness(point: Point, other: Point) -> float:
    return 1 / ((point[0] - other[0]) ** 2 + (point[1] - other[1]) ** 2)


def _mixed(colours: Iterable[Colour], weights: Sequence[float]) -> Colour:
    return tuple(
        sum(part * weight for part, weight in zip(band, weights, strict=True)) / sum(weights)
        for band in zip(*colours, strict=True)
    )


def _is_like(colour: Colour, paper: Colour) -> bool:
    shares = [part / whole for part, whole in zip(colour, paper, strict=True)]
    return min(shares) > max(_DEEPEST_SHADE, (1 - _TINT) * max(shares))


def _blended(rim: Sequence[Colour]) -> Image.Image:
    """A Coons patch: the sides blended across and down, less the corners blended both ways."""
    at, last = dict(zip(_rim(), rim, strict=True)), _SPANS
    data = bytearray()
    for j in range(last + 1):
        for i in range(last + 1):
            u, v = i / last, j / last
            sides = at[0, j], at[last, j], at[i, 0], at[i, last]
            corners = at[0, 0], at[last, 0], at[0, last], at[last, last]
            weights = 1 - u, u, 1 - v, v, (u - 1) * (1 - v), u * (v - 1), (u - 1) * v, -u * v
            data.extend(min(255, max(1, round(p))) for p in _mixed((*sides, *corners), weights))
    return Image.frombytes("RGB", (last + 1, last + 1), bytes(data))


def rub_out_ring(picture: Image.Image, label: Label) -> None:
    """Each dot is filled with what lies round it, whether that is paper or crayon."""
    scale = picture.width / label.width
    x, y, radius = label.ring
    area = Rect(x, y, 0, 0).grown(radius + _ASTRAY + 3 * _ROUND_A_DOT).within(label.frame)
    if not radius or min(area.size) <= 0:
        return
    left, top, right, bottom = (round(p * scale) for p in (area.x, area.y, area.right, area.bottom))
    part = picture.crop((left, top, right, bottom))
    dots = [(u * scale - left, v * scale - top) for u, v in label.ring.dots]
    across, down = _shift(part, dots, scale)
    mask = Image.new("L", part.size)
    for u, v in dots:
        ImageDraw.Draw(mask).circle((u + across, v + down), _ROUND_A_DOT * scale, 255)
    mask = mask.filter(ImageFilter.BoxBlur(1))
    for reach in (1.5, 1.5, 1.5, 0.7, 0.7):  # Each round lets more of the surroundings seep in.
        part.paste(part.filter(ImageFilter.BoxBlur(reach * _ROUND_A_DOT * scale)), mask=mask)
    picture.paste(part, (left, top))


def _shift(image: Image.Image, dots: Sequence[Point], scale: float) -> tuple[int, int]:
    """The move, in pixels, that puts the most `dots` on specks darker than their surroundings."""
    grey, reach = image.convert("L"), round(_ASTRAY * scale)
    wide, close = (grey.filter(ImageFilter.BoxBlur(DOT * scale * share)) for share in (1, 0.3))
    specks, side = ImageChops.subtract(wide, close), 2 * reach + 1
    starts = ((round(x) - reach, round(y) - reach) for x, y in dots)
    patches = (specks.crop((x, y, x + side, y + side)).tobytes() for x, y in starts)
    votes = [sum(map(sqrt, shades)) for shades in zip(*patches, strict=True)]
    down, across = divmod(votes.index(max(votes)), side)
    return across - reach, down - reach


def is_blank(white: Image.Image) -> bool:
    """Of a picture that has been whitened."""
    counts = _lightness(white).histogram()
    return sum(counts[:_WHITE]) < _LEAST_INK * sum(counts)
