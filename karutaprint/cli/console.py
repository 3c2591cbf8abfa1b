"""Plain output, in the user's language, that survives any console."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import typer

from karutaprint.messages.language import user_language
from karutaprint.messages.message import Message, msg, plural
from karutaprint.messages.problems import Problem

_MOST_SHOWN = 500


def prepare_streams() -> None:
    """A CP932 console cannot show every character, and that must not end a build."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def shown(line: Message | str) -> str:
    """A `str` is data, such as a path."""
    return line if isinstance(line, str) else line.text(user_language())


def say(*lines: Message | str) -> None:
    for line in lines:
        typer.echo(shown(line), file=sys.stdout)  # A progress bar may stand in for the stream.


@contextmanager
def progress(label: Message, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. Only a terminal shows the bar."""
    if not sys.stdout.isatty():
        yield lambda: None
        return
    from rich.progress import Progress

    with Progress(transient=True) as bar:
        yield partial(bar.advance, bar.add_task(shown(label), total=total))


def complain(*problems: Problem) -> None:
    for problem in problems:
        label, colour = (msg("warning"), "yellow") if problem.warning else (msg("error"), "red")
        typer.echo(f"{typer.style(shown(label), fg=colour, bold=True)}: {problem}", err=True)


def report(problems: Sequence[Problem]) -> None:
    complain(*problems[:_MOST_SHOWN])
    if len(problems) > _MOST_SHOWN:
        typer.echo(shown(msg("... and {count} more.", count=len(problems) - _MOST_SHOWN)), err=True)
    if errors := sum(not problem.warning for problem in problems):
        stopped = plural("Stopped with {count} error.", "Stopped with {count} errors.", errors)
        typer.echo(shown(stopped), err=True)
