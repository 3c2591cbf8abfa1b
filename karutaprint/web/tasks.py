"""Long work, in threads of its own, which a page watches and can cancel."""

import logging
import secrets
from collections.abc import Callable, Mapping
from threading import Event, Lock, Thread

from cachetools import FIFOCache

from karutaprint.jobs.session import Session
from karutaprint.messages.message import Message
from karutaprint.messages.problems import KarutaError, Problem
from karutaprint.web.wording import UNEXPECTED
from karutaprint.workspace.workspace import Workspace

_MOST_KEPT = 16


class _CancelledError(BaseException):
    pass


class Task:
    def __init__(self, label: Message) -> None:
        self.id, self.label = secrets.token_hex(8), label
        self.progress: tuple[int, int] | None = None
        self.result: object = None
        self.problems: tuple[Problem, ...] = ()
        self.files: Mapping[str, bytes] = {}
        """Any that it made without saving them."""
        self.finished, self.cancelled = Event(), Event()

    def advance(self, done: int, total: int) -> None:
        self.stop_if_cancelled()
        self.progress = done, total

    def stop_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise _CancelledError

    def on(self, session: Session) -> Session:
        """A job in this session stops, once cancelled, before it next reads or writes a file."""
        return session.on(
            Workspace(session.workspace.root, confined=True, checkpoint=self.stop_if_cancelled)
        )

    def run(self, work: Callable[["Task"], object]) -> None:
        try:
            self.result = work(self)
        except KarutaError as failure:
            self.problems = failure.problems
        except _CancelledError:
            pass
        except Exception:
            logging.getLogger(__name__).exception("A task failed.")
            self.problems = (UNEXPECTED,)
        finally:
            self.finished.set()


class Tasks:
    def __init__(self) -> None:
        self._tasks: FIFOCache[str, Task] = FIFOCache(_MOST_KEPT)
        self._lock = Lock()

    def start(self, label: Message, work: Callable[[Task], object]) -> Task:
        task = Task(label)
        with self._lock:
            for earlier in list(self._tasks.values())[:-1]:
                earlier.files = {}
            self._tasks[task.id] = task
        Thread(target=task.run, args=(work,), daemon=True).start()
        return task

    def get(self, id: str) -> Task | None:
        with self._lock:
            return self._tasks.get(id)
