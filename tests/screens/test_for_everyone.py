"""Keyboard alone, mouse alone, and the settings that change how everything looks."""

import pygame
import pytest

from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from boardgames.screens.home import Home
from boardgames.screens.library.setup import start_tutorial
from boardgames.screens.match.result import ResultScreen
from boardgames.storage.matches.statistics import Thrown
from boardgames.ui.match.tutorial_director import TutorialDirector
from tests.support.matches import match_of
from tests.support.pupil import main_action

every_game = pytest.mark.parametrize("game_id", CATALOG)
DUEL = {"game": "wiz-duels", "health": 1}
SCREENS = {
    "who plays": [("Play", "crownfall")],
    "name": [("Play", "bean-bandits"), ("Name", 1)],
    "new cup": ["Play a cup"],
    "cup": ["Play a cup", "Start the cup"],
    "levels": [("Play", "laser-chess"), "Levels"],
    "campaign": [("Play", "laser-chess"), "Campaign"],
    "saved games": ["Your games", "Saved games"],
    "delete": ["Your games", "Saved games", "Delete"],
    "replays": ["Your games", "Replays"],
    "replay": ["Your games", "Replays", "Watch"],
    "statistics": ["Your games", "Statistics", "Wiz-Duels"],
    "settings": ["Settings"],
    "display": ["Settings", "Display"],
    "letter pad": ["Settings", "Names", ("Spell", "Seat 1")],
    "controls": ["Settings", "Controls"],
    "credits": ["Settings", "Credits"],
    "pause": [("Continue", "laser-chess"), "Menu"],
    "rules": [("Continue", "laser-chess"), "Rules", "Keys"],
}
every_screen = pytest.mark.parametrize("way", SCREENS.values(), ids=SCREENS)
WAYS_BACK = ("Back", "Cancel", "Done", "Close", "Resume", "Home")


def duel():
    return match_of(DUEL, ["roll 3 3 3 3 1", "place abcd/a", "roll 1 1 1 1 3", "place a/abce"], ["human", "normal"])


@pytest.fixture
def lived_in(driver):
    store = driver.app.store
    for match in (duel(), match_of("laser-chess", players=["human", "classic"])):
        store.saves.new_slot(match.game.id).save(match.record())
    store.statistics.add_dice("wiz-duels", [Thrown(True, 4, 1)])
    driver.scene.resume()
    driver.app.redraw()
    driver.tick()
    return driver


def tab_to(driver, name):
    for _ in range(len(driver.labels()) + 1):
        if driver.scene.controls.focus == driver.control(name).identity:
            driver.key("return")
            return
        driver.key("tab")
    raise AssertionError(f"Tab never reaches {name}")


def steer_to(driver, spot):
    """With the arrows while they lead somewhere new, and otherwise with N."""
    scene, visited = driver.scene, set()
    for _ in range(60):
        cursor = scene.controller.drag.cursor
        if cursor is not None and scene.controller.rect_of(cursor).collidepoint(driver.at(spot)):
            driver.key("space")
            return
        if cursor is None or cursor in visited:
            driver.key("n")
        else:
            across, down = pygame.Vector2(driver.at(spot)) - driver.at(cursor)
            driver.key(("right" if across > 0 else "left") if abs(across) > abs(down) else "down" if down > 0 else "up")
        visited.add(cursor)
    raise AssertionError(f"the cursor never reaches {spot}")


@every_game
def test_a_whole_game_by_keyboard_alone(driver, game_id):
    start_tutorial(driver.app, CATALOG[game_id])
    scene = driver.scene
    for _ in range(60):
        driver.settle(step=3)
        if not isinstance(coach := scene.director, TutorialDirector):
            break
        lesson, route = coach.lesson, next(iter(coach.routes()), ()) if coach.awaits_action else ()
        if not coach.awaits_action:
            driver.key("return")
        elif lesson.button or not route:
            label = lesson.button or main_action(driver).label
            driver.key(next(action.shortcut for action in scene.controller.actions() if action.label == label))
        elif len(route) == 1:
            driver.key("r")
        else:
            for spot in route if game_id == "crownfall" else (route[0], route[-1]):
                if spot != scene.controller.drag.selected:
                    steer_to(driver, spot)
    assert isinstance(driver.scene, ResultScreen)
    tab_to(driver, "Home")
    assert isinstance(driver.scene, Home)


