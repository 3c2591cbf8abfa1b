"""Cards as pixels, drawn from the very frames that are printed."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil
from typing import Any

from PIL import Image

from karutaprint.export.png import to_image
from karutaprint.model.drawing.frame import Frame, Placed
from karutaprint.model.geometry import MM_PER_INCH, Matrix, Size
from karutaprint.model.project import Piece
from karutaprint.model.text import plain

Pixels = tuple[int, int]

_DPI = 254
_PIXEL = MM_PER_INCH / _DPI
_ACROSS, _AT_ONCE = 6, 24
"""Cards are drawn many to a page, as the fonts are cut down afresh for every page."""


def in_pixels(size: Size, longer: int) -> Pixels:
    width, height = (max(1, round(side * longer / max(size))) for side in size)
    return width, height


def grid(frames: Sequence[Frame], shown: Size, cell: Pixels, cells: tuple[int, int]) -> Image.Image:
    """The middle `shown` of each frame in a cell, by rows and with no gaps."""
    width, height = (pixels * _PIXEL for pixels in cell)
    across, down = width / shown.width, height / shown.height
    items = []
    for index, frame in enumerate(frames):
        x, y = index % cells[0] * width, index // cells[0] * height
        inner = frame.size.rect.centred(shown)
        # A clip takes in every pixel that it touches, so it keeps a hair inside its own.
        left, top, right, bottom = x + 0.02, y + 0.02, x + width - 0.02, y + height - 0.02
        clip = ((left, top), (right, top), (right, bottom), (left, bottom), ())
        matrix = Matrix(across, 0, 0, down, x - inner.x * across, y - inner.y * down)
        items.append(Placed(frame, matrix, clip))
    page = Frame(Size(cells[0] * width, cells[1] * height), tuple(items))
    return to_image(page, _DPI)


def image_of(frame: Frame, longer: int, shown: Size | None = None) -> Image.Image:
    shown = shown or frame.size
    return grid([frame], shown, in_pixels(shown, longer), (1, 1))


def images_of(frames: Sequence[Frame], card: Size, longer: int) -> Iterator[Image.Image]:
    width, height = cell = in_pixels(card, longer)
    for start in range(0, len(frames), _AT_ONCE):
        some = frames[start : start + _AT_ONCE]
        page = grid(some, card, cell, (min(_ACROSS, len(some)), ceil(len(some) / _ACROSS)))
        for index in range(len(some)):
            x, y = index % _ACROSS * width, index // _ACROSS * height
            yield page.crop((x, y, x + width, y + height))


def encoded(image: Image.Image, format: str, **options: Any) -> bytes:
    image.save(buffer := BytesIO(), format, **options)
    return buffer.getvalue()


def back_of(piece: Piece) -> Frame:
    """A card with no printed back is white."""
    return piece.back or Frame(piece.front.size)


def one_line(text: str) -> str:
    """Without the control characters that XML forbids."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def name_of(piece: Piece) -> str:
    card = piece.card
    return one_line(plain(card.efuda if piece.kind == "efuda" and card.efuda else card.yomifuda))
