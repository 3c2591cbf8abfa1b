"""How a command is declared."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from karutaprint.load.settings.options import JOB_OPTIONS, SPECS, Spec
from karutaprint.messages.message import Message, msg
from karutaprint.model import values

Handler = Callable[..., None]


class Argument(NamedTuple):
    name: str
    metavar: str
    help: Message
    takes: Literal["one", "optional", "several"] = "one"
    """An optional one is `None` when left out, and several are a list. Either must come last."""


class Command(NamedTuple):
    """`handler` gets a session, the job's options as choices, and the rest as keywords."""

    rank: int
    """Its place in the help."""
    summary: Message
    handler: Handler
    job: str = ""
    arguments: tuple[Argument, ...] = ()
    own_options: Mapping[str, Spec] = {}
    """Those that only the command line has."""

    @property
    def options(self) -> dict[str, Spec]:
        return {**self.own_options, **{name: SPECS[name] for name in JOB_OPTIONS.get(self.job, ())}}


GENERAL = msg("Options")


def switch(help: Message, family: Message = GENERAL) -> Spec:
    return Spec(family, "", values.switch, help)
