"""`worksheets`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import GENERAL, Command
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import Spec, named
from karutaprint.messages.message import msg
from karutaprint.messages.problems import NOWHERE
from karutaprint.model.values import count_between, parsed
from karutaprint.model.worksheet import MAX_SHEETS

_COUNT = count_between(1, MAX_SHEETS)


def run(session: Session, choices: Choices, count: str | None) -> None:
    from karutaprint.jobs.worksheets import PDF, TABLE, worksheets

    number = None if count is None else parsed(named("count"), count, _COUNT, NOWHERE)
    bundle = worksheets(session, choices, number)
    paths = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.wrote(paths))
    say(
        msg(
            "Print {name} on one side. When it is drawn on, scan it and run: karutaprint scan FILE",
            name=PDF,
        )
    )
    if number:
        say(msg("Type the sentences and names into {name}.", name=TABLE))


COMMAND = Command(
    72,
    msg("Write a sheet for drawing each card's picture on."),
    run,
    "worksheets",
    own_options={
        "count": Spec(
            GENERAL, "N", _COUNT, msg("Instead of a deck, this many cards in kana order.")
        )
    },
)
