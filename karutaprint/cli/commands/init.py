"""`init`."""

from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import say
from karutaprint.cli.declaring import GENERAL, Argument, Command
from karutaprint.jobs.init import init
from karutaprint.jobs.session import Session
from karutaprint.load.decks.styles import DEFAULT_STYLE
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import Spec
from karutaprint.messages.message import msg


def run(session: Session, _: Choices, folder: str, **own: str | None) -> None:
    session.workspace.commit(init(session, Path(folder), own["from"] or DEFAULT_STYLE))
    say(*summaries.wrote([Path(folder)]))
    say(msg("Edit deck.yaml, then:"))
    say(f'  cd "{folder}"', "  karutaprint preview all --open", "  karutaprint build")


COMMAND = Command(
    80,
    msg("Start a deck of your own, with layouts and a rulebook to edit."),
    run,
    arguments=(Argument("folder", "DIR", msg("A new or empty folder.")),),
    own_options={
        "from": Spec(
            GENERAL, "eto|verse|school|hyakunin|words", str, msg("What to start from."), "verse"
        )
    },
)
