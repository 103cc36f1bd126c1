"""Kills the program during play and saving, and checks what is left on disk.

    python tools/kills.py [--kills 200] [--scene-kills 80] [--seed 0]

The child plays in the real app, from the start, the middle or the end of a game, and reports each move as it commits
it. After the kill, its files must open undamaged, and its save hold every move but, at most, the last. First it is
killed after each step of one move's writing in turn. Then come the kills at random moments, every other one with a
disk too slow to keep up with the moves. Last, it is killed after random disk calls on the other screens that keep
something: see kill_scenes.py.
"""

import argparse
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from boardgames.engine.rng import Rng  # noqa: E402
from boardgames.games import CATALOG  # noqa: E402
from boardgames.storage.store import Store  # noqa: E402
from tests.support.matches import match_of  # noqa: E402

PAUSE = 0.1
"""Seconds between moves: far quicker than anyone plays."""
MOVES_IN_REACH = 6
DISK_CALLS = {
    "open",
    "write",
    "flush",
    "fsync",
    "truncate",
    "sendfile",
    "link",
    "rename",
    "replace",
    "unlink",
    "remove",
}
SURVIVED = "survived"


class Kill(NamedTuple):
    lost: int
    is_inside_a_write: bool
    is_late: bool


def slow_down_the_disk():
    def slowly(operation):
        return lambda *arguments, **keywords: (time.sleep(PAUSE / 2), operation(*arguments, **keywords))[1]

    os.fsync, os.replace, os.link = map(slowly, (os.fsync, os.replace, os.link))


def die_after_disk_call(stage, armed, on_this_thread_too=False):
    """Watches Python's own calls on the writing threads, so it does not matter how a file is written.

    Returns the count of them, for a stage that never comes.
    """
    calls = itertools.count(1)

    def watch(names, _frame, event, function):
        if event == "c_return" and armed.is_set() and function.__name__ in names:
            module = function.__module__ or type(function.__self__).__module__
            if module in ("io", "_io", os.name) and next(calls) == stage:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    threading.setprofile(partial(watch, DISK_CALLS))
    if on_this_thread_too:  # Which opens files mostly to read them.
        sys.setprofile(partial(watch, DISK_CALLS - {"open"}))
    return calls


def play_scene_until_killed(folder, name, stage):
    from tests.support.driver import Driver
    from tools.kill_scenes import SCENES

    armed, calls = threading.Event(), None

    def say(words):
        nonlocal calls
        armed.clear()
        print(words, flush=True)
        calls = calls or die_after_disk_call(stage, armed, on_this_thread_too=True)
        armed.set()

    SCENES[name].play(driver := Driver(folder), say)
    driver.app.store.writer.flush()
    armed.clear()
    print(SURVIVED, next(calls) - 1, flush=True)


def kill_in_scene(name, stage):
    """If the scene has fewer stages, how many."""
    from tests.support.driver import Driver
    from tools.kill_scenes import SCENES

    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--child", folder, "--scene", name, "--stage", str(stage)]
        child = subprocess.run(command, capture_output=True, text=True)
        said, which = child.stdout.splitlines(), f"{name}, stage {stage}"
        assert said and "Traceback" not in child.stderr, f"{which}: {child.stderr}"
        stages = int(said.pop().split()[1]) if said[-1].startswith(SURVIVED) else None
        with closing(Driver(folder)) as driver:
            try:
                driver.app.navigator.home()
                SCENES[name].check(driver, said)
                driver.app.store.statistics  # noqa: B018 (opening them reports any damage)
                driver.tick()
                assert not [words for words, is_warning in driver.app.notices.waiting if is_warning], (
                    "a file is damaged"
                )
            except AssertionError as error:
                error.add_note(f"{which}, after {said}")
                raise
        return stages


def kill_in_scenes(kills, rng, names):
    from tools.kill_scenes import SCENES

    names, done = names or list(SCENES), Counter()
    for index, name in enumerate(names[:kills]):
        wanted, stages = len(range(index, kills, len(names))), kill_in_scene(name, 0)
        while done[name] < wanted:
            for stage in rng.shuffled(range(1, stages + 1))[: wanted - done[name]]:
                done[name] += kill_in_scene(name, stage) is None
    print(f"{done.total()} kills on other screens: " + ", ".join(f"{name} {count}" for name, count in done.items()))


