"""How long the Laser Chess `hard` bot and the generator take, in CPU seconds."""

import time

from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.editor.generator import by_difficulty
from tests.games.laser_chess.positions import play_solution
from tests.support.matches import match_of
from tools.benchmarks.figure import Figure


def generated(seed, difficulty):
    making = by_difficulty(seed, {"difficulty": difficulty})
    while True:
        try:
            next(making)
        except StopIteration as finished:
            return finished.value.data


def slowest_turn(stem, seed):
    match, slowest = match_of(f"laser-chess/{stem}", players=["hard", "classic"], seed=seed), 0
    while match.to_move:
        start = time.process_time()
        match.play_plan(match.question().answer())
        slowest = max(slowest, time.process_time() - start)
    return slowest


def figures():
    default, *others = GAME.levels[: GAME.levels.index("tutorial")]
    for label, stems, limit in (("the default level", [default], 1), ("any other", others, 2)):
        slowest = max(slowest_turn(stem, seed) for stem in stems for seed in (1, 2))
        yield Figure(f"Laser Chess: hard's slowest turn on {label}", slowest, "s", at_most=limit)

    proven = 0
    for difficulty in ("easy", "medium", "hard"):
        slowest = 0
        for seed in range(1, 11):
            start = time.process_time()
            level = generated(seed, difficulty)
            slowest = max(slowest, time.process_time() - start)
            proven += play_solution(level, level["solution"]).outcome.winners == (1,)
        yield Figure(f"Laser Chess: slowest of 10 generated {difficulty} levels", slowest, "s", at_most=10)
    yield Figure("Laser Chess: generated levels whose solutions win", proven, "of 30", at_least=30)
