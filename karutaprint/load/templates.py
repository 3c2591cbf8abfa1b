"""A rulebook template into blocks: sandboxed Jinja2, then Markdown.

Values never pass through the Markdown parser. Each is replaced by a numbered placeholder and put
back afterwards, so that a name such as `**Sam**` or `{{ 7*7 }}` is printed as it was typed.
"""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from traceback import walk_tb
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from karutaprint.load.formats.markdown import parse_markdown, placeholder
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.blocks import Block, Figure, Rich, template_mistake
from karutaprint.model.text import Text, literal, match_key, tidy
from karutaprint.workspace.library import Library

_FOLDER, _SUFFIX = "layouts/manual", ".md.j2"
MAX_OUTPUT = 2_000_000
_MAX_STEPS = 1_000_000


_BLOCK_MARK = re.compile(r"^([#＃]+(?!\})|[>＞]|[-－](?=\s)|\d+[.．](?=\s))\s*")


def _half_width(mark: re.Match[str]) -> str:
    """The start of a heading, panel or list item, as a Japanese input method may give it."""
    return f"{match_key(mark[1])} "


@dataclass
class _Rendering:
    values: list[Text | Figure] = field(default_factory=list)
    steps: int = 0


_RENDERING: ContextVar[_Rendering] = ContextVar("rendering")
"""Jinja gives `finalize` no way to the render that it serves, from inside an imported macro."""


class _Undefined(StrictUndefined):
    def __init__(self, *arguments: Any, name: str | None = None, **keywords: Any) -> None:
        if keywords.get("exc") is SecurityError:
            message = msg("{name} is unsafe, so a template may not use it", name=excerpt(str(name)))
        else:
            message = msg("there is nothing named {name}", name=excerpt(str(name)))
        keywords["exc"] = lambda _: template_mistake(message)
        super().__init__(*arguments, name=name, **keywords)  # type: ignore[misc]


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Figure) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [abs(n) for n in (left, right) if isinstance(n, int | float)]
        length = max(len(n) if isinstance(n, str | list | tuple) else 1 for n in (left, right))
        if max(numbers, default=0) * length > (100 if operator == "**" else MAX_OUTPUT):
            raise template_mistake(msg("the result would be too large"))
        return super().call_binop(context, operator, left, right)


def _counted_range(*bounds: int) -> range:
    rendering = _RENDERING.get()
    rendering.steps += len(numbers := range(*bounds))
    if rendering.steps > _MAX_STEPS:
        raise template_mistake(msg("the loops run over {limit:,} times", limit=_MAX_STEPS))
    return numbers


@pass_context  # Or Jinja would call it while compiling, for constants.
def _finalize(_: Context, value: object) -> object:
    if isinstance(value, Markup | None):
        return value or ""
    if callable(value) and not isinstance(value, StrictUndefined):
        raise template_mistake(msg("this is a function: put ( ) after its name"))
    if isinstance(value, dict | list | tuple):
        raise template_mistake(
            msg("this holds several things: name one, as in card.id, or use for")
        )
    values = _RENDERING.get().values
    if isinstance(value, Figure):
        values.append(value)
    elif text := value.text if isinstance(value, Rich) else literal(str(value)):
        values.append(text)
    else:
        return ""
    return placeholder(len(values) - 1)


class Templates:
    """The rulebook templates, each compiled once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._sources: dict[Path, str] = {}
        self._sandbox = _Sandbox(
            loader=FunctionLoader(self._source),
            undefined=_Undefined,
            finalize=_finalize,
            autoescape=True,  # So that a macro's output, which is markup, can be told from a value.
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self._sandbox.globals = {
            "range": _counted_range,
            "namespace": self._sandbox.globals["namespace"],
        }
        del self._sandbox.filters["random"]

    def render(self, rules: str, lang: str, context: Mapping[str, object]) -> list[Block]:
        """Raises `KarutaError` with the template's file and line."""
        path = self._path(rules, lang)
        token = _RENDERING.set(rendering := _Rendering())
        parts, length = [], 0
        try:
            for part in self._sandbox.get_template(path.name).generate(context):
                parts.append(part)
                if (length := length + len(part)) > MAX_OUTPUT:
                    raise template_mistake(
                        msg("it makes over {limit:,} characters", limit=MAX_OUTPUT)
                    )
        except TemplateSyntaxError as failure:
            raise error(
                "template",
                msg("template mistake ({reason})", reason=failure.message),
                msg(
                    "Check that each {{% … %}} and {{{{ … }}}} is closed, "
                    "and each if and for is ended."
                ),
                Place(Path(failure.filename or path), failure.lineno),
            ) from None
        except KarutaError as failure:
            raise failure.at(self._place(failure, path)) from None
        except Exception as failure:  # A template can make Python raise anything.
            message = msg("template mistake ({reason})", reason=str(failure))
            raise template_mistake(message).at(self._place(failure, path)) from None
        finally:
            _RENDERING.reset(token)
        return parse_markdown("".join(parts), rendering.values, lambda text: self.find(text, path))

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
        for number, line in enumerate(self._library.workspace.read_text(path).split("\n"), start=1):
            if re.search("｛[｛％]|[｝％]｝", line):
                message = msg("these braces are full-width")
                hint = msg("Type {{{{ }}}} and {{% %}} in half-width.")
                raise error("template", message, hint, Place(path, number))
            indent = line[: len(line) - len(line.lstrip(" \t"))]
            lines.append(indent + _BLOCK_MARK.sub(_half_width, tidy(line)))
        self._sources[path] = "\n".join(lines)
        return self._sources[path], str(path), None

    def _place(self, failure: BaseException, path: Path) -> Place:
        """Jinja rewrites tracebacks to point into the templates."""
        frames = [(Path(f.f_code.co_filename), line) for f, line in walk_tb(failure.__traceback__)]
        return next((Place(*at) for at in reversed(frames) if at[0] in self._sources), Place(path))
