"""Bots for any game: the tree search with random play-outs, which needs nothing but the rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules
from boardgames.engine.search.model import Model
from boardgames.engine.search.tree import best_plan

_LONGEST_PLAYOUT: Final = 300
"""Moves. A game that is still going then counts as drawn."""


class AnyGame(Model[Any, Move]):
    """Work is counted in positions."""

    curiosity = 0.4
    widening = 1000  # It cannot tell which moves are likely, so all are in play at once.

    def candidates(self, state: Any) -> list[Move]:
        seat, moves = self.rules.to_move(state), self.rng.shuffled(self.rules.legal_moves(state))
        for move in moves:
            if (outcome := self.rules.outcome(self.after(state, move))) and outcome.winners == (seat,):
                return [move]
        return moves

    def moves(self, state: Any, candidate: Move) -> list[Move]:
        return [candidate]

    def chances(self, state: Any) -> Sequence[float]:
        rules, rng = self.rules, self.rng
        for _ in range(_LONGEST_PLAYOUT):
            if (seat := rules.to_move(state)) is not None:
                move = rules.roll(state, rng) if seat == CHANCE else rng.choice(rules.legal_moves(state))
                state = rules.foresee(state, move)
            elif rules.outcome(state):
                break
            else:
                state = rules.guess(state, rng)
            self.budget.charge()
        return self.result(state) or self.shares(())


def tree_search(rules: Rules[Any], view: Any, rng: Rng, positions: int) -> list[Move]:
    return best_plan(AnyGame(rules, view, rng), positions)


BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": partial(tree_search, positions=1_000),
    "normal": partial(tree_search, positions=8_000),
    "hard": partial(tree_search, positions=50_000),
    "expert": partial(tree_search, positions=150_000),
}
