"""A bot that the check has the download run, to see it from inside. `check.py` writes what to look for beside it."""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from filelock import FileLock

HERE = Path(__file__).parent


def look_round():
    asked = json.loads((HERE / "probe.json").read_text("utf-8"))
    for name in asked["modules"]:
        import_module(name)

    import numpy
    import pygame
    from PIL import Image

    from boardgames.storage.folders import BUNDLED_LEVELS, SPRITES, is_installed
    from boardgames.storage.levels.picture_reading import read_picture

    assert is_installed(BUNDLED_LEVELS), "the editor would save into the download"
    assert not sys.flags.hash_randomization, "sets have no fixed order"
    assert numpy.linalg.inv(numpy.fft.fft(numpy.eye(2))).any() and numpy.random.default_rng(1).random()
    for sprite in SPRITES.rglob("*.svg"):
        pygame.image.load(sprite)
    for suffix in ("png", "jpg", "webp", "gif", "bmp"):
        Image.new("RGB", (8, 8), "red").save(HERE / f"picture.{suffix}")
        assert read_picture(HERE / f"picture.{suffix}").image, suffix
        pygame.image.load(HERE / f"picture.{suffix}")  # On Windows, SDL looks for its libraries only now.
    words = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text y="15">Aa</text></svg>'
    (HERE / "words.svg").write_text(words, "utf-8")
    picture = read_picture(HERE / "words.svg")
    assert picture.image, f"an SVG {picture.problem}"
    if sys.platform != "win32":
        inherited = subprocess.check_output(["/bin/sh", "-c", "echo $LD_LIBRARY_PATH"]).strip()
        assert not inherited, "other programs would load the download's libraries"

    sys.path.append(asked["clone"])  # Only for the gallery's tour of the menus. The program is still the download's.
    assert len([name for name, _ in import_module("tools.gallery").pictures("screens", (960, 540))]) > 10


def choose(turn):
    if turn.game == "high-ground":  # Stuck in mid-thought, with a lock that the system frees when the process ends.
        with FileLock(HERE / "thinking.lock"):
            print(flush=True)  # It must not fail where the window has no console.
            (HERE / "asker").write_text(str(os.getppid()), "utf-8")
            while True:
                sum(range(1000))
    if not (HERE / "looked").exists():
        look_round()
        (HERE / "looked").touch()
    return turn.legal[0]
