"""Unsaved work outlives an editor that gets no chance to ask."""

import shutil
from contextlib import closing

from boardgames.screens.home import Home
from tests.support.driver import Driver
from tests.support.editing import LASER, finish_writing, new_editor, open_editor, own_level, paint


def last_row(driver):
    return driver.scene.draft.data["board"][-1].replace(" ", "")


def drafts(driver):
    finish_writing(driver)
    driver.app.store.writer.flush()
    return list(driver.folder.glob("drafts/*.json"))


def test_what_is_on_the_disk_at_any_moment_is_offered_back(driver, home, tmp_path):
    open_editor(driver, own_level(home))
    paint(driver, "Grunt", "a1")
    finish_writing(driver)
    with closing(Driver(shutil.copytree(home, tmp_path / "after a power cut"))) as later:
        later.click("Keep editing")
        assert last_row(later) == "G..T...." and len(drafts(later)) == 1
        later.click("Save")
        assert drafts(later) == []
        assert "G . . T" in (later.folder / "levels" / "laser-chess" / "mine.json").read_text()


def test_a_new_level_is_offered_until_it_is_discarded(driver, home):
    new_editor(driver, "laser-chess")
    paint(driver, "Grunt", "a1")
    driver.app.navigator.home()
    driver.tick()
    driver.click("Later")
    assert isinstance(driver.scene, Home)
    with closing(Driver(home)) as later:
        later.click("Keep editing")
        assert last_row(later) == "G..T...."
        later.click("Back")
        later.click("Discard")
        assert isinstance(later.scene, Home) and drafts(later) == []


def test_opening_the_level_offers_its_draft_and_saving_asks_if_the_file_has_changed(driver, home):
    open_editor(driver, own_level(home))
    paint(driver, "Grunt", "a1")
    driver.app.navigator.home()
    driver.tick()
    driver.click("Later")
    own_level(home, {**LASER, "name": "Changed elsewhere"})
    driver.click(("Levels", "laser-chess"))
    driver.settle()
    driver.click("Changed elsewhere")
    driver.click("Edit")
    driver.click("Keep editing")
    assert last_row(driver) == "G..T...."
    driver.click("Save")
    assert driver.scene.title == "The file has changed"


def test_undoing_everything_leaves_no_draft(driver, home):
    open_editor(driver, own_level(home))
    paint(driver, "Grunt", "a1")
    assert drafts(driver)
    driver.ctrl("z")
    assert not drafts(driver)
