"""`scan`."""

import re
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from karutaprint.jobs.session import Session
from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.scans.expecting import expected_cards
from karutaprint.load.scans.pile import Leaf, Pile
from karutaprint.load.scans.sorting import Found, by_card, unread
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.message import msg, plural, some_of
from karutaprint.messages.problems import Place, Problem, Problems, error, reporting
from karutaprint.model.text import match_key
from karutaprint.model.worksheet import Drawing
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.names import safe_name
from karutaprint.workspace.workspace import PHOTO_LIMIT, Workspace

SPARE = "~spare"
"""The folder for pictures that others have displaced. By its first character, `--art` skips it."""


class Progress(NamedTuple):
    """The first comes before any page is read, and one more after each."""

    done: int
    total: int
    cards: tuple[str, ...] = ()
    """The ids of the drawings on the page that was just read."""


class Scanned(NamedTuple):
    saved: Mapping[str, Path]
    """By card id."""
    missing: tuple[str, ...]
    """The cards that still have no picture in the folder, as far as they can be named."""
    warnings: tuple[Problem, ...]
    """Missing cards, duplicates, replaced pictures, empty frames and unread pages."""


def scan(
    session: Session, choices: Choices, paths: Sequence[Path], out: Path, whiten: bool = True
) -> Generator[Progress | Scanned, None, None]:
    """Nothing is written until just before `Scanned`, which comes last. Closing it stops the work.

    Raises `KarutaError` if no drawing at all can be read.
    """
    workspace = session.workspace
    with reporting() as problems:
        request = load_request(workspace, "scan", choices, problems)
        if request.source.path:
            workspace.read_bytes(request.source.path, PHOTO_LIMIT)  # Fails early if it is mistyped.
        folder = _Folder(workspace, out, problems)
        pile = Pile(workspace, paths, problems)
        folder.require_apart_from(pile.files)
        yield Progress(0, len(pile.leaves))
        reads = []
        with closing(pile.read(whiten)) as pages:
            for read in pages:
                reads.append(read)
                ids = tuple(sheet.label.id for sheet in read.sheets if isinstance(sheet, Drawing))
                yield Progress(len(reads), len(pile.leaves), ids)
        drawings = by_card(reads)
        for fault in unread(reads):
            note = problems.warn if drawings else problems.error
            note(fault.code, fault.what, fault.advice, Place(fault.file, card=fault.card))
        problems.stop_on_errors()
        for id, found in drawings.items():
            folder.put(id, found)
        labels = [sheet.label for read in reads for sheet in read.sheets]
        expected = expected_cards(workspace, request.source, labels, problems)
        missing = folder.note_missing(expected, max(label.total for label in labels))
        workspace.commit(folder.bundle())
    yield Scanned(folder.saved, missing, problems.warnings)


class _Folder:
    """The folder of pictures, as it is to become. No drawing is ever thrown away."""

    def __init__(self, workspace: Workspace, path: Path, problems: Problems) -> None:
        self._workspace, self._path, self._problems = workspace, path, problems
        if workspace.is_file(path):
            message = msg("this cannot be written to, because it is a file")
            raise error(
                "not-a-folder", message, msg("Choose another place with `--out`."), Place(path)
            )
        workspace.mend(path)
        self._old = [
            file for file in workspace.listing(path) or () if file.suffix.lower() in SUFFIXES
        ]
        self._files: dict[str, bytes] = {}
        self._displaced: list[str] = []
        self.saved: dict[str, Path] = {}

    def require_apart_from(self, scans: Sequence[Path]) -> None:
        resolved = self._workspace.resolved
        for file in scans:
            if resolved(file).parent == resolved(self._path):
                message = msg("this is in the folder where the pictures are to be saved")
                hint = msg("Choose another place with `--out`.")
                raise error("scan-in-out", message, hint, Place(file))

    def put(self, id: str, found: Sequence[Found]) -> None:
        *others, (leaf, drawing) = found
        name = f"{_stem(id)}.jpg"
        olds = [file for file in self._old if match_key(file.stem) == match_key(id)]
        if drawing.is_blank:
            hint = msg("If it is a spare sheet, leave it out, and delete any blank picture.")
            message = leaf.about(msg("nothing is drawn in the frame"))
            self._problems.warn("blank-sheet", message, hint, Place(leaf.path, card=id))
            if olds:
                return
        for other in others:
            spare = self._set_aside(name, other.drawing.jpeg)
            self._warn_of_duplicate(id, other.leaf, leaf, spare)
        for old in olds:
            if (data := self._workspace.read_bytes(old, PHOTO_LIMIT)) == drawing.jpeg:
                name = old.name
            else:
                self._displaced.append(old.name)
                message = msg("a different picture was here, and is replaced")
                hint = msg("The old one is kept as {path}", path=self._set_aside(old.name, data))
                self._problems.warn("picture-replaced", message, hint, Place(old, card=id))
        self._files[name], self.saved[id] = drawing.jpeg, self._path / name

    def _warn_of_duplicate(self, id: str, unused: Leaf, used: Leaf, spare: Path) -> None:
        message = msg(
            "both {unused} and {used} are this card, and the latter is used",
            unused=unused.name,
            used=used.name,
        )
        hint = msg("The other is kept as {path}", path=spare)
        self._problems.warn("duplicate-sheet", message, hint, Place(card=id))

    def _set_aside(self, name: str, data: bytes) -> Path:
        file = Path(name)
        spare = f"{SPARE}/{file.stem}-{sha256(data).hexdigest()[:8]}{file.suffix}"
        self._files[spare] = data
        return self._path / spare

    def note_missing(self, expected: Mapping[str, str] | None, total: int) -> tuple[str, ...]:
        have = {*map(match_key, self.saved), *(match_key(file.stem) for file in self._old)}
        missing = {id: kana for id, kana in (expected or {}).items() if match_key(id) not in have}
        if missing:
            cards = (f"{id} {initial}".strip() for id, initial in missing.items())
            message = plural(
                "{count} card has no picture yet: {cards}",
                "{count} cards have no picture yet: {cards}",
                len(missing),
                cards=some_of(cards, 50),
            )
            hint = msg("Scan just those sheets into the same folder.")
            self._problems.warn("cards-missing", message, hint, Place(self._path))
        elif expected is None and len(have) < total:
            message = msg(
                "there are pictures for {have} of {total} sheets", have=len(have), total=total
            )
            hint = msg("To be told which are missing, give `--deck`, with no errors in it.")
            self._problems.warn("cards-missing", message, hint, Place(self._path))
        return tuple(missing)

    def bundle(self) -> Bundle:
        return Bundle(self._path, self._files, tuple(self._displaced))


def _stem(id: str) -> str:
    """What no file name may hold is made full-width, which `--art` matches all the same."""
    if safe_name(id, keep_case=True) == id:
        return id
    return re.sub(r"^[!-~]|[^\w\s\x7f-\U0010ffff]", lambda found: chr(ord(found[0]) + 0xFEE0), id)
