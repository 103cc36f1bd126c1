"""Saving from the editor, and leaving it: nothing is lost without asking."""

import json
import shutil

import pygame

from boardgames.screens.home import Home
from boardgames.storage import folders
from boardgames.storage.folders import BUNDLED_LEVELS, SPRITES
from boardgames.storage.levels import level_files
from boardgames.storage.reading import read_json
from tests.support.editing import LASER, finish_writing, new_editor, open_editor, own_level, paint, type_into


def save(driver, *answers):
    driver.click("Save")
    for answer in answers:
        driver.click(answer)
    finish_writing(driver)


def last_row(path):
    return read_json(path)["board"][-1].replace(" ", "")


def test_a_bundled_level_is_saved_to_the_data_folder_with_the_keys_that_have_no_control(driver, home):
    bundled = BUNDLED_LEVELS / "laser-chess" / "tutorial.json"
    before = bundled.read_bytes()
    open_editor(driver, bundled)
    type_into(driver, "Name", "My/Lesson")
    save(driver, "Save to my levels")
    path = home / "levels" / "laser-chess" / "my-lesson.json"
    saved = read_json(path)
    assert saved == {**json.loads(before), "name": "My/Lesson", "format": 1} and bundled.read_bytes() == before
    assert (path.parent / saved["$schema"]).is_file()


def test_a_file_elsewhere_is_saved_in_place_when_asked_and_from_then_on(driver, tmp_path):
    path = own_level(tmp_path / "elsewhere")
    open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    save(driver, "Save in place")
    paint(driver, "Grunt", "b1")
    save(driver)
    assert last_row(path) == "GG.T...."
    assert sorted(path.parent.iterdir()) == [path, backup := path.with_name("mine.json.bak")]
    assert last_row(backup) == "...T...."


def test_a_level_s_own_sprites_are_copied_with_it(driver, home, tmp_path):
    path = own_level(tmp_path / "elsewhere", {**LASER, "pieces": {"tank": {"sprite": "Mine.svg"}}})
    shutil.copy(SPRITES / "laser-chess" / "sniper.svg", path.with_name("Mine.svg"))
    open_editor(driver, path)
    save(driver, "Save to my levels")
    assert (
        driver.app.store.library.read(home / "levels" / "laser-chess" / "mine.json").pieces["tank"].sprite == "Mine.svg"
    )


def test_a_file_that_changed_on_disk_is_overwritten_only_when_asked(driver, home):
    path = own_level(home)
    open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    theirs = own_level(home, {**LASER, "name": "Theirs"}).read_text()
    driver.wait(1)
    save(driver)
    assert driver.scene.title == "The file has changed" and path.read_text() == theirs
    driver.click("Overwrite")
    finish_writing(driver)
    assert last_row(path) == "G..T...." and path.with_name("mine.json.bak").read_text() == theirs


def test_comments_are_dropped_only_when_asked(driver, home):
    text = "// Keep me\n" + json.dumps(LASER)
    path = own_level(home, text)
    open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    save(driver, "Save a copy", "Save to my levels")
    assert path.read_text() == text and last_row(path.with_name("mine-2.json")) == "G..T...."
    driver.click("Back")
    open_editor(driver, path)
    save(driver, "Drop comments")
    assert "Keep me" not in path.read_text() and path.with_name("mine.json.bak").read_text() == text


def test_another_level_is_replaced_only_when_asked(driver, home):
    other = own_level(home, stem="Taken")
    before = other.read_text()
    new_editor(driver, "laser-chess")
    driver.click("Save")
    type_into(driver, "File name", "taken")
    driver.key("return")
    assert driver.scene.title == "Replace that level?"
    driver.click("Cancel")
    finish_writing(driver)
    assert other.read_text() == before and list(other.parent.iterdir()) == [other]


def test_an_unfinished_level_is_saved_and_opens_again(driver, home):
    path = own_level(home)
    open_editor(driver, path)
    paint(driver, "Erase", "d8")
    save(driver)
    driver.click("Back")
    assert "no command unit" in open_editor(driver, path).problems.errors[0].words


def test_leaving_with_unsaved_work_asks_first(driver, home):
    path = own_level(home)
    editor = open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    driver.click("Back")
    driver.click("Cancel")
    assert driver.scene is editor
    driver.click("Back")
    save(driver)
    assert isinstance(driver.scene, Home) and last_row(path) == "G..T...."

    open_editor(driver, path)
    paint(driver, "Grunt", "b1")
    driver.click("Back")
    driver.click("Discard")
    assert isinstance(driver.scene, Home) and last_row(path) == "G..T...." and list(path.parent.iterdir()) == [path]


def test_closing_the_window_asks_once_even_from_a_play_test(driver, home):
    path = own_level(home)
    open_editor(driver, path)
    paint(driver, "Grunt", "a1")
    driver.click("Play")
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    assert driver.app.running and len(driver.app.stack) == 4
    save(driver)
    assert not driver.app.running and last_row(path) == "G..T...."


def test_an_installed_level_cannot_be_saved_over(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "_PACKAGE", (tmp_path / "site-packages").resolve())
    open_editor(driver, own_level(tmp_path / "site-packages"))
    driver.click("Save")
    assert "Save to my levels" in driver.labels() and "Save in place" not in driver.labels()


def test_no_backup_is_ever_written_over(driver, home):
    for number in range(2):
        own_level(home, f"// {number}\n{json.dumps(LASER)}")
        open_editor(driver, "laser-chess/mine")
        save(driver, "Drop comments")
        driver.click("Back")
    path = own_level(home, f"// 2\n{json.dumps(LASER)}")
    driver.open_levels("laser-chess")
    driver.settle()
    driver.click("Mine")
    driver.click("Delete")
    driver.click("Delete")
    kept = {file.name: file.read_text()[:4] for file in path.parent.iterdir()}
    assert kept == {"mine.json.bak": "// 0", "mine.json.2.bak": "// 1", "mine.json.3.bak": "// 2"}


def test_a_failed_save_says_so_and_stays_in_the_editor(driver, home, monkeypatch):
    def full_disk(*_arguments, **_options):
        raise OSError(28, "No space left on device")

    editor = open_editor(driver, own_level(home))
    paint(driver, "Grunt", "a1")
    monkeypatch.setattr(level_files, "write_safely", full_disk)
    driver.click("Back")
    save(driver)
    assert "No space left" in driver.scene.message
    driver.click("OK")
    assert driver.scene is editor and editor.work.is_unsaved


def test_exporting_a_new_level_saves_it_first_under_the_name_as_typed(driver):
    editor = new_editor(driver, "wiz-duels")
    driver.click("More")
    driver.click_at((5, 500))
    assert driver.scene is editor
    driver.click("More")
    driver.click("Export")
    driver.type("The Long Wall")
    driver.key("return")
    finish_writing(driver)
    assert (editor.work.path.name, editor.work.is_unsaved) == ("the-long-wall.json", False)
    assert (driver.scene.name, driver.scene.ticked) == ("The Long Wall", {editor.work.path})
