"""Plain output that survives any console."""

import io
import sys
from collections.abc import Sequence

import typer

from karutaprint.messages.problems import Problem

_MOST_SHOWN = 500


def prepare_streams() -> None:
    """A CP932 console cannot show every character, and that must not end a build."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(line, file=sys.stdout)  # A progress bar may be standing in for the stream.


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def report(problems: Sequence[Problem]) -> None:
    for problem in problems[:_MOST_SHOWN]:
        label, colour = ("warning", "yellow") if problem.warning else ("error", "red")
        typer.echo(f"{typer.style(label, fg=colour, bold=True)}: {problem}", err=True)
    if len(problems) > _MOST_SHOWN:
        typer.echo(f"... and {len(problems) - _MOST_SHOWN} more.", err=True)
    if errors := sum(not problem.warning for problem in problems):
        typer.echo(f"Stopped with {counted(errors, 'error')}.", err=True)
