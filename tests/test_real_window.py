"""The real program, in a real window, with a real pointer."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from boardgames.games.laser_chess.level import GRID
from tests.support.xvfb import eventually, virtual_display

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdotool",
)

LEVEL = {"game": "laser-chess", "board": ["C.......", "." * 8, ".......D", *["." * 8] * 3, "...G..T.", "." * 8]}


@contextmanager
def running(environment, *arguments):
    """Gives xdotool, aimed at the program's window. Ends the program with SIGKILL."""

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], env=environment, capture_output=True, text=True).stdout

    with subprocess.Popen([sys.executable, "-m", "boardgames", *arguments], env=environment) as program:
        try:
            window = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", program.pid).split())[0]
            yield lambda verb, *words: xdotool(verb, *(("--window", window) if verb == "mousemove" else ()), *words)
            assert program.poll() is None
        finally:
            program.kill()


def saved_moves(home):
    return [json.loads(path.read_text())["moves"] for path in home.glob("saves/*.json")]


def test_a_dragged_piece_moves_and_the_game_survives_a_kill(driver, home):
    scene = driver.play(LEVEL)
    grunt, ahead = (scene.controller.rect_of(GRID.by_name[name]).center for name in ("d2", "d3"))
    end_turn = driver.control("End turn").rect.center
    level = home.parent / "level.json"
    level.write_text(json.dumps(LEVEL))

    with virtual_display() as environment:
        with running(environment, "play", str(level), "--size", "960x540") as xdotool:

            def drag():
                xdotool("mousemove", *grunt)
                xdotool("mousedown", 1)
                xdotool("mousemove", grunt[0] + 3, grunt[1] - 20)
                xdotool("mousemove", *ahead)
                xdotool("mouseup", 1)
                time.sleep(0.5)
                return saved_moves(home)

            assert eventually(drag) == [["d2-d3"]]

        [save] = home.glob("saves/*.json")
        with running(environment, "play", str(save), "--size", "960x540") as xdotool:

            def end_the_turn():
                if saved_moves(home) == [["d2-d3"]]:
                    xdotool("mousemove", *end_turn)
                    xdotool("click", 1)
                    time.sleep(2)
                return saved_moves(home)[0][2:]

            assert eventually(end_the_turn)[0] == "h6-h5"  # Planned by the worker process.
            assert saved_moves(home)[0][:2] == ["d2-d3", "end"]
