"""Every bot of The High Ground, by name. Each plans one activation, or one pick of the draft."""

from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search.tree import Tree, best_plan
from boardgames.games.high_ground.bots.evaluation import Evaluator
from boardgames.games.high_ground.bots.search import Tactics
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position

_HARD_TRIALS: Final = 20
_HOPELESS: Final = 0.015
"""As good as lost within the round."""


def easy(rules: HighGround, state: Position, rng: Rng) -> list[Move]:
    """Takes what looks best, as if the map were flat."""
    evaluator = Evaluator(rules, state, rng, sees_height=False)
    return evaluator.plan(state, evaluator.best(state))


def normal(rules: HighGround, state: Position, rng: Rng) -> list[Move]:
    evaluator = Evaluator(rules, state, rng)
    return evaluator.plan(state, evaluator.best(state))


def hard(rules: HighGround, state: Position, rng: Rng, budget: int = 50_000) -> list[Move]:
    """A short search. If what that finds would lose, it looks further."""
    model = Tactics(rules, state, rng)
    tree = Tree(model).grow(budget, until_decided=True, most_trials=_HARD_TRIALS)
    if tree.verdicts()[0].chance < _HOPELESS and not model.budget.spent:
        return max(tree.grow(model.budget.left).verdicts(), key=lambda verdict: verdict.chance).moves
    return tree.best()


def expert(rules: HighGround, state: Position, rng: Rng, budget: int = 400_000) -> list[Move]:
    return best_plan(Tactics(rules, state, rng), budget)


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard, "expert": expert}
