"""`preview`, once or on every save."""

import time

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import Argument, Command, switch
from karutaprint.cli.desktop import launch
from karutaprint.jobs.preview import preview
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import PREVIEW
from karutaprint.messages.language import user_language
from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError
from karutaprint.workspace.workspace import Workspace

_INTERVAL = 0.25


def run(session: Session, choices: Choices, card: str, watch: bool, open: bool) -> None:
    (keep_previewing if watch else preview_once)(session, choices, card, open)


def preview_once(session: Session, choices: Choices, card: str, show: bool) -> None:
    bundle, replaced = preview(session, choices, card, user_language())
    (path,) = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.replaced_pictures(replaced), *summaries.wrote([path]))
    if show and not launch(session.workspace.resolved(path)):
        say(msg("No viewer would open it; open the file yourself."))


def keep_previewing(session: Session, choices: Choices, card: str, show: bool) -> None:
    while True:
        workspace = Workspace(session.workspace.root)
        try:
            preview_once(session.on(workspace), choices, card, show)
            show = False
        except KarutaError as failure:
            report(failure.problems)
        say(msg("Watching for changes. Press Ctrl+C to stop."))
        wait_for_change(workspace)


def wait_for_change(workspace: Workspace) -> None:
    """Polling, unlike change events, also works on network and cloud folders."""
    while not workspace.has_changed():
        time.sleep(_INTERVAL)
    time.sleep(_INTERVAL)  # Editors save in several steps.


COMMAND = Command(
    30,
    msg("Draw a pair, a group or the whole deck as a PNG."),
    run,
    "preview",
    (Argument("card", "CARD|GROUP|all", msg("An id, or a card's text.")),),
    {
        "watch": switch(msg("Draw it again on every save."), PREVIEW.title),
        "open": switch(msg("Open it in your viewer."), PREVIEW.title),
    },
)
