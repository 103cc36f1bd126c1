"""A disk that fails for a while, and files that something else holds open."""

import errno
import json
import os
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from boardgames.games import CATALOG
from boardgames.screens.library.setup import remember
from boardgames.storage import files, writer
from boardgames.storage.settings import Setup
from boardgames.storage.store import Store
from tests.support.matches import match_of


@contextmanager
def full_disk():
    def fail(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        yield


@contextmanager
def held(path):
    """Really, on Windows. Elsewhere, with the errors that Windows gives."""
    if os.name == "nt":
        import _winapi

        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
        yield
        _winapi.CloseHandle(handle)
        return

    def refusing(operation):
        def refuse(*arguments, **options):
            if path in arguments[:2]:
                raise PermissionError(errno.EACCES, "Permission denied")
            return operation(*arguments, **options)

        return refuse

    with pytest.MonkeyPatch.context() as patch:
        for name in ("open", "replace", "rename", "unlink"):
            patch.setattr(Path, name, refusing(getattr(Path, name)))
        yield


@pytest.fixture
def store(home, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE", 0)
    opened = Store(CATALOG, home)
    yield opened
    opened.writer.close()


def saved(store, moves, slot=None):
    slot = slot or store.saves.new_slot("laser-chess")
    slot.save(match_of("laser-chess", moves).record())
    store.writer.flush()
    return slot


def on_disk(home):
    return [json.loads(path.read_text())["moves"] for path in home.glob("saves/*.json")]


def test_a_move_that_the_disk_refused_is_written_on_leaving(driver, home):
    driver.play("laser-chess")
    with full_disk():
        driver.submit("end")
        driver.click("Menu")
        driver.app.change_settings(volume=5)
        assert driver.scene.words.startswith("Not saved: No space left")
    assert on_disk(home) == []
    driver.app.store.writer.close()
    driver.tick()
    assert on_disk(home) == [["end"]] and Store(CATALOG, home).settings.volume == 5
    assert driver.scene.words.startswith("Every move is saved")


def test_a_success_with_another_file_does_not_hide_a_failure(store):
    slot = saved(store, ["end"])
    with held(slot.path):
        saved(store, ["end"] * 2, slot)
        store.change_settings(volume=5)
        store.writer.flush()
        assert store.writer.failing
    store.writer.flush()
    assert not store.writer.failing and on_disk(store.folder) == [["end"] * 2]


def test_a_failed_write_is_tried_again_by_itself(store, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_AFTER", 0.02)
    with full_disk():
        saved(store, ["end"])
    deadline = time.monotonic() + 60
    while store.writer.failing and time.monotonic() < deadline:
        time.sleep(0.01)
    assert on_disk(store.folder) == [["end"]]


def test_a_game_that_is_not_on_the_disk_yet_can_be_continued_or_deleted(store):
    with full_disk():
        kept, unwanted = saved(store, ["end"]), saved(store, ["end"] * 2)
        assert [game.path for game in store.saves.all()] == [unwanted.path, kept.path]
        assert store.saves.resume(kept.path)[0].moves == ["end"]
        store.saves.delete(unwanted.path)
    store.writer.flush()
    assert on_disk(store.folder) == [["end"]]


def test_quitting_asks_while_something_is_unsaved(driver, home):
    scene = driver.play("laser-chess")
    with full_disk():
        driver.submit("end")
        scene.ask_to_quit()
        driver.tick()
        driver.click("Try again")
        assert driver.app.running and "No space left" in driver.scene.message
    driver.click("Try again")
    assert not driver.app.running and on_disk(home) == [["end"]]


def test_what_could_never_be_written_is_told_on_the_way_out(store):
    with full_disk():
        saved(store, ["end"])
        store.writer.close()
    assert store.writer.notices[-1] == "The latest changes could not be saved: No space left on device."


def test_a_file_held_for_a_moment_is_waited_for(store, monkeypatch):
    slot, is_held = saved(store, ["end"]), threading.Event()

    def hold():
        with held(slot.path):
            is_held.set()
            time.sleep(0.2)

    monkeypatch.setattr(files, "PATIENCE", 60)
    (holder := threading.Thread(target=hold)).start()
    is_held.wait()
    saved(store, ["end"] * 2, slot)
    holder.join()
    assert on_disk(store.folder) == [["end"] * 2] and not store.writer.notices


def test_a_held_backup_does_not_cost_the_save(store):
    slot = saved(store, ["end"] * 2, saved(store, ["end"]))
    with held(files.previous_copy(slot.path)):
        saved(store, ["end"] * 3, slot)
    assert on_disk(store.folder) == [["end"] * 3] and not store.writer.notices


def test_a_held_save_is_not_taken_for_a_damaged_one(store):
    slot = saved(store, ["end"] * 2, saved(store, ["end"]))
    with held(slot.path):
        assert store.saves.all() == []
    assert "cannot be read just now" in store.writer.notices[0]
    assert store.saves.resume(store.saves.all()[0].path)[0].moves == ["end"] * 2


def test_settings_held_at_the_start_come_back_whole_and_keep_later_changes(store, home):
    store.change_settings(volume=5)
    remember(store, CATALOG["crownfall"], Setup(level="crownfall/siege"))
    store.writer.flush()
    with held(home / "settings.json"):
        later = Store(CATALOG, home)
        remember(later, CATALOG["wiz-duels"], Setup(level="wiz-duels/classic"))
        later.writer.flush()
    later.writer.flush()
    for settings in (later.settings, Store(CATALOG, home).settings):
        assert (settings.volume, set(settings.setups)) == (5, {"crownfall", "wiz-duels"})
    assert not list(home.glob("*unreadable*"))
