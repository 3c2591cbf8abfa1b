"""The inside of a worker process, and the messages that pass to and from it."""

import faulthandler
import os
import pickle
import signal
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from traceback import format_exc
from typing import Any

Ask = Callable[..., Any]


def send(message: object, pipe: Any) -> None:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    pipe.write(len(data).to_bytes(8))
    pipe.write(data)
    pipe.flush()


def receive_into(inbox: SimpleQueue[Any], pipe: Any) -> None:
    """Until the other process ends, which is passed on as `None`."""
    try:
        with pipe, suppress(OSError, EOFError, pickle.UnpicklingError):
            while header := pipe.read(8):
                inbox.put(pickle.loads(pipe.read(int.from_bytes(header))))
    finally:
        inbox.put(None)


def serve() -> None:
    """Do tasks until the process that started this one ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # What Ctrl+C means is for that process to say.
    inbox: SimpleQueue[Any] = SimpleQueue()
    incoming, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # So that nothing a library prints is taken for a message.
    # On Windows, a library that looks at stdin as it loads would wait behind `listen`'s read.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        try:
            receive_into(inbox, incoming)
        finally:
            os._exit(0)

    def ask(*question: object) -> Any:
        send(("ask", question), outbox)
        kind, value = inbox.get()
        if kind == "raise":
            raise value
        return value

    Thread(target=listen, daemon=True).start()
    send(os.getpid(), outbox)
    while True:
        send(_outcome(ask, *inbox.get()), outbox)


def _outcome(ask: Ask, task: Ask, arguments: tuple[object, ...], seconds: float) -> object:
    # For when nothing outside is left to stop it. This works even during a long call.
    faulthandler.dump_traceback_later(seconds + 1, exit=True)
    try:
        return "return", task(ask, *arguments)
    except MemoryError:
        os._exit(1)
    except Exception as failure:
        failure.add_note(format_exc())
        return "raise", failure
    finally:
        faulthandler.cancel_dump_traceback_later()
