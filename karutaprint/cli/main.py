"""The process: what is set up before a command runs, and after."""

import gc
import os
import signal
import sys
from contextlib import suppress


def main() -> None:
    gc.set_threshold(200_000)  # Importing and building make many small objects, and little garbage.
    from karutaprint.cli.app import app
    from karutaprint.cli.console import prepare_streams

    prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as for Ctrl+C.
    # Typer sets up every command before it runs one, so offer it only the one that is named.
    named = [info for info in app.registered_commands if [info.name] == sys.argv[1:2]]
    app.registered_commands = named or app.registered_commands
    try:
        app(prog_name="karutaprint")
    except SystemExit as ended:
        # Every file is closed by now, and freeing each object in turn would only add a wait.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        os._exit(int(ended.code or 0))
