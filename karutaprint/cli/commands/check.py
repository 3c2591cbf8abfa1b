"""`check`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Command
from karutaprint.jobs.build import build
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, choices: Choices) -> None:
    built = build(session, choices)
    report(built.bundle.warnings)
    say(
        *summaries.replaced_pictures(built.replaced),
        *built.notes,
        *summaries.materials(built.plan, built.route),
    )
    say(msg("No errors."))


COMMAND = Command(
    20, msg("Report every problem that build would meet, and write nothing."), run, "build"
)
