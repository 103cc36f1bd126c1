"""The median frame in each game's busiest scene: its largest level in mid-game, animating or being dragged over."""

import os
import time
from contextlib import closing
from itertools import cycle, islice
from statistics import median

import pygame

from boardgames.engine.rules import CHANCE
from tests.support.driver import Driver
from tests.support.matches import match_of
from tools.benchmarks.figure import Figure

BUSIEST = {
    "laser-chess/full-army": (["easy", "classic"], 0),
    "wiz-duels/great-hall": (["normal"] * 2, 24),
    "bean-bandits": (["normal"] * 4, 200),
    "crownfall/wide-field": (["easy"] * 2, 70),
    "high-ground/great-field": (["easy"] * 2, 60),
}
"""The bots that reach the position, and how many moves they play to get there."""

FRAMES = 360


class Stopwatch:
    """Times the frames that are drawn, and after every few the baseline: one full-screen blit and flip."""

    def __init__(self, driver):
        self._driver = driver
        self._picture = driver.picture()
        self.frames, self.baselines = [], []

    def tick(self, seconds=1 / 60):
        app = self._driver.app
        drawn, start = app.frames_drawn, time.perf_counter()
        app.tick(seconds)
        if app.frames_drawn > drawn:
            self.frames.append((time.perf_counter() - start) * 1000)
            if len(self.frames) % 30 == 0:
                self.baselines += [self._blit_and_flip() for _ in range(5)]

    def _blit_and_flip(self):
        window, start = self._driver.app.window, time.perf_counter()
        window.get_surface().blit(self._picture)
        window.flip()
        return (time.perf_counter() - start) * 1000


def mid_game(level):
    players, count = BUSIEST[level]
    match = match_of(level, players=players, seed=1)
    while len(match.steps) < count or match.to_move == CHANCE:
        match.play_chance() if match.to_move == CHANCE else match.play_plan(match.question().answer())
    return match


def animating(driver, level, watch):
    match = mid_game(level)
    driver.app.navigator.open_match(match)
    for _ in range(FRAMES):
        watch.tick()


def dragging(driver, level, watch):
    scene = driver.play(level, mid_game(level).moves)
    if not any(map(scene.controller.can_lift, scene.controller.spots())):
        driver.key("return")  # Past a hand-over curtain.
        driver.settle()
    source = next(spot for spot in scene.controller.spots() if scene.controller.can_lift(spot))
    driver.press(driver.at(source))
    for target in islice(cycle(list(scene.controller.targets(source))), FRAMES // 6):
        for step in range(6):
            x, y = driver.at(target)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x + step, y), rel=(1, 0), buttons=(1, 0, 0)))
            watch.tick()


def figures():
    for label, size in (("1080p", (1920, 1080)), ("4K", (3840, 2160))):
        with closing(Driver(os.environ["BOARDGAMES_HOME"], size)) as driver:
            for level in BUSIEST:
                for scenario in (animating, dragging):
                    scenario(driver, level, watch := Stopwatch(driver))
                    name = f"median frame, {label}, {level.split('/')[0]}, {scenario.__name__}"
                    yield Figure(name, median(watch.frames), "ms", median(watch.baselines), at_most=5)
                    driver.app.navigator.home()
