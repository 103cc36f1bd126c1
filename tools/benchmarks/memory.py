"""Resident memory after many games and resizes, against that after the first game of each kind. Linux only."""

import gc
import os
from contextlib import closing
from pathlib import Path

from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from tests.support.driver import Driver
from tests.support.matches import level_of, match_of
from tools.benchmarks.figure import Figure

FULL_HD = (1920, 1080)
GAMES = 50
RESIZES = 200


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def play_through(driver, game_id, seed, resizes):
    """Bots play a whole game in the window, at a few frames a move. It ends at 1080p."""
    players = ["easy" if player in ("human", "normal") else player for player in level_of(game_id).default_players()]
    driver.app.navigator.home()
    driver.app.navigator.open_match(match := match_of(game_id, players=players, seed=seed))
    rng = Rng(seed)
    for _ in range(resizes):
        driver.resize((960 + rng.below(961), 540 + rng.below(541)))
        driver.wait(1, step=0.25)
    driver.resize(FULL_HD)
    driver.wait_until(lambda: match.outcome, step=0.7, limit=50_000)
    driver.settle()


def figures():
    games = list(CATALOG) * (GAMES // len(CATALOG) + 1)
    with closing(Driver(os.environ["BOARDGAMES_HOME"], FULL_HD)) as driver:
        driver.app.start()
        for game_id in CATALOG:
            play_through(driver, game_id, 0, resizes=0)
        first = megabytes()
        for seed, game_id in enumerate(games[:GAMES], start=1):
            play_through(driver, game_id, seed, RESIZES // GAMES)
        last = megabytes()
    yield Figure(f"memory after {GAMES} games and {RESIZES} resizes", last, "MB", first, at_most=1.2)
    yield Figure("memory at 1080p", last, "MB", at_most=300)
