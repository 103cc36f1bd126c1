"""A folder with too many saves to read between two frames."""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.games import CATALOG
from boardgames.storage.files import encode
from boardgames.storage.matches import save_list, saves
from boardgames.storage.matches.statistics import Result, Results
from boardgames.storage.store import Store
from tests.support.driver import Driver
from tests.support.many_saves import LONG_AGO, write_save, write_saves
from tests.support.matches import match_of

LATER = LONG_AGO + 10**6


@pytest.fixture
def record():
    return match_of("laser-chess", ["end"]).record()


@pytest.fixture
def paths(home, record):
    """The latest is finished."""
    return write_saves(home, [record, replace(record, winners=(1,))], 2 * save_list.FEW)


def glance(home):
    listing = (store := Store(CATALOG, home)).saves.listing
    listing.look()
    return store, listing


def finish(store):
    while store.saves.listing.is_looking:
        store.saves.listing.look_on()
    store.writer.flush()
    return [saved.path for saved in store.saves.listing.known]


def test_a_later_launch_reads_only_the_latest_at_once_and_then_the_rest(home, paths):
    assert finish(glance(home)[0]) == paths[::-1]
    store, listing = glance(home)
    assert [saved.path for saved in listing.known] == [paths[-1], paths[-2]]
    assert finish(store) == paths[::-1]


def test_a_second_look_reads_no_file_that_is_as_it_was(home, paths, monkeypatch):
    store, listing = glance(home)
    finish(store)
    monkeypatch.setattr(saves.Saves, "_heading", None)
    listing.look()
    assert finish(store) == paths[::-1]


@pytest.mark.parametrize("relaunches", [False, True])
def test_what_is_done_behind_its_back_is_found(home, paths, record, relaunches):
    store, listing = glance(home)
    finish(store)
    added = write_save(home, "old/copied", record, LONG_AGO - 1)
    paths.pop().unlink()
    before = paths[0].stat()
    paths[0].write_bytes(paths[0].read_bytes().replace(str(LONG_AGO).encode(), str(LATER).encode()))
    # The same file, size and date. Windows keeps no other time of change, so there the date must differ.
    os.utime(paths[0], ns=(before.st_atime_ns, before.st_mtime_ns - 10**9 * (os.name == "nt")))
    second = Store(CATALOG, home)
    (slot := second.saves.new_slot("laser-chess")).save(record)
    second.writer.flush()
    store = glance(home)[0] if relaunches else store
    listing.look()
    assert finish(store) == [slot.path, paths[0], *paths[:0:-1], added]


def test_a_game_is_there_at_once_on_coming_home_and_after_quitting_from_it(home, paths, record):
    store, listing = glance(home)
    (slot := store.saves.new_slot("laser-chess")).save(record)
    store.writer.flush()
    assert glance(home)[1].known[0].path == slot.path
    listing.look()
    assert listing.known[0].path == slot.path
    store.saves.delete(slot.path)
    listing.look()
    assert listing.known == []


@pytest.mark.parametrize(
    "text",
    ["", "[1]", '{"format": 2, "new": 1}', json.dumps({"saves": ["../other.json", "gone.json", "a\0.json", ""]})],
)
def test_a_bad_note_of_the_latest_costs_nothing(home, paths, text):
    (home / "latest-saves.json").write_text(text)
    (home / "other.json").write_text("mine")
    store = glance(home)[0]
    assert finish(store) == paths[::-1]
    assert not store.writer.notices and (home / "other.json").read_text() == "mine"
    assert glance(home)[1].known


def test_a_note_in_format_1_is_read(home, paths):
    shutil.copy(Path(__file__).parents[1] / "fixtures/latest-saves/format-1.json", home / "latest-saves.json")
    noted = paths[0].rename(home / "saves" / "laser-chess-20250601-120000-0a1b2c.json")
    assert [saved.path for saved in glance(home)[1].known] == [noted]


def test_home_and_its_lists_fill_in_by_themselves(home, paths):
    results = {str(number): Result("crownfall", "easy", "won") for number in range(500)}
    (home / "statistics.json").write_bytes(encode(Results(results=results)))
    with closing(Driver(home)) as driver:
        driver.wait_until(lambda: "Continue" in driver.labels())
        driver.click("Your games")
        driver.wheel(-1000, driver.control("Continue").rect.center)
        driver.settle()
        assert driver.control(("Continue", paths[0])).rect.colliderect(driver.scene.body)
        driver.click("Statistics")
        driver.settle()
        assert (driver.scene.game.id, driver.scene.total.won) == ("crownfall", 500)
