"""The mix of placements that no habit can beat, for columns that cost different amounts.

Attacking against the other side's defence is a zero-sum game of its own. A strategy in it is an order of the columns,
to be filled with however many dice of that colour turn up. Fictitious play solves it: each side in turn takes its
best answer to all the other's orders so far, and the orders taken are the mix.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

from boardgames.engine.rng import Rng

Order = tuple[int, ...]
"""Columns, the first to be filled first."""

CERTAIN: Final = 2**20
"""Chances are whole numbers out of this, so that every machine makes the same choices."""

_ITERATIONS: Final = 1024


class Mix(NamedTuple):
    orders: Sequence[Order]
    """All equally likely."""
    chances: Sequence[int]
    """That each column gets a die."""


def attack_values(damage: Sequence[int], defended: Sequence[int]) -> list[int]:
    """What an attack die is worth in each column, given the chance that each is defended."""
    return [cost * (CERTAIN - chance) for cost, chance in zip(damage, defended, strict=True)]


def defence_values(damage: Sequence[int], attacked: Sequence[int]) -> list[int]:
    return [cost * chance for cost, chance in zip(damage, attacked, strict=True)]


def best_first(values: Sequence[int], columns: Sequence[int]) -> Order:
    """Ties keep the order of `columns`."""
    return tuple(sorted(columns, key=lambda column: -values[column]))


@lru_cache(maxsize=16)
def reaches(width: int, dice: int) -> list[int]:
    """The chance of rolling enough dice of one colour to reach each place in an order."""
    return [CERTAIN * sum(comb(dice, count) for count in range(place + 1, dice + 1)) >> dice for place in range(width)]


@lru_cache(maxsize=16)
def balanced_mixes(damage: tuple[int, ...], dice: int) -> tuple[Mix, Mix]:
    """For attack and for defence."""
    columns = range(len(damage))
    reach = reaches(len(damage), dice)
    attack, defence = _Tally(reach), _Tally(reach)
    for _ in range(_ITERATIONS):
        attack.add(best_first(attack_values(damage, defence.chances()), columns))
        defence.add(best_first(defence_values(damage, attack.chances()), columns))
    return Mix(attack.orders, attack.chances()), Mix(defence.orders, defence.chances())


def draw_order(mix: Mix, damage: Sequence[int], rng: Rng) -> Order:
    """Columns of equal cost change places at random, so a board of equal columns is played exactly uniformly."""
    shuffled = rng.shuffled(range(len(damage)))
    alike = {cost: iter([column for column in shuffled if damage[column] == cost]) for cost in damage}
    return tuple(next(alike[damage[column]]) for column in rng.choice(mix.orders))


class _Tally:
    def __init__(self, reach: Sequence[int]) -> None:
        self.orders: list[Order] = []
        self._reach = reach
        self._totals = [0] * len(reach)

    def add(self, order: Order) -> None:
        self.orders.append(order)
        for column, chance in zip(order, self._reach, strict=True):
            self._totals[column] += chance

    def chances(self) -> list[int]:
        return [total // max(1, len(self.orders)) for total in self._totals]