@every_screen
def test_every_screen_by_keyboard_alone(lived_in, way):
    driver = lived_in
    for name in way:
        tab_to(driver, name)
    assert not isinstance(driver.scene, Home)
    opened = driver.scene
    reachable = {control.identity for control in opened.controls.declared if control.enabled and control.tabbable}
    reached = set()
    for _ in reachable:
        driver.key("tab")
        reached.add(opened.controls.focus)
    assert reached == reachable
    driver.key("escape")
    assert opened not in driver.app.stack


@every_screen
def test_every_screen_by_mouse_alone(lived_in, way):
    driver = lived_in
    for name in way:
        driver.click(name)
    opened = driver.scene
    driver.click(next(label for label in WAYS_BACK if label in driver.labels()))
    assert opened not in driver.app.stack


@pytest.mark.parametrize("change", [{"text_size": 130}, {"high_contrast": True}])
@every_screen
def test_text_size_and_contrast_reach_every_screen(lived_in, way, change):
    driver = lived_in
    for name in way:
        driver.click(name)
    driver.app.change_settings(reduced_motion=True)
    driver.tick(0.2)
    driver.tick(0)
    before = driver.pixels()
    driver.app.change_settings(**change)
    driver.tick(0)
    assert driver.pixels() != before


@every_game
def test_a_chosen_name_is_used_for_the_turn(driver, game_id):
    driver.click("Settings")
    driver.click("Names")
    driver.click("Seat 1")
    driver.type("Ada")
    driver.click("Done")
    match = match_of(game_id, seed=1)
    while match.to_move != 1:
        match.play_chance() if match.to_move == CHANCE else match.play(match.legal_moves()[0])
    scene = driver.play(game_id, match.moves)
    assert scene.card.banner()[0] == "Ada's turn"


def test_a_chosen_name_is_used_in_the_result(driver):
    driver.app.change_settings(player_names=("Ada", "Unused"))
    scene = driver.play(DUEL, duel().moves, ["human", "normal"])
    assert scene.stage.ending().startswith("Ada is left standing")
    assert scene.stage.seat_name(2) == "Moon"


def test_a_name_can_be_written_with_the_mouse_alone(driver):
    for label in ("Settings", "Names", ("Spell", "Seat 2"), "J", "o", "x", "Erase", "Space", "B", "Done"):
        driver.click(label)
    assert driver.app.store.settings.player_names[:2] == ("", "Jo B")


@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_a_piece_arrives_without_travelling(driver, is_reduced):
    driver.click("Settings")
    if is_reduced:
        driver.click("Display")
        driver.click("Reduced motion")
    scene = driver.play("laser-chess", players=["human", "classic"])
    [(start, end)] = scene.controller.arrows_of(scene.client.view, "d2-d3")
    token = scene.board.animation.tokens[start]
    driver.tap(start)
    driver.tap(end)
    driver.wait(0.07)
    assert (token.place == scene.board.layout.place(end)) == is_reduced


@pytest.mark.parametrize("size", [(960, 540), (540, 960)], ids=str)
def test_the_arrows_reach_all_of_home(lived_in, size):
    lived_in.resize(size)
    controls = lived_in.scene.controls
    lived_in.key("down")
    reached = [controls.focus]
    for start in reached:
        for arrow in ("up", "down", "left", "right"):
            controls.focus = start
            lived_in.key(arrow)
            reached += [controls.focus] * (controls.focus not in reached)
    assert set(reached) == {control.identity for control in controls.declared}
