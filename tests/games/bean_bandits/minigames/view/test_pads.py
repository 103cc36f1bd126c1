"""Whose hands drive whom: default keys, rebinding and gamepads."""

import json

import pygame
import pytest

from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.view.controls import controls
from boardgames.games.bean_bandits.minigames.view.pads import pads_for
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene, Phase
from boardgames.screens.menus.controls import ControlsPage, KeyQuestion
from boardgames.storage.key_bindings import KeyBindings
from boardgames.storage.store import Store
from boardgames.ui import input as inputs
from tests.support.gamepad import PostedGamepad

TWO = ("easy", "human", "easy", "human")


def opened(driver, name, players=TWO):
    return driver.open(MinigameScene(name, entrants_of(players, str), Rng(1)))


def rebind(driver, person, way, key):
    driver.click((person, way))
    driver.key(key)


@pytest.fixture
def pads(driver, monkeypatch):
    return [PostedGamepad(driver, monkeypatch, index) for index in range(2)]


def started(driver, pads, name):
    scene = opened(driver, name)
    for pad in pads:
        pad.press("a")
    driver.tick(3)
    assert scene.phase is Phase.PLAY
    return scene


@pytest.mark.parametrize(
    ("players", "keys"),
    [
        (("easy", "easy", "human"), {3: "w"}),
        (("human", "easy", "easy", "human"), {1: "w", 4: "up"}),
        (("easy", "easy", "human", "human"), {3: "w", 4: "up"}),
        (("human", "easy", "human", "human"), {1: "w", 3: "up", 4: "i"}),
    ],
)
def test_keys_are_spread_by_the_number_of_people(players, keys):
    assert {seat: pad.single_keys[0] for seat, pad in pads_for(entrants_of(players, str)).items()} == keys


def test_a_key_changed_on_the_card_works_at_once_and_is_kept(driver):
    scene = opened(driver, "stare")
    driver.click("Settings")
    driver.click("Controls")
    rebind(driver, 2, "up", "p")
    driver.key("escape", "escape", "w", "up")
    assert scene.ready == {2}
    driver.key("p")
    driver.tick(3)
    driver.key_down("p")
    assert scene.phase is Phase.PLAY
    assert scene.game.sneaking & {2, 4} == {4}
    driver.app.store.writer.flush()
    assert Store(CATALOG, driver.folder).keys.value.cluster(2).up == "p"


def test_the_set_up_leads_to_the_keys_and_says_them(driver, pads):
    driver.click(("Play", "bean-bandits"))
    driver.click("Change keys")
    rebind(driver, 1, "up", "e")
    assert controls(driver.app, TWO) == {2: "Minigames: E A S D, mouse and gamepad", 4: "Minigames: arrows and gamepad"}


def test_a_key_in_use_is_swapped_and_all_can_be_reset(driver):
    driver.open(ControlsPage())
    rebind(driver, 1, "left", "j")
    assert (driver.control((1, "left")).label, driver.control((3, "left")).label) == ("J", "A")
    assert driver.app.notices.waiting[0][0] == "J was person 3’s key for left, which is now A."
    driver.click("Reset keys")
    assert driver.app.store.keys.value == KeyBindings()


@pytest.mark.parametrize("key", ["return", "tab", "f1", "left shift"])
def test_the_programs_own_keys_are_refused(driver, key):
    driver.open(ControlsPage())
    rebind(driver, 1, "up", key)
    assert isinstance(driver.scene, KeyQuestion)
    assert driver.scene.refusal
    driver.key("escape")
    assert driver.app.store.keys.value == KeyBindings()


@pytest.mark.parametrize("sign", "möж")
def test_a_key_is_bound_by_its_place(driver, sign):
    driver.open(ControlsPage())
    driver.click((1, "up"))
    driver.post(pygame.KEYDOWN, key=ord(sign), scancode=pygame.KSCAN_SEMICOLON, mod=0)
    assert driver.app.store.keys.value.cluster(1).up == ";"


def test_a_key_is_shown_as_the_layout_has_it(driver, monkeypatch):
    assert inputs._layout()["w"] == "w"
    monkeypatch.setattr(inputs, "_layout", lambda: {"w": "z"})
    driver.open(ControlsPage())
    assert driver.control((1, "up")).label == "Z"


@pytest.mark.parametrize(("first", "cause"), [("wasi", "two jobs"), ("wasé", "not a key"), ("was", "lists of 4")])
def test_a_damaged_file_is_set_aside(home, first, cause):
    home.mkdir(parents=True, exist_ok=True)
    (home / "keys.json").write_text(json.dumps({"format": 1, "people": [list(first), *KeyBindings().people[1:]]}))
    store = Store(CATALOG, home)
    assert store.keys.value == KeyBindings()
    assert cause in store.writer.notices[0]
    assert (home / "keys.json.unreadable-1").exists()


def test_each_gamepad_readies_and_steers_one_person(driver, pads):
    scene = opened(driver, "sumo")
    pads[1].press("b", "a", "a")
    assert scene.ready == {4}
    pads[0].press("a")
    driver.tick(3)
    pads[0].tilt(0.7, -0.6)
    pads[1].hold("left")
    assert scene.game.pushes[2] == pytest.approx((0.5**0.5, -(0.5**0.5)))
    assert scene.game.pushes[4] == (-1, 0)
    pads[0].tilt(0.1, 0.2)
    assert scene.game.pushes[2] == (0, 0)


def test_a_is_the_one_key_and_the_stick_is_not(driver, pads):
    game = started(driver, pads, "stare").game
    pads[0].tilt(0, -1)
    pads[1].hold("a")
    assert game.sneaking & {2, 4} == {4}


def test_gamepads_can_change_hands(driver, pads):
    driver.open(ControlsPage())
    pads[0].choose("1. Test pad")
    scene = opened(driver, "sumo")
    pads[0].press("a")
    assert scene.ready == {4}


def test_unplugging_pauses_and_lets_go(driver, pads):
    scene = started(driver, pads, "stare")
    pads[1].hold("a")
    pads[1].unplug()
    assert (scene.phase, scene._caption) == (Phase.PAUSED, "Paused: gamepad 2 was unplugged")
    pads[0].press("a")
    driver.key("up")
    driver.tick(3)
    driver.tick()
    assert scene.phase is Phase.PLAY
    assert 4 not in scene.game.sneaking
    pads[1].plug()
    pads[1].press("start", "a")
    assert (scene.phase, scene.ready) == (Phase.PAUSED, {4})


def test_someone_alone_plays_to_the_podium_and_past_it_with_any_gamepad(driver, pads):
    scene = opened(driver, "lockpick", ("human", "easy"))
    pads[1].press("a")
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=2)
    pads[1].press("a")
    assert isinstance(driver.scene, PodiumScene)
    driver.settle()
    pads[1].press("a")
    assert scene not in driver.app.stack
