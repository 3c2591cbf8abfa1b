"""`manual`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Command
from karutaprint.jobs.manual import manual
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, choices: Choices) -> None:
    bundle, pages, route = manual(session, choices)
    paths = [path for path in session.workspace.commit(bundle) if path.suffix == ".pdf"]
    report(bundle.warnings)
    say(*summaries.wrote(paths), summaries.binding(pages, route), *summaries.standard(route))
    if route.leaflet:
        say(summaries.two_sided("leaflet.pdf", "short"))


COMMAND = Command(40, msg("Write the rulebook alone."), run, "manual")
