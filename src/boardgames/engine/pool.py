"""Shares numbered pieces of work between processes, none of which outlives the one that asked."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from boardgames.engine.errors import UserError

T = TypeVar("T")

_LARGEST_BATCH = 16
_BATCHES_AHEAD = 16
"""For each process. Handing out a billion games at once would fill the memory."""
_MOST_ON_WINDOWS = 61
_work: Callable[[int], object]
"""In a worker. It comes once, so that whatever it remembers serves every batch."""


def in_processes(work: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """Gives `work(0)`, `work(1)` and so on, in order. `work` must pickle."""
    jobs = min(jobs, count, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    size = max(1, min(_LARGEST_BATCH, count // (jobs * 32)))
    waiting: deque[Future[list[T]]] = deque()
    try:
        with _pool(work, jobs) as pool:
            for start in range(0, count, size):
                with _ctrl_c_held():
                    waiting.append(pool.submit(_batch, range(count)[start : start + size]))
                if len(waiting) > jobs * _BATCHES_AHEAD:
                    yield from _result(waiting.popleft())
            while waiting:
                yield from _result(waiting.popleft())
    except BrokenProcessPool:
        raise UserError("a worker process died, perhaps for lack of memory; try again with fewer --jobs") from None
    except OSError as error:
        raise UserError(f"cannot run {jobs} worker processes: {error.strerror or error}; try fewer --jobs") from None


@contextmanager
def _pool(work: Callable[[int], object], jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Workers live while this process holds a pipe open. The system closes it however the process ends."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    # `held_end` closes first, or the pool would wait for work that nobody wants.
    with lifeline, ProcessPoolExecutor(jobs, context, _start_worker, (work, lifeline)) as pool, held_end:
        yield pool


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl+C cannot make it print a traceback while it imports."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _result(future: Future[T]) -> T:
    while not future.done():
        wait([future], timeout=0.2)  # On Windows, Ctrl+C cannot interrupt a wait.
    return future.result()


def _start_worker(work: Callable[[int], object], lifeline: Any) -> None:
    global _work
    _work = work

    def leave_when_it_closes() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent reports it, once.
    threading.Thread(target=leave_when_it_closes, daemon=True).start()


def _batch(numbers: range) -> list[Any]:
    return [_work(number) for number in numbers]
