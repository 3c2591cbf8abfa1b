"""`app`."""

import gc
from pathlib import Path

from karutaprint.cli.console import say
from karutaprint.cli.declaring import GENERAL, Argument, Command, switch
from karutaprint.cli.desktop import launch
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import Spec, named
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model import values


def run(
    session: Session, _: Choices, folder: str | None, port: str | None, open: bool | None
) -> None:
    import webbrowser

    from platformdirs import user_documents_path

    from karutaprint.web.server import Server
    from karutaprint.web.shelf import is_project

    workspace = session.workspace
    usual = Path() if is_project(workspace) else user_documents_path() / "karutaprint"
    root = workspace.resolved(Path(folder) if folder else usual)
    if workspace.is_file(root):
        hint = msg("Give the folder that it is in.")
        raise error("not-a-folder", msg("this is a file, not a folder"), hint, Place(root))
    number = values.parsed(named("port"), port, values.count_between(0, 65535)) if port else None
    try:
        server = Server(root, number, launch)
    except OSError as failure:
        message = msg("port {port} cannot be used ({reason})", port=number, reason=failure.strerror)
        raise error("port-taken", message, msg("Leave out `--port`.")) from None
    say(msg("karutaprint is running. If your browser has not opened, open this address:"))
    say(f"  {server.address}", msg("Your karuta are kept in {folder}", folder=root))
    say(msg("Keep this window open while you work. To stop, close it or press Ctrl+C."))
    if open is not False:
        webbrowser.open(server.address)
    gc.set_threshold(700)  # Python's usual pace: unlike a build, this runs for hours.
    server.run()


COMMAND = Command(
    0,
    msg("Make karuta in your browser."),
    run,
    arguments=(Argument("folder", "DIR", msg("Where your karuta are kept."), "optional"),),
    own_options={
        "port": Spec(GENERAL, "N", str, msg("The port to listen on. 0 is any free one.")),
        "open": switch(msg("Open the browser."))._replace(shown_default="on"),
    },
)
