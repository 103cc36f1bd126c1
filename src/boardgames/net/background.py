"""For the few things that must wait or take long: finding a machine, and packing or unpacking a level."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Background(Generic[T]):
    """Unlike an executor's thread, this one does not keep the program from ending."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.future: Future[T] = Future()
        self.result = self.future.result
        threading.Thread(target=self._perform, args=[work], name="network", daemon=True).start()

    @property
    def done(self) -> bool:
        return self.future.done()

    def _perform(self, work: Callable[[], T]) -> None:
        try:
            self.future.set_result(work())
        except Exception as error:
            self.future.set_exception(error)
