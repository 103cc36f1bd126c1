"""Keys, double clicks and trackpads, as a desktop sends them."""

import pygame
import pytest

from boardgames.games.bean_bandits.dungeon import spell
from boardgames.games.crownfall.spots import Slot
from boardgames.games.laser_chess.level import GRID
from boardgames.screens.menus.game_menu import GameMenu
from boardgames.ui import input as inputs
from boardgames.ui.input import Key, Translator
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog
from tests.games.crownfall.boards import staged
from tests.support.editing import cell, new_editor, open_editor, own_level, type_into
from tests.support.pupil import main_action

LEVEL = {"game": "laser-chess", "board": ["C.......", "." * 8, ".......D", *["." * 8] * 3, "...G..T.", "." * 8]}
D2, D3 = GRID.by_name["d2"], GRID.by_name["d3"]
UNNAMED = [ord("ü"), ord("ж"), 0x40000080, 0]
SWIPE = [-0.1, -0.4, -1.0, -2.6, -3.0, -2.2, 0.1, *(-1.7 * 0.9**n for n in range(40))]
"""It speeds up, passes through whole numbers, twitches as the fingers lift, and coasts."""


def strike(driver, code):
    driver.post(pygame.KEYDOWN, key=code, scancode=0, mod=0)
    driver.post(pygame.KEYUP, key=code, scancode=0, mod=0)


# Keys.


@pytest.mark.parametrize("code", UNNAMED)
def test_a_key_without_a_name_is_no_shortcut(driver, code):
    scene = driver.play(LEVEL, ["d2-d3"])
    strike(driver, code)
    assert scene.session.match.moves == ["d2-d3"]

    editor = new_editor(driver, "laser-chess")
    brush = editor.board.brush
    strike(driver, code)
    assert editor.board.brush == brush
    type_into(driver, "Name", "gr")
    strike(driver, code)
    driver.type("ün")
    assert editor.draft.level.name == "grün"


@pytest.mark.parametrize(
    "mod", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LGUI, pygame.KMOD_LCTRL]
)
def test_a_combination_is_not_the_plain_key(driver, mod):
    scene = driver.play(LEVEL)
    shortcut = main_action(driver).shortcut
    driver.key(shortcut, "space", "escape", "tab", "f1", "right", mod=mod)
    assert (driver.scene, scene.session.match.moves, scene.controls.focus, scene.controller.drag.cursor) == (
        scene,
        [],
        None,
        None,
    )
    driver.key(shortcut)
    assert scene.session.match.moves == ["end"]


def test_alt_enter_switches_full_screen_and_presses_nothing(driver):
    scene = driver.play(LEVEL)
    scene.controls.focus = "End turn"
    for expected in (True, False):
        driver.key("return", mod=pygame.KMOD_LALT)
        assert (driver.app.store.settings.full_screen, scene.session.match.moves) == (expected, [])


@pytest.mark.parametrize(
    ("mod", "on_mac", "name"),
    [
        (pygame.KMOD_RALT, False, "aż"),
        (pygame.KMOD_MODE, False, "aż"),
        (pygame.KMOD_LCTRL | pygame.KMOD_RALT, False, "aż"),
        (pygame.KMOD_LALT, True, "aż"),
        (pygame.KMOD_LALT, False, "a"),
    ],
)
def test_alt_gr_and_option_type_but_alt_does_not(driver, monkeypatch, mod, on_mac, name):
    monkeypatch.setattr(inputs, "ON_MAC", on_mac)
    editor = new_editor(driver, "laser-chess")
    type_into(driver, "Name", "a")
    driver.key_down("z", mod)
    driver.type("ż")
    assert editor.draft.level.name == name


def test_a_mac_has_its_own_ways_through_text_and_its_own_names(driver, monkeypatch):
    def meaning(key, mod):
        return Translator().translate(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))

    monkeypatch.setattr(inputs, "ON_MAC", True)
    assert meaning(pygame.K_LEFT, pygame.KMOD_LALT) == Key("left", ctrl=True, place="left")
    assert meaning(pygame.K_LEFT, pygame.KMOD_LGUI).name == "home"
    driver.play(LEVEL)
    assert driver.control("Undo").tip == "Undo (Cmd+Z)"


# Double clicks.


@pytest.mark.parametrize("gap", [0, 0.15, 0.4])
def test_a_double_click_ends_one_turn(driver, gap):
    driver.app.change_settings(animation_speed=300)
    scene = driver.play(LEVEL)
    driver.click_quickly(driver.control("End turn").rect.center, gap=gap)
    driver.settle()
    assert scene.session.match.moves == ["end"]


def test_someone_who_keeps_clicking_gets_through(driver):
    scene = driver.play(LEVEL)
    driver.click_quickly(driver.control("End turn").rect.center, times=3, gap=0.35)
    assert scene.session.match.moves == ["end", "end"]


