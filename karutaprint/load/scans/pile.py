"""The files that a pile of worksheets was scanned into, read page by page."""

from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache, partial
from pathlib import Path
from threading import Event
from typing import NamedTuple, TypeVar

from karutaprint.load.scans.page import pages_in, read_page
from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems, error
from karutaprint.model.worksheet import MAX_SHEETS, Drawing, Miss
from karutaprint.workspace.worker import OverLimitError, run_limited
from karutaprint.workspace.workspace import PHOTO_LIMIT, Workspace

T = TypeVar("T")

_MOST_PAGES = 2 * MAX_SHEETS
"""A copier may scan the backs too."""
_AT_ONCE = 2
_MOST_OVERRUNS = 2
"""After this many of its pages have been stopped at a limit, the rest of a file is not tried."""
_PAGED = (".pdf", ".tif", ".tiff")
_PICTURES = (*_PAGED, ".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif")


class Leaf(NamedTuple):
    """One photo, or one page of a file."""

    path: Path
    page: int | None = None
    """From 1, if the file has several."""

    def about(self, what: Message) -> Message:
        return msg("page {page}: {what}", page=self.page, what=what) if self.page else what

    @property
    def name(self) -> Message | str:
        name = self.path.name
        return msg("{file}, page {page}", file=name, page=self.page) if self.page else name


class Read(NamedTuple):
    leaf: Leaf
    sheets: Sequence[Drawing | Miss] = ()
    faults: Sequence[Problem] = ()
    """Why the page could not even be looked at."""


class Pile:
    def __init__(self, workspace: Workspace, paths: Sequence[Path], problems: Problems) -> None:
        """Raises `KarutaError` if a path leads to nothing, or there is too much to read."""
        self._stop, self._overruns = Event(), Counter[Path]()
        self._bytes = lru_cache(1)(partial(workspace.read_bytes, limit=PHOTO_LIMIT))
        self.files = _files(workspace, paths, problems)
        self.leaves: list[Leaf] = []
        self._faults: dict[Leaf, Sequence[Problem]] = {}
        for path in self.files:
            count = 1
            try:
                count = self._in_worker(pages_in, path) if path.suffix.lower() in _PAGED else 1
            except KarutaError as failure:
                self._faults[Leaf(path)] = failure.problems
            if len(self.leaves) + count > _MOST_PAGES:
                message = msg("there are over {limit:,} pages to read", limit=_MOST_PAGES)
                hint = msg("Give fewer at a time.")
                raise error("too-many-pages", message, hint, Place(path))
            self.leaves += [Leaf(path, n + 1) for n in range(count)] if count > 1 else [Leaf(path)]

    def read(self, whiten: bool) -> Generator[Read, None, None]:
        """In order. Closing it stops the work."""
        pool = ThreadPoolExecutor(_AT_ONCE)
        try:
            waiting: deque[Future[Read]] = deque(
                pool.submit(self._read, leaf, whiten) for leaf in self.leaves
            )
            while waiting:
                if wait([waiting[0]], 0.1).done:  # Short turns let Ctrl+C through on Windows.
                    yield waiting.popleft().result()
        finally:
            self._stop.set()
            pool.shutdown(cancel_futures=True)

    def _read(self, leaf: Leaf, whiten: bool) -> Read:
        if leaf in self._faults:
            return Read(leaf, faults=self._faults[leaf])
        try:
            if self._overruns[leaf.path] >= _MOST_OVERRUNS:
                raise _too_heavy(msg("this was not tried, since earlier pages were over a limit"))
            return Read(leaf, self._in_worker(read_page, leaf.path, (leaf.page or 1) - 1, whiten))
        except KarutaError as failure:
            return Read(leaf, faults=failure.problems)

    def _in_worker(self, task: Callable[..., T], path: Path, *more: object) -> T:
        data = self._bytes(path)
        try:
            return run_limited(
                task, len(data), path, *more, answer=lambda a, b: data[a:b], stop=self._stop
            )
        except OverLimitError as failure:
            self._overruns[path] += 1
            raise _too_heavy(failure.what) from None


def _too_heavy(what: Message) -> KarutaError:
    return error("over-limit", what, msg("Scan it again at 200 or 300 dpi, as PDF or JPEG."))


def _files(workspace: Workspace, paths: Sequence[Path], problems: Problems) -> list[Path]:
    """Each once. A folder gives the files that are directly in it."""
    files: list[Path] = []
    for path in paths:
        if workspace.is_file(path):
            files.append(path)
        elif (inside := workspace.listing(path)) is None:
            hint = msg("Check the name, and the folder that you are in.")
            problems.error("no-file", msg("there is no such file"), hint, Place(path))
        else:
            for entry in inside:
                if workspace.is_file(entry) and entry.suffix.lower() in _PICTURES:
                    files.append(entry)
                else:
                    message = msg("this is not a PDF or a photo, and is passed over")
                    hint = msg("If it holds worksheets, give it by its own name.")
                    problems.warn("not-a-scan", message, hint, Place(entry))
    problems.stop_on_errors()
    if not files:
        message, hint = msg("the folder has no pictures"), msg("Check that it is the right folder.")
        raise error("no-pictures", message, hint, Place(next(iter(paths), None)))
    return list({workspace.resolved(file): file for file in files}.values())
