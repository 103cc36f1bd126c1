"""Home and its lists with 5,000 saves, half of them finished, their statistics, and 500 of the player's own levels."""

import os
import shutil
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import msgspec

from boardgames.games import CATALOG
from boardgames.storage.files import encode, previous_copy
from boardgames.storage.matches.statistics import Result, Results
from boardgames.storage.store import Store
from tests.support.many_saves import write_saves
from tests.support.matches import level_of, match_of
from tests.support.packs import write
from tools.benchmarks.figure import Figure
from tools.benchmarks.launch import HOME, median_milliseconds
from tools.benchmarks.opening import LONGEST, Timed

SAVES, LEVELS, RETURNS = 5000, 500, 41
MANY = f"{SAVES:,} saves and {LEVELS} levels"


def fill(folder):
    records = []
    for game_id in CATALOG:
        whole = match_of(game_id, players=["random"] * len(level_of(game_id).default_players()))
        whole.advance()
        records += [whole.record(), match_of(game_id, whole.moves[: len(whole.moves) // 2]).record()]
        level = msgspec.to_builtins(level_of(game_id))
        own = {f"mine-{n}.json": encode(level | {"name": f"Mine {n}"}) for n in range(LEVELS // len(CATALOG))}
        write(folder / "levels" / game_id, own)
    paths = write_saves(folder, records, SAVES)
    for path in paths:
        os.link(path, previous_copy(path))
    results = {path.stem: Result(path.stem.rpartition("-")[0], "random", "won") for path in paths[::2]}
    write(folder, {"statistics.json": encode(Results(results=results))})


def launches(empty, full):
    """The second folder has been opened before. The third is the same, but has just been copied in."""
    shutil.copytree(full, unseen := full.with_name("unseen"), copy_function=os.link)
    store = Store(CATALOG, full)
    store.saves.all()
    store.writer.close()
    none, *many = median_milliseconds([(HOME, {"BOARDGAMES_HOME": str(folder)}) for folder in (empty, full, unseen)])
    yield Figure(f"launch, {MANY}", many[0], "ms", none, at_most=1.2)
    yield Figure("the same, the first time", many[1], "ms", none, at_most=1.2)


def rest(driver):
    while driver.app.store.saves.listing.is_looking or driver.scene.busy:
        driver.tick()
        time.sleep(1 / 60)
    driver.wait(0.3, step=1 / 60)


def return_milliseconds(folder):
    """From a game in which a move was made to the first frame of Home."""
    with closing(Timed(folder, (1920, 1080))) as driver:
        times = []
        for _ in range(RETURNS):
            rest(driver)
            driver.play("laser-chess").controller.play("end")
            driver.settle()
            driver.app.store.writer.flush()
            start = time.process_time()
            driver.app.navigator.home()
            driver.tick()
            times.append((time.process_time() - start) * 1000)
            assert "Continue" in driver.labels()
    return median(times)


def lists(folder):
    with closing(Timed(folder, (1920, 1080))) as driver:

        def figure(name, *labels):
            driver.longest = 0.0
            for label in labels:
                driver.click(label)
            rest(driver)
            for _ in range(3):
                driver.wheel(-30, (1500, 600))
            return Figure(f"longest frame, {name}, {SAVES:,} saves", driver.longest, "ms", at_most=LONGEST)

        assert driver.labels().count("Continue") == len(CATALOG)
        yield figure("Home")
        yield figure("saved games", "Your games")
        yield figure("replays", "Replays")
        yield figure("statistics", "Statistics")
        yield figure("a game's menu", "Back", ("Play", "laser-chess"))
        yield figure("its campaign", "Campaign")._replace(at_most=None)  # Most of it is the campaign's own reading.


def figures():
    empty, full = (Path(os.environ["BOARDGAMES_HOME"], name) for name in ("empty", "full"))
    fill(full)
    yield from launches(empty, full)
    yield from lists(full)
    yield Figure(f"back to Home, {MANY}", return_milliseconds(full), "ms", return_milliseconds(empty), at_most=1.2)
