"""Unsaved work outlives an editor that gets no chance to ask."""

import json
import shutil
from contextlib import closing

import pygame
import pytest

from boardgames.screens.home import Home
from tests.support.driver import Driver
from tests.support.editing import (
    LASER,
    click_each,
    drag,
    finish_writing,
    new_editor,
    open_editor,
    own_level,
    paint,
    pick,
)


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
    driver.open_levels("laser-chess")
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


@pytest.mark.parametrize("answer", ["Keep editing", "Discard"])
def test_a_picture_pasted_into_a_bundled_level_is_kept_with_its_draft(driver, home, tmp_path, answer):
    wasp = {"letter": "W", "side": "machine", "hp": 1, "behaviour": "hunt", "sprite": "wasp.png"}
    gift = tmp_path / "gift.json"
    gift.write_text(json.dumps({**LASER, "board": ["W..C....", *LASER["board"][1:]], "pieces": {"wasp": wasp}}))
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "wasp.png")
    open_editor(driver, gift)
    driver.click("Select")
    drag(driver, "a8", "b8")
    click_each(driver, "Copy", "Back")
    editor = open_editor(driver, "laser-chess/easy")
    driver.click("Paste")
    pick(driver, "d4")
    finish_writing(driver)
    shutil.rmtree(editor.work.folder)
    with closing(Driver(shutil.copytree(home, tmp_path / "after a crash"))) as later:
        later.click(answer)
        if answer == "Keep editing":
            assert len(drafts(later)) == len(list(later.folder.glob("drafts/*/wasp.png"))) == 1
            click_each(later, "Save", "Save to my levels")
            finish_writing(later)
            assert pygame.image.load(later.folder / "levels/laser-chess/wasp.png").width == 8
        assert drafts(later) == list(later.folder.glob("drafts/*")) == []
