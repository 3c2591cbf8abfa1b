"""`calibrate`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Command
from karutaprint.jobs.calibrate import calibrate
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, choices: Choices) -> None:
    bundle, route = calibrate(session, choices)
    paths = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.wrote(paths), summaries.two_sided(paths[0].name, route.flip))
    say(msg("The back says how to read it."))


COMMAND = Command(
    70, msg("Write a two-sided page from which to read `--back-offset`."), run, "calibrate"
)
