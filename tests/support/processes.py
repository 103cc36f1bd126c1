"""Work that never ends, and a way to see on any system whether its process has gone."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock, Timeout

from tests.support.xvfb import eventually

ROOT = Path(__file__).parents[2]
PATIENCE = 120


def think_for_ever(folder, _number=None):
    """Holds a lock, which the system frees when the process ends."""
    with FileLock(Path(folder, f"{os.getpid()}.lock")):
        Path(folder, f"{os.getpid()}.thinking").touch()
        while not Path(folder, "stop").exists():  # Only so that a failed test leaves nothing running.
            sum(range(100_000))


def thinkers(folder, count):
    """Waits until that many have started, and gives their process ids."""
    eventually(lambda: len(list(folder.glob("*.thinking"))) == count, PATIENCE)
    return [int(path.stem) for path in folder.glob("*.thinking")]


def has_ended(folder, pid):
    try:
        with FileLock(folder / f"{pid}.lock", timeout=0):
            return True
    except Timeout:
        return False


def start(code, **options):
    """Python, able to import the tests' own modules."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, text=True, **pipes, **options)
