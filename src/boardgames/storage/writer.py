"""Writes files on a thread of its own, so that a slow disk seldom holds up a frame, and a failing one loses nothing."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import Final

_ONE_ACTION: Final = 0.05
"""Seconds. Writes this close together come from one drop or key, as the steps of a walk do."""
_LONGEST_STALL: Final = 2
RETRY_AFTER = 2.0

Write = Callable[[], None]


class Writer:
    """A write that fails is kept, and tried again every few seconds and at each `flush`."""

    def __init__(self) -> None:
        self.notices: deque[str] = deque()
        """What the player should be told about their files. The window shows and removes them."""
        self.cause = ""
        """Why the last failed write failed."""
        self._waiting: dict[Hashable, Write] = {}
        self._failed: dict[Hashable, Write] = {}
        self._lock = threading.RLock()
        self._thread: threading.Thread | None = None
        self._timer: threading.Timer | None = None
        self._busy_since = 0.0

    @property
    def failing(self) -> bool:
        """Whether anything has failed to reach the disk, and is still not there."""
        return bool(self._failed)

    def submit(self, key: Hashable, write: Write) -> None:
        """An earlier write under the same key, waiting or failed, is out of date, and is dropped."""
        with self._lock:
            self._waiting[key] = write
            if key in self._failed:
                self._failed[key] = write
            if self._thread is None:
                # Not a daemon: Python waits for it on the way out, even after a crash.
                self._thread = threading.Thread(target=self._drain, name="writer", daemon=False)
                self._busy_since = time.monotonic()
                self._thread.start()

    def drop(self, key: Hashable) -> None:
        """For a failed write that is no longer wanted."""
        with self._lock:
            self._waiting.pop(key, None)
            self._failed.pop(key, None)

    def catch_up(self) -> None:
        """Waits for the writes of earlier actions, so that unsaved ones cannot pile up behind a slow disk."""
        if (thread := self._thread) and not self.failing and time.monotonic() - self._busy_since > _ONE_ACTION:
            thread.join(_LONGEST_STALL)

    def flush(self) -> None:
        """Returns once everything has been written, or has failed once more."""
        self._wait()
        self._retry()
        self._wait()

    def close(self) -> None:
        """The last try. Leaves a notice if something is lost."""
        self.flush()
        with self._lock:
            if self._failed:
                self.notices.append(f"The latest changes could not be saved: {self.cause}.")
            self._failed.clear()

    def _wait(self) -> None:
        with self._lock:
            thread = self._thread
        if thread:
            thread.join()

    def _retry(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            self._timer = None
            for key, write in self._failed.items():
                self.submit(key, write)

    def _drain(self) -> None:
        while due := self._next():
            key, write = due
            try:
                write()
            except Exception as error:  # Whatever it was, the game and the later writes must go on.
                self._keep(key, write, error)
            else:
                with self._lock:
                    if self._failed.pop(key, None) and not self._failed:
                        self.notices.append("Saving works again, and nothing was lost.")

    def _keep(self, key: Hashable, write: Write, error: Exception) -> None:
        with self._lock:
            self.cause = getattr(error, "strerror", None) or str(error) or repr(error)
            if not self._failed:
                self.notices.append(f"Cannot save: {self.cause}. You can play on; it will be saved as soon as it can.")
            self._failed[key] = self._waiting.get(key, write)

    def _next(self) -> tuple[Hashable, Write] | None:
        with self._lock:
            if self._waiting:
                key = next(iter(self._waiting))
                return key, self._waiting.pop(key)
            self._thread = None
            if self._failed and self._timer is None:
                self._timer = threading.Timer(RETRY_AFTER, self._retry)
                self._timer.daemon = True
                self._timer.start()
            return None
