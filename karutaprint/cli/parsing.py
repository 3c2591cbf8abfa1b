"""The command line into a call of a command, by Typer.

Typer words its help and its complaints in English only, so here it parses and says nothing.
Values stay text, and `None` when not given: the loader of settings reads them.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from typer._click.exceptions import BadOptionUsage, NoSuchOption
from typer.core import TyperCommand, TyperOption

from karutaprint.cli.commands import NAMES, command_named
from karutaprint.cli.console import complain, report, say
from karutaprint.cli.declaring import Command
from karutaprint.jobs.session import Session
from karutaprint.load.settings.options import JOB_OPTIONS, Spec, dashed
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import KarutaError, error
from karutaprint.model.version import VERSION
from karutaprint.workspace.workspace import Workspace

_MISUSED, _FAILED = 2, 1


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status."""
    try:
        name, rest = _split(arguments)
        given = _parse(command_named(name), rest) if name else None
    except KarutaError as misuse:
        complain(*misuse.problems)
        return _MISUSED
    try:
        if not name and rest == ["--version"]:
            say(f"karutaprint {VERSION}")
        elif given is None:
            from karutaprint.cli.help import show_help

            show_help(name)
            return 0 if arguments else _MISUSED
        else:
            command = command_named(name)
            choices = {key: given.pop(key) for key in JOB_OPTIONS.get(command.job, ())}
            command.handler(Session(Workspace(Path())), choices, **given)
    except KarutaError as failure:
        report(failure.problems)
        return _FAILED
    except BrokenPipeError:
        return _FAILED
    return 0


def _split(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """The command's name if there is one, and what is for it."""
    first, *rest = arguments or ["--help"]
    if first in ("--help", "--version"):
        return "", [first]
    if first not in NAMES:
        message = msg("there is no command {name}", name=excerpt(first))
        raise error("usage", message, choices_hint(first, [*NAMES, "--help", "--version"]))
    return first, rest


def _parse(command: Command, arguments: list[str]) -> dict[str, Any] | None:
    """`None` if help is asked for."""
    options = {f"--{dashed(name)}": spec for name, spec in command.options.items()}
    parser = TyperCommand(
        None,
        params=[
            *map(_option, options, options.values()),
            TyperOption(param_decls=["--help"], is_flag=True),
        ],
        add_help_option=False,
        context_settings={"allow_extra_args": True},
    )
    see_help = msg("Add --help to see how the command is used.")
    try:
        context = parser.make_context(None, arguments)
    except NoSuchOption as failure:
        message = msg("unknown option {key}", key=excerpt(failure.option_name))
        raise error("usage", message, choices_hint(failure.option_name, options)) from None
    except BadOptionUsage as failure:
        name = failure.option_name
        message = msg("{option} takes no value", option=name)
        if name in options and not options[name].is_switch:
            message = msg("{option} needs a value", option=name)
        raise error("usage", message, see_help) from None
    if context.params.pop("help"):
        return None
    given = {name: None if value == () else value for name, value in context.params.items()}
    words = context.args
    for argument in command.arguments:
        if not words and argument.takes != "optional":
            raise error("usage", msg("{name} is missing", name=argument.metavar), see_help)
        if argument.takes == "several":
            given[argument.name], words = words, []
        else:
            given[argument.name], words = words[0] if words else None, words[1:]
    if words:
        message = msg("the command does not take {words}", words=tuple(map(excerpt, words)))
        hint = msg('Put quotes round a name that has a space in it: "my deck.csv".')
        raise error("usage", message, hint)
    return given


def _option(flag: str, spec: Spec) -> TyperOption:
    if spec.is_switch:
        return TyperOption(param_decls=[f"{flag}/--no-{flag[2:]}"], is_flag=True)
    return TyperOption(param_decls=[flag], multiple=spec.repeatable)
