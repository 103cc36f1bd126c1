"""Saves a picture of each screen, and of each game under way, for looking over.

    python tools/gallery.py [NAME...] [--size 960x540]... [--out gallery]
    python tools/gallery.py --poster

Each module in tools/shots has `shots(driver)`, which plays the app and yields a name whenever a picture is due.
The same code gives the same pictures, so two runs can be compared file by file.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from contextlib import chdir, closing
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
SIZES = ["960x540", "1920x1080"]
NOON = time.struct_time((2025, 6, 1, 12, 0, 0, 6, 152, 0))
POSTER = {
    "screens": "home",
    "laser_chess": "drag",
    "wiz_duels": "reveal",
    "bean_bandits": "drag",
    "crownfall": "aim",
    "high_ground": "forecast",
}


def pictures(name, size, **settings):
    """Yields each shot's name and picture."""
    from tests.support.driver import Driver

    seeds = random.Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),  # Some screens show the data folder's path.
        patch.dict(os.environ, BOARDGAMES_HOME="data"),
        patch("random.SystemRandom", lambda: seeds),
        patch("time.localtime", lambda _seconds=None: NOON),
        closing(Driver("data", size)) as driver,
    ):
        driver.app.change_settings(**settings)
        for shot in import_module(f"tools.shots.{name}").shots(driver):
            yield shot, driver.picture()


def make_poster(path):
    import pygame

    tile, gap = (800, 450), 6
    poster = pygame.Surface((2 * tile[0] + gap, 3 * tile[1] + 2 * gap))
    for index, (name, wanted) in enumerate(POSTER.items()):
        with closing(pictures(name, (1600, 900))) as shots:
            picture = next(picture for shot, picture in shots if shot == wanted)
        place = (index % 2 * (tile[0] + gap), index // 2 * (tile[1] + gap))
        poster.blit(pygame.transform.smoothscale(picture, tile), place)
    pygame.image.save(poster, path)
    print(path)


def main():
    known = sorted(path.stem for path in (ROOT / "tools" / "shots").glob("*.py"))
    parser = argparse.ArgumentParser(description="Render the screens to PNG.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(known)}")
    parser.add_argument("--size", action="append", metavar="WxH", help=f"default: {' and '.join(SIZES)}")
    parser.add_argument("--out", type=lambda name: Path(name).resolve(), default=ROOT / "gallery")
    parser.add_argument("--text-size", type=int, default=100, help="percent")
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--poster", action="store_true", help="make only the README's picture")
    parser.add_argument("--window", action="store_true", help="draw in a real window, and so in its pixel format")
    arguments = parser.parse_args()

    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if not arguments.window:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    sys.path.insert(0, str(ROOT))
    import pygame

    if arguments.poster:
        make_poster(ROOT / "docs" / "games.png")
        return
    arguments.out.mkdir(parents=True, exist_ok=True)
    settings = {"text_size": arguments.text_size, "high_contrast": arguments.high_contrast}
    for name in arguments.names or known:
        for size in arguments.size or SIZES:
            for shot, picture in pictures(name, tuple(map(int, size.split("x"))), **settings):
                pygame.image.save(picture, path := arguments.out / f"{name}-{shot}-{size}.png")
                print(path)


if __name__ == "__main__":
    main()
