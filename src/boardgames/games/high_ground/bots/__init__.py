"""Every bot of The High Ground, by name. Each plans one activation, or one pick of the draft."""

from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.high_ground.bots.evaluation import Evaluator
from boardgames.games.high_ground.bots.search import Lookahead
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position


def easy(rules: HighGround, state: Position, rng: Rng) -> list[Move]:
    """Takes what looks best, as if the map were flat."""
    evaluator = Evaluator(rules, state, rng, sees_height=False)
    return evaluator.plan(state, evaluator.best(state))


def normal(rules: HighGround, state: Position, rng: Rng) -> list[Move]:
    evaluator = Evaluator(rules, state, rng)
    return evaluator.plan(state, evaluator.best(state))


def hard(rules: HighGround, state: Position, rng: Rng, budget: int = 50_000) -> list[Move]:
    evaluator = Evaluator(rules, state, rng)
    return evaluator.plan(state, Lookahead(evaluator, state, budget).best())


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard}
