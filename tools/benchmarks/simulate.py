"""`simulate` with random bots against python-chess playing random games, each as a whole command."""

import json
import subprocess
import sys
import time
from statistics import median

from boardgames.engine.rules import CHANCE
from boardgames.engine.simulation import Series
from boardgames.games import CATALOG
from tests.support.matches import level_of
from tools.benchmarks import random_chess
from tools.benchmarks.figure import Figure

GAME_IDS = ("laser-chess", "wiz-duels", "bean-bandits")
MOVES = 60_000
RUNS = 3
SEED = 1


def games_for(series, moves):
    """How many games make that many of the players' moves; just how many they make; and how many with chance's."""
    games = own = every = 0
    while own < moves:
        steps = series.finished_match(games).steps
        games, own, every = games + 1, own + sum(step.seat != CHANCE for step in steps), every + len(steps)
    return games, own, every


def timed(*arguments):
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start, done.stdout


def figures():
    for game_id in GAME_IDS:
        level = level_of(game_id)
        players = ("random",) * len(level.default_players())
        games, own, every = games_for(Series(CATALOG[game_id], level, players, SEED), MOVES)
        command = f"-m boardgames simulate {game_id} --players {','.join(players)} --games {games} --seed {SEED} --json"
        runs = []
        for _ in range(RUNS):
            seconds, printed = timed(*command.split())
            assert json.loads(printed)["moves"] == every
            runs.append((seconds, timed(random_chess.__file__, own)[0]))
        ours, theirs = map(median, zip(*runs, strict=True))
        baseline = own / theirs / 1000
        yield Figure(f"simulate, players' moves, {game_id}", own / ours / 1000, "k/s", baseline, at_least=2)
        if every > own:
            yield Figure(f"simulate, with chance's moves, {game_id}", every / ours / 1000, "k/s", baseline)
