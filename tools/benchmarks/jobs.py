"""How much faster `simulate` is on two processes."""

import subprocess
import sys
import time
from statistics import median

from tools.benchmarks.figure import Figure

GAMES = 400
RUNS = 5
COMMAND = f"-m boardgames simulate laser-chess/medium --players normal,classic --games {GAMES} --seed 1 --jobs"


def games_a_second(jobs):
    start = time.perf_counter()
    subprocess.run([sys.executable, *COMMAND.split(), str(jobs)], check=True, capture_output=True)
    return GAMES / (time.perf_counter() - start)


def figures():
    runs = [[games_a_second(jobs) for jobs in (1, 2)] for _ in range(RUNS)]
    one, two = map(median, zip(*runs, strict=True))
    yield Figure("simulate --jobs 2", two, "games/s", one, at_least=1.7)
