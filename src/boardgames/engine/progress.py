"""How long work says how far it has got."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[float], None]
"""Is told the share that is done. It may raise, to stop the work."""


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody is looking at."""


def reporting(items: Sequence[T], progress: Progress, every: int = 1) -> Iterator[T]:
    for index, item in enumerate(items):
        if index % every == 0:
            progress(index / len(items))
        yield item
