"""Fonts, profiles and pictures made on the spot, so that no one else's file is kept."""

import struct
from io import BytesIO
from itertools import product

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageCms, ImageStat

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 60), (30, 60, 200), (240, 210, 40)


def quartered(size=(520, 730)):
    """Red and green above blue and yellow."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def encoded(image, format, **options):
    buffer = BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def svg(body, root='viewBox="0 0 58 79"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>{body}</svg>"


def block_font(characters, *, cff=False, rights=0):
    """A font in which each of `characters` is a solid square."""

    def glyph():
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        pen.moveTo((50, -70))
        for point in ((50, 830), (950, 830), (950, -70)):
            pen.lineTo(point)
        pen.closePath()
        return pen.getCharString() if cff else pen.glyph()

    names = {ord(char): f"uni{ord(char):04X}" for char in characters}
    order = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if cff:
        builder.setupCFF("Block", {}, {name: glyph() for name in order}, {})
    else:
        builder.setupGlyf({name: glyph() for name in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 50)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    return builder.font


def swapped_rgb_profile():
    """sRGB with its red and blue primaries exchanged."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def cmyk_profile():
    """A crude press that would put 400 % of ink on black."""
    fixed = struct.pack(">9i", *(65536 * n for n in (1, 0, 0, 0, 1, 0, 0, 0, 1)))

    def table(inputs, outputs, function):
        grid = bytes(n for point in product((0, 255), repeat=inputs) for n in function(*point))
        ramp = bytes(range(256))
        return (
            b"mft1"
            + bytes([0, 0, 0, 0, inputs, outputs, 2, 0])
            + fixed
            + ramp * inputs
            + grid
            + ramp * outputs
        )

    to_lab = table(4, 3, lambda *inks: (255 - max(inks), 128, 128))
    to_inks = table(3, 4, lambda lightness, a, b: [255 - lightness] * 4)
    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = {
        b"desc": b"desc" + struct.pack(">II", 0, 11) + b"Test press\0" + bytes(81),
        b"wtpt": b"XYZ \0\0\0\0" + white,
        **dict.fromkeys((b"A2B0", b"A2B1"), to_lab),
        **dict.fromkeys((b"B2A0", b"B2A1"), to_inks),
    }
    offset, index, body = 132 + 12 * len(tags), struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        index += name + struct.pack(">II", offset + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = (
        struct.pack(">II", offset + len(body), 0) + b"\2\x10\0\0prtrCMYKLab " + bytes(12) + b"acsp"
    )
    return header + bytes(28) + white + bytes(48) + index + body


def likeness(one, other):
    """Of two images, or their files' bytes, at a thumbnail's size: 1 if they are the same."""
    images = (Image.open(BytesIO(x)) if isinstance(x, bytes) else x for x in (one, other))
    small = (image.convert("RGB").resize((40, 56), Image.Resampling.LANCZOS) for image in images)
    return 1 - sum(ImageStat.Stat(ImageChops.difference(*small)).mean) / 3 / 255
