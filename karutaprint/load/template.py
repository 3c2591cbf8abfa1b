"""A rulebook template into blocks: sandboxed Jinja2, then Markdown.

Values never pass through the Markdown parser. Each is replaced by a numbered placeholder and put
back afterwards, so that a name such as `**Sam**` or `{{ 7*7 }}` is printed as it was typed.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from traceback import walk_tb
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from karutaprint.load.formats.markdown import parse_markdown, placeholder
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.blocks import Block, Figure, Rich
from karutaprint.model.text import Text, fold, literal, tidy
from karutaprint.workspace.files import Library, read_text

_FOLDER, _SUFFIX = "layouts/manual", ".md.j2"
MAX_OUTPUT = 2_000_000
_MAX_STEPS = 1_000_000
_HINT = "The names that a template can use are listed in docs/layouts.md."


_BLOCK_MARK = re.compile(r"^([#＃]+(?!\})|[>＞]|[-－](?=\s)|\d+[.．](?=\s))\s*")


def _half_width(mark: re.Match[str]) -> str:
    """The start of a heading, panel or list item, as a Japanese input method may give it."""
    return f"{fold(mark[1])} "


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})
    steps = 0

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Figure) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [abs(n) for n in (left, right) if isinstance(n, int | float)]
        length = max(len(n) if isinstance(n, str | list | tuple) else 1 for n in (left, right))
        if max(numbers, default=0) * length > (100 if operator == "**" else MAX_OUTPUT):
            raise SecurityError("the result would be too large")
        return super().call_binop(context, operator, left, right)

    def counted_range(self, *bounds: int) -> range:
        self.steps += len(numbers := range(*bounds))
        if self.steps > _MAX_STEPS:
            raise SecurityError(f"the loops run over {_MAX_STEPS:,} times")
        return numbers


class Templates:
    """The rulebook templates, each compiled once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._sources: dict[Path, str] = {}
        self._values: list[Text | Figure] = []
        self._sandbox = _Sandbox(
            loader=FunctionLoader(self._source),
            undefined=StrictUndefined,
            finalize=self._finalize,
            autoescape=True,  # So that a macro's output, which is markup, can be told from a value.
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self._sandbox.globals = {
            "range": self._sandbox.counted_range,
            "namespace": self._sandbox.globals["namespace"],
        }
        del self._sandbox.filters["random"]

    def render(self, rules: str, lang: str, context: Mapping[str, object]) -> list[Block]:
        """Raises `KarutaError` with the template's file and line."""
        path = self._path(rules, lang)
        self._values, self._sandbox.steps = [], 0
        parts, length = [], 0
        try:
            for part in self._sandbox.get_template(path.name).generate(context):
                parts.append(part)
                if (length := length + len(part)) > MAX_OUTPUT:
                    raise SecurityError(f"it makes over {MAX_OUTPUT:,} characters")
        except TemplateSyntaxError as failure:
            place = Place(Path(failure.filename or path), failure.lineno)
            hint = "Check that each {% … %} and {{ … }} is closed, and each if and for is ended."
            raise error(f"template mistake: {failure.message}", hint, place) from None
        except KarutaError as failure:
            raise KarutaError(
                *(p.at(self._place(failure, path)) for p in failure.problems)
            ) from None
        except Exception as failure:  # A template can make Python raise anything.
            reason = str(failure).replace(
                "'dict object' has no attribute", "there is nothing named"
            )
            raise error(f"template mistake: {reason}", _HINT, self._place(failure, path)) from None
        return parse_markdown("".join(parts), self._values, lambda text: self.find(text, path))

    def find(self, text: str, otherwise: Path | None = None) -> Place:
        """Where a piece of a template's own text was written, or as much of its start as can be."""
        for length in range(min(len(text), 60), max(0, min(len(text), 3) - 1), -1):
            for path, source in self._sources.items():
                if (position := source.find(text[:length])) >= 0:
                    return Place(path, source.count("\n", 0, position) + 1)
        return Place(otherwise)

    def _path(self, rules: str, lang: str) -> Path:
        return self._library.find(_FOLDER, f"{rules}.{lang}", _SUFFIX)[0]

    def _source(self, name: str) -> tuple[str, str, None]:
        path = self._library.find(_FOLDER, name, _SUFFIX)[0]
        lines = []
        for number, line in enumerate(read_text(path).split("\n"), start=1):
            if re.search("｛[｛％]|[｝％]｝", line):
                hint = "Type {{ }} and {% %} in half-width."
                raise error("these braces are full-width", hint, Place(path, number))
            indent = line[: len(line) - len(line.lstrip(" \t"))]
            lines.append(indent + _BLOCK_MARK.sub(_half_width, tidy(line)))
        self._sources[path] = "\n".join(lines)
        return self._sources[path], str(path), None

    @pass_context  # Or Jinja would call it while compiling, for constants.
    def _finalize(self, _: Context, value: object) -> object:
        if isinstance(value, Markup | None):
            return value or ""
        if callable(value) and not isinstance(value, StrictUndefined):
            raise TypeError("this is a function: put ( ) after its name")
        if isinstance(value, dict | list | tuple):
            raise TypeError("this holds several things: name one, as in card.id, or use for")
        if isinstance(value, Figure):
            self._values.append(value)
        elif text := value.text if isinstance(value, Rich) else literal(str(value)):
            self._values.append(text)
        else:
            return ""
        return placeholder(len(self._values) - 1)

    def _place(self, failure: BaseException, path: Path) -> Place:
        """Jinja rewrites tracebacks to point into the templates."""
        frames = [(Path(f.f_code.co_filename), line) for f, line in walk_tb(failure.__traceback__)]
        return next((Place(*at) for at in reversed(frames) if at[0] in self._sources), Place(path))
