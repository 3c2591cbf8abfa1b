"""Sandboxed Jinja2 into Markdown, and that into blocks.

Values never pass through the Markdown parser. Each is replaced by a numbered placeholder and put
back afterwards, so that a name such as `**Sam**` or `{{ 7*7 }}` is printed as it was typed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from pathlib import Path
from traceback import walk_tb
from types import CodeType
from typing import Any, Protocol

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
    nodes,
    pass_context,
)
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from karutaprint.load.templates.markdown import estimated_pages, parse_markdown, placeholder
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, error
from karutaprint.model.drawing.blocks import Block, Figure, Rich, template_mistake
from karutaprint.model.text import Text, literal

MAX_PAGES = 500
RUNAWAY = msg("Look for a loop or a number that is far too large.")


class Host(Protocol):
    """What a render needs from outside."""

    def source(self, name: str) -> tuple[Path, str]: ...

    def find(self, text: str, otherwise: Path) -> Place: ...

    def reached(self, place: Place) -> None:
        """Told of each line the first time that it runs."""


def to_blocks(path: Path, context: Mapping[str, object], host: Host) -> list[Block]:
    """Raises `KarutaError` with the template's file and line."""
    sandbox = _Sandbox(loader := _Loader(host), host.reached)
    try:
        markdown = sandbox.get_template(path.name).render(context)
    except TemplateSyntaxError as failure:
        raise error(
            "template",
            msg("template mistake ({reason})", reason=failure.message),
            msg(
                "Check that each {{% … %}} and {{{{ … }}}} is closed, and each if and for is ended."
            ),
            Place(Path(failure.filename or path), failure.lineno),
        ) from None
    except KarutaError as failure:
        raise failure.at(loader.place(failure, path)) from None
    except MemoryError:
        raise
    except Exception as failure:  # A template can make Python raise anything.
        message = msg("template mistake ({reason})", reason=str(failure)[:500])
        raise template_mistake(message).at(loader.place(failure, path)) from None
    if estimated_pages(markdown, sandbox.values) > MAX_PAGES:
        message = msg("the rulebook would be over the limit of {limit} pages", limit=MAX_PAGES)
        raise error("too-many-pages", message, RUNAWAY, Place(path))
    return parse_markdown(markdown, sandbox.values, lambda text: host.find(text, path))


class _Loader(BaseLoader):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._paths: set[Path] = set()

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        path, source = self._host.source(name)
        self._paths.add(path)
        return Template.from_code(environment, _compiled(source, name, path), globals or {})

    def place(self, failure: BaseException, otherwise: Path) -> Place:
        """Jinja rewrites tracebacks to point into the templates."""
        frames = [(Path(f.f_code.co_filename), line) for f, line in walk_tb(failure.__traceback__)]
        return next((Place(*at) for at in frames[::-1] if at[0] in self._paths), Place(otherwise))


@lru_cache(maxsize=16)
def _compiled(source: str, name: str, path: Path) -> CodeType:
    return _Sandbox(None, lambda _: None).compile(source, name, str(path))


class _Undefined(StrictUndefined):
    def __init__(self, *arguments: Any, name: str | None = None, **keywords: Any) -> None:
        if keywords.get("exc") is SecurityError:
            message = msg("{name} is unsafe, so a template may not use it", name=excerpt(str(name)))
        else:
            message = msg("there is nothing named {name}", name=excerpt(str(name)))
        keywords["exc"] = lambda _: template_mistake(message)
        super().__init__(*arguments, name=name, **keywords)  # type: ignore[misc]


class _LineReporter(CodeGenerator):
    """Makes a template say where it has got to: a process that is killed leaves no traceback."""

    def blockvisit(self, statements: Iterable[nodes.Node], frame: Frame) -> None:
        self.writeline("pass")
        for statement in _one_by_one(statements):
            if not isinstance(statement, nodes.Output) or _computes(statement):
                self.writeline(f"environment.reach({self.filename!r}, {statement.lineno})")
            self.visit(statement, frame)


def _one_by_one(statements: Iterable[nodes.Node]) -> Iterator[nodes.Node]:
    for statement in statements:
        if isinstance(statement, nodes.Output):
            yield from (nodes.Output([part], lineno=part.lineno) for part in statement.nodes)
        else:
            yield statement


def _computes(output: nodes.Output) -> bool:
    return not isinstance(output.nodes[0], nodes.TemplateData)


class _Sandbox(ImmutableSandboxedEnvironment):
    """For one render. `values` are what its placeholders stand for."""

    code_generator_class = _LineReporter

    def __init__(self, loader: BaseLoader | None, reached: Callable[[Place], None]) -> None:
        super().__init__(
            loader=loader,
            undefined=_Undefined,
            finalize=self._finalize,
            autoescape=True,  # So that a macro's output, which is markup, can be told from a value.
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self.globals = {"range": range, "namespace": self.globals["namespace"]}
        del self.filters["random"]
        self.values: list[Text | Figure] = []
        self.reach = lru_cache(None)(lambda file, line: reached(Place(Path(file), line)))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Figure) and super().is_safe_attribute(obj, attr, value)

    @pass_context  # Or Jinja would call it while compiling, for constants.
    def _finalize(self, _: Context, value: object) -> object:
        if isinstance(value, Markup | None):
            return value or ""
        if callable(value) and not isinstance(value, StrictUndefined):
            raise template_mistake(msg("this is a function: put ( ) after its name"))
        if isinstance(value, dict | list | tuple):
            raise template_mistake(
                msg("this holds several things: name one, as in card.id, or use for")
            )
        if isinstance(value, Figure):
            self.values.append(value)
        elif text := value.text if isinstance(value, Rich) else literal(str(value)):
            self.values.append(text)
        else:
            return ""
        return placeholder(len(self.values) - 1)
