"""Files saved by a text editor, or dropped on the window; and the level list's other ways to make levels."""

import json
import threading

import pygame
import pytest

from boardgames.cli import main
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import branch
from boardgames.games import CATALOG
from boardgames.screens.match.reloading import BrokenLevel
from boardgames.storage import desktop
from boardgames.storage.folders import SPRITES
from boardgames.storage.reading import read_json
from tests.support.editing import LASER, finish_writing, open_editor, own_level, type_into, wait_for_process

MINE, OWN = "laser-chess/mine", "levels/laser-chess/mine.json"
CHANGED = {**LASER, "name": "Changed"}
BROKEN = {**LASER, "board": [*LASER["board"][:7], "...T..Q."]}


def save_elsewhere(driver, data):
    path = own_level(driver.folder, data)
    driver.wait(0.9)
    return path


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()
    return driver.scene


def test_the_list_follows_its_files_within_a_second(driver):
    driver.open_levels("laser-chess")
    page = driver.scene
    path = save_elsewhere(driver, LASER)
    assert page.chosen.title == "Mine"
    save_elsewhere(driver, BROKEN)
    assert page.chosen.last_good.name == "Mine" and "Play" not in driver.labels()
    assert page.chosen.problem.message.startswith('mine.json, line 12: board has "Q" on g1')
    save_elsewhere(driver, CHANGED)
    assert page.chosen.title == "Changed" and "Play" in driver.labels()
    path.unlink()
    driver.wait(0.9)
    assert "Changed" not in driver.labels()


def test_a_game_that_nobody_has_moved_in_restarts_by_itself(driver, home):
    duel = {"game": "wiz-duels", "columns": 3}
    drop(driver, own_level(home, duel))
    save_elsewhere(driver, {**duel, "columns": 7})
    assert driver.match.level.columns == 7 and len(driver.app.stack) == 2
    assert len(driver.app.store.saves.all()) == 0


def test_a_game_under_way_offers_a_restart_and_is_kept(driver, home):
    game = drop(driver, own_level(home))
    driver.drag(3, 4)
    driver.settle()
    save_elsewhere(driver, CHANGED)
    driver.click("Play on")
    assert driver.scene is game and game.session.match.level.name == "Mine"
    save_elsewhere(driver, {**CHANGED, "max_rounds": 9})
    driver.click("Restart")
    assert (driver.match.level.max_rounds, driver.match.moves) == (9, [])
    (kept,) = driver.app.store.saves.all()
    assert drop(driver, kept.path).session.match.moves == game.session.match.moves != []


def test_a_mistake_shows_over_the_last_good_version_until_it_is_mended(driver, home):
    game = drop(driver, own_level(home))
    save_elsewhere(driver, json.dumps(LASER, indent=1).replace('"name"', "“name”"))
    assert isinstance(driver.scene, BrokenLevel) and driver.scene.excerpt.place == (3, 2, 1)
    save_elsewhere(driver, BROKEN)
    assert driver.app.stack[1:] == [game, driver.scene] and driver.scene.excerpt.place == (12, 10, 1)
    save_elsewhere(driver, LASER)
    assert driver.scene is game


def test_a_file_that_is_emptied_just_before_it_is_filled_shows_no_mistake(driver, home):
    path = own_level(home)
    drop(driver, path)
    path.write_text("")
    driver.tick(0.26)
    assert not isinstance(driver.scene, BrokenLevel)
    save_elsewhere(driver, CHANGED)
    assert driver.match.level.name == "Changed"


def test_the_editor_follows_its_file_and_that_can_be_undone(driver, home):
    editor = open_editor(driver, own_level(home))
    save_elsewhere(driver, CHANGED)
    assert editor.work.name == "Changed" and not editor.work.is_unsaved
    save_elsewhere(driver, BROKEN)
    assert editor.work.name == "Changed" and '"Q"' in driver.app.notices.waiting[-1][0]
    driver.ctrl("z")
    assert editor.work.name == "Mine"


