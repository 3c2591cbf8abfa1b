"""The process: what is set up before a command runs, and after."""

import gc
import os
import signal
import sys
from contextlib import suppress


def main() -> None:
    gc.set_threshold(200_000)  # Importing and building make many small objects, and little garbage.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as for Ctrl+C.
    try:
        from karutaprint.cli.console import prepare_streams
        from karutaprint.cli.parsing import run

        prepare_streams()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    # Every file is closed by now, and freeing each object in turn would only add a wait.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    os._exit(status)