def play_until_killed(folder, number, stage):
    from tests.support.driver import Driver

    game_id, armed = list(CATALOG)[number % len(CATALOG)], threading.Event()
    whole = match_of(game_id, players=["random"] * len(match_of(game_id).players), seed=number)
    whole.advance()
    # Nothing need be saved before a person has moved.
    own = [index for index, step in enumerate(whole.steps[:-MOVES_IN_REACH]) if step.seat]
    start = own[(-1, len(own) // 2, 0)[number % 3]]
    if stage:
        die_after_disk_call(stage, armed)
    elif number % 2:
        slow_down_the_disk()

    driver = Driver(folder)
    driver.app.navigator.open_match(match_of(game_id, whole.moves[:start], seed=number))
    scene, writer = driver.scene, driver.app.store.writer
    driver.force(whole.moves[start])
    writer.flush()
    print(json.dumps(whole.moves), start + 1, sep="\n", flush=True)
    if stage:
        armed.set()
        print(start + 2, flush=True)
        driver.force(whole.moves[start + 1])
        writer.flush()
        print(SURVIVED, flush=True)
    else:
        for move in whole.moves[start + 1 :]:
            driver.force(move)
            print(len(scene.session.match.steps), flush=True)
            time.sleep(PAUSE)
        time.sleep(60)


def kill_once(number, *, delay=0.0, stage=0):
    """None if the writing has fewer stages."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--child", folder, "--seed", str(number), "--stage", str(stage)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
            script, first = child.stdout.readline(), child.stdout.readline()
            if not stage:
                time.sleep(delay)
                child.kill()
            last = [line.strip() for line in (first, *child.stdout) if line.endswith("\n")][-1:]
            errors = child.stderr.read()
        assert last and "Traceback" not in errors, errors
        if last == [SURVIVED]:
            return None
        moves, played, which = json.loads(script), int(*last), f"game {number}, stage {stage}"
        store = Store(CATALOG, Path(folder))
        saves = store.saves.all()
        store.statistics  # noqa: B018 (opening them reports any damage)
        assert not store.writer.notices, f"{which}: {list(store.writer.notices)}"
        assert len(saves) == 1, f"{which}: {len(saves)} saves"
        kept = store.saves.resume(saves[0].path)[0].moves
        assert kept == moves[: len(kept)], f"{which}: the save holds other moves"
        is_inside = bool(stage) or any(Path(folder).rglob(".*.tmp"))
        return Kill(max(0, played - len(kept)), is_inside, played > 0.75 * len(moves))


def report(kills, when):
    inside, late = sum(kill.is_inside_a_write for kill in kills), sum(kill.is_late for kill in kills)
    print(f"{len(kills)} kills {when}: {inside} inside a write, {late} in a game's last quarter")
    for lost, count in sorted(Counter(kill.lost for kill in kills).items()):
        print(f"  moves lost: {lost} in {count}")


def main():
    parser = argparse.ArgumentParser(description="Kill the program during play, and check the saves.")
    parser.add_argument("--kills", type=int, default=200, help="at random moments")
    parser.add_argument("--scene-kills", type=int, default=80, help="on the other screens")
    parser.add_argument("--scene", action="append", help="one of those screens; default: all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--child", help=argparse.SUPPRESS)
    parser.add_argument("--stage", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child and arguments.scene:
        return play_scene_until_killed(arguments.child, *arguments.scene, arguments.stage)
    if arguments.child:
        return play_until_killed(arguments.child, arguments.seed, arguments.stage)

    staged = []
    while kill := kill_once(arguments.seed, stage=len(staged) + 1):
        staged.append(kill)
    report(staged, "at the stages of a write")
    assert {0, 1} <= {kill.lost for kill in staged}, "the stages must fall both before and after the move is safe"
    rng, numbers = Rng(arguments.seed), range(arguments.seed, arguments.seed + arguments.kills)
    timed = [kill_once(number, delay=rng.uniform(0, MOVES_IN_REACH * PAUSE)) for number in numbers]
    report(timed, "at random moments")
    kill_in_scenes(arguments.scene_kills, rng, arguments.scene)
    return int(any(kill.lost > 1 for kill in staged + timed))


if __name__ == "__main__":
    sys.exit(main())
