"""Picture files into `Picture`s, through the cache."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from karutaprint.messages.problems import KarutaError, Place, Problems
from karutaprint.model.deck import Card
from karutaprint.model.drawing.font import Family
from karutaprint.model.drawing.frame import Picture, Raster, Vector
from karutaprint.model.geometry import Size
from karutaprint.workspace.cache import Cache, digest
from karutaprint.workspace.files import MEGABYTE, PHOTO_LIMIT, read_bytes

SVG_LIMIT = 30 * MEGABYTE


class _Converted(msgspec.Struct):
    picture: Vector | Raster
    has_text: bool = False
    has_links: bool = False


@cache
def _converter_version() -> str:
    """Entries made by other code must not be used, so the code is part of the key."""
    from PIL import __version__ as pillow
    from resvg_py import __version__ as resvg

    here = Path(__file__).parent
    sources = [Path(__file__), here / "photo.py", *sorted((here / "svg").glob("*.py"))]
    return digest(pillow, resvg, *(path.read_bytes() for path in sources))


class PictureLoader:
    """Loads pictures at the resolution that a card of `cover` millimetres needs."""

    def __init__(self, cover: Size, faces: Family, problems: Problems) -> None:
        self._cover, self._faces, self._problems = cover, faces, problems
        self._cache = Cache()
        self._by_key: dict[str, _Converted] = {}

    def load(self, path: Path) -> Picture:
        """Raises `KarutaError` if the file is unusable."""
        return self._accept(path, self._cached(path) or self._convert(path))

    def load_all(self, cards: Iterable[Card]) -> dict[str, Picture]:
        """By card id. A picture that is unusable is noted as a problem, and left out."""
        wanted = [(card, card.art) for card in cards if card.art]
        results: dict[Path, _Converted | KarutaError | None] = {}
        for _, path in wanted:
            try:
                results[path] = results.get(path) or self._cached(path)
            except KarutaError as failure:
                results[path] = failure
        if missed := [path for path, result in results.items() if result is None]:
            from concurrent.futures import ThreadPoolExecutor

            pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
            try:
                results |= zip(missed, pool.map(self._attempt, missed), strict=True)
            finally:
                pool.shutdown(cancel_futures=True)
            self._cache.trim()
        pictures = {}
        for card, path in wanted:
            with self._problems.collecting(card.place):
                if isinstance(result := results[path], KarutaError):
                    raise result
                if result:
                    pictures[card.id] = self._accept(path, result)
        return pictures

    def _accept(self, path: Path, converted: _Converted) -> Picture:
        if converted.has_text:
            message = "the SVG's text is set in karutaprint's font, not its own"
            hint = "Convert the text to paths (アウトライン化) in your drawing program."
            self._problems.warn(message, hint, Place(path))
        return converted.picture

    def _read(self, path: Path) -> tuple[bytes, str]:
        data = read_bytes(path, SVG_LIMIT if _is_svg(path) else PHOTO_LIMIT)
        fonts = " ".join(face.name for face in self._faces)
        return data, digest(_converter_version(), str(self._cover), fonts, path.suffix, data)

    def _cached(self, path: Path) -> _Converted | None:
        _, key = self._read(path)
        if key not in self._by_key and (entry := self._cache.get(key)):
            self._by_key[key] = msgspec.msgpack.decode(entry, type=_Converted)
        return self._by_key.get(key)

    def _attempt(self, path: Path) -> _Converted | KarutaError:
        try:
            return self._convert(path)
        except KarutaError as failure:
            return failure

    def _convert(self, path: Path) -> _Converted:
        data, key = self._read(path)
        if _is_svg(path):
            converted = self._convert_svg(data, path)
        else:
            from karutaprint.load.pictures.photo import load_photo

            converted = _Converted(load_photo(data, path, self._cover))
        if converted.has_links:
            return converted
        self._cache.put(key, msgspec.msgpack.encode(converted))
        return self._by_key.setdefault(key, converted)

    def _convert_svg(self, data: bytes, path: Path) -> _Converted:
        from karutaprint.load.pictures.svg.flat import to_vector
        from karutaprint.load.pictures.svg.geometry import NotFlatError
        from karutaprint.load.pictures.svg.tree import parse_svg

        drawing = parse_svg(data, path)
        try:
            return _Converted(to_vector(drawing))
        except NotFlatError:
            from karutaprint.load.pictures.photo import to_raster
            from karutaprint.load.pictures.svg.raster import has_text, linked_files, to_image

            has_links = linked_files(drawing)
            image = to_image(drawing, path, self._cover, self._faces)
            return _Converted(to_raster(image), has_text(drawing), has_links)


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"
