"""Games won by Laser Chess's `hard` and `expert` on the same random levels, where the squad is badly outnumbered."""

import time
from statistics import median

from boardgames.engine.reading.board import Board
from boardgames.engine.rng import Rng
from boardgames.engine.simulation import interval
from boardgames.games.laser_chess.editor.armies import deploy, muster
from boardgames.games.laser_chess.level import GRID
from tests.support.matches import match_of
from tools.benchmarks.figure import Figure

SEEDS = range(101, 127)


def outnumbered(seed):
    """Four pieces against 16 to 18."""
    rng, letters = Rng(seed, "outnumbered"), ["."] * 64
    deploy(muster(4, 2, 14 + seed % 3, rng), letters, GRID, rng)
    return {"game": "laser-chess", "board": list(Board(GRID, "".join(letters)).rows())}


def is_won(bot, seed, seconds):
    match = match_of(outnumbered(seed), players=[bot, "classic"], seed=seed)
    while seat := match.to_move:
        start = time.process_time()
        match.play_plan(match.question().answer())
        seconds += [time.process_time() - start] * (seat == 1)
    return match.outcome.winners == (1,)


def figures():
    won = {}
    for bot in ("normal", "hard", "expert"):
        seconds = []
        won[bot] = {seed for seed in SEEDS if is_won(bot, seed, seconds)}
        low, high = interval(len(won[bot]), len(SEEDS))
        yield Figure(f"Laser Chess: {bot} wins ({low:.0%} to {high:.0%})", len(won[bot]), f"of {len(SEEDS)}")
        yield Figure(f"Laser Chess: {bot}'s median turn", median(seconds), "s")
    for bot, other in (("expert", "hard"), ("hard", "expert")):
        yield Figure(f"Laser Chess: levels that {bot} wins and {other} does not", len(won[bot] - won[other]), "")
