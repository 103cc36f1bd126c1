"""From starting Python to the first frame on the screen."""

import compileall
import subprocess
import sys
import time
from statistics import median

import boardgames
from tools.benchmarks.figure import Figure

BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 720), resizable=True)
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
HOME = """
import os, boardgames.cli, boardgames.cli.window, boardgames.ui.app
boardgames.cli.window._size_for = lambda desktop: (1280, 720)
boardgames.ui.app.App.run = lambda app: (app.tick(0), os._exit(0))
boardgames.cli.main([])
"""


def seconds_for(code):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], check=True)
    return time.perf_counter() - start


def figures():
    compileall.compile_dir(boardgames.__path__[0], quiet=1)  # As pip has done for pygame, and a first run does.
    bare, home = zip(*((seconds_for(BARE), seconds_for(HOME)) for _ in range(21)), strict=True)
    yield Figure("launch to the home screen", median(home) * 1000, "ms", median(bare) * 1000, at_most=2)
