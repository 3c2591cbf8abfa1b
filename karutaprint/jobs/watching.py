"""Waiting for a preview's inputs to be saved.

There are few enough inputs to poll. Unlike change events, that also works on network and cloud
folders, sees a save made while the preview was being drawn, and is not confused by editors that
save under another name and rename.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from karutaprint.jobs.studio import library_for
from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.decks.deck import DEFAULT_DECK
from karutaprint.load.settings.choices import SETTINGS, load_options
from karutaprint.messages.problems import KarutaError
from karutaprint.model.options import Options
from karutaprint.workspace.files import is_housekeeping

_INTERVAL = 0.25

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    def __init__(self, given: Mapping[str, object]) -> None:
        self._given, self._options = given, Options()
        self._folders: set[Path] = set()
        self._output: Path | None = None
        self._seen: Stamps = {}

    def look(self) -> None:
        """Note the inputs as they are now, before drawing."""
        with suppress(KarutaError):  # The preview will report it.
            self._options = load_options("preview", self._given)
        self._seen = self._stamps()

    def include(self, files: Iterable[Path], besides: Path | None = None) -> None:
        """Also watch the folders of files that drawing has turned out to need."""
        before = self._stamps()
        self._folders.update(file.absolute().parent for file in files)
        self._output = besides.absolute() if besides else self._output
        self._seen |= {path: stamp for path, stamp in self._stamps().items() if path not in before}
        if self._output:
            self._seen.pop(self._output, None)

    def wait(self) -> None:
        """Return once something has changed, and has stopped changing."""
        while (now := self._stamps()) == self._seen:
            time.sleep(_INTERVAL)
        while now != self._seen:
            time.sleep(_INTERVAL)
            self._seen, now = now, self._stamps()

    def _stamps(self) -> Stamps:
        stamps = {}
        for path in {path.absolute() for path in self._inputs()} - {self._output}:
            with suppress(OSError):
                if path.is_file() and not is_housekeeping(path):
                    stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
        return stamps

    def _inputs(self) -> Iterator[Path]:
        options = self._options
        deck = options.deck or DEFAULT_DECK
        yield from filter(None, (SETTINGS, deck, options.font))
        for folder in filter(None, (*self._folders, deck.parent, deck.parent / "art", options.art)):
            yield from (p for p in folder.glob("*") if p.suffix.lower() in (*SUFFIXES, ".yaml"))
        yield from (library := library_for(options)).layout_files()
        for root in library.roots:
            yield from root.glob("fonts/*")
