"""`export`."""

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Argument, Command
from karutaprint.jobs.export import EXPORTS, export
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, choices: Choices, kind: str) -> None:
    bundle = export(session, choices, kind)
    paths = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.wrote(paths))
    last = paths[-1]
    if last.suffix == ".html":
        say(msg("Open it in a browser. On an iPhone or iPad it must come from a web host."))
    elif last.suffix == ".txt":
        say(msg("{file} says how to load them.", file=last.name))


COMMAND = Command(
    65,
    msg("Write a page that reads the cards aloud, piles for online tables, or shop pictures."),
    run,
    "export",
    (Argument("kind", "|".join(EXPORTS), msg("What to write.")),),
)
