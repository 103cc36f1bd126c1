"""A beam search, which builds a turn of many parts one part at a time. Its lines make good candidates for a tree."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from boardgames.engine.bots import best_few
from boardgames.engine.rng import Rng
from boardgames.engine.search.budget import Budget

L = TypeVar("L")
"""A line: some moves, and whatever the game keeps with them."""


@dataclass(frozen=True)
class Beam(Generic[L]):
    longer: Callable[[L], Iterable[L]]
    """The lines that are one part longer. It charges the budget for them."""
    score: Callable[[L], Any]
    same: Callable[[L], Hashable]
    """Equal for lines that come to the same thing, of which only one is scored."""
    width: int
    rng: Rng
    budget: Budget | None = None

    def step(self, lines: Iterable[L]) -> list[L]:
        """The best of those one part longer, best first. Once the budget is spent, only the first line grows."""
        found: list[L] = []
        for line in lines:
            found += self.longer(line)
            if self.budget and self.budget.spent:
                break
        return best_few(found, self.score, self.rng, self.width, self.same)

    def steps(self, start: L) -> Iterator[list[L]]:
        """The beam after each step, until no line can grow."""
        lines = [start]
        while lines := self.step(lines):
            yield lines

    def ranked(self, start: L, depth: int) -> list[L]:
        """Every line that was in the beam within so many steps, and `start`: best first, and shorter among equals."""
        lines = [start]
        for _, beam in zip(range(depth), self.steps(start), strict=False):
            lines += beam
        return sorted(lines, key=self.score, reverse=True)
