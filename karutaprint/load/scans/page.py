"""One page of a scan into the drawings on it. This runs in the worker."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from PIL import Image

from karutaprint.load.pictures.pdf_pages import count_pages, draw_page, is_pdf
from karutaprint.load.pictures.photo import open_image
from karutaprint.load.scans.cleaning import is_blank, rub_out_ring, whitened
from karutaprint.load.scans.fitting import Perspective
from karutaprint.load.scans.locating import ENOUGH_CODES, Codes, find_codes, perspective_of
from karutaprint.load.scans.straightening import flatten
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.geometry import MM_PER_INCH, Size
from karutaprint.model.worksheet import Drawing, Label, Miss, corners_of
from karutaprint.workspace.serving import Ask

_PAGE_SIDE = 3500
"""The pixels along a PDF's page: 300 dpi on A4. A phone's PDF may claim to be any size."""
_PHOTO = Size(2800, 2800)
_FINEST = 300 / MM_PER_INCH
_TIFF = (b"II*\0", b"MM\0*")


def pages_in(ask: Ask, size: int, path: Path) -> int:
    """`ask(start, end)` gives bytes of the file, so that a long PDF is not sent for every page."""
    if is_pdf(head := ask(0, 1024)):
        return count_pages(_file(ask, size), path)
    if head.startswith(_TIFF):
        with _tiff(ask, size, path) as tiff:
            return int(getattr(tiff, "n_frames", 1))
    return 1


def read_page(ask: Ask, size: int, path: Path, index: int, whiten: bool) -> list[Drawing | Miss]:
    """Raises `KarutaError` if the file is unusable."""
    image = _pixels(ask, size, path, index)
    if image.mode != "RGB":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return [_read_sheet(image, label, codes, whiten) for label, codes in find_codes(image).items()]


def _read_sheet(image: Image.Image, label: Label, codes: Codes, whiten: bool) -> Drawing | Miss:
    if len(codes) < ENOUGH_CODES:
        return Miss(label, "codes")
    if not (view := perspective_of(label, codes)):
        return Miss(label, "bent")
    if not _is_whole(image, label, view):
        return Miss(label, "cut")
    sheet = flatten(image, label.frame, view)
    fineness = min(_FINEST, view.fineness(label.frame.centre))
    picture = sheet.cut(
        label.frame, (round(label.width * fineness), round(label.height * fineness))
    )
    rub_out_ring(picture, label)
    boxes = [label.code_box(corner) for corner in codes]
    white = whitened(picture if whiten else picture.reduce(2), sheet, boxes)
    jpeg = io.BytesIO()
    (white if whiten else picture).save(jpeg, "JPEG", quality=90)
    return Drawing(label, jpeg.getvalue(), is_blank(white.reduce(4 if whiten else 2)))


def _is_whole(image: Image.Image, label: Label, view: Perspective) -> bool:
    corners = (view(corner) for corner in corners_of(label.frame))
    return all(0 <= x <= image.width and 0 <= y <= image.height for x, y in corners)


def _pixels(ask: Ask, size: int, path: Path, index: int) -> Image.Image:
    if is_pdf(ask(0, 1024)):
        return draw_page(_file(ask, size), path, index, lambda page: _PAGE_SIDE / max(page))
    if not index:
        return open_image(ask(0, size), path, _PHOTO)
    with _tiff(ask, size, path) as tiff:
        tiff.seek(index)
        tiff.save(single := io.BytesIO(), "TIFF", compression="raw")
    return open_image(single.getvalue(), path, _PHOTO)


@contextmanager
def _tiff(ask: Ask, size: int, path: Path) -> Iterator[Image.Image]:
    """Copiers save a pile as one of these, too."""
    faults = OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, struct.error
    with suppress(*faults, Image.DecompressionBombError):
        yield Image.open(_file(ask, size), formats=["TIFF"])
        return
    message = msg("this picture is damaged, or of a kind that cannot be read")
    raise error("bad-picture", message, msg("Save or scan it again."), Place(path))


def _file(ask: Ask, size: int) -> BinaryIO:
    return io.BufferedReader(_AskedFor(ask, size), 64_000)


class _AskedFor(io.RawIOBase):
    """A file whose bytes the other process holds."""

    def __init__(self, ask: Ask, size: int) -> None:
        self._ask, self._size, self._at = ask, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = (0, self._at, self._size)[whence] + offset
        return self._at

    def readinto(self, buffer: Any) -> int:
        data = self._ask(self._at, self._at + len(buffer))
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)