def test_a_double_click_does_not_reach_the_next_screen(driver):
    title = driver.app.store.catalog["laser-chess"].title
    card = driver.control(title).rect
    driver.click(title)
    beneath = next(c.rect.clip(card) for c in driver.scene.controls.declared if c.activate and c.rect.clip(card))
    driver.key("escape")
    driver.pause()
    driver.click_at(beneath.center)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=beneath.center, button=1)
    assert isinstance(driver.scene, GameMenu) and driver.scene.controls.pressed is None
    driver.release(beneath.center)
    driver.press(beneath.center)
    assert driver.scene.controls.pressed is not None


def test_a_double_click_does_not_answer_the_question_that_it_raised(driver):
    answers = []
    second = Dialog("Sure?", "", Action("Yes", lambda: answers.append("yes")))
    driver.open(Dialog("Delete?", "", Action("Yes", lambda: driver.app.push(second))))
    place = driver.control("Yes").rect.center
    driver.click_quickly(place)
    assert (driver.scene, answers) == (second, [])
    driver.click_at(place)
    assert answers == ["yes"]


def test_a_double_click_on_a_door_does_not_lay_the_room_unseen(driver):
    scene = driver.play("bean-bandits", ["order 1 2", "roll 4"], ["human", "human"])
    driver.click_quickly(driver.at(scene.board.camera.grid.by_name["e7"]), gap=0.4)
    driver.settle()
    assert "step e7" in driver.match.moves and scene.controller.rotation


def test_quick_clicks_that_are_meant_all_count(driver):
    scene = driver.play(LEVEL, ["end", "end", "end"])
    driver.click_quickly(driver.control("Undo").rect.center, times=3)
    assert scene.session.match.moves == []
    for square in (D2, D3):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.at(square), button=1)
        driver.release(driver.at(square))
    assert scene.session.match.moves == ["d2-d3"]

    driver.app.navigator.settings()
    driver.tick()
    driver.click("Display")
    driver.click_quickly(driver.control("High contrast").rect.center, times=2)
    assert not driver.app.store.settings.high_contrast
    driver.click_quickly(driver.control("Text size: next").rect.center, times=2)
    assert driver.app.store.settings.text_size == 130


def test_a_double_click_on_a_level_plays_it(driver):
    driver.app.change_settings(tutorials_offered=("laser-chess",))
    driver.open_levels("laser-chess")
    tiles = [control for control in driver.scene.controls.declared if control.scroller and control.activate]
    driver.click_quickly(tiles[1].rect.center)
    assert isinstance(driver.scene, MatchScene)


# Wheels.


def steps_of(distances, gap=1 / 60):
    translator, steps = Translator(), []
    for distance in distances:
        translator.clock += gap
        event = pygame.Event(pygame.MOUSEWHEEL, x=0, y=int(distance), precise_x=0.0, precise_y=distance)
        steps.append(translator.translate(event).steps)
    return [step for step in steps if step]


def test_a_swipe_is_one_step_and_so_is_each_notch():
    assert steps_of(SWIPE) == [-1]
    assert steps_of([-1.0, *SWIPE]) == [-1]
    assert steps_of([*SWIPE, *(-distance for distance in SWIPE)]) == [-1, 1]
    assert steps_of([0.1, 0.1]) == []
    assert steps_of([1.0, 1.0, 1.0, -1.0]) == [1, 1, 1, -1]
    assert steps_of([0.7, 0.7], gap=0.5) == [1, 1]


def test_a_swipe_turns_a_room_once_and_does_not_zoom(driver):
    scene = driver.play("bean-bandits", ["order 1 2", "roll 4", "step e7", "draw corner"], ["human", "human"])
    side = scene.board.camera.sharp
    driver.swipe(SWIPE, scene.board.camera.area.center)
    assert (spell(scene.controller.rotation.room.doors), scene.board.camera.sharp) == ("SW", side)


def test_each_swipe_turns_a_mover_once(driver):
    scene = driver.play(staged("1 lance c3", "sword dash knight wall", "step", plays={"1": 2}))
    square = scene.controller.terrain.grid.by_name["c3"]
    driver.drag(Slot(1, 1), square, release=False)
    for _ in range(2):
        driver.swipe(SWIPE, driver.at(square))
    driver.release(driver.at(square))
    assert driver.match.moves == ["dash c3 e"]


def test_a_swipe_in_the_editor_is_one_notch(driver, home):
    editor = open_editor(driver, own_level(home))
    place, before = driver.at(cell(driver, "d1")), editor.draft.data
    driver.wheel(-1, place)
    turned = editor.draft.data
    driver.ctrl("z")
    driver.swipe(SWIPE, place)
    assert editor.draft.data == turned != before


def test_a_page_scrolls_by_fractions_of_a_notch(driver):
    driver.play(LEVEL)
    driver.key("f1")
    [scroller] = driver.scene.controls.scrollers
    driver.swipe([-0.25], scroller.rect.center)
    quarter = scroller.offset
    driver.wheel(-1, scroller.rect.center)
    assert scroller.offset == 5 * quarter > 0
