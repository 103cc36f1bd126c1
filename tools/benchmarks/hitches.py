"""The slow frames, in real time, while `hard` thinks in its worker, dice roll and every move is saved."""

import os
from contextlib import closing
from statistics import median, quantiles

import pygame

from boardgames.games import CATALOG
from tests.support.driver import Driver
from tests.support.matches import level_of, match_of
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import Stopwatch, open_match

DRAWN_FRAMES = 900
TARGET = 12


def figures():
    with closing(Driver(os.environ["BOARDGAMES_HOME"], (1920, 1080), real_worker=True)) as driver:
        driver.app.start()
        for game in CATALOG.values():
            defaults = enumerate(level_of(game.id).default_players(), start=1)
            players = ["hard" if "hard" in game.bots_for(seat) else player for seat, player in defaults]
            clock, watch, match, openings = pygame.Clock(), Stopwatch(driver), None, []
            while len(watch.frames) < DRAWN_FRAMES:
                if match is None or (match.outcome and not driver.scene.busy):
                    driver.app.navigator.home()
                    open_match(driver, match := match_of(game.id, players=players, seed=len(watch.frames)))
                    openings.append(len(watch.frames))
                watch.tick(clock.tick(60) / 1000)
            # A game's first frame makes all its pictures, while the screen before it stands still.
            opening = max(watch.frames[index] for index in openings)
            worst = max(watch.unseen + [frame for index, frame in enumerate(watch.frames) if index not in openings])
            slow, baseline = quantiles(watch.frames, n=100)[98], median(watch.baselines)
            yield Figure(f"99th-percentile frame, 1080p, {game.id}", slow, "ms", baseline, at_most=TARGET)
            yield Figure(f"worst frame after the first, 1080p, {game.id}", worst, "ms", baseline, at_most=TARGET)
            yield Figure(f"a game's first frame, 1080p, {game.id}", opening, "ms", baseline)
