"""A frame in which a stroke of the editor changes a square, on each board game's largest levels, at 1080p.

The frame that ends a stroke checks the level, and may fit a height map afresh. It is given apart.
"""

import os
from contextlib import closing
from itertools import groupby
from statistics import median

import pygame

from tests.support.driver import Driver
from tests.support.editing import open_editor
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import LARGEST, Stopwatch

BRUSHES = {
    "laser-chess": ("Wall", "Grunt"),
    "bean-bandits": ("Rock",),
    "crownfall": ("Pillar", "Player's Dash"),
    "high-ground": ("Raise", "Forest"),
}
ROWS = 3


def strokes(driver, brush, watch, ends):
    """Along a few rows, a square to a frame, and then back to the level as it was."""
    editor = driver.scene
    driver.click(brush)
    grid = editor.draft.arrangement.grid
    bare = (cell for cell in grid.cells if not editor.board.pieces_on(cell))
    rows = [list(cells) for _, cells in groupby(bare, lambda cell: cell // grid.width)]
    for cells in rows[len(rows) // 2 - 1 :][:ROWS]:
        places, before = [driver.at(cell) for cell in cells], editor.draft
        driver.move(places[0])
        driver.settle()
        driver.pause()
        for place in places:
            if place is places[0]:
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
            else:
                pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 0), buttons=(1, 0, 0)))
            draft, count = editor.draft, len(watch.frames)
            watch.tick()
            if editor.draft is draft:
                del watch.frames[count:]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=places[-1], button=1))
        ends.tick()
        assert editor.draft is not before, f"{brush} painted nothing"
    for _ in range(ROWS):
        driver.ctrl("z")


def figures():
    with closing(Driver(os.environ["BOARDGAMES_HOME"], (1920, 1080))) as driver:
        for level in LARGEST:
            if brushes := BRUSHES.get(level.partition("/")[0]):
                open_editor(driver, level)
                watch, ends = Stopwatch(driver), Stopwatch(driver)
                while len(watch.frames) < 60:
                    for brush in brushes:
                        strokes(driver, brush, watch, ends)
                for name, pick in (("median", median), ("worst", max)):
                    figure = pick(watch.frames), "ms", median(watch.baselines)
                    yield Figure(f"{name} painting frame, {level}", *figure, at_most=12)
                yield Figure(f"worst stroke's end, {level}", max(ends.frames), "ms", median(watch.baselines))
                driver.app.navigator.home()
