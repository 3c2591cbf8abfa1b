"""Picture files into `Picture`s, through the session's memory and the cache on disk."""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple, TypeVar

import msgspec

from karutaprint.load.pictures.converted import Converted, content_key, convert_flat
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model.cards.deck import Card
from karutaprint.model.drawing.font import Family
from karutaprint.model.drawing.frame import Picture, Vector
from karutaprint.model.geometry import Size
from karutaprint.workspace.cache import CONVERTED, DiskCache, digest
from karutaprint.workspace.memo import Memo
from karutaprint.workspace.workspace import MEGABYTE, PHOTO_LIMIT, Workspace

T = TypeVar("T")

_SVG_LIMIT = 30 * MEGABYTE
_KEPT_IN_MEMORY = 200 * MEGABYTE


class _Source(NamedTuple):
    path: Path
    page: int | None = None


def picture_memo() -> Memo:
    def weigh(converted: Converted) -> int:
        picture = converted.picture
        return len(picture.stream if isinstance(picture, Vector) else picture.data)

    return Memo(_KEPT_IN_MEMORY, weigh)


def pages_in(workspace: Workspace, pdf: Path) -> int:
    """Raises `KarutaError` if it is unusable."""
    data, disk = workspace.read_bytes(pdf, PHOTO_LIMIT), DiskCache()
    if not (count := disk.get(key := digest("pages", data))):
        disk.put(key, count := b"%d" % _limited(_count, data, pdf))
    return int(count)


