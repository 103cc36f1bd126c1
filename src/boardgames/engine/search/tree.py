"""A Monte Carlo tree search that widens: a position's later candidates come into play as its trials grow.

With dozens of candidates and hundreds of trials, trying each once would leave nothing for looking deeper.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from sys import maxsize
from typing import Any, Final, Generic, NamedTuple

from boardgames.engine.rules import CHANCE, Move, Seat
from boardgames.engine.search.arithmetic import logarithm
from boardgames.engine.search.model import C, Model
from boardgames.engine.turns import S

_NO_MORE: Final[Iterator[Any]] = iter(())


class Verdict(NamedTuple):
    moves: list[Move]
    chance: float
    """Of winning, for the seat that makes them."""
    trials: int


class _Node:
    __slots__ = ("candidate", "children", "mover", "score", "state", "trials", "untried")

    def __init__(self, state: Any, mover: Seat, candidate: Any = None) -> None:
        self.state = state
        self.mover = mover
        """Whose candidate led here. `score` is theirs."""
        self.candidate = candidate
        self.score = 0.0
        self.trials = 0
        self.children: dict[Hashable, _Node] = {}
        self.untried: Iterator[Any] | None = None


class Tree(Generic[S, C]):
    """Grows from the model's view, or from another `state`."""

    def __init__(self, model: Model[S, C], state: S | None = None) -> None:
        self._model = model
        self._root = _Node(model.view if state is None else state, CHANCE)
        self._totals = [0.0] * model.rules.seats

    def grow(self, work: int, *, until_decided: bool = False, most_trials: int = maxsize) -> "Tree[S, C]":
        """Makes at least one trial. With `until_decided`, it stops once the rest could hardly change `best`."""
        budget, trials = self._model.budget, 0
        budget.left = work
        while not trials or (trials < most_trials and not budget.spent):
            self._try()
            trials += 1
            trials_left = min(most_trials - trials, trials * budget.left // (work - budget.left))
            if until_decided and self._is_decided(trials_left):
                break
        return self

    def best(self) -> list[Move]:
        return self._verdict(self._ranked()[0]).moves

    def verdicts(self) -> list[Verdict]:
        """The candidates that were tried, best first. One with few trials is only roughly known: see `weigh`."""
        return [self._verdict(child) for child in self._ranked()]

    def chances(self) -> list[float]:
        """Each seat's, over all trials."""
        return [total / self._root.trials for total in self._totals]

    def _ranked(self) -> list[_Node]:
        return sorted(self._root.children.values(), key=lambda child: (child.trials, child.score), reverse=True)

    def _verdict(self, child: _Node) -> Verdict:
        return Verdict(self._model.moves(self._root.state, child.candidate), child.score / child.trials, child.trials)

    def _is_decided(self, trials_left: int) -> bool:
        first, second, *_ = *sorted((child.trials for child in self._root.children.values()), reverse=True), 0, 0
        return first - second > trials_left or (not second and self._root.untried is _NO_MORE)

    def _try(self) -> None:
        """Goes down to a position that has had no trial, has the model judge it, and credits the way there."""
        model, node = self._model, self._root
        path = [node]
        while (node.trials or node is self._root) and (seat := model.to_move(node.state)) is not None:
            node = self._after_chance(node) if seat == CHANCE else self._most_promising(node, seat)
            path.append(node)
        model.budget.charge(len(path))
        chances = model.trial(node.state)
        for node in path:
            node.trials += 1
            if node.mover != CHANCE:
                node.score += chances[node.mover - 1]
        self._totals = [total + chance for total, chance in zip(self._totals, chances, strict=True)]

    def _after_chance(self, node: _Node) -> _Node:
        """Each result is met as often as it is rolled, so that scores average over the true odds."""
        result = self._model.roll(node.state)
        if result not in node.children:
            node.children[result] = _Node(self._model.after_roll(node.state, result), CHANCE)
        return node.children[result]

    def _most_promising(self, node: _Node, seat: Seat) -> _Node:
        model = self._model
        if node.untried is None:
            node.untried = iter(model.candidates(node.state))
        if len(node.children) <= model.widening * sqrt(node.trials):
            for candidate in islice(node.untried, 1):
                child = _Node(model.after(node.state, candidate), seat, candidate)
                if (result := model.result(child.state)) and result[seat - 1] == 1:  # Nobody passes up a win.
                    node.children, node.untried = {}, _NO_MORE
                node.children[len(node.children)] = child
                return child
            node.untried = _NO_MORE
        bonus = model.curiosity * sqrt(logarithm(node.trials))
        return max(node.children.values(), key=lambda child: child.score / child.trials + bonus / sqrt(child.trials))


def best_plan(model: Model[S, C], work: int) -> list[Move]:
    """A bot's whole decision."""
    return Tree(model).grow(work, until_decided=True).best()


def weigh(model: Model[S, C], plans: Iterable[Sequence[Move]], work: int) -> list[float]:
    """The chance that each plan leaves the seat to move. They need not be candidates, and each gets all the `work`."""
    seat = model.rules.to_move(model.view)
    assert seat, "only a player's moves can be weighed"
    return [Tree(model, model.after_moves(model.view, plan)).grow(work).chances()[seat - 1] for plan in plans]
