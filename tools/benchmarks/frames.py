"""The median frame on each game's largest levels, in mid-game: while bots play, and while a piece is dragged."""

import os
import time
from contextlib import closing
from itertools import cycle, islice
from statistics import median

import pygame

from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from boardgames.screens.match.briefing import Briefing
from tests.support.driver import Driver
from tests.support.matches import level_names, match_of
from tools.benchmarks.figure import Figure

LARGEST = {
    "laser-chess/meltdown": (["easy", "classic"], 20),
    "laser-chess/full-army": (["easy", "classic"], 0),
    "wiz-duels/great-hall": (["normal"] * 2, 24),
    "bean-bandits/great-vault": (["normal"] * 4, 280),
    "crownfall/the-ford": (["easy"] * 2, 14),
    "crownfall/wide-field": (["easy"] * 2, 70),
    "high-ground/great-field": (["easy"] * 2, 60),
}
"""Each game's level with the most squares, and any other with more on it. Then the bots that reach the position,
and how many moves they play to get there."""

TARGETS = {"1080p": ((1920, 1080), 2), "4K": ((3840, 2160), 1.4)}
FRAMES = 360


class Stopwatch:
    """Times the frames that change the picture, and after every few the baseline: one full-screen blit and flip.

    A frame that changes nothing is not flipped, and would flatter the figures.
    """

    def __init__(self, driver):
        self._driver = driver
        self._picture = driver.picture()
        self.frames, self.baselines = [], []
        self.unseen = []
        """The turns of the loop that changed nothing, which hold up the next frame all the same."""

    def tick(self, seconds=1 / 60):
        app = self._driver.app
        drawn, start = app.frames_drawn, time.perf_counter()
        app.tick(seconds)
        is_seen = app.frames_drawn > drawn and app.changed
        (self.frames if is_seen else self.unseen).append((time.perf_counter() - start) * 1000)
        if is_seen and len(self.frames) % 30 == 0:
            self._picture.blit(app.window.get_surface())  # The next frame builds on what the window holds.
            self.baselines += [self._blit_and_flip() for _ in range(5)]

    def _blit_and_flip(self):
        window, start = self._driver.app.window, time.perf_counter()
        window.get_surface().blit(self._picture)
        window.flip()
        return (time.perf_counter() - start) * 1000


def squares_of(level):
    """For a duel, its columns."""
    rules = match_of(level).rules
    grid = getattr(getattr(rules, "terrain", rules), "grid", None)
    return len(grid.cells) if grid else rules.level.columns


def mid_game(level):
    players, count = LARGEST[level]
    match = match_of(level, players=players, seed=1)
    while len(match.steps) < count or match.to_move == CHANCE:
        match.play_chance() if match.to_move == CHANCE else match.play_plan(match.question().answer())
    return match


def open_match(driver, match):
    driver.app.navigator.open_match(match)
    if isinstance(driver.scene, Briefing):
        driver.scene.close()


def animating(driver, level, watch):
    open_match(driver, mid_game(level))
    for _ in range(FRAMES):
        watch.tick()


def dragging(driver, level, watch):
    scene = driver.play(level, mid_game(level).moves)
    controller = scene.controller
    if not any(map(controller.can_lift, controller.spots())):
        driver.key("return")  # Past a hand-over curtain.
        driver.settle()
    source = next(spot for spot in controller.spots() if controller.can_lift(spot) and controller.targets(spot))
    driver.press(driver.at(source))
    for target in islice(cycle(list(controller.targets(source))), FRAMES // 6):
        for step in range(6):
            x, y = driver.at(target)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x + step, y), rel=(1, 0), buttons=(1, 0, 0)))
            watch.tick()
    assert controller.drag.dragging, f"nothing was dragged on {level}"


def figures():
    for game_id in CATALOG:
        assert (largest := max(level_names(game_id), key=squares_of)) in LARGEST, f"{largest} is now the largest"
    for label, (size, target) in TARGETS.items():
        with closing(Driver(os.environ["BOARDGAMES_HOME"], size)) as driver:
            for level in LARGEST:
                for scenario in (animating, dragging):
                    scenario(driver, level, watch := Stopwatch(driver))
                    name = f"median frame, {label}, {level.split('/')[1]}, {scenario.__name__}"
                    yield Figure(name, median(watch.frames), "ms", median(watch.baselines), at_most=target)
                    driver.app.navigator.home()
