"""How much faster `simulate` is on two processes."""

import subprocess
import sys
import time

from tools.benchmarks.figure import Figure

GAMES = 400
COMMAND = f"-m boardgames simulate laser-chess/medium --players normal,classic --games {GAMES} --seed 1 --jobs"


def games_a_second(jobs):
    start = time.perf_counter()
    subprocess.run([sys.executable, *COMMAND.split(), str(jobs)], check=True, capture_output=True)
    return GAMES / (time.perf_counter() - start)


def figures():
    yield Figure("simulate --jobs 2", games_a_second(2), "games/s", games_a_second(1), at_least=1.7)
