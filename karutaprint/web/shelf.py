"""The app's folder, and the projects in it."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import Lock

from karutaprint.jobs.session import Session
from karutaprint.load.decks.styles import load_style
from karutaprint.load.settings.choices import SETTINGS
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, error, reporting
from karutaprint.web.editing.settings import DECK
from karutaprint.web.editing.yaml_file import Parsed, YamlFile
from karutaprint.web.folder import Folder
from karutaprint.web.tasks import Tasks
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import TEXT_LIMIT, Workspace

ETO = "eto"
HERE = "."


def is_project(workspace: Workspace, folder: Path = Path()) -> bool:
    try:
        return workspace.is_file(folder / SETTINGS) or workspace.is_file(folder / DECK)
    except KarutaError:  # It is a link to somewhere else.
        return False


class Shelf:
    """`reveal` shows a folder in the system's file manager."""

    def __init__(self, root: Path, reveal: Callable[[Path], object]) -> None:
        self.root, self.reveal, self.tasks = root, reveal, Tasks()
        self._session, self._parsed = Session(self.workspace()), Parsed()
        self._folders: dict[str, Folder] = {}
        self._lock = Lock()

    def workspace(self) -> Workspace:
        return Workspace(self.root, confined=True)

    def names(self) -> list[str]:
        """The folder itself if it is a project, and each folder in it that is."""
        workspace = self.workspace()
        folders = (Path(), *(workspace.listing(Path()) or ()))
        return [folder.name or HERE for folder in folders if is_project(workspace, folder)]

    def folder(self, name: str) -> Folder:
        """Raises `KarutaError` if there is no such project."""
        if not (
            (name == HERE or Path(name).name == name) and is_project(self.workspace(), Path(name))
        ):
            message = msg("this karuta is no longer in the folder")
            raise error("no-project", message, msg("Go back to the start, and open it again."))
        with self._lock:
            if name not in self._folders:
                self._folders[name] = Folder(self.root / name, self._session, self._parsed)
            return self._folders[name]

    def unsaved(self, files: dict[str, bytes]) -> Session:
        """For a project that is nothing but `files`."""
        overlay = {Path(name): data for name, data in files.items()}
        return self._session.on(Workspace(self.root / ".unsaved", overlay, confined=True))

    def create(self, style: str, lang: str) -> str:
        """A new project's name. One that was started like this and never changed is used again."""
        workspace = self.workspace()
        # Few homes have the A5 paper that a rulebook needs unless it is folded.
        settings = {"booklet": "true"} | ({} if lang == "ja" else {"lang": lang})
        if style == ETO:  # With no deck of its own, it is always the newest bundled one.
            title, trees = msg("Eto Karuta").text(lang), {SETTINGS: settings}
        else:
            with reporting() as problems:
                names = load_style(style, Library(workspace), problems).name
            title = names.get(lang, style)
            deck = {"title": title, "style": style}
            trees = {DECK: deck, SETTINGS: {"deck": DECK.name, **settings}}
        files = {path.name: YamlFile.new(tree).text().encode() for path, tree in trees.items()}
        with self._lock:
            for number in count(1):
                folder = Path(title if number == 1 else f"{title} {number}")
                if not workspace.exists(folder):
                    workspace.commit(Bundle(folder, files))
                elif not all(_holds(workspace, folder / name, files[name]) for name in files):
                    continue
                break
        return folder.name


def _holds(workspace: Workspace, path: Path, data: bytes) -> bool:
    return workspace.is_file(path) and workspace.read_bytes(path, TEXT_LIMIT) == data
