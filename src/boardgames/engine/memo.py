"""A table that fills itself in."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """For a search's inner loop, where even a cached function's call is too slow."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


class Recent(Memo[K, V]):
    """For values that are too many or too large to keep them all. When it is full, it starts afresh."""

    def __init__(self, make: Callable[[K], V], most: int) -> None:
        super().__init__(make)
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        return super().__missing__(key)
