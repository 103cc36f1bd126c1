"""Writes files on a thread of its own, so that a slow disk seldom holds up a frame."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import Final

_ONE_ACTION: Final = 0.05
"""Seconds. Writes this close together come from one drop or key, as the steps of a walk do."""
_LONGEST_STALL: Final = 2


class Writer:
    def __init__(self) -> None:
        self.notices: deque[str] = deque()
        """What the player should be told about their files. The window shows and removes them."""
        self.failing = False
        """Whether the last write failed."""
        self._waiting: dict[Hashable, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._busy_since = 0.0

    def submit(self, key: Hashable, write: Callable[[], None]) -> None:
        """A write that is still waiting under the same key is out of date, and is dropped."""
        with self._lock:
            self._waiting[key] = write
            if self._thread is None:
                # Not a daemon: Python waits for it on the way out, even after a crash.
                self._thread = threading.Thread(target=self._drain, name="writer")
                self._busy_since = time.monotonic()
                self._thread.start()

    def catch_up(self) -> None:
        """Waits for the writes of earlier actions, so that unsaved ones cannot pile up behind a slow disk."""
        if (thread := self._thread) and time.monotonic() - self._busy_since > _ONE_ACTION:
            thread.join(_LONGEST_STALL)

    def flush(self) -> None:
        while thread := self._thread:
            thread.join()

    def _drain(self) -> None:
        while write := self._next():
            try:
                write()
            except Exception as error:  # Whatever it was, the game and the later writes must go on.
                if not self.failing:
                    cause = getattr(error, "strerror", None) or repr(error)
                    self.notices.append(f"Cannot save: {cause}. You can play on, but progress is not being kept.")
                self.failing = True
            else:
                self.failing = False

    def _next(self) -> Callable[[], None] | None:
        with self._lock:
            if self._waiting:
                return self._waiting.pop(next(iter(self._waiting)))
            self._thread = None
            return None
