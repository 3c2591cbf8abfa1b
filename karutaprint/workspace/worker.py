"""Work whose cost a user's file decides, done in a process that is killed at a limit.

The process is a fresh interpreter, not `multiprocessing`'s: that would fork a host's threads, or
run its script again. It is kept for the next task, and ends when this one does.
"""

import atexit
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Semaphore, Thread
from time import monotonic, thread_time
from typing import Any, Concatenate, TypeVar, cast

import psutil

from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import error
from karutaprint.workspace.serving import Ask, receive_into, send

T = TypeVar("T")

SECONDS = 12.0
MEMORY = 1_000_000_000
_PATIENCE = 4
"""A task that has had under 1/this of a processor, on a busy computer, may go on until it has had
that share of `SECONDS`, for at most this many times as long."""
_MOST_WORKERS = 2
_TURN = 0.02
"""Waiting in short turns lets Ctrl+C through on Windows, and is how memory is watched."""
_SECONDS_TO_START = 60
_HOME = str(Path(__file__).resolve().parents[2])
_SERVE = "from karutaprint.workspace.serving import serve; serve()"
_GUARD = """import psutil, signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
worker = psutil.Process(int(sys.argv[1]))
sys.stdin.read()
worker.kill()"""
"""Ends the worker if this process is killed. While resvg draws, the worker itself is deaf."""


class OverLimitError(Exception):
    """The task was stopped. `what` says at which limit."""

    def __init__(self, what: Message) -> None:
        super().__init__(what)
        self.what = what


class StoppedError(Exception):
    """Another thread has called the task off."""


def run_limited(
    task: Callable[Concatenate[Ask, ...], T],
    *arguments: object,
    answer: Ask,
    stop: Event | None = None,
) -> T:
    """Call `task(ask, *arguments)` in a worker, where `ask(…)` calls `answer(…)` back here.

    Values and exceptions cross by pickle. Raises `OverLimitError`, or whatever the task raises.
    """
    pool, stop = _pool, stop or Event()
    while not pool.places.acquire(timeout=_TURN):
        if stop.is_set():
            raise StoppedError
    worker = None
    try:
        worker = pool.take()
        kind, value = worker.run(task, arguments, answer, stop)
        if worker.memory() < MEMORY / 4:
            pool.idle.append(worker)
            worker = None
    finally:
        if worker:
            worker.close()
        pool.places.release()
    if kind == "raise":
        raise value
    return cast(T, value)


def _python(code: str, *arguments: str) -> "subprocess.Popen[bytes]":
    paths = [str(Path(path).absolute()) for path in sys.path if path]
    paths = paths if _HOME in paths else [_HOME, *paths]
    try:
        return subprocess.Popen(
            [sys.executable, "-c", f"import sys; sys.path[:] = {paths!a}\n{code}", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=_HOME,  # Windows cannot rename a folder that a process is in.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as failure:
        raise _cannot_start() from failure


class _Worker:
    def __init__(self) -> None:
        self.process = _python(_SERVE)
        self._guard: subprocess.Popen[bytes] | None = None
        self._watched: psutil.Process | None = None
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        Thread(target=receive_into, args=(self._inbox, self.process.stdout), daemon=True).start()

    def run(
        self, task: object, arguments: tuple[object, ...], answer: Ask, stop: Event
    ) -> tuple[str, Any]:
        """`("return", value)` or `("raise", exception)`."""
        if self._watched is None:
            self._meet(stop)
        began, worked = monotonic(), self._work()

        def is_late() -> bool:
            waited = monotonic() - began
            return waited > SECONDS and (
                waited > SECONDS * _PATIENCE or self._work() - worked > SECONDS / _PATIENCE
            )

        self._send((task, arguments, SECONDS * _PATIENCE))
        while (message := self._next(is_late, stop))[0] == "ask":
            try:
                reply = "return", answer(*message[1])
            except Exception as failure:
                reply = "raise", failure
            self._send(reply)
        return cast(tuple[str, Any], message)

    def _meet(self, stop: Event) -> None:
        """It says its id: in a Windows virtual environment, `process` is only its launcher."""
        deadline = monotonic() + _SECONDS_TO_START
        try:
            self._watched = psutil.Process(self._next(lambda: monotonic() > deadline, stop))
        except (OverLimitError, psutil.Error):
            raise _cannot_start() from None
        self._guard = _python(_GUARD, str(self._watched.pid))

    def _work(self) -> float:
        """Seconds on a processor: the worker's, and this thread's in answering it."""
        with suppress(psutil.Error):
            if self._watched:
                return thread_time() + sum(self._watched.cpu_times()[:2])
        return thread_time()

    def _send(self, message: object) -> None:
        with suppress(OSError):  # If it has died, `_next` says so.
            send(message, self.process.stdin)

    def _next(self, is_late: Callable[[], bool], stop: Event) -> Any:
        while not stop.is_set():
            if is_late():
                what = msg("this takes over the limit of {limit:g} seconds", limit=SECONDS)
                raise OverLimitError(what)
            if self.memory() > MEMORY:
                raise _out_of_memory()
            with suppress(Empty):
                if (message := self._inbox.get(timeout=_TURN)) is not None:
                    return message
                raise _out_of_memory()  # It died, as it does when it is refused memory.
        raise StoppedError

    def memory(self) -> int:
        with suppress(psutil.Error):
            return self._watched.memory_info().rss if self._watched else 0
        return 0

    def close(self) -> None:
        if self._watched:
            with suppress(psutil.Error):
                self._watched.kill()
        if self._guard:
            with self._guard:
                self._guard.kill()
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            cast(Any, self.process.stdin).close()


def _out_of_memory() -> OverLimitError:
    limit = MEMORY / 10**9
    return OverLimitError(
        msg("this needs too much memory (the limit is {limit:g} GB)", limit=limit)
    )


def _cannot_start() -> Exception:
    return error(
        "no-worker",
        msg("a second Python process is needed to read this, and could not be started"),
        msg("Close other programs, check that no security software blocks Python, and try again."),
    )


class _Pool:
    def __init__(self) -> None:
        self.places = Semaphore(_MOST_WORKERS)
        self.idle: list[_Worker] = []

    def take(self) -> _Worker:
        with suppress(IndexError):
            while (worker := self.idle.pop()).process.poll() is not None:
                worker.close()
            return worker
        return _Worker()


_pool = _Pool()


@atexit.register
def close_idle_workers(keep: int = 0) -> None:
    with suppress(IndexError):
        while len(_pool.idle) > keep:
            _pool.idle.pop().close()


def _forget_workers() -> None:
    """A forked copy of this process must not talk to the original's workers."""
    global _pool
    _pool = _Pool()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_workers)
