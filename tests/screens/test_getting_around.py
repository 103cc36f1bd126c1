"""The home screen, set-up, settings, rules and saves, by mouse and by keyboard."""

import json
from contextlib import closing

import pytest

from boardgames.games import CATALOG
from tests.support.driver import Driver


def test_the_set_up_is_remembered_for_play(driver):
    driver.open_levels("laser-chess")
    driver.click("laser-chess/medium")
    driver.click("Machine: next")
    driver.click("Play")
    assert driver.match.players == ("human", "cunning")
    driver.app.navigator.home()
    driver.tick()
    driver.click(("Play", "laser-chess"))
    driver.key("return")
    assert (driver.match.source, driver.match.players) == ("laser-chess/medium", ("human", "cunning"))


def test_continue_resumes_exactly_there(home):
    with closing(Driver(home)) as driver:
        scene = driver.play("laser-chess", players=["human", "classic"], seed=9)
        driver.click("End turn")
        driver.settle()
    with closing(Driver(home)) as driver:
        driver.click("Continue")
        assert driver.match.record() == scene.session.match.record()
        assert driver.scene.stage.shown == scene.session.match.state
        assert driver.scene.log.lines() == scene.log.lines()
        driver.ctrl("z")
        assert driver.match.moves == []


def test_deleting_a_save_asks_first(driver):
    driver.play("laser-chess")
    driver.click("End turn")
    driver.app.navigator.home()
    driver.tick()
    driver.open_your_games("Saved games")
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        driver.click("Delete")
        driver.click(answer)
        assert len(list(driver.folder.glob("saves/*.json"))) == left


def test_a_broken_level_stays_in_the_list_with_its_message(driver):
    path = driver.folder / "levels" / "laser-chess" / "mine.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"game": "laser-chess", "bord": []}')
    driver.open_levels("laser-chess")
    driver.settle()  # The list first scrolls to the chosen level.
    driver.click("laser-chess/mine")
    assert 'did you mean "board"?' in driver.scene.chosen.problem.message
    assert "Play" not in driver.labels()


def test_settings_change_by_keyboard_and_by_mouse_and_are_stored(driver):
    driver.click("Settings")
    driver.key(*["tab"] * 4, "left", "left", "down", "left", "down", "right")
    for label in ("Display", "Reduced motion", "Names", "Seat 1"):
        driver.click(label)
    driver.type("Zoë")
    driver.key("return", "escape")
    driver.app.store.writer.flush()
    stored = json.loads((driver.folder / "settings.json").read_text("utf-8"))
    assert (stored["volume"], stored["animation_speed"], stored["reduced_motion"]) == (60, 125, True)
    assert stored["music_volume"] == 35
    assert (stored["format"], stored["player_names"][0], len(driver.app.stack)) == (2, "Zoë", 1)


def test_a_slider_follows_the_pointer(driver):
    driver.click("Settings")
    track = driver.control("Sounds: slider").rect
    driver.drag_between(track.center, (track.right + 50, 0))
    assert driver.app.store.settings.volume == 100


def test_f11_switches_full_screen_and_f1_the_rules(driver):
    scene = driver.play("laser-chess")
    driver.key("f11")
    assert driver.app.store.settings.full_screen
    driver.key("f11", "f1")
    assert driver.scene.title == "Laser Chess"
    driver.key("f1")
    assert driver.scene is scene


def test_the_credits_hold_the_font_licences(driver):
    for label in ("Settings", "Credits", "Licences"):
        driver.click(label)
    assert all("SIL OPEN FONT LICENSE" in " ".join(font.parts) for font in driver.scene.pages["Licences"])


def test_with_a_data_folder_that_cannot_be_made_the_game_goes_on_and_says_so(tmp_path):
    (tmp_path / "file").touch()
    with closing(Driver(tmp_path / "file" / "home")) as driver:
        scene = driver.play("laser-chess")
        driver.click("End turn")
        driver.app.store.writer.flush()
        driver.tick()
        assert scene.session.match.moves == ["end"]
        assert driver.app.notices.waiting[0][0].startswith("Cannot save")


@pytest.mark.parametrize("game_id", CATALOG)
@pytest.mark.parametrize("size", [(960, 540), (540, 960), (3840, 2160)], ids=str)
def test_no_control_is_cut_off_or_overlaps_another(driver, game_id, size):
    driver.resize(size)
    scene = driver.play(game_id)
    rects = [control.rect for control in driver.scene.controls.declared if not control.scroller and control.tabbable]
    assert rects
    assert all(driver.app.canvas.rect.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert not scene.panel.rect.colliderect(scene.panel.board_area)


def test_the_log_follows_a_change_of_name(driver):
    scene = driver.play("wiz-duels", ["roll 3 4 4 1 2"], ["human", "normal"])
    assert scene.log.lines()[0].words.startswith("Sun rolls")
    for label in ("Menu", "Settings", "Names", "Seat 1"):
        driver.click(label)
    driver.type("Zoë")
    driver.key("escape", "escape", "escape")
    assert scene.log.lines()[0].words.startswith("Zoë rolls")


def test_a_new_player_sees_the_games_and_five_buttons_and_their_own_games_once_there_are_any(driver):
    usual = [*(game.title for game in CATALOG.values()), "Friends", "Play a cup", "Daily puzzles", "Settings", "Quit"]
    assert [control.label for control in driver.scene.controls.declared] == usual
    driver.play("laser-chess")
    driver.click("End turn")
    driver.app.navigator.home()
    driver.tick()
    assert set(driver.labels()) == {*usual, "Continue", "Your games"}


def test_a_broken_quick_game_says_why_and_leaves_the_levels_in_reach(driver):
    path = driver.folder / "levels" / "laser-chess" / "easy.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"game": "laser-chess", "bord": []}')
    driver.click(("Play", "laser-chess"))
    assert 'did you mean "board"?' in driver.scene.problem and "Start" not in driver.labels()
    driver.click("Levels")
    assert driver.scene.chosen.file.path == path
