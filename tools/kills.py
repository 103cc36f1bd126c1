"""Kills the program at random moments during play and saving, and checks what is left on disk.

    python tools/kills.py [--kills 200] [--seed 0]

The child plays in the real app and reports each move as it commits it. After the kill, its save must open undamaged
and hold every move but, at most, the last. Every other run has a disk too slow to keep up with the moves.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from boardgames.engine.rng import Rng  # noqa: E402
from boardgames.games import CATALOG  # noqa: E402
from boardgames.storage.store import Store  # noqa: E402

PAUSE = 0.1
"""Seconds between moves: far quicker than anyone plays."""


def slow_down_the_disk():
    def slowly(operation):
        return lambda *arguments, **keywords: (time.sleep(PAUSE / 2), operation(*arguments, **keywords))[1]

    os.fsync, os.replace, os.link = map(slowly, (os.fsync, os.replace, os.link))


def play_until_killed(folder, number):
    from tests.support.driver import Driver

    if number % 2:
        slow_down_the_disk()
    driver, rng = Driver(folder), Rng(number)
    session = driver.play(list(CATALOG)[number % len(CATALOG)], seed=number).session
    while (seat := session.match.to_move) is not None:
        driver.scene.present([session.play(rng.choice(session.match.legal_moves())) if seat else session.play_chance()])
        print(json.dumps(session.match.moves), flush=True)
        time.sleep(PAUSE)
    time.sleep(60)


def kill_once(number, rng):
    """Returns how many moves were lost, and whether the kill interrupted a write."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--child", folder, "--seed", str(number)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            reports = [child.stdout.readline() for _ in range(2)]
            time.sleep(rng.uniform(0, 6 * PAUSE))
            child.kill()
            played = json.loads([line for line in (*reports, *child.stdout) if line.endswith("\n")][-1])
        store = Store(CATALOG, Path(folder))
        [saved] = store.saves.all()
        kept = store.saves.resume(saved.path)[0].moves
        assert not store.writer.notices, store.writer.notices
        assert kept[: len(played)] == played[: len(kept)], (kept, played)
        return max(0, len(played) - len(kept)), any(store.saves.folder.glob(".*.tmp"))


def main():
    parser = argparse.ArgumentParser(description="Kill the program during play, and check the saves.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--child", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        return play_until_killed(arguments.child, arguments.seed)
    rng = Rng(arguments.seed)
    results = [kill_once(arguments.seed + number, rng) for number in range(arguments.kills)]
    losses = Counter(lost for lost, _ in results)
    print(f"{len(results)} kills, {sum(mid_write for _, mid_write in results)} of them inside a write")
    for lost, count in sorted(losses.items()):
        print(f"  moves lost: {lost} in {count}")
    return int(max(losses) > 1)


if __name__ == "__main__":
    sys.exit(main())
