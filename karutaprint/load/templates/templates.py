"""A rulebook template into blocks: here if it is bundled, and in a worker if it is a user's."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from karutaprint.load.templates.jinja import to_blocks
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.blocks import Block
from karutaprint.model.text import match_key, tidy
from karutaprint.workspace.bundled import is_bundled
from karutaprint.workspace.library import Library

_FOLDER, _SUFFIX = "layouts/manual", ".md.j2"
_BLOCK_MARK = re.compile(r"^([#＃]+(?!\})|[>＞]|[-－](?=\s)|\d+[.．](?=\s))\s*")


def _half_width(mark: re.Match[str]) -> str:
    """The start of a heading, panel or list item, as a Japanese input method may give it."""
    return f"{match_key(mark[1])} "


class Templates:
    """The rulebook templates, each read once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._sources: dict[str, tuple[Path, str]] = {}

    def render(self, rules: str, lang: str, context: Mapping[str, object]) -> list[Block]:
        """Raises `KarutaError` with the template's file and line.

        `context` is plain data, and functions at its top level that return data or figures.
        """
        path = self._library.find(_FOLDER, f"{rules}.{lang}", _SUFFIX)[0]
        with suppress(_NotBundled):
            return to_blocks(path, context, _BundledOnly(self))
        from karutaprint.load.templates.in_worker import render_in_worker

        return render_in_worker(path, context, self.source, self.find)

    def find(self, text: str, otherwise: Path | None = None) -> Place:
        """Where a piece of a template's own text was written, or as much of its start as can be."""
        for length in range(min(len(text), 60), max(0, min(len(text), 3) - 1), -1):
            for path, source in list(self._sources.values()):
                if (position := source.find(text[:length])) >= 0:
                    return Place(path, source.count("\n", 0, position) + 1)
        return Place(otherwise)

    def source(self, name: str) -> tuple[Path, str]:
        if name not in self._sources:
            path = self._library.find(_FOLDER, name, _SUFFIX)[0]
            self._sources[name] = path, _tidied(self._library.workspace.read_text(path), path)
        return self._sources[name]


def _tidied(source: str, path: Path) -> str:
    lines = []
    for number, line in enumerate(source.split("\n"), start=1):
        if re.search("｛[｛％]|[｝％]｝", line):
            message = msg("these braces are full-width")
            hint = msg("Type {{{{ }}}} and {{% %}} in half-width.")
            raise error("template", message, hint, Place(path, number))
        indent = line[: len(line) - len(line.lstrip(" \t"))]
        lines.append(indent + _BLOCK_MARK.sub(_half_width, tidy(line)))
    return "\n".join(lines)


class _NotBundled(BaseException):
    """Not an `Exception`, which would be taken for a mistake in the template."""


class _BundledOnly:
    """A bundled template may import a file that the user has replaced, so each one is checked."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates

    def source(self, name: str) -> tuple[Path, str]:
        path, source = self._templates.source(name)
        if not is_bundled(path):
            raise _NotBundled
        return path, source

    def find(self, text: str, otherwise: Path) -> Place:
        return self._templates.find(text, otherwise)

    def reached(self, place: Place) -> None:
        """Nothing stops a bundled template, so nothing needs to know."""
