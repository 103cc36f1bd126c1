"""Bots for any game: a Monte Carlo tree search, which needs nothing but the rules."""

from functools import partial
from math import sqrt
from typing import Any, Final

from boardgames.engine.bots import Bot, best, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat

_LONGEST_PLAYOUT: Final = 300
"""Moves. A game that is still going then counts as drawn."""
_CURIOSITY: Final = 0.35


class _Node:
    def __init__(self, state: Any, mover: Seat) -> None:
        self.state = state
        self.mover = mover
        """Whose move led here. `score` is theirs."""
        self.score = 0.0
        self.visits = 0
        self.children: dict[Move, _Node] = {}


class _Search:
    def __init__(self, rules: Rules[Any], rng: Rng) -> None:
        self._rules, self._rng = rules, rng
        self.positions = 0

    def explore(self, root: _Node) -> None:
        """Goes down to a position not yet tried, plays on from it at random, and credits the way there."""
        path = [root]
        while (path[-1].visits or path[-1] is root) and (seat := self._rules.to_move(path[-1].state)) is not None:
            path.append(self._after_chance(path[-1]) if seat == CHANCE else self._most_promising(path[-1], seat))
        self.positions += len(path)
        winners = self._play_out(path[-1].state)
        for node in path:
            node.visits += 1
            node.score += (node.mover in winners) / len(winners) if winners else 1 / max(2, self._rules.seats)

    def _after_chance(self, node: _Node) -> _Node:
        """Each result is met as often as it is rolled, so that scores average over the true odds."""
        move = self._rules.roll(node.state, self._rng)
        if move not in node.children:
            node.children[move] = _Node(self._after(node.state, move), CHANCE)
        return node.children[move]

    def _most_promising(self, node: _Node, seat: Seat) -> _Node:
        if not node.children:
            for move in self._rng.shuffled(self._rules.legal_moves(node.state)):
                child = node.children[move] = _Node(self._after(node.state, move), seat)
                if self._winners(child.state) == (seat,):  # Nobody passes up a win.
                    node.children = {move: child}
                    break
        # A square root, unlike the usual logarithm, comes out the same on every machine.
        bonus = _CURIOSITY * sqrt(node.visits)
        return max(node.children.values(), key=lambda child: (child.score + 1 + bonus) / (child.visits + 1))

    def _play_out(self, state: Any) -> tuple[Seat, ...]:
        rules, rng = self._rules, self._rng
        for _ in range(_LONGEST_PLAYOUT):
            if (seat := rules.to_move(state)) is not None:
                move = rules.roll(state, rng) if seat == CHANCE else rng.choice(rules.legal_moves(state))
                state = self._after(state, move)
            elif rules.outcome(state):
                break
            else:  # A secret decides what follows, and is made up afresh for each playout.
                state = rules.guess(state, rng)
        return self._winners(state)

    def _after(self, state: Any, move: Move) -> Any:
        self.positions += 1
        return self._rules.foresee(state, move)

    def _winners(self, state: Any) -> tuple[Seat, ...]:
        return outcome.winners if (outcome := self._rules.outcome(state)) else ()


def tree_search(rules: Rules[Any], view: Any, rng: Rng, positions: int) -> list[Move]:
    search, root = _Search(rules, rng), _Node(view, CHANCE)
    while not root.children or (search.positions < positions and len(root.children) > 1):
        search.explore(root)
    return [best(root.children, lambda move: (root.children[move].visits, root.children[move].score), rng)]


BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": partial(tree_search, positions=1_000),
    "normal": partial(tree_search, positions=8_000),
    "hard": partial(tree_search, positions=50_000),
}
