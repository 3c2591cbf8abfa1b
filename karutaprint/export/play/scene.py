"""A scene into a JPEG. Frames have no transparency, so its shadows are laid on afterwards."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from karutaprint.export.play.faces import encoded, image_of
from karutaprint.model.play import Scene, Solid

_FINE = 3
"""Masks are drawn this much larger, and reduced, for their edges."""
_SHADOWS = ((1.0, 1.3, 0.36), (0.2, 0.25, 0.3))
"""A soft one and a close one: the fall and the blur for each unit of lift, and the strength."""


def to_jpeg(scene: Scene, pixels_a_unit: int) -> bytes:
    image = image_of(scene.frame, round(max(scene.frame.size) * pixels_a_unit))
    light = Image.new("L", image.size, 255)
    for solid in scene.solids:
        _shade(light, solid, pixels_a_unit)
    # Shadows on paper are warm.
    warmth = (light.point([round(255 - (255 - v) * k) for v in range(256)]) for k in (0.88, 1, 1))
    shaded = ImageChops.multiply(image, Image.merge("RGB", list(warmth)))
    return encoded(shaded, "JPEG", quality=90, subsampling=0)


def _shade(light: Image.Image, solid: Solid, scale: int) -> None:
    xs, ys = ([point[axis] * scale for point in solid.edge] for axis in (0, 1))
    lift = solid.lift * scale
    left, top = (int(min(values) - 4 * lift) - 1 for values in (xs, ys))
    size = int(max(xs) + 4 * lift) + 2 - left, int(max(ys) + 4 * lift) + 2 - top
    fine = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    edge = [((x - left) * _FINE, (y - top) * _FINE) for x, y in zip(xs, ys, strict=True)]
    ImageDraw.Draw(fine).polygon(edge, 255)
    mask = fine.reduce(_FINE)
    for fall, blur, strength in _SHADOWS if lift else ():
        shadow = mask.filter(ImageFilter.GaussianBlur(blur * lift))
        shadow = shadow.point([round(value * strength) for value in range(256)])
        light.paste(0, (left + round(fall * lift / 3), top + round(fall * lift)), shadow)
    light.paste(round(255 * solid.light), (left, top), mask)
