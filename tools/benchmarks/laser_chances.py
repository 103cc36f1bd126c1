"""How well Laser Chess's chance of winning foretells `normal`'s results. As a script, it fits the weights afresh."""

import numpy as np

from boardgames.engine.rng import Rng
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.bots.model import LaserModel
from boardgames.games.laser_chess.bots.search import Planner
from boardgames.games.laser_chess.rules import LaserChess
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure


def samples(seeds):
    """Each turn's model and position, and whether that game was won."""
    for stem in GAME.levels:
        rules = LaserChess(level_of(f"laser-chess/{stem}"), 2)
        for seed in seeds if stem != "tutorial" else ():
            *states, end = (lines[0].state for lines in Planner(rules, Rng(seed, stem)).turns(rules.start()))
            model = LaserModel(rules, rules.start(), Rng(seed))
            yield from ((model, state, end.outcome.winners == (1,)) for state in states[:15])


def figures():
    rows = [(model.at_a_glance(state)[0], is_won) for model, state, is_won in samples(range(101, 105))]
    for low, high in ((0, 0.25), (0.25, 0.5), (0.5, 0.75), (0.75, 1)):
        wins = [is_won for chance, is_won in rows if low < chance <= high]
        yield Figure(
            f"Laser Chess: won, of {len(wins)} positions rated {low:.0%} to {high:.0%}", 100 * np.mean(wins), "%"
        )


if __name__ == "__main__":
    signs, wins = map(np.array, zip(*((m.signs(state), is_won) for m, state, is_won in samples(range(6))), strict=True))
    weights = np.zeros(signs.shape[1])
    for _ in range(20_000):
        lead = signs @ weights
        chance, slope = 0.5 + lead / (2 * np.sqrt(1 + lead**2)), 0.5 * (1 + lead**2) ** -1.5
        weights += 0.3 * signs.T @ ((wins - chance) / (chance * (1 - chance)) * slope) / len(wins)
    print(weights.round(2))
