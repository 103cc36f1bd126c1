"""The gestures for items and for a choice of rooms."""

import pytest

from boardgames.engine.grid import grid_of
from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.view.spots import HeldItem, OfferedRoom, Somebody
from tests.games.test_conformance_in_the_window import rest
from tests.support.bad_line import BadLine
from tests.support.pupil import gesture_towards, gestures

SQUARE = grid_of(10, 10).by_name
TWO = ["human", "human"]
LEVEL = {
    "game": "bean-bandits",
    "rooms": {"chest": {"doors": "NESW", "effect": "chest"}},
    "placed": {"e7": {"kind": "chest"}, "e8": {"kind": "chest"}, "e9": {"kind": "hall"}},
    "draw_choices": 2,
    "minigames": [],
}
ARMED = ["order 1 2", "roll 6", "step e7", "item glue", "step e8", "item magnet"]


@pytest.mark.parametrize("how", ["drag", "clicks", "keys"])
def test_an_item_is_put_on_a_rival(driver, how):
    driver.play(LEVEL, ARMED, TWO)
    if how == "drag":
        driver.drag(HeldItem(0), Somebody(2))
    elif how == "clicks":
        driver.tap(HeldItem(0))
        driver.tap(Somebody(2))
    else:
        driver.key("1", "return")
    driver.settle()
    assert driver.match.moves[len(ARMED) :] == ["use glue on 2"]


def test_an_item_that_is_no_use_says_why(driver):
    scene = driver.play(LEVEL, ARMED, TWO)
    driver.tap(HeldItem(1))
    assert "Navy carries no gem" in scene.stage.refusal
    driver.drag(HeldItem(0), Somebody(1))
    assert "on a rival" in scene.stage.refusal
    assert driver.match.moves == ARMED


@pytest.mark.parametrize("by_key", [False, True])
def test_a_room_is_picked(driver, by_key):
    driver.play(LEVEL, ["order 1 2", "roll 6", "step d6", "draw t", "draw hall"], TWO)
    driver.key("2") if by_key else driver.tap(OfferedRoom("hall"))
    assert driver.match.moves[-1] == "pick hall"


def test_a_walk_goes_on_past_chests(driver):
    driver.play(LEVEL, ARMED[:2], TWO)
    driver.drag(SQUARE["e6"], SQUARE["e9"])
    driver.wait_until(lambda: driver.match.state.bandit.at == SQUARE["e9"], limit=200)
    assert len(driver.match.state.bandit.items) == 2


def test_a_hints_arrows_stay_on_the_board(driver):
    scene = driver.play("bean-bandits", ["order 1 2", "roll 6"], TWO)
    driver.key("h")
    driver.settle()
    camera = scene.controller.camera
    beside = camera.area.move_to(x=camera.area.right + 12, w=8)
    before = driver.pixels(beside)
    camera.pan(beside.center - camera.centre(SQUARE["e6"]))
    scene.stage.redraw()
    driver.settle()
    assert scene.hint.steps and scene.controller.rect_of(SQUARE["e6"]).colliderect(beside)
    assert driver.pixels(beside) == before


def test_items_and_picks_are_played_over_a_bad_line(driver):
    scene, rng = driver.play(LEVEL, ARMED, TWO), Rng(1)
    line, match = BadLine(scene), driver.match
    for _ in range(60):
        rest(driver, line)
        if match.moves[-1].startswith("pick") or match.state.drawn:
            break
        moves = match.legal_moves()
        wanted = [move for move in moves if move.startswith(("use", "pick"))] or ["step d8"]
        gesture_towards(driver, rng.choice(wanted), impatient=True)
    assert [move.split()[0] for move in match.moves[len(ARMED) :]] == ["use", "step", "draw", "draw", "pick"]
    assert line.host_s_refusals == []


def test_the_party_lesson_is_won_by_following_its_arrows(driver):
    match = driver.play("bean-bandits/party-lesson").session.match
    list(gestures(driver))
    assert "use magnet on 2" in match.moves and match.outcome.winners == (1,)
