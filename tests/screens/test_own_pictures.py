"""Players' pictures in the window."""

import json
import shutil
import threading

import pygame
import pytest
from PIL import Image

from boardgames.screens.menus.credits import _FONTS, _licence
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.levels import picture_reading
from tests.support.editing import LASER, finish_writing, open_editor, own_level, paint, wait_for_process

GREEN, PINK = (1, 254, 2), (254, 1, 253)
LEVEL = {**LASER, "pieces": {"tank": {"sprite": "art/mine.png"}}}


def draw(level, colour):
    path = level.parent / "art" / "mine.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8) if colour == GREEN else (90, 90), colour).save(path)
    return path


def shows(driver, colour):
    return pygame.mask.from_threshold(driver.picture(), colour, (3, 3, 3, 255)).count() > 20


def notices(driver):
    return " ".join(message for message, _ in driver.app.notices.waiting)


def play(driver, path):
    driver.app.navigator.open_file(path)
    driver.tick()


def bandits():
    data = json.loads(min((BUNDLED_LEVELS / "bean-bandits").glob("c*.json")).read_text("utf-8"))
    return {**data, "rooms": {"start": {"sprite": "art/mine.png"}}}


@pytest.mark.parametrize("where", ["game", "rooms", "list", "editor"])
def test_a_changed_picture_reloads(driver, home, where):
    path = own_level(home, bandits() if where == "rooms" else LEVEL)
    draw(path, GREEN)
    if where == "list":
        driver.open_levels("laser-chess")
        driver.wheel(-20, driver.control("Total War").rect.center)
    else:
        (open_editor if where == "editor" else play)(driver, path)
    wait_for_process(driver, lambda: shows(driver, GREEN))
    driver.settle()
    draw(path, PINK)
    wait_for_process(driver, lambda: shows(driver, PINK) and not shows(driver, GREEN))


def test_a_broken_picture_is_named_once_and_the_level_is_played(driver, home):
    path = own_level(home, LEVEL)
    draw(path, GREEN).write_bytes(b"")
    play(driver, path)
    wait_for_process(driver, lambda: '"art/mine.png" is an empty file' in notices(driver))
    assert driver.match
    driver.wait(12, step=0.5)
    assert not notices(driver)
    draw(path, GREEN)
    wait_for_process(driver, lambda: shows(driver, GREEN))


@pytest.mark.parametrize("gone", ["art", "."])
def test_a_save_keeps_its_picture(driver, home, gone):
    path = own_level(home, LEVEL)
    draw(path, GREEN)
    play(driver, path)
    driver.submit("d1-d2")
    driver.app.navigator.home()
    finish_writing(driver)
    shutil.rmtree(path.parent / gone)
    draw(path, PINK)
    play(driver, save := next(home.glob("saves/*.json")))
    wait_for_process(driver, lambda: shows(driver, GREEN))
    assert list(driver.match.moves) == ["d1-d2"] and not notices(driver)
    driver.submit("end")
    finish_writing(driver)
    assert [picture["name"] for picture in json.loads(save.read_text())["pictures"]] == ["art/mine.png"]


def test_a_missing_picture_is_named_and_the_level_is_played(driver, home):
    play(driver, own_level(home, LEVEL))
    wait_for_process(driver, lambda: '"art/mine.png" is missing' in notices(driver))
    assert driver.match


def test_the_game_goes_on_while_a_picture_is_read(driver, home, monkeypatch):
    may_finish, read = threading.Event(), picture_reading.read_picture
    monkeypatch.setattr(picture_reading, "read_picture", lambda *what: may_finish.wait(60) and read(*what))
    path = own_level(home, LEVEL)
    draw(path, GREEN)
    play(driver, path)
    driver.submit("d1-d2")
    driver.settle()
    assert not shows(driver, GREEN)
    may_finish.set()
    wait_for_process(driver, lambda: shows(driver, GREEN))


def save_to(driver, path):
    driver.scene.saver.save_to(path)
    finish_writing(driver)


@pytest.mark.parametrize(("there", "name"), [(None, "mine.png"), (GREEN, "mine.png"), (PINK, "mine-2.png")])
def test_saving_elsewhere_keeps_the_level_s_own_picture(driver, home, tmp_path, there, name):
    path, copy = own_level(tmp_path / "elsewhere", LEVEL), home / "levels" / "laser-chess" / "copy.json"
    picture = draw(path, GREEN).read_bytes()
    other = draw(copy, there).read_bytes() if there else picture
    editor = open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    save_to(driver, copy)
    assert driver.app.store.library.read(copy).pieces["tank"].sprite == f"art/{name}"
    assert {file.name: file.read_bytes() for file in copy.parent.glob("art/*")} == {"mine.png": other, name: picture}
    assert not editor.work.is_unsaved and ("mine-2.png" in notices(driver)) == (there == PINK)
    driver.ctrl("z")
    assert editor.draft.level.pieces["tank"].sprite == f"art/{name}"


def test_a_missing_picture_never_becomes_somebody_else_s(driver, home, tmp_path):
    copy = home / "levels" / "laser-chess" / "copy.json"
    draw(copy, PINK)
    editor = open_editor(driver, own_level(tmp_path / "elsewhere", LEVEL))
    assert [problem.is_error for problem in editor.problems.all if "mine.png" in problem.words] == [False]
    save_to(driver, copy)
    assert driver.app.store.library.read(copy).pieces["tank"].sprite == "art/mine-2.png"
    assert "cannot be played" not in notices(driver)


def test_the_display_font_is_credited_to_its_author():
    words = " ".join(_licence("Fredoka One", *_FONTS["Fredoka One"]).parts)
    assert "Milena B Brandao" in words and "Press Start" not in words
