"""A user's template, rendered in a worker. Its files are read, and its figures made, back here."""

import copyreg
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from karutaprint.load.templates.jinja import RUNAWAY, to_blocks
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.blocks import Block, Figure, Rich, template_mistake
from karutaprint.model.drawing.frame import Frame
from karutaprint.workspace.serving import Ask

_LONGEST_TEXT = 10_000
_MOST_IN_A_CALL = 2_000_000
"""Characters in the arguments of one function, which runs outside the worker. Enough for a deck."""

copyreg.pickle(Rich, lambda rich: (Rich, (rich.text,)))


class _StandIn(Figure, frozen=True, kw_only=True):
    """A figure as the worker sees it: empty frames of the right sizes."""

    number: int


def render_in_worker(
    path: Path, context: Mapping[str, object], source: Ask, find: Ask
) -> list[Block]:
    from karutaprint.workspace.worker import OverLimitError, run_limited

    functions = {name: value for name, value in context.items() if callable(value)}
    data = {name: value for name, value in context.items() if name not in functions}
    figures: list[Figure] = []
    places = [Place(path)]

    def stand_in(figure: Figure) -> Figure:
        figures.append(figure)
        return _StandIn(tuple(Frame(row.size, ()) for row in figure.rows), number=len(figures) - 1)

    def restored(value: object) -> Any:
        return _swapped(value, lambda figure: figures[figure.number])

    def call(name: str, arguments: list[object], keywords: dict[str, object]) -> object:
        return _swapped(functions[name](*restored(arguments), **restored(keywords)), stand_in)

    services: dict[str, Ask] = {"source": source, "find": find, "call": call, "at": places.append}
    try:
        blocks = run_limited(
            _render,
            path,
            _swapped(data, stand_in),
            list(functions),
            answer=lambda service, *arguments: services[service](*arguments),
        )
    except OverLimitError as failure:
        raise error("over-limit", failure.what, RUNAWAY, places[-1]) from None
    return list(restored(blocks))


def _swapped(value: Any, swap: Callable[[Any], Figure]) -> Any:
    """A copy of data or blocks, with each figure in it exchanged."""
    if isinstance(value, Figure):
        return swap(value)
    if isinstance(value, Struct):
        return type(value)(*_swapped(astuple(value), swap))
    if isinstance(value, dict):
        return {key: _swapped(item, swap) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_swapped(item, swap) for item in value)
    return value


def _render(ask: Ask, path: Path, data: dict[str, object], functions: list[str]) -> list[Block]:
    calls = {name: _Function(ask, name).call for name in functions}
    return to_blocks(path, data | calls, _Remote(ask))


class _Remote:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def source(self, name: str) -> tuple[Path, str]:
        path, source = self._ask("source", str(name))
        return path, source

    def find(self, text: str, otherwise: Path) -> Place:
        place: Place = self._ask("find", text[:100], otherwise)
        return place

    def reached(self, place: Place) -> None:
        self._ask("at", place)


class _Function(NamedTuple):
    ask: Ask
    name: str

    def call(self, /, *arguments: object, **keywords: object) -> object:
        return self.ask("call", self.name, *_Arguments().plain([arguments, keywords]))


class _Arguments:
    """Makes what a template passes to a function into data of a bounded size."""

    def __init__(self) -> None:
        self._size = 0

    def plain(self, value: object) -> Any:
        length = len(value) if isinstance(value, str) else 1
        self._size += length + 10
        if length > _LONGEST_TEXT or self._size > _MOST_IN_A_CALL:
            raise template_mistake(msg("the result would be too large"))
        if isinstance(value, str | int | float | Figure | None):
            return value
        if isinstance(value, Mapping):
            return {str(key): self.plain(item) for key, item in value.items()}
        if isinstance(value, Iterable):  # Also a name that is not defined, which then says so.
            return list(map(self.plain, value))
        return str(value)
