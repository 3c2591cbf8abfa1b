"""`build`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Command
from karutaprint.jobs.build import build
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, choices: Choices) -> None:
    built = build(session, choices)
    paths = session.workspace.commit(built.bundle)
    report(built.bundle.warnings)
    say(*summaries.replaced_pictures(built.replaced), *built.notes, *summaries.wrote(paths))
    say(*summaries.materials(built.plan, built.route), *summaries.printing(built.plan, built.route))


COMMAND = Command(10, msg("Write the cards, the rulebook and the job sheet."), run, "build")
