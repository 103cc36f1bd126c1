"""Finds every way to win a puzzle, and how likely a hasty player is to hit on one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from boardgames.engine.rules import Move, Rules

N = TypeVar("N")
Plan = tuple[Move, ...]
Ways = dict[frozenset[Hashable], Plan]
"""The shortest plan for each set of deeds that wins with none to spare."""


class Option(NamedTuple, Generic[N]):
    moves: Plan
    deed: Hashable
    """What sets a win with it apart from others, or None. Their order does not, nor where a piece steps aside to."""
    appeal: int
    """How much it tempts a player who does not look ahead. 1 is not at all."""
    after: N | None
    """None where it is certain that no win follows."""


class Solution(NamedTuple):
    plans: list[Plan]
    """One for each way, the shortest first."""
    luck: float
    """The chance that a player who picks each option by its appeal alone wins. 0 if the search gave up."""
    work: int

    @property
    def is_complete(self) -> bool:
        """There is a win, and no other way than these."""
        return self.luck > 0


class _GivingUp(Exception):
    def __init__(self, plans: Iterable[Plan]) -> None:
        self.plans = list(plans)


class Solver(ABC, Generic[N]):
    """For one level. A node is a position, with whatever the game finds handy beside it."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self._known: dict[Hashable, tuple[float, Ways]] = {}
        self._work = self._budget = self._most_ways = 0

    @abstractmethod
    def node(self, state: Any) -> N: ...

    @abstractmethod
    def is_won(self, node: N) -> bool: ...

    @abstractmethod
    def options(self, node: N) -> Iterable[Option[N]]:
        """They may leave out only what cannot be part of a win that has no move to spare."""

    def key(self, node: N) -> Hashable:
        """Equal for nodes from which the same plans win."""
        return node

    def solve(self, state: Any, budget: int, most_ways: int) -> Solution:
        """Gives up, with the plans in hand, on finding more than `most_ways` or on trying `budget` options."""
        self._known, self._work, self._budget, self._most_ways = {}, 0, budget, most_ways
        try:
            luck, ways = self._search(self.node(state))
            return Solution(sorted(ways.values(), key=len), luck, self._work)
        except _GivingUp as so_far:
            return Solution(sorted(so_far.plans, key=len), 0, self._work)

    def _search(self, node: N) -> tuple[float, Ways]:
        if self.is_won(node):
            return 1, {frozenset(): ()}
        if (key := self.key(node)) in self._known:
            return self._known[key]
        luck, appeals, ways = 0.0, 0, Ways()
        for moves, deed, appeal, after in self.options(node):
            self._work += 1
            appeals += appeal
            if after is not None:
                try:
                    onward_luck, onward = self._search(after)
                except _GivingUp as deeper:
                    raise _GivingUp([*ways.values(), *(moves + plan for plan in deeper.plans)]) from None
                luck += appeal * onward_luck
                for deeds, plan in onward.items():
                    _add(ways, deeds if deed is None else deeds | {deed}, moves + plan)
            if len(ways) > self._most_ways or self._work > self._budget:
                raise _GivingUp(ways.values())
        found = self._known[key] = luck / (appeals or 1), ways
        return found


def _add(ways: Ways, deeds: frozenset[Hashable], plan: Plan) -> None:
    if deeds in ways:
        ways[deeds] = min(ways[deeds], plan, key=len)
    elif not any(other < deeds for other in ways):
        for wasteful in [other for other in ways if deeds < other]:
            del ways[wasteful]
        ways[deeds] = plan
