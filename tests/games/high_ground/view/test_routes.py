"""A unit that is dragged onto an enemy strikes from where the hand took it."""

import pytest

from tests.games.high_ground.maps import CELL, field, on_hollow
from tests.support.bad_line import BadLine
from tests.support.pupil import ask_for_the_move

RED = {"g7": "scout", "l12": "guard"}


def carry(driver, *squares):
    """Holds the unit over the last square. Each square is one motion event, however far from the one before."""
    driver.press(driver.at(CELL[squares[0]]))
    for square in squares[1:]:
        driver.hover(CELL[square])


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
@pytest.mark.parametrize(
    ("kind", "route", "moves"),
    [
        ("soldier", "g5 g6 g7", ["g5-g6", "g6xg7"]),
        ("soldier", "g5 g7", ["g5-g6", "g6xg7"]),
        ("soldier", "g3 g7", ["g3-g6", "g6xg7"]),
        ("soldier", "g5 h5 h7 g7", ["g5-h7", "h7xg7"]),
        ("soldier", "g5 g6 h6 h7 g7", ["g5-h7", "h7xg7"]),
        ("soldier", "g5 h5 h7 h6 g6 g7", ["g5-g6", "g6xg7"]),
        ("soldier", "g5 g7 g6 f6 f7 g7", ["g5-f7", "f7xg7"]),
        ("soldier", "g6 g7", ["g6xg7"]),
        ("slinger", "g4 g7", ["g4-g6", "g6xg7"]),
        ("archer", "g3 g7", ["g3-g5", "g5xg7"]),
    ],
)
def test_it_strikes_from_the_last_cell_of_its_route_that_it_can(driver, size, kind, route, moves):
    driver.resize(size)
    scene = driver.play(on_hollow({route[:2]: kind}, RED))
    carry(driver, *route.split())
    assert scene.controller.plan().moves(scene.client.rules) == moves
    driver.release(driver.at(CELL["g7"]))
    assert driver.match.moves == moves


def test_a_flick_with_no_motion_event_has_a_route_too(driver):
    driver.play(on_hollow({"g5": "soldier"}, RED))
    carry(driver, "g5")
    driver.release(driver.at(CELL["g7"]))
    assert driver.match.moves == ["g5-g6", "g6xg7"]


def test_a_route_with_no_cell_to_strike_from_leaves_the_choice_to_the_game(driver):
    driver.play(on_hollow({"g5": "soldier", "g6": "guard"}, RED))
    driver.drag(CELL["g5"], CELL["g7"])
    assert driver.match.moves == ["g5-h7", "h7xg7"]


def test_clicks_take_the_best_cell_whatever_the_pointer_crosses(driver):
    scene = driver.play(on_hollow({"g5": "soldier"}, RED))
    driver.tap(CELL["g5"])
    driver.hover(CELL["g7"])
    assert scene.controller.plan().stop == CELL["h7"]
    driver.tap(CELL["g7"])
    assert driver.match.moves == ["g5-h7", "h7xg7"]


def test_an_abandoned_drag_leaves_no_route_behind(driver):
    driver.play(on_hollow({"g5": "soldier", "g6": "guard"}, RED))
    carry(driver, "g5", "f5", "f7")
    driver.key("escape")
    driver.release(driver.at(CELL["f7"]))
    driver.drag(CELL["g5"], CELL["g7"])
    assert driver.match.moves == ["g5-h7", "h7xg7"]


def test_until_the_host_answers_the_unit_waits_where_it_will_strike_from(driver):
    scene = driver.play(on_hollow({"g5": "soldier"}, RED))
    BadLine(scene, refusals=0)
    driver.drag(CELL["g5"], CELL["g7"])
    assert driver.match.moves == []
    assert scene.board.relief.cell_at(scene.controller.drag.pose(CELL["g5"], (0, 0)).centre) == CELL["g6"]


def test_a_tutorials_arrow_for_a_shot_can_be_followed_without_stepping_closer(driver):
    lessons = [{"say": "Shoot.", "play": ["g4xg7"]}, {"say": "Well done."}]
    driver.play(on_hollow({"g4": "archer"}, RED, tutorial=lessons))
    driver.drag(CELL["g4"], CELL["g7"])
    assert driver.match.moves == ["g4xg7"]


@pytest.mark.parametrize(("route", "moves"), [("g4 g7", ["g4xg7"]), ("g4 h4 h6 g7", ["g4-h6", "h6xg7"])])
def test_a_hints_arrow_for_a_shot_takes_no_step_unless_the_hand_leaves_it(driver, route, moves):
    scene = driver.play(on_hollow({"g4": "archer"}, RED))
    scene.controller.pointed_out("g4xg7")
    carry(driver, *route.split())
    driver.release(driver.at(CELL["g7"]))
    assert driver.match.moves == moves


def test_asking_for_an_arrow_changes_nothing(driver):
    scene = driver.play(on_hollow({"g4": "archer"}, RED))
    before = dict(vars(scene.controller))
    assert scene.controller.arrows_of(scene.client.view, "g4xg7") == [(CELL["g4"], CELL["g7"])]
    assert vars(scene.controller) == before


def test_a_hint_and_not_its_arrow_turns_the_tray_to_a_class(driver):
    giant = {"hp": 99, "attack": 20}
    classes = {f"clerk {number}": {"hp": 1, "attack": 0} for number in range(9)} | {"zealot": giant}
    scene = driver.play(field(["00"] * 4, {}, {}, classes=classes, draft={"units": 1}))
    scene.controller.arrows_of(scene.client.view, "deploy zealot a1")
    assert "zealot" not in scene.controller.tray.in_sight
    ask_for_the_move(driver)
    assert "zealot" in scene.controller.tray.in_sight
