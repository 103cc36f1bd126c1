"""Laser Chess win rates on levels that `simulate` cannot name: generated ones."""

from statistics import mean

from boardgames.engine.simulation import Series
from boardgames.games.laser_chess import GAME
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure
from tools.benchmarks.laser_chess import generated


def win_rate(level, machine, games):
    results = Series(GAME, level, ("normal", machine), seed=1).results(games)
    return 100 * mean(result.winning_seat == 1 for result in results)


def figures():
    levels = [level_of(generated(seed, "medium")) for seed in range(1, 41)]
    rates = {machine: mean(win_rate(level, machine, 10) for level in levels) for machine in ("classic", "cunning")}
    for machine, rate in rates.items():
        yield Figure(f"Laser Chess: normal beats {machine} on 40 medium levels", rate, "%")
    yield Figure("Laser Chess: cunning's lead over classic", rates["classic"] - rates["cunning"], "points", at_least=15)
