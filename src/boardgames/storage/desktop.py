"""Handing a folder or a file to the program that the desktop has for it."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path


def show_on_desktop(path: Path, on_failure: Callable[[], None]) -> None:
    """Returns at once. `on_failure` is called on another thread."""

    def run() -> None:
        try:
            _launch(path.resolve())
        except (OSError, subprocess.CalledProcessError):
            on_failure()

    threading.Thread(target=run, name="desktop", daemon=True).start()


def _launch(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        quiet = subprocess.DEVNULL
        program = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.run([program, path], stdin=quiet, stdout=quiet, stderr=quiet, check=True, start_new_session=True)
