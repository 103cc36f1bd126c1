"""Saves and settings under damaged files, full disks and a second copy of the program."""

import errno
import json
import os
import time

import pytest
from msgspec.structs import replace

from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from boardgames.storage.document import Document
from boardgames.storage.files import write_safely
from boardgames.storage.settings import SETTINGS_FORMAT, Settings
from boardgames.storage.store import Store
from boardgames.storage.writer import Writer
from tests.support.matches import match_of

DAMAGE = pytest.mark.parametrize("damage", [b"", b'{"format": 1, "lev', b"\0" * 64, b"[1]"])


@pytest.fixture
def store(home):
    return Store(CATALOG, home)


def save(store, slot, moves):
    slot.save(match_of("laser-chess", moves).record())
    store.writer.flush()


@pytest.fixture
def slot(store):
    slot = store.saves.new_slot("laser-chess")
    save(store, slot, ["end"])
    save(store, slot, ["end", "end"])
    return slot


def fail_with(code):
    def fail(*_arguments, **_keywords):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_save_holds_the_whole_level_and_its_versions(slot):
    saved = json.loads(slot.path.read_text())
    assert (saved["format"], saved["rules"], saved["level"]["format"]) == (3, 1, 1)
    assert saved["level"]["pieces"]["tank"]["hp"] == 4


def test_each_match_has_its_own_file(store, slot):
    save(store, store.saves.new_slot("laser-chess"), [])
    assert sorted(saved.round for saved in store.saves.unfinished()) == [1, 2]


@DAMAGE
def test_a_damaged_save_is_kept_aside_and_falls_back_to_its_previous_copy(store, slot, damage):
    slot.path.write_bytes(damage)
    [saved] = store.saves.unfinished()
    assert store.saves.resume(saved.path)[0].moves == ["end"]
    assert [path.read_bytes() for path in slot.path.parent.glob("*.unreadable-*")] == [damage]
    assert "previous copy" in store.writer.notices[0]


def test_a_damaged_save_with_no_copy_is_kept_aside_and_hides_no_other(store, slot):
    (slot.path.parent / "other.json").write_text("{")
    assert [saved.path for saved in store.saves.unfinished()] == [slot.path]
    assert "other.json.unreadable-1" in store.writer.notices[0]


def test_a_save_from_a_later_version_is_left_alone(store, slot):
    slot.path.write_text(newer := slot.path.read_text().replace('"format": 1', '"format": 2', 1))
    with pytest.raises(BadContent, match="upgrade"):
        store.saves.resume(slot.path)
    assert slot.path.read_text() == newer


def test_a_record_from_elsewhere_is_never_written_to(store, tmp_path):
    record = tmp_path / "record.json"
    record.write_text(text := '{"level": "laser-chess", "moves": ["end"]}')
    match, slot = store.saves.resume(record)
    save(store, slot, [*match.moves, "end"])
    assert record.read_text() == text
    assert len(store.saves.all()) == 1


def test_a_move_waits_until_a_slow_disk_has_the_one_before(store, monkeypatch):
    match, slot = match_of("laser-chess"), store.saves.new_slot("laser-chess")
    monkeypatch.setattr(os, "fsync", lambda _file: time.sleep(0.3))
    for _ in range(2):
        match.play(match.legal_moves()[0])
        slot.save(match.record())
        time.sleep(0.06)
    assert json.loads(slot.path.read_text())["moves"][:1] == match.moves[:1]
    store.writer.flush()


def test_two_copies_playing_one_save_keep_both_games(store, slot, home):
    other = Store(CATALOG, home)
    save(other, other.saves.resume(slot.path)[1], ["end"] * 4)
    save(store, slot, ["end"] * 6)
    assert sorted(saved.round for saved in store.saves.unfinished()) == [3, 4]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_is_reported_once_and_spoils_nothing(store, slot, monkeypatch, code):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(code))
        save(store, slot, ["end"] * 3)
        save(store, slot, ["end"] * 4)
    [notice] = store.writer.notices
    assert notice.startswith(f"Cannot save: {os.strerror(code)}")
    assert json.loads(slot.path.read_text())["moves"] == ["end"] * 2
    save(store, slot, ["end"] * 5)
    assert [path.name for path in sorted(slot.path.parent.iterdir())] == [slot.path.name, f"{slot.path.name}.bak"]
    assert json.loads(slot.path.read_text())["moves"] == ["end"] * 5


def test_the_previous_copy_works_without_hard_links(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "link", fail_with(errno.EPERM))
    for content in (b"one", b"two"):
        write_safely(tmp_path / "file", content, keep_previous=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"file": b"two", "file.bak": b"one"}


@DAMAGE
def test_damaged_settings_are_kept_aside_and_fall_back(store, home, damage):
    store.change_settings(volume=20)
    store.writer.flush()
    store.change_settings(volume=25)
    store.writer.flush()
    (home / "settings.json").write_bytes(damage)
    again = Store(CATALOG, home)
    again.writer.flush()
    assert again.settings.volume == Store(CATALOG, home).settings.volume == 20
    assert (home / "settings.json.unreadable-1").read_bytes() == damage
    assert "settings.json" in again.writer.notices[0]


def test_settings_from_a_later_version_are_never_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"format": 3, "surround": true}')
    store = Store(CATALOG, home)
    store.change_settings(volume=5)
    store.writer.flush()
    assert store.settings.volume == 5
    assert (home / "settings.json").read_text() == newer
    assert "upgrade" in store.writer.notices[0]


def test_two_copies_keep_each_others_settings(store, home):
    other = Store(CATALOG, home)
    for copy, change in ((store, {"volume": 10}), (other, {"high_contrast": True})):
        copy.change_settings(**change)
        copy.writer.flush()
    settings = Store(CATALOG, home).settings
    assert (settings.volume, settings.high_contrast) == (10, True)


def test_two_copies_writing_at_once_lose_no_change(home):
    writers = Writer(), Writer()
    copies = [Document(home / "settings.json", Settings, writer, SETTINGS_FORMAT) for writer in writers]
    for copy in copies * 15:
        copy.change(lambda settings: replace(settings, volume=settings.volume + 1))
    for writer in writers:
        writer.flush()
    assert Store(CATALOG, home).settings.volume == Settings().volume + 30


def test_changes_made_while_the_disk_failed_reach_it_afterwards(store, slot, home, monkeypatch):
    store.change_settings(volume=10)
    store.writer.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(errno.ENOSPC))
        store.change_settings(volume=15)
        store.writer.flush()
    save(store, slot, [])
    store.change_settings(high_contrast=True)
    store.writer.flush()
    settings = Store(CATALOG, home).settings
    assert (settings.volume, settings.high_contrast) == (15, True)
