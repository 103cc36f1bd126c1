"""Runs slow work in another process: a busy thread would slow every frame, since it shares the interpreter."""

import inspect
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Generic, TypeVar, cast

from boardgames.engine.errors import BotError
from boardgames.engine.processes import start_module

T = TypeVar("T")
P = TypeVar("P")

Work = Callable[[], T] | Callable[[], Generator[Any, None, T]]
"""Must pickle. A generator's yields become its job's `progress`."""


class WorkerError(Exception):
    """The work raised an error, whose traceback is the message."""


class Job(Generic[T]):
    """Poll `done` each frame, then take `result()`."""

    def __init__(self, work: Work[T]) -> None:
        self.work = work
        self.done = False
        self.cancelled = False
        self.progress: Any = None
        self.on_cancel: Callable[[], None] | None = None
        self._value: T | None = None
        self._failure: str | BotError | None = None

    def result(self) -> T:
        if isinstance(self._failure, BotError):
            raise self._failure
        if self._failure:
            raise WorkerError(self._failure)
        return cast(T, self._value)

    def cancel(self) -> None:
        if self.done:
            return  # Stopping its process now would only delay the next job.
        self.cancelled = True
        if stop := self.on_cancel:
            stop()

    def receive(self, kind: str, value: Any) -> None:
        if kind == "progress":
            self.progress = value
        else:
            self._value, self._failure = (value, None) if kind == "result" else (None, value)
            self.done = True


class Worker:
    """One process, started on first use, that does its jobs in order. A thread does the talking, so nothing blocks."""

    def __init__(self, notify: Callable[[str], None] = lambda _message: None) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._notify = notify
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def submit(self, work: Work[T]) -> Job[T]:
        job = Job(work)
        self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
            self._thread.start()
        return job

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        self._kill()

    def _serve(self) -> None:
        while job := self._jobs.get():
            try:
                self._see_through(job)
            except Exception:
                job.receive("failure", traceback.format_exc())
        self._discard_process()

    def _see_through(self, job: Job[Any]) -> None:
        for last_try in (False, False, True):
            if job.cancelled or job.done or self._closed:
                return
            if last_try:
                self._notify("The bots' own process keeps stopping, so the window may stutter while they think.")
                _perform(job.work, job.receive, lambda: job.cancelled or self._closed)
                return
            try:
                self._delegate(job)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._discard_process()
            finally:
                job.on_cancel = None

    def _delegate(self, job: Job[Any]) -> None:
        self.process = self.process or _start_process()
        assert self.process.stdin and self.process.stdout
        job.on_cancel = self._kill
        _send(self.process.stdin, job.work)
        while not job.done:
            job.receive(*pickle.load(self.process.stdout))

    def _kill(self) -> None:
        if process := self.process:
            process.kill()

    def _discard_process(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start_process() -> subprocess.Popen[bytes]:
    return start_module(__name__)


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _perform(work: Work[Any], report: Callable[[str, Any], None], stop: Callable[[], bool] = lambda: False) -> None:
    try:
        result = work()
        if inspect.isgenerator(result):
            try:
                while not stop():
                    report("progress", next(result))
                return
            except StopIteration as finished:
                result = finished.value
    except BotError as error:  # The player's to mend, and no fault of the program's.
        report("failure", error)
    except Exception:
        report("failure", traceback.format_exc())
    else:
        report("result", result)


def finished(work: Generator[P, None, T], on_progress: Callable[[P], object] = lambda _progress: None) -> T:
    """The result of work that yields its progress, done here and now."""
    try:
        while True:
            on_progress(next(work))
    except StopIteration as end:
        return cast(T, end.value)


def perform_now(job: Job[Any]) -> None:
    """In this process, for callers with no frames to draw."""
    _perform(job.work, job.receive)


def _listen(requests: IO[bytes], works: SimpleQueue[Work[Any]]) -> None:
    """Ends the process, even in mid-thought, once the pipe closes. The system closes it however the window ends."""
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                works.put(pickle.load(requests))
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window, which then closes this.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # A stray print must not corrupt an answer.
    # On Windows, loading a library such as numpy hangs while a thread waits on standard input itself.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    works: SimpleQueue[Work[Any]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, works), daemon=True).start()
    with suppress(OSError):
        while True:
            _perform(works.get(), lambda kind, value: _send(answers, (kind, value)))
    os._exit(0)  # The window has gone; flushing to it would only print an error.


if __name__ == "__main__":
    _main()
