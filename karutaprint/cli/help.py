"""`--help`, in the user's language."""

import re
from collections import defaultdict

from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from karutaprint.cli.commands import NAMES, all_commands, command_named
from karutaprint.cli.console import shown
from karutaprint.cli.declaring import GENERAL
from karutaprint.load.settings.options import Spec, dashed
from karutaprint.messages.message import Message, msg

_Panels = defaultdict[Message, list[tuple[str, str]]]
_ABOUT = msg("Print-ready karuta. Lengths are in mm. Standing choices go in karutaprint.yaml.")
_NAME_WIDTH = 28
_FRAME_WIDTH = 6
_UNBREAKABLE = re.compile(r"（?(?:[!-~]+|.)[、。）ーっゃゅょッャュョ]* *")


def show_help(name: str) -> None:
    """For a command, or without a name for the program."""
    panels: _Panels = defaultdict(list)
    if command := command_named(name) if name else None:
        usage = " ".join([name, "[OPTIONS]", *(argument.metavar for argument in command.arguments)])
        for argument in command.arguments:
            panels[msg("Arguments")].append((argument.metavar, shown(argument.help)))
    else:
        usage = "COMMAND [OPTIONS]"
        panels[msg("Commands")] = [(key, shown(c.summary)) for key, c in all_commands().items()]
        panels[GENERAL].append(("--version", shown(msg("Show the version."))))
    panels[GENERAL].append(("--help", shown(msg("Show this help."))))
    for option, spec in command.options.items() if command else ():
        panels[spec.family].append(_row(dashed(option), spec))

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(shown(msg("Usage: karutaprint {usage}", usage=usage)), style="bold")
    console.print(f"\n{shown(command.summary if command else _ABOUT)}\n")
    for title, rows in panels.items():
        table = Table.grid(padding=(0, 2), expand=True)
        width = _NAME_WIDTH if command else max(map(len, NAMES))
        table.add_column(style="cyan", width=width, overflow="fold")
        table.add_column(ratio=1, overflow="fold")
        for label, help in rows:
            table.add_row(Text(label), Text(_wrapped(help, console.width - width - _FRAME_WIDTH)))
        console.print(
            Panel(table, title=Text(shown(title)), title_align="left", border_style="dim")
        )


def _wrapped(text: str, width: int) -> str:
    """Rich breaks Japanese only at spaces, or else before a 。 as readily as after one."""
    lines = [""]
    for part in _UNBREAKABLE.findall(text):
        if lines[-1] and cell_len(lines[-1] + part.rstrip()) > width:
            lines.append("")
        lines[-1] += part
    return "\n".join(map(str.rstrip, lines))


def _row(name: str, spec: Spec) -> tuple[str, str]:
    flags = f"--{name} / --no-{name}" if spec.is_switch else f"--{name} {spec.metavar}"
    help = spec.help
    if spec.shown_default:
        help = msg("{help} Default: {default}.", help=help, default=spec.shown_default)
    return flags, shown(help)
