"""What lag costs in each minigame: a `normal` bot's mean score as a guest, against the same bot's inside the host.

The guest has a 100 ms round trip, with each message up to 20 ms early or late, and sees only its own screen. Both
play the same deals against a `normal` bot on the host. The clock is simulated, so every run gives the same figures.
"""

from statistics import mean

from tests.support.lag import Table, on_the_host, points
from tools.benchmarks.figure import Figure

GAMES = {"sumo": 40, "dash": 40, "stare": 10, "lockpick": 10, "hockey": 80, "barrels": 80, "bats": 30, "runes": 10}
"""More where luck counts for more."""


def scores(name, seed):
    seat = 1 + seed % 2
    table = Table(name, ["human" if one == seat else "normal" for one in (1, 2)], seed)
    return points(name, table.play_out(), seat), points(name, on_the_host(name, 2, seed), seat)


def figures():
    for name, count in GAMES.items():
        guest, host = map(mean, zip(*(scores(name, seed) for seed in range(count)), strict=True))
        yield Figure(f"{name}: a guest's score at 100 ms, {count} games", guest, "", host, at_most=1.15, at_least=0.85)