def test_dropping_opens_a_level_or_a_record_and_explains_anything_else(driver, tmp_path):
    level = own_level(tmp_path / "elsewhere")
    assert drop(driver, level).session.match.level.name == "Mine"
    record = level.with_name("game.json")
    record.write_text(json.dumps({"level": "mine.json", "moves": ["d1-e1"]}))
    assert drop(driver, record).session.match.moves[0] == "d1-e1"
    record.write_bytes(b"\x89PNG")
    assert "game.json:1:1" in drop(driver, record).message


@pytest.mark.parametrize("has_file_manager", [True, False])
def test_the_levels_folder_is_made_with_its_schemas_and_opened(driver, home, monkeypatch, has_file_manager):
    opened = []

    def launch(path):
        opened.append(path)
        if not has_file_manager:
            raise FileNotFoundError

    monkeypatch.setattr(desktop, "_launch", launch)
    driver.open_levels("crownfall")
    driver.click("More")
    driver.click("Open levels folder")
    for thread in threading.enumerate():
        if thread.name == "desktop":
            thread.join()
    driver.tick()
    assert opened == [home / "levels" / "crownfall"] and (home / "levels/schema/crownfall.schema.json").is_file()
    assert any(str(opened[0]) in notice for notice, _ in driver.app.notices.waiting) != has_file_manager


def test_deleting_a_level_asks_and_keeps_its_file(driver):
    driver.open_levels("laser-chess")
    assert "Delete" not in driver.labels()
    path = save_elsewhere(driver, LASER)
    driver.click("Delete")
    driver.click("Delete")
    assert "Mine" not in driver.labels() and read_json(path.with_name("mine.json.bak")) == LASER


def test_the_generator_s_menu_makes_what_the_command_makes(driver, home, capsys):
    driver.open_levels("laser-chess")
    driver.click("More")
    driver.click("Generate")
    page = driver.scene
    driver.click("Cancel")
    driver.click("Method: next")
    driver.click("Command units: previous")
    assert "Generate" not in driver.labels()
    driver.click("Command units: next")
    type_into(driver, "Drones", "1")
    type_into(driver, "Seed", "77")
    driver.click("Generate")
    wait_for_process(driver, lambda: page.job is None)
    driver.click("Save")
    driver.click("Save to my levels")
    finish_writing(driver)

    main(["generate", "laser-chess", "--drones", "1", "--seed", "77"])
    (path,) = (home / "levels" / "laser-chess").iterdir()
    assert path.read_text() == capsys.readouterr().out
    driver.click("Edit")
    assert driver.scene.work.path == path
    driver.click("Back")
    driver.click("Play")
    assert list(driver.match.level.board) == read_json(path)["board"]


def test_a_game_of_bots_is_asked_about_and_keeps_its_save(driver, home):
    own_level(home, {**LASER, "board": ["C.......", *LASER["board"][1:]]})
    match = Match(CATALOG["laser-chess"], driver.app.store.library.read(home / OWN), ["random"] * 2, 0, source=MINE)
    driver.app.navigator.open_match(match)
    driver.wait_until(lambda: match.steps)
    driver.click("Menu")
    save_elsewhere(driver, CHANGED)
    driver.click("Restart")
    assert "Mine" in [saved.level_name for saved in driver.app.store.saves.all()]


def test_a_game_taken_over_follows_its_file(driver, home):
    path = own_level(home)
    match = Match(CATALOG["laser-chess"], driver.app.store.library.read(path), ["human", "classic"], 0, source=MINE)
    driver.app.navigator.open_match(branch(match, match.players, ()))
    driver.settle()
    save_elsewhere(driver, CHANGED)
    assert driver.match.level.name == "Changed"


def test_a_level_is_offered_before_its_picture_arrives(driver, home):
    driver.open_levels("laser-chess")
    path = save_elsewhere(driver, {**LASER, "pieces": {"tank": {"sprite": "mine.svg"}}})
    assert driver.scene.chosen.file.path == path and driver.scene.chosen.level
    driver.wait(6, step=0.5)
    before = driver.pixels(tile := driver.control(driver.scene.chosen.file.name).rect)
    path.with_suffix(".svg").write_bytes((SPRITES / "laser-chess" / "grunt.svg").read_bytes())
    wait_for_process(driver, lambda: driver.pixels(tile) != before)
