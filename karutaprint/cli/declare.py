"""Typer commands from the options' one declaration in `model/options.py`."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any

import typer

from karutaprint.cli.console import report
from karutaprint.messages.problems import KarutaError
from karutaprint.model.options import COMMAND_OPTIONS, SPECS, flag

Command = Callable[..., None]


def command(app: typer.Typer, name: str) -> Callable[[Command], Command]:
    """Register a function that takes its own parameters, and its command's options as `**given`.

    Values stay text, and `None` when not given: `load_options` parses them, as it does those in
    `karutaprint.yaml`. A `KarutaError` is reported, and ends the run with status 1.
    """

    def register(function: Command) -> Command:
        def run(**arguments: Any) -> None:
            try:
                function(**arguments)
            except KarutaError as failure:
                report(failure.problems)
                raise typer.Exit(1) from None

        own = [p for p in signature(function).parameters.values() if p.kind != p.VAR_KEYWORD]
        parameters = [*own, *map(_parameter, COMMAND_OPTIONS.get(name, ()))]
        run.__signature__ = signature(function).replace(parameters=parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        app.command(name, help=function.__doc__)(run)
        return function

    return register


def _parameter(name: str) -> Parameter:
    spec = SPECS[name]
    kind: Any = bool if spec.is_switch else list[str] if name in _REPEATABLE else str
    option = typer.Option(
        None,
        f"{flag(name)}/{flag('no_' + name)}" if spec.is_switch else flag(name),
        help=spec.help + (f" Default: {spec.shown_default}." if spec.shown_default else ""),
        metavar=spec.metavar or None,
        show_default=False,
        rich_help_panel=spec.family,
    )
    return Parameter(name, Parameter.KEYWORD_ONLY, default=option, annotation=kind | None)


_REPEATABLE = ("column", "groups", "cards")
