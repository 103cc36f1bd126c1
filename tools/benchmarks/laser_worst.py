"""The slowest first turn of each Laser Chess bot and warning, over levels that are made to be slow."""

import resource
import time
from functools import partial

from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.bots import BOTS
from boardgames.games.laser_chess.bots.forecast import forecast
from boardgames.games.laser_chess.editor.warnings import warnings
from boardgames.games.laser_chess.rules import LaserChess
from tests.games.laser_chess.worst import WORST
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure


def jobs(level):
    rules = LaserChess(level, 2)
    start = passed = rules.start()
    while rules.to_move(passed) == 1:
        passed = rules.apply(passed, "end")[0]
    yield "check", lambda: list(warnings(level))
    for bot in ("classic", "cunning", "easy", "normal", "hard", "expert"):
        yield bot, partial(BOTS[bot], rules, passed if bot in ("classic", "cunning") else start, Rng(1))
    yield "Danger", partial(forecast, rules, start)


def figures():
    slowest = {}
    for name, level in WORST.items():
        for job, work in jobs(level_of(level)):
            start = time.process_time()
            work()
            slowest[job] = max(slowest.get(job, (0, "")), (time.process_time() - start, name))
    for job, (seconds, name) in slowest.items():
        yield Figure(f"Laser Chess: {job} at its slowest, on {name}", seconds, "s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield Figure("Laser Chess: memory, after all of those", peak, "MB", at_most=300)
