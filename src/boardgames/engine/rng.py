"""Random choices that stay the same on every machine and Python version."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeVar

T = TypeVar("T")

RngState = tuple[Any, ...]


class Rng:
    """A generator named by its keys, as in `Rng(seed, "chance", 3)`.

    Python promises a stable sequence only for `Random.random`, so every choice is built on that.
    """

    def __init__(self, *keys: int | str) -> None:
        self._source = random.Random("/".join(map(str, keys)))
        self.random = self._source.random

    @classmethod
    def one_way(cls, *keys: int | str) -> Self:
        """For code that is not ours. An ordinary generator's state can be worked back to its keys."""
        from hashlib import sha256

        return cls(sha256("/".join(map(str, keys)).encode()).hexdigest())

    @classmethod
    def resumed(cls, state: RngState) -> Self:
        rng = cls()
        rng._source.setstate(state)
        return rng

    def state(self) -> RngState:
        return self._source.getstate()

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def gauss(self, sigma: float) -> float:
        radius = math.sqrt(-2 * math.log(1 - self.random()))
        return sigma * radius * math.cos(math.tau * self.random())

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def choices(self, items: Sequence[T], count: int) -> list[T]:
        """So many of `choice`, one after another."""
        draw, size = self.random, len(items)
        return [items[int(draw() * size)] for _ in range(count)]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        """Weights are whole numbers, so that no rounding can tip a choice."""
        remaining = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            remaining -= weight
            if remaining < 0:
                return item
        raise ValueError("no item has any weight")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())


def secret_seed() -> int:
    """For a game with guests, who could find a `fresh_seed` by trying each against the rolls that they have seen."""
    from secrets import randbits

    return 1 << 128 | randbits(128)


def fresh_seed() -> int:
    return random.SystemRandom().randrange(1_000_000_000)
