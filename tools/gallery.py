"""Renders every screen, and each game in mid-play and mid-drag, to PNG.

    python tools/gallery.py [NAME...] [--size 960x540]... [--out gallery]

Each module in tools/shots has `shots(driver)`, which plays the app and yields a name whenever a picture is due.
"""

import argparse
import os
import sys
import tempfile
from contextlib import closing
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SIZES = ["960x540", "1920x1080"]


def _size(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split("x")))


def main() -> None:
    known = sorted(path.stem for path in (ROOT / "tools" / "shots").glob("*.py"))
    parser = argparse.ArgumentParser(description="Render the screens to PNG.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(known)}")
    parser.add_argument("--size", action="append", metavar="WxH", help=f"default: {' and '.join(SIZES)}")
    parser.add_argument("--out", type=Path, default=ROOT / "gallery")
    parser.add_argument("--text-size", type=int, default=100, help="percent")
    parser.add_argument("--high-contrast", action="store_true")
    arguments = parser.parse_args()

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    sys.path.insert(0, str(ROOT))
    from tests.support.driver import Driver

    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or known:
        for size in arguments.size or SIZES:
            with tempfile.TemporaryDirectory() as folder, closing(Driver(folder, _size(size))) as driver:
                os.environ["BOARDGAMES_HOME"] = folder
                driver.app.change_settings(text_size=arguments.text_size, high_contrast=arguments.high_contrast)
                for shot in import_module(f"tools.shots.{name}").shots(driver):
                    path = arguments.out / f"{name}-{shot}-{size}.png"
                    driver.screenshot(path)
                    print(path)


if __name__ == "__main__":
    main()
