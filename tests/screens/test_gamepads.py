"""A gamepad alone, by posted events."""

import pygame
import pytest

from boardgames.games import CATALOG
from boardgames.screens.home import Home
from boardgames.screens.library.setup import start_tutorial
from boardgames.screens.match.pause import PauseMenu
from boardgames.screens.match.result import ResultScreen
from boardgames.ui.match.tutorial_director import TutorialDirector
from tests.screens.test_for_everyone import every_game, every_screen, lived_in  # noqa: F401
from tests.support.gamepad import PostedGamepad
from tests.support.pupil import main_action


@pytest.fixture
def pad(driver, monkeypatch):
    return PostedGamepad(driver, monkeypatch)


@pytest.fixture
def heard(driver, pad, monkeypatch):
    """The names of the keys that reach the scene."""
    names = []
    monkeypatch.setattr(driver.scene, "receive", lambda event: names.extend(filter(None, [getattr(event, "name", "")])))
    return names


def steer_to(driver, pad, spot):
    """With the D-pad while it leads somewhere new, and otherwise with X."""
    controller, visited = driver.scene.controller, set()
    for _ in range(60):
        cursor = controller.drag.cursor
        if cursor is not None and controller.rect_of(cursor).collidepoint(driver.at(spot)):
            pad.press("a")
            return
        if cursor is None or cursor in visited:
            pad.press("x")
        else:
            across, down = pygame.Vector2(driver.at(spot)) - driver.at(cursor)
            pad.press(("right" if across > 0 else "left") if abs(across) > abs(down) else "down" if down > 0 else "up")
        visited.add(cursor)
    raise AssertionError(f"the cursor never reaches {spot}")


@every_game
def test_a_whole_game(driver, pad, game_id):
    start_tutorial(driver.app, CATALOG[game_id])
    scene = driver.scene
    for _ in range(80):
        driver.settle(step=3)
        if not isinstance(coach := scene.director, TutorialDirector):
            break
        lesson, route = coach.lesson, next(iter(coach.routes()), ()) if coach.awaits_action else ()
        if not coach.awaits_action:
            pad.press("a")
        elif lesson.button or not route:
            pad.choose(lesson.button or main_action(driver).label)
        elif len(route) == 1:
            pad.press("y")
        else:
            for spot in route if game_id == "crownfall" else (route[0], route[-1]):
                if spot != scene.controller.drag.selected:
                    steer_to(driver, pad, spot)
    assert isinstance(driver.scene, ResultScreen)
    pad.choose("Home")
    assert isinstance(driver.scene, Home)


@every_screen
def test_every_screen(lived_in, pad, way):  # noqa: F811
    for name in way:
        pad.choose(name)
    opened = lived_in.scene
    assert not isinstance(opened, Home)
    pad.press("b")
    assert opened not in lived_in.app.stack


def test_a_name_is_spelled_with_the_d_pad(driver, pad):
    pad.choose("Settings")
    pad.choose("Names")
    pad.choose("Seat 1")
    pad.press("right", "a")
    pad.choose("A")
    pad.press("right", "a", "down", "a", "b")
    assert driver.app.store.settings.player_names[0] == "Abk"


def test_undo_hint_end_turn_and_menu(driver, pad):
    scene = driver.play("laser-chess", players=["human", "classic"])
    for spot in scene.controller.arrows_of(scene.client.view, "d2-d3")[0]:
        steer_to(driver, pad, spot)
    driver.settle()
    assert driver.match.moves[0] == "d2-d3"
    pad.pull("left")
    driver.settle()
    assert not driver.match.moves
    pad.press("back")
    assert scene.hint.is_wanted
    pad.press("start")
    assert isinstance(driver.scene, PauseMenu)
    pad.press("start")
    pad.pull("right")
    assert driver.match.moves or driver.scene is not scene  # It may ask first.


def test_next_piece_takes_the_focus_from_a_button(driver, pad):
    scene = driver.play("laser-chess", players=["human", "classic"])
    pad.press("lb", "x", "a")
    assert scene.controller.drag.selected is not None


def test_the_deck_builder_and_the_editor_can_be_entered_and_left(driver, pad):
    pad.choose(("Play", "crownfall"))
    pad.choose("Levels")
    levels = driver.scene
    for name in (CATALOG["crownfall"].extras[0].label, "Edit"):
        pad.choose(name)
        assert driver.scene is not levels
        pad.press("x", "right", "down")
        pad.choose("Back")
        assert driver.scene is levels


def test_a_stick_has_a_dead_zone_and_one_push_is_one_step(pad, heard):
    for tilt in [(0.2, -0.3), (0.5, 0), (0, 0)]:
        pad.tilt(*tilt)
    assert heard == []
    for tilt in [(0.6, 0), (0.5, 0.1), (0.7, 0.7), (0.6, 0.75), (0.6, 0), (0, 0), (0, -1)]:
        pad.tilt(*tilt)
    assert heard == ["right", "up"]


def test_only_what_moves_repeats(driver, pad, heard):
    pad.hold("a")
    driver.wait(1, step=0.2)
    pad.hold("down")
    driver.wait(0.3, step=0.1)
    assert heard == ["return", "down"]
    driver.wait(0.6, step=0.2)
    assert heard[2:] == ["down"] * 3


@pytest.mark.parametrize(
    "stop", [lambda pad, _: pad.tilt(0, 0), lambda pad, _: pad.unplug(), lambda _, d: d.lose_focus()]
)
def test_repeating_stops(driver, pad, heard, stop):
    pad.tilt(0, 1)
    stop(pad, driver)
    driver.wait(1, step=0.2)
    assert heard == ["down"]


def test_a_gamepad_that_comes_back_takes_the_free_number(driver, pad, monkeypatch):
    PostedGamepad(driver, monkeypatch, 1).plug()
    pad.unplug()
    pad.press("rb", "a")
    assert isinstance(driver.scene, Home)
    assert list(driver.app.gamepads.plugged) == [2]
    assert driver.app.notices.waiting[-1][0] == "Gamepad 1 is unplugged."
    PostedGamepad(driver, monkeypatch, 2)
    assert list(driver.app.gamepads.plugged) == [2, 1]


def test_a_gamepad_that_has_gone_before_it_is_opened_is_ignored(driver):
    driver.app.gamepads.start()
    driver.post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    assert len(driver.app.gamepads.plugged) == len(driver.app.notices.waiting) == 0
