"""A module for each command, with its `COMMAND`. Only the one that is run is imported."""

from importlib import import_module
from pkgutil import iter_modules

from karutaprint.cli.declaring import Command

NAMES = tuple(module.name for module in iter_modules(__path__))


def command_named(name: str) -> Command:
    command: Command = import_module(f"{__name__}.{name}").COMMAND
    return command


def all_commands() -> dict[str, Command]:
    return dict(sorted(((name, command_named(name)) for name in NAMES), key=lambda c: c[1].rank))