class PictureLoader:
    """Loads one job's pictures, at the resolution that a card of `cover` millimetres needs."""

    def __init__(
        self, workspace: Workspace, cover: Size, faces: Family, memo: Memo, problems: Problems
    ) -> None:
        self._workspace, self._cover, self._faces = workspace, cover, faces
        self._memo, self._disk, self._problems = memo, DiskCache(), problems
        self._shipped = DiskCache(CONVERTED)
        self._by_key: dict[str, Converted] = {}
        self._digests: dict[Path, str] = {}
        self._stop = Event()
        self._has_used_workers = False

    def load(self, path: Path) -> Picture:
        """Raises `KarutaError` if the file is unusable."""
        source = _Source(path)
        return self._accept(path, self._cached(source) or self._convert(source))

    def load_all(self, cards: Iterable[Card]) -> dict[str, Picture]:
        """By card id. A picture that is unusable is noted as a problem, and left out."""
        wanted = [(card, _Source(card.art, card.art_page)) for card in cards if card.art]
        results: dict[_Source, Converted | KarutaError | None] = {}
        for _, source in wanted:
            try:
                results[source] = results.get(source) or self._cached(source)
            except KarutaError as failure:
                results[source] = failure
        if missed := [source for source, result in results.items() if result is None]:
            results |= self._convert_all(missed)
            self._disk.trim()
        pictures = {}
        for card, source in wanted:
            with self._problems.collecting(card.place):
                if isinstance(result := results[source], KarutaError):
                    raise result
                if result:
                    pictures[card.id] = self._accept(source.path, result)
        return pictures

    def _convert_all(self, sources: list[_Source]) -> dict[_Source, Converted | KarutaError]:
        from concurrent.futures import ThreadPoolExecutor, wait

        pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
        try:
            futures = {source: pool.submit(self._attempt, source) for source in sources}
            while wait(futures.values(), timeout=0.1).not_done:
                pass  # Waiting in short turns lets Ctrl+C through on Windows.
        except BaseException:
            self._stop.set()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
        if self._has_used_workers:
            from karutaprint.workspace.worker import close_idle_workers

            close_idle_workers(keep=1)  # Their memory is needed for the PDF.
        return {source: future.result() for source, future in futures.items()}

    def _accept(self, path: Path, converted: Converted) -> Picture:
        """Warnings are given here, so that a picture from a cache has them too."""
        if converted.has_text:
            message = msg("the SVG's text is set in karutaprint's font, not its own")
            hint = msg("Convert the text to paths (アウトライン化) in your drawing program.")
            self._problems.warn("svg-text", message, hint, Place(path))
        if converted.unsupported:
            message = msg(
                "the SVG uses {features}, so it may not print as a browser shows it",
                features=tuple(map(excerpt, converted.unsupported)),
            )
            hint = msg("Look at it in a preview. If it is wrong, export the picture as PNG.")
            self._problems.warn("svg-differs", message, hint, Place(path))
        return converted.picture

    @cached_property
    def _recipe(self) -> str:
        from PIL import __version__ as pillow
        from resvg_py import __version__ as resvg

        return digest(pillow, resvg, str(self._cover), *(face.name for face in self._faces))

    def _read(self, path: Path) -> tuple[bytes, str]:
        data = self._workspace.read_bytes(path, _SVG_LIMIT if _is_svg(path) else PHOTO_LIMIT)
        return data, content_key(data, path)

    def _cached(self, source: _Source) -> Converted | None:
        if source.path not in self._digests:  # One PDF may hold a picture for every card.
            self._digests[source.path] = self._read(source.path)[1]
        content = self._digests[source.path]
        flat = self._kept(content) if _is_svg(source.path) else None
        return flat or self._kept(self._raster_key(content, source))

    def _raster_key(self, content: str, source: _Source) -> str:
        return digest(content, self._recipe, str(source.page))

    def _kept(self, key: str) -> Converted | None:
        def from_disk() -> Converted | None:
            entry = self._shipped.get(key) or self._disk.get(key)
            return msgspec.msgpack.decode(entry, type=Converted) if entry else None

        found = self._memo.get(key, from_disk)
        # Equal files must be one picture throughout a job, to be written to its PDF once.
        return found and self._by_key.setdefault(key, found)

    def _attempt(self, source: _Source) -> Converted | KarutaError:
        try:
            return self._convert(source)
        except KarutaError as failure:
            return failure.with_traceback(None)  # Which would keep the file's bytes in memory.

    def _convert(self, source: _Source) -> Converted:
        path, page = source
        data, content = self._read(path)
        key = self._raster_key(content, source)
        if _is_svg(path) and (flat := convert_flat(data, path)):
            key, converted = content, flat
        elif _is_svg(path):
            converted = self._rasterise_svg(data, path)
        elif path.suffix.lower() == ".pdf":
            converted = self._in_worker(_page, data, path, page)
        else:
            converted = self._in_worker(_photo, data, path)
        if converted.has_links:
            return converted
        self._disk.put(key, msgspec.msgpack.encode(converted))
        return self._by_key.setdefault(key, self._memo.get(key, lambda: converted))

    def _rasterise_svg(self, data: bytes, path: Path) -> Converted:
        fonts = [str(self._workspace.resolved(face.path)) for face in self._faces]
        return self._in_worker(_svg, data, path, self._faces[0].font.face.get_name(1), fonts)

    def _in_worker(
        self, task: Callable[..., Converted], data: bytes, path: Path, *more: Any
    ) -> Converted:
        links, self._has_used_workers = [], True

        def linked(link: str) -> bytes | None:
            links.append(link)
            file = self._workspace.locate_inside(path.parent, link, Place(path))
            return self._workspace.read_bytes(file, PHOTO_LIMIT) if file else None

        converted = _limited(task, data, path, self._cover, *more, answer=linked, stop=self._stop)
        converted.has_links = bool(links)
        return converted


def _limited(
    task: Callable[..., T],
    data: bytes,
    path: Path,
    *more: Any,
    answer: Callable[[str], bytes | None] = lambda link: None,
    stop: Event | None = None,
) -> T:
    from karutaprint.workspace.worker import OverLimitError, run_limited

    try:
        return run_limited(task, data, path, *more, answer=answer, stop=stop)
    except OverLimitError as failure:
        hint = msg("Save it as a PNG or JPEG of about 1,000 x 1,400 pixels.")
        raise error("over-limit", failure.what, hint, Place(path)) from None


def _count(_: object, data: bytes, path: Path) -> int:
    from karutaprint.load.pictures.pdf_pages import count_pages

    return count_pages(data, path)


def _page(_: object, data: bytes, path: Path, cover: Size, page: int | None) -> Converted:
    from karutaprint.load.pictures.pdf_picture import load_page

    return Converted(load_page(data, path, cover, page))


def _photo(_: object, data: bytes, path: Path, cover: Size) -> Converted:
    from karutaprint.load.pictures.photo import load_photo

    return Converted(load_photo(data, path, cover))


def _svg(*arguments: Any) -> Converted:
    from karutaprint.load.pictures.svg.raster import rasterise

    return Converted(*rasterise(*arguments))


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"
