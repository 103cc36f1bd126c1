"""From starting Python to the first frame on the screen, in a 1280x720 window."""

import compileall
import subprocess
import sys
import time
from statistics import median

import boardgames
from tests.support.xvfb import virtual_display
from tools.benchmarks.figure import Figure

RUNS = 31
LEAVE_AFTER_ONE_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        assert self.size == (1280, 720)
        os._exit(0)
pygame.Window = Window
"""
BARE = """
pygame.display.init()
window = pygame.Window("bare", (1280, 720), resizable=True)
window.get_surface().fill("black")
window.flip()
"""
HOME = "from boardgames.cli import main; main([]); os._exit(1)"


def milliseconds_for(code, environment):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", LEAVE_AFTER_ONE_FRAME + code], env=environment, check=True)
    return (time.perf_counter() - start) * 1000


def median_milliseconds(cases):
    """Of each piece of code with its variables. They take turns."""
    compileall.compile_dir(boardgames.__path__[0], quiet=1)  # As pip has done for pygame, and a first run does.
    with virtual_display((1600, 900)) as environment:
        runs = [[milliseconds_for(code, environment | own) for code, own in cases] for _ in range(RUNS)]
    return list(map(median, zip(*runs, strict=True)))


def figures():
    bare, home = median_milliseconds([(BARE, {}), (HOME, {})])
    yield Figure("launch to the home screen", home, "ms", bare, at_most=1.6)
