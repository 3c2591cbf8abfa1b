"""A project's folder while the app has it open: saving, and taking back what was saved."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from karutaprint.jobs.session import Session
from karutaprint.load.orders.marks import MARKS
from karutaprint.load.settings.choices import SETTINGS, load_options
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Problems, error
from karutaprint.web.editing.batch import files_for
from karutaprint.web.editing.changes import About, Add, Change, Set
from karutaprint.web.editing.draft import Draft, Files
from karutaprint.web.editing.orders import ORDERS
from karutaprint.web.editing.settings import DECK, implied_choices
from karutaprint.web.editing.yaml_file import Parsed
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import MEGABYTE, PHOTO_LIMIT, Workspace

PICTURES = "pictures"
"""The folder beside the deck for the pictures that are dropped on its cards."""
MOST_STEPS = 200
_MOST_REMEMBERED = 50 * MEGABYTE
_WATCHED = ("art", PICTURES, "layouts", "fonts")


class _Step(NamedTuple):
    before: Files
    after: Files
    subject: object = None
    """Steps in a row with one subject, such as the typing of a cell, are taken back together."""

    @property
    def weight(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class Folder:
    def __init__(self, root: Path, session: Session, parsed: Parsed) -> None:
        self.root, self._session, self._parsed = root, session, parsed
        self.lock = RLock()
        """Held while files change, and by whoever must not see them half changed."""
        self.done: deque[_Step] = deque(maxlen=MOST_STEPS)
        self.undone: deque[_Step] = deque()

    def workspace(self, overlay: Mapping[Path, bytes] = {}) -> Workspace:
        return Workspace(self.root, overlay, confined=True)

    def session(self, overlay: Mapping[Path, bytes] = {}) -> Session:
        return self._session.on(self.workspace(overlay))

    @property
    def choices(self) -> dict[str, Any]:
        return implied_choices(self.workspace())

    def revision(self) -> str:
        """Changes whenever any program changes what the cards or the orders are made from."""
        deck = DECK
        with suppress(KarutaError):
            deck = self.deck() or DECK
        folders = {home / name for home in (Path(), deck.parent) for name in _WATCHED}
        workspace = self.workspace()
        return workspace.revision([SETTINGS, MARKS, deck], sorted({*folders, ORDERS}))

    def deck(self) -> Path | None:
        """`None` for the bundled one. Raises `KarutaError`."""
        return load_options(self.workspace(), "list", self.choices, Problems()).deck

    def keep(self, path: Path, data: bytes) -> None:
        """Add a file that was dropped. Its name comes from its bytes, so it replaces no other."""
        with self.lock:
            workspace = self.workspace()
            if not workspace.exists(path):
                _write(workspace, {path: data})

    def tried(self, batch: Sequence[Change], lang: str) -> dict[Path, bytes]:
        """The overlay that shows what `batch` would do."""
        files = files_for(Draft(self.workspace(), lang, self._parsed), batch)
        return {path: data for path, data in files.items() if data is not None}

    def change(self, batch: Sequence[Change], lang: str) -> None:
        """All of `batch` or none. Raises `ConflictError` or `KarutaError`."""
        with self.lock:
            workspace = self.workspace()
            files = files_for(Draft(workspace, lang, self._parsed), batch)
            self.save(workspace, files, _subject(batch))

    def save(self, workspace: Workspace, files: Files, subject: object = None) -> None:
        """`workspace` is the one through which `files` were made."""
        before = {path: _read(workspace, path) for path in files}
        after = {path: data for path, data in files.items() if data != before[path]}
        if not after:
            return
        step = _Step({path: before[path] for path in after}, after, subject)
        _write(workspace, after)
        last = self.done[-1] if self.done and not self.undone else None
        if last and subject and (last.subject, last.after) == (subject, step.before):
            step = self.done.pop()._replace(after=after)
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(step.weight for step in self.done) > _MOST_REMEMBERED:
            self.done.popleft()

    def step_back(self, *, forward: bool = False) -> None:
        """Undo, or redo. Raises `KarutaError` if that would overwrite what another has changed."""
        source, target = (self.undone, self.done) if forward else (self.done, self.undone)
        with self.lock:
            if not source:
                return
            workspace, step = self.workspace(), source[-1]
            if any(_read(workspace, path) != data for path, data in step.after.items()):
                source.clear()
                raise _changed_elsewhere()
            _write(workspace, step.before)
            source.pop()
            target.append(_Step(step.after, step.before))


def _subject(batch: Sequence[Change]) -> object:
    match batch:
        case [Set() as change]:
            return change.card, change.field
        case [Add() as change] if typed := [field for field in change.cells if field != "group"]:
            return change.card, typed[0]
        case [About() as change]:
            return change.field
    return None


def _read(workspace: Workspace, path: Path) -> bytes | None:
    return workspace.read_bytes(path, PHOTO_LIMIT) if workspace.exists(path) else None


def _write(workspace: Workspace, files: Files) -> None:
    if workspace.has_changed():
        raise _changed_elsewhere()
    names = {workspace.inside(path).as_posix(): data for path, data in files.items()}
    kept = {name: data for name, data in names.items() if data is not None}
    workspace.commit(Bundle(Path(), kept, tuple(names)))


def _changed_elsewhere() -> KarutaError:
    message = msg("another program has changed this karuta's files meanwhile")
    return error("changed-elsewhere", message, msg("Its changes were kept. Look, and try again."))
