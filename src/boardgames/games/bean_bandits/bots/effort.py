"""How much one decision may take. A dungeon of portals or springboards has far more ways than can be searched."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from boardgames.engine.search.budget import Budget

T = TypeVar("T")

HORIZON: Final = 12
"""The most steps that a search looks ahead, however large the die."""
_TRIES: Final = ((HORIZON, 1_300_000), (3, 200_000))
"""Each with its work, counted in doors passed by a search for distances."""
ROOM: Final = 30
"""The work of judging one more room."""


class OutOfWork(Exception):
    pass


class Effort(Budget):
    def __init__(self, horizon: int, work: int) -> None:
        super().__init__(work)
        self.horizon = horizon

    def charge(self, work: int = 1) -> None:
        super().charge(work)
        if self.spent:
            raise OutOfWork


def within_budget(think: Callable[[Effort], T], otherwise: Callable[[], T]) -> T:
    """Looks as far ahead as the work allows."""
    for horizon, work in _TRIES:
        with suppress(OutOfWork):
            return think(Effort(horizon, work))
    return otherwise()
