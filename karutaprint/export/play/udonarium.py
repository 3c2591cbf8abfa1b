"""A pile for Udonarium: a flat zip of images, each named by its hash, and then one XML file."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZipFile, ZipInfo

from PIL import Image, ImageDraw

from karutaprint.export.play.faces import back_of, encoded, images_of, in_pixels, name_of, one_line
from karutaprint.model.geometry import Size
from karutaprint.model.printing.route import CORNER_RADIUS
from karutaprint.model.project import Piece

_LONGER = 640
"""Even noise of this size is far under the 2 MiB that an image may be."""
_SQUARES = "2"
_ON_THE_TABLE = {
    "location.name": "table",
    "location.x": "0",
    "location.y": "0",
    "posZ": "0",
    "rotate": "0",
    "owner": "",
    "zindex": "0",
}


def pile_zip(name: str, pieces: Sequence[Piece]) -> bytes:
    """Face down, with the first piece on top."""
    size = pieces[0].front.size
    frames = list(dict.fromkeys(side for p in pieces for side in (p.front, back_of(p))))
    files, hashes, corners = {}, {}, _corners(size)
    for frame, image in zip(frames, images_of(frames, size, _LONGER), strict=True):
        image.putalpha(corners)
        data = encoded(image, "WEBP", quality=88, method=2)
        hashes[frame] = sha256(data).hexdigest()
        files[f"{hashes[frame]}.webp"] = data

    stack = _thing("card-stack", {"isShowTotal": "true"}, {}, {"name": one_line(name)})
    SubElement(stack, "node", name="cardRoot").extend(
        _thing(
            "card",
            {"state": "1"},
            {"front": hashes[piece.front], "back": hashes[back_of(piece)]},
            {"name": name_of(piece), "size": _SQUARES},
        )
        for piece in pieces
    )
    files["data.xml"] = tostring(stack, "utf-8", xml_declaration=True)
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for file, data in files.items():
            entry = ZipInfo(file)  # Undated, so that the same cards give the same bytes.
            entry.create_system = 0
            archive.writestr(entry, data)
    return buffer.getvalue()


def _thing(
    tag: str, attributes: Mapping[str, str], images: Mapping[str, str], common: Mapping[str, str]
) -> Element:
    thing = Element(tag, {**_ON_THE_TABLE, **attributes})
    data = SubElement(thing, "data", name=tag)
    pictures, values, _ = (SubElement(data, "data", name=n) for n in ("image", "common", "detail"))
    for name, value in {"imageIdentifier": "", **images}.items():
        SubElement(pictures, "data", type="image", name=name).text = value
    for name, value in common.items():
        SubElement(values, "data", name=name).text = value
    return thing


def _corners(size: Size) -> Image.Image:
    fine = 4
    width, height = (fine * pixels for pixels in in_pixels(size, _LONGER))
    mask = Image.new("L", (width, height))
    radius = CORNER_RADIUS * width / size.width
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, 255)
    return mask.reduce(fine)
