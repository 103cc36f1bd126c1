"""What a game tells the tree search."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Rules, Seat
from boardgames.engine.search.budget import Budget
from boardgames.engine.turns import S

C = TypeVar("C")
"""A candidate: a move, a plan for a whole turn, or anything else that `moves` can spell out."""


class Model(ABC, Generic[S, C]):
    """A game as one seat sees it, for one decision. It is given that seat's view, and so can use no secret.

    The search charges the budget 1 for each position that it passes. Charge it for all else that takes time.
    """

    curiosity = 0.15
    """UCT's constant: how far a candidate's few trials make up for its poor results."""
    widening = 1.0
    """A position that has had n trials has this times the root of n candidates in play."""

    def __init__(self, rules: Rules[S], view: S, rng: Rng) -> None:
        self.rules = rules
        self.view = view
        self.rng = rng
        self.budget = Budget()

    @abstractmethod
    def candidates(self, state: S) -> Iterable[C]:
        """At least one, for the seat to move, likeliest first. A generator is run only as far as it is needed."""

    @abstractmethod
    def moves(self, state: S, candidate: C) -> list[Move]:
        """Never past a chance move or the turn's end."""

    @abstractmethod
    def chances(self, state: S) -> Sequence[float]:
        """Each seat's chance of winning a game that is not over, from seat 1 on. It may play on to find out."""

    def after(self, state: S, candidate: C) -> S:
        return self.after_moves(state, self.moves(state, candidate))

    def after_moves(self, state: S, moves: Iterable[Move]) -> S:
        for move in moves:
            self.budget.charge()
            state = self.rules.foresee(state, move)
        return state

    def to_move(self, state: S) -> Seat | None:
        """None also where the tree should grow no deeper."""
        return self.rules.to_move(state)

    def roll(self, state: S) -> Hashable:
        """What chance does, at its true odds. Trials with equal results share what they learn."""
        return self.rules.roll(state, self.rng)

    def after_roll(self, state: S, result: Hashable) -> S:
        return self.after_moves(state, [str(result)])

    def result(self, state: S) -> Sequence[float] | None:
        """Each seat's share of the win, if the game is over."""
        if (outcome := self.rules.outcome(state)) is None:
            return None
        return self.shares(outcome.winners)

    def shares(self, winners: Sequence[Seat]) -> list[float]:
        seats = range(1, self.rules.seats + 1)
        return [(seat in winners) / len(winners) if winners else 1 / max(2, len(seats)) for seat in seats]

    def trial(self, state: S) -> Sequence[float]:
        """What a leaf of the tree is worth this time. A secret is made up afresh, so no choice can lean on it."""
        while self.rules.to_move(state) is None and self.rules.outcome(state) is None:
            self.budget.charge()
            state = self.rules.guess(state, self.rng)
        return self.result(state) or self.chances(state)
