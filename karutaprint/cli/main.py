"""The process: what is set up before a command runs, and after."""

import os
import sys


def main() -> None:
    try:
        import gc
        import signal

        gc.set_threshold(200_000)  # A build makes many small objects, and little garbage.
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as for Ctrl+C.
        from karutaprint.cli.console import prepare_streams
        from karutaprint.cli.parsing import run

        prepare_streams()
        status = run(sys.argv[1:])
    except BaseException as failure:
        if not _is_interrupt(failure):
            raise
        status = 130
    # Every file is closed by now, and freeing each object in turn would only add a wait.
    try:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    finally:
        os._exit(status)


def _is_interrupt(failure: BaseException | None) -> bool:
    """One that comes during an import may arrive as the cause of another exception."""
    while failure and not isinstance(failure, KeyboardInterrupt):
        failure = failure.__cause__ or failure.__context__
    return failure is not None
