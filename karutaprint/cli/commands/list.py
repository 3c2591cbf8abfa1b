"""`list`."""

from json import dumps

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Command, switch
from karutaprint.jobs.listing import list_groups
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg
from karutaprint.model.version import FORMAT


def run(session: Session, choices: Choices, json: bool) -> None:
    groups, fields, warnings = list_groups(session, choices)
    report(warnings)
    if json:
        say(dumps({"format": FORMAT, "cards": summaries.card_records(fields)}, indent=1))
    else:
        say(*summaries.card_list(groups))


COMMAND = Command(
    50,
    msg("List the cards and their ids."),
    run,
    "list",
    own_options={"json": switch(msg("As JSON, for programs."))},
)
