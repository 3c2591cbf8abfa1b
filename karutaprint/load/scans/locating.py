"""Finding worksheets in a picture, by their codes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import dist

import zxingcpp
from PIL import Image, ImageFilter

from karutaprint.load.scans.fitting import Perspective
from karutaprint.model.geometry import Point
from karutaprint.model.worksheet import CORNERS, Label, corners_of

ENOUGH_CODES = 3
_QUICK_SIDE = 1600
_MOST_PIXELS_TO_DOUBLE = 5_000_000
_WORST_FIT = 2.5
"""In millimetres. Past it the paper is creased, or the codes are on two copies of a sheet."""

Codes = Mapping[int, list[Point]]
"""For each corner of a sheet whose code was read, that code's own corners."""


def find_codes(image: Image.Image) -> Mapping[Label, Codes]:
    found: defaultdict[Label, dict[int, list[Point]]] = defaultdict(dict)
    for version in _versions(image.convert("L")):
        across, down = image.width / version.width, image.height / version.height
        for code in zxingcpp.read_barcodes(version, zxingcpp.BarcodeFormat.QRCode):
            if read := Label.read(code.text):
                at = code.position
                points = at.top_left, at.top_right, at.bottom_right, at.bottom_left
                found[read[0]].setdefault(read[1], [(p.x * across, p.y * down) for p in points])
        if found and all(len(codes) == len(CORNERS) for codes in found.values()):
            break
    return found


def _versions(grey: Image.Image) -> Iterator[Image.Image]:
    """The cheapest first. Each later one rescues codes that are blurred, speckled or small."""
    smaller = grey.reduce(max(1, max(grey.size) // _QUICK_SIDE))
    yield smaller
    if smaller.size != grey.size:
        yield grey
    yield (sharper := smaller.filter(ImageFilter.UnsharpMask(3, 200, 0)))
    yield smaller.filter(ImageFilter.BoxBlur(1))
    if sharper.width * sharper.height < _MOST_PIXELS_TO_DOUBLE:
        yield sharper.resize((2 * sharper.width, 2 * sharper.height), Image.Resampling.BILINEAR)


def perspective_of(label: Label, codes: Codes) -> Perspective | None:
    """`None` if the codes do not lie as they would on one flat sheet."""
    # A document camera may mirror its picture. The reader gives corners clockwise all the same.
    mirrored = {corner: [first, *others[::-1]] for corner, (first, *others) in codes.items()}
    return _fitted(label, codes) or _fitted(label, mirrored)


def _fitted(label: Label, codes: Codes) -> Perspective | None:
    pairs = [
        pair
        for corner, points in codes.items()
        for pair in zip(corners_of(label.code_box(corner)), points, strict=True)
    ]
    try:
        view = Perspective.through(pairs)
        worst = max(dist(view(on), seen) / view.fineness(on) for on, seen in pairs)
    except ZeroDivisionError:
        return None
    return view if worst < _WORST_FIT else None
