"""Where layouts, words, templates and fonts are looked for."""

from pathlib import Path

from karutaprint.messages.message import choices_hint, msg
from karutaprint.messages.problems import NOWHERE, Place, error
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.workspace import Workspace


class Library:
    """The user's `folders` in order, then the bundled one."""

    def __init__(self, workspace: Workspace, *folders: Path) -> None:
        unique = {workspace.resolved(folder): folder for folder in folders}
        unique.pop(BUNDLED, None)
        self.workspace, self._roots = workspace, (*unique.values(), BUNDLED)

    def layout_files(self) -> list[Path]:
        return [p for root in self._roots for p in self.workspace.files_under(root / "layouts")]

    def every(self, kind: str, name: str, place: Place = NOWHERE) -> list[Path]:
        """Each file called `name` in a folder such as `layouts/cards`, the nearest first."""
        found = (self.workspace.locate_inside(root / kind, name, place) for root in self._roots)
        return list(filter(None, found))

    def names(self, kind: str, suffix: str) -> list[str]:
        paths = (path for root in self._roots for path in self.workspace.listing(root / kind) or ())
        return sorted({p.name.removesuffix(suffix) for p in paths if p.name.endswith(suffix)})

    def find(self, kind: str, name: str, suffix: str, place: Place = NOWHERE) -> list[Path]:
        """As `every`, but raises `KarutaError` if there is none."""
        if found := self.every(kind, file := name.removesuffix(suffix) + suffix, place):
            return found
        message = msg("there is no {file}", file="/".join((kind, file)))
        raise error("no-layout", message, choices_hint(name, self.names(kind, suffix)), place)


def library_for(workspace: Workspace, deck: Path | None) -> Library:
    """Beside the deck, then in the workspace's root."""
    return Library(workspace, *([deck.parent] if deck else []), Path())
