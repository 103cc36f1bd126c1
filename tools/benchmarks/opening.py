"""The longest frame while something large is opened: a record of 9,999 rounds, 500 levels, a pack of 2,000 files.

A frame's time here is the processor time of all threads, since one that holds the interpreter holds up the window.
"""

import os
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

import msgspec
import pygame

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from boardgames.screens.campaign.editor.level_picker import LevelPicker
from boardgames.screens.library.levels_page import LevelsPage
from boardgames.screens.menus.saved_games import Replays
from boardgames.screens.packs import file_chooser
from boardgames.screens.packs.export_page import ExportPage
from boardgames.screens.packs.packs_page import PacksPage
from boardgames.storage.files import encode
from boardgames.storage.packs.archive import MOST_FILES
from boardgames.ui.widgets.working import Working
from tests.support.driver import Driver
from tests.support.matches import level_of, match_of
from tests.support.packs import write, zipped
from tools.benchmarks.figure import Figure

GAME = CATALOG["high-ground"]
"""Its rounds have the most moves, and its levels are the slowest to draw."""
LEVELS = 500
LONGEST = 250
"""Milliseconds."""


class Timed(Driver):
    longest = 0.0

    def tick(self, seconds=1 / 60):
        self.timed(partial(super().tick, seconds))
        if isinstance(self.scene, Working):
            time.sleep(seconds)

    def timed(self, action):
        start = time.process_time()
        action()
        self.longest = max(self.longest, (time.process_time() - start) * 1000)

    def figure(self, name, *actions):
        """Each action is followed by a second of frames, and by as many as any work takes."""
        self.longest = 0.0
        for action in actions:
            if getattr(action, "func", None) in (self.click, self.key, self.wheel):
                action()
            else:
                self.timed(lambda action=action: (action(), self.app.tick(0)))
            self.wait_until(lambda: not isinstance(self.scene, Working), step=1 / 60, limit=100_000)
            self.wait(1, step=1 / 60)
        return Figure(f"longest frame, {name}", self.longest, "ms", at_most=LONGEST)


def longest_record():
    """Random moves, but none that ends the game before its last round."""
    level = msgspec.to_builtins(level_of(GAME.id)) | {"max_rounds": 9999, "shrine": [], "solution": []}
    match, rng = match_of(msgspec.json.decode(encode(level))), Rng(0)
    while match.to_move is not None:
        if match.to_move == CHANCE:
            match.play_chance()
            continue
        moves = [rng.choice(legal := match.legal_moves()), *legal]
        lasting = (move for move in moves if not match.rules.outcome(match.rules.apply(match.state, move)[0]))
        match.play(next(lasting, moves[0]))
    return match.record()


def levels(count):
    originals = [msgspec.to_builtins(level_of(f"{GAME.id}/{stem}")) for stem in ("hollow", "great-field")]
    return {f"level-{n}.json": encode(originals[n % 2] | {"name": f"Level {n}"}) for n in range(count)}


def records(driver):
    app, record = driver.app, longest_record()
    unfinished = msgspec.structs.replace(record, moves=record.moves[:-20], winners=None)
    save = write(driver.folder / "saves", {"save.json": encode(unfinished), "replay.json": encode(record)})
    click, key = partial(partial, driver.click), partial(partial, driver.key)
    yield driver.figure(f"a save of {len(unfinished.moves):,} moves", partial(app.navigator.open_file, save))
    yield driver.figure("leaving it", app.navigator.home)
    yield driver.figure("a replay of them", partial(app.push, Replays()), click("Watch"))
    yield driver.figure("seeking in it", key("end"), key("left"), key("home"), click("Position"))
    yield driver.figure("taking it over", click("Take over"))
    app.navigator.home()


def lists(driver, what):
    app, scroll = driver.app, partial(driver.wheel, -30, (600, 500))
    yield driver.figure(f"the levels page, {what}", partial(app.push, LevelsPage(GAME)), scroll, scroll)
    yield driver.figure(f"starting a level, {what}", partial(driver.click, "Play"))
    app.navigator.home()
    yield driver.figure(f"a mission's level, {what}", partial(app.push, LevelPicker(GAME, print)), scroll)
    yield driver.figure(f"a cup's set-up, {what}", app.navigator.cup)
    yield driver.figure(f"exporting, {what}", partial(app.push, ExportPage()), scroll)
    app.navigator.home()


def own_levels(driver):
    write(driver.folder / "levels" / GAME.id, levels(LEVELS))
    yield from lists(driver, f"{LEVELS} levels")


def pack(driver):
    files, downloads = levels(MOST_FILES), driver.folder / "Downloads"
    write(downloads, {"pack.zip": zipped(files), **files})
    click, scroll = partial(partial, driver.click), partial(driver.wheel, -30, (900, 500))
    driver.open(PacksPage())
    with patch.object(file_chooser, "places", lambda: {"Downloads": downloads}):
        yield driver.figure(f"choosing among {MOST_FILES:,} files", click("Import"))
    yield driver.figure("importing a pack of them", click("pack.zip"), scroll)
    driver.app.navigator.home()
    yield from lists(driver, "with that pack")


def figures(parts=(records, own_levels, pack)):
    for part in parts:
        with closing(Timed(Path(os.environ["BOARDGAMES_HOME"], part.__name__), (1920, 1080))) as driver:
            yield from part(driver)
            pygame.event.clear()
