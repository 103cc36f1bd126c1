"""How much faster `simulate` is on two processes."""

import subprocess
import sys
import time
from statistics import median

from tools.benchmarks.figure import Figure

SERIES = (
    ("laser-chess/medium", "normal,classic", 240, 3),
    ("laser-chess/thin-ice", "normal,classic", 100, 3),
    ("wiz-duels/spellbound", "hard,normal", 100, 3),
    ("bean-bandits/party", "normal,normal,normal,normal", 200, 3),
)
"""A level, its players, enough games for about eight seconds on one process, and how often to run them."""


def games_a_second(level, players, games, jobs):
    command = f"-m boardgames simulate {level} --players {players} --games {games} --seed 1 --jobs {jobs}"
    start = time.perf_counter()
    subprocess.run([sys.executable, *command.split()], check=True, capture_output=True)
    return games / (time.perf_counter() - start)


def figures():
    for level, players, games, count in SERIES:
        runs = [[games_a_second(level, players, games, jobs) for jobs in (1, 2)] for _ in range(count)]
        one, two = map(median, zip(*runs, strict=True))
        yield Figure(f"simulate --jobs 2, {level}", two, "games/s", one, at_least=1.7)
