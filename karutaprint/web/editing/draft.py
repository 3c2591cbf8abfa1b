"""The files that one batch of changes has touched, before they are saved."""

from pathlib import Path
from typing import Any

from karutaprint.load.formats.yaml_tree import Entries, read_yaml
from karutaprint.messages.problems import reporting
from karutaprint.web.editing.yaml_file import Parsed, YamlFile
from karutaprint.workspace.workspace import Workspace

Files = dict[Path, bytes | None]
"""New contents by path. `None` is a file that is to go."""


class Draft:
    def __init__(self, workspace: Workspace, lang: str, parsed: Parsed) -> None:
        self.workspace, self.lang, self._parsed = workspace, lang, parsed
        self._open: dict[Path, YamlFile] = {}
        self._read: dict[Path, Entries] = {}
        self._files: Files = {}

    def saved(self, path: Path) -> Entries:
        """A YAML file as the jobs read it. Raises `KarutaError`."""
        if path not in self._read:
            with reporting() as problems:
                self._read[path] = read_yaml(self.workspace, path, problems)
        return self._read[path]

    def yaml(self, path: Path, **first: Any) -> YamlFile:
        """If there is no such file, a new one that starts with `first`."""
        if path not in self._open:
            if self.workspace.exists(path):
                self.saved(path)  # Its mistakes are worded better than ruamel.yaml words them.
                self._open[path] = self._parsed.take(self.workspace.read_text(path), path)
            else:
                self._open[path] = YamlFile.new(first)
        return self._open[path]

    def has(self, path: Path) -> bool:
        return path in self._open

    def put(self, path: Path, data: bytes | None) -> None:
        self._files[path] = data

    def files(self) -> Files:
        """Raises `KarutaError` rather than give a file that the jobs could not read."""
        texts = {path: self._parsed.put_back(file) for path, file in self._open.items()}
        made = {path: text.encode() for path, text in texts.items()}
        for path in made:
            with reporting() as problems:
                read_yaml(Workspace(self.workspace.root, made), path, problems)
        return self._files | made
