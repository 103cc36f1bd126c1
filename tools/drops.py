"""Plays games through a proxy that delays and cuts connections, and restarts the host in each. Loopback only.

    python tools/drops.py [--games 200] [--seed 0]

No guest may lose a move that it saw confirmed, and every seat and a watcher must end on the host's log. In one game
of ten the host is `boardgames serve`, and is killed. The seed picks the game, the faults and the players' choices;
the dice are the host's secret, as always.
"""

import argparse
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.support.drops import HostHere, HostProcess, play_through_faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    totals = Counter(failures=0)
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        with tempfile.TemporaryDirectory() as folder:
            try:
                totals.update(play_through_faults(Path(folder), seed, HostHere if seed % 10 else HostProcess))
            except AssertionError:
                totals["failures"] += 1
                print(f"seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"{arguments.games} games:", ", ".join(f"{count} {name}" for name, count in totals.items()))
    return 1 if totals["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
