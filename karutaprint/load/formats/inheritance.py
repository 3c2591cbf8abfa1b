"""Layout files, with `extends` followed."""

from collections.abc import Sequence
from pathlib import Path

from karutaprint.load.formats.records import as_text
from karutaprint.load.formats.yaml_tree import Entries, read_yaml
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Problems, error
from karutaprint.workspace.library import Library


class Inheritance:
    """Reads each file once, however many extend it."""

    def __init__(self, library: Library, problems: Problems) -> None:
        self._library, self._problems = library, problems
        self._trees: dict[Path, Entries] = {}

    def read(self, kind: str, path: Path, children: Sequence[Path] = ()) -> Entries:
        """A file laid over the one that it extends, which may be the bundled one of its name."""
        workspace = self._library.workspace
        if path not in self._trees:
            self._trees[path] = read_yaml(workspace, path, self._problems)
        if "extends" not in (tree := self._trees[path]):
            return tree
        place, seen = tree.places["extends"], (*children, workspace.resolved(path))
        name = as_text(tree["extends"], "extends", place)
        for parent in self._library.find(kind, name, ".yaml", place):
            if workspace.resolved(parent) not in seen:
                merged = self.read(kind, parent, seen).merged(tree)
                del merged["extends"]
                return merged
        message = msg("{name} ends up extending itself", name=name)
        raise error("layout-cycle", message, msg("Extend another layout."), place)
