"""`init`."""

from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import say
from karutaprint.cli.declaring import Argument, Command
from karutaprint.jobs.init import init
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg


def run(session: Session, _: Choices, folder: str) -> None:
    say(*summaries.wrote(session.workspace.commit(init(session, Path(folder)))))
    say(msg("Edit deck.yaml, then:"))
    say(f'  cd "{folder}"', "  karutaprint preview all --open", "  karutaprint build")


COMMAND = Command(
    80,
    msg("Start a deck of your own, with layouts and a rulebook to edit."),
    run,
    arguments=(Argument("folder", "DIR", msg("A new or empty folder.")),),
)
