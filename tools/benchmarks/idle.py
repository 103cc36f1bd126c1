"""Processor time while a game waits for a person's move, on its default level and on its largest."""

import os
import time
from contextlib import closing

import pygame

from boardgames.games import CATALOG
from tests.support.driver import Driver
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import LARGEST

FRAMES = 120
ROUNDS = 4


def share_of_a_core(each_frame):
    clock, wall, used = pygame.Clock(), time.perf_counter(), time.process_time()
    for _ in range(FRAMES):
        each_frame(clock.tick(60) / 1000)
    return (time.process_time() - used) / (time.perf_counter() - wall) * 100


def figures():
    with closing(Driver(os.environ["BOARDGAMES_HOME"], (1920, 1080))) as driver:
        for level in (*CATALOG, *LARGEST):
            driver.play(level)
            driver.wait(5)
            waiting = empty = 0
            for _ in range(ROUNDS):
                waiting += share_of_a_core(driver.app.tick) / ROUNDS
                empty += share_of_a_core(lambda _seconds: pygame.event.get()) / ROUNDS
            yield Figure(f"CPU while waiting, {level}", waiting, "%", empty, at_most=2)
            driver.app.navigator.home()
