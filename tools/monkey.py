"""Sends seeded random clicks, drags, keys, resizes and focus changes through every screen.

    python tools/monkey.py [--events 500000] [--seed 0] [--jobs 1]

It fails on a crash, a screen that cannot be left, a picture that differs from the state, a legal move that is not
played, a failed write, and a save that holds other moves; and if most of its events miss the games. The events are
split into visits, each with a seed and a data folder of its own; a failure names the command that repeats it.
"""

import argparse
import math
import os
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EVENTS_A_VISIT = 2500
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")


def main():
    parser = argparse.ArgumentParser(description="Send random input through every screen.")
    parser.add_argument("--events", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=0, help="the first visit's")
    parser.add_argument("--visit", type=int, default=EVENTS_A_VISIT, help="events in each visit")
    parser.add_argument("--jobs", type=int, default=1, help="visits at a time")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each failure")
    arguments = parser.parse_args()

    seeds = range(arguments.seed, arguments.seed + math.ceil(arguments.events / arguments.visit))
    screens, tally = Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        for seen, counted in pool.map(partial(visit, arguments, Path(scratch)), seeds):
            screens += seen
            tally += counted
    print(f"{screens.total()} events in {len(seeds)} visits, {tally['failures']} failed")
    print(", ".join(f"{name} {count}" for name, count in screens.most_common()))
    share = tally["in games"] / max(1, screens.total())
    print(f"{share:.0%} of the events in games; checked {tally['moves']} legal moves and {tally['saves']} saves")
    return int(tally["failures"] > 0 or share <= 0.5)


def visit(arguments, scratch, seed):
    """Gives its events by screen, and its tally."""
    from boardgames.storage import folders

    # The editor can save in place, so the monkey gets its own copy of the levels before anything reads them.
    scratch /= str(os.getpid())
    folders.BUNDLED_LEVELS = scratch / "bundled"
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(ROOT / "levels", folders.BUNDLED_LEVELS)
    os.environ["BOARDGAMES_HOME"] = str(scratch / "home")
    from tests.support.monkey import Monkey

    with closing(Monkey(scratch / "home", seed)) as monkey:
        try:
            monkey.visit(arguments.visit)
        except Exception:
            monkey.tally["failures"] += 1
            print(f"FAILED: --seed {seed} --events 1 --visit {arguments.visit}\n{traceback.format_exc()}", flush=True)
            if arguments.pictures:
                monkey.screenshot(arguments.pictures / f"monkey-{seed}.png")
    return monkey.screens, monkey.tally


if __name__ == "__main__":
    sys.exit(main())
