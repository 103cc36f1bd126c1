"""Drags that go wrong in other games, and the other ways to make the same move."""

import pygame
import pytest

from boardgames.games.laser_chess.level import GRID

LEVEL = {
    "game": "laser-chess",
    "board": ["........", "..C...N.", "........", "...D.D..", "........", "........", "...G..T.", ".....J.."],
}
GRUNT, AHEAD, TANK, FAR = (GRID.by_name[name] for name in ("d2", "d3", "g2", "a6"))


@pytest.fixture
def scene(driver):
    return driver.play(LEVEL, players=["human", "classic"])


def assert_at_rest(driver, moves):
    """The log is `moves`, nothing floats, and every piece is drawn on its square."""
    driver.settle()
    scene = driver.scene
    assert scene.session.match.moves == moves
    assert scene.controller.drag.airborne is None
    assert scene.stage.shown == scene.session.match.state
    drawn = {cell: (token.piece, token.place) for cell, token in scene.board.animation.tokens.items()}
    assert drawn == {
        cell: (piece, scene.board.layout.place(cell)) for cell, piece in scene.session.match.state.pieces.items()
    }


def test_a_drag_moves_the_piece(driver, scene):
    driver.drag(GRUNT, AHEAD)
    assert_at_rest(driver, ["d2-d3"])


def test_the_piece_follows_the_pointer_in_the_same_frame(driver, scene):
    driver.drag_between(driver.at(GRUNT), (200, 150), release=False)
    assert scene.controller.drag.pose(GRUNT, driver.at(GRUNT)).centre == (200, 150)


def test_two_clicks_do_the_same(driver, scene):
    driver.tap(GRUNT)
    driver.tap(AHEAD)
    assert_at_rest(driver, ["d2-d3"])


def test_the_keyboard_does_the_same(driver, scene):
    driver.key("up", "left", "left", "up")  # The first press lands on the jumpship on f1.
    driver.key("return", "up", "return")
    assert_at_rest(driver, ["d2-d3"])


def test_n_jumps_between_pieces_and_then_between_targets(driver, scene):
    driver.key("n", "n")
    assert scene.controller.drag.cursor == GRUNT
    driver.key("return", "n", "return")
    assert_at_rest(driver, ["d2-d1"])


def test_an_illegal_drop_glides_back_and_says_why(driver, scene):
    driver.drag(GRUNT, FAR)
    assert scene.controller.drag.airborne == GRUNT
    assert scene.stage.refusal == "The grunt on d2 cannot reach a6."
    assert_at_rest(driver, [])


def test_released_outside_the_window(driver, scene):
    driver.drag(GRUNT, AHEAD, release=False)
    driver.post(pygame.WINDOWLEAVE)
    driver.release((-40, 900))
    assert_at_rest(driver, [])


def test_focus_lost_mid_drag(driver, scene):
    driver.drag(GRUNT, AHEAD, release=False)
    driver.lose_focus()
    assert_at_rest(driver, [])
    driver.release(driver.at(AHEAD))
    assert_at_rest(driver, [])


@pytest.mark.parametrize("cancel", [lambda d: d.click_at(d.at(AHEAD), button=3), lambda d: d.key("escape")])
def test_right_click_or_escape_mid_drag(driver, scene, cancel):
    driver.drag(GRUNT, AHEAD, release=False)
    cancel(driver)
    driver.release(driver.at(AHEAD))
    assert driver.scene is scene
    assert scene.controller.drag.selected is None
    assert_at_rest(driver, [])


def test_the_wheel_mid_drag_drops_nothing_and_turns_what_can_turn(driver, scene):
    turns = []
    scene.controller.turn = lambda spot, steps: turns.append((spot, steps)) or True
    driver.drag(GRUNT, AHEAD, release=False)
    driver.wheel(1, driver.at(AHEAD))
    driver.wheel(-1, driver.at(AHEAD))
    assert scene.controller.drag.dragging
    assert scene.session.match.moves == []
    assert turns == [(GRUNT, -1), (GRUNT, 1)]
    driver.release(driver.at(AHEAD))
    assert_at_rest(driver, ["d2-d3"])


def test_a_wobble_is_a_click_even_across_a_border(driver, scene):
    x, top = scene.controller.rect_of(GRUNT).midtop
    driver.drag_between((x, top + 1), (x, top - 2))
    assert scene.controller.drag.selected == GRUNT
    assert_at_rest(driver, [])


def test_dragged_away_and_back(driver, scene):
    driver.drag(GRUNT, AHEAD, release=False)
    driver.hover(GRUNT)
    driver.release(driver.at(GRUNT))
    assert scene.controller.drag.selected is None
    assert not scene.stage.refusal
    assert_at_rest(driver, [])


def test_resized_mid_drag(driver, scene):
    driver.drag(GRUNT, FAR, release=False)
    driver.resize((700, 1100))
    driver.release(driver.at(AHEAD))
    assert_at_rest(driver, ["d2-d3"])


def test_rapid_clicks_during_an_animation(driver, scene):
    driver.tap(GRUNT)
    for _ in range(5):
        driver.tap(AHEAD)
    assert_at_rest(driver, ["d2-d3"])
    end_turn = driver.control("End turn").rect.center
    driver.click_at(end_turn)
    driver.click_at(end_turn)
    driver.settle()
    assert scene.session.match.rules.round(scene.session.match.state) == 2
    assert_at_rest(driver, scene.session.match.moves)


def test_a_double_click_in_one_frame_ends_one_turn(driver):
    driver.play(LEVEL)
    place = driver.control("End turn").rect.center
    for kind in [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2:
        pygame.event.post(pygame.Event(kind, pos=place, button=1))
    assert_at_rest(driver, ["end"])


def test_a_click_skips_the_opponents_turn(driver, scene):
    driver.click("End turn")
    driver.tick()
    assert not scene.stage.caught_up
    driver.tap(TANK)
    assert scene.stage.caught_up
    assert scene.stage.shown == scene.session.match.state


def test_undo_while_a_bot_thinks(driver, scene):
    driver.app.worker.holding = True
    driver.click("End turn")
    driver.ctrl("z")
    assert driver.app.worker.held[0].cancelled
    driver.app.worker.release()
    assert_at_rest(driver, [])
    assert scene.stage.my_turn


@pytest.mark.parametrize("way", ["Restart", "Home"])
def test_restarting_or_leaving_while_a_bot_thinks(driver, scene, way):
    driver.app.worker.holding = True
    driver.click("End turn")
    driver.click("Menu")
    driver.click(way)
    driver.app.worker.release()
    driver.settle()
    assert scene.session.match.moves == ["end"]
    if way == "Restart":
        assert_at_rest(driver, [])
    else:
        driver.click("Continue")
        driver.settle()
        assert driver.match.moves[:2] == ["end", "d5-d4"]
        assert driver.scene.stage.my_turn


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(pygame.K_z, pygame.KSCAN_Y), (pygame.K_z, pygame.KSCAN_W), (1103, pygame.KSCAN_Z)],
    ids=["German", "French", "Russian"],
)
@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI], ids=["Ctrl", "Cmd"])
def test_undo_on_other_layouts(driver, scene, key, scancode, mod):
    driver.drag(GRUNT, AHEAD)
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    assert_at_rest(driver, [])
    driver.ctrl("y")
    assert_at_rest(driver, ["d2-d3"])


def test_the_german_y_key_is_not_undo(driver, scene):
    driver.drag(GRUNT, AHEAD)
    driver.post(pygame.KEYDOWN, key=pygame.K_y, scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL)
    assert_at_rest(driver, ["d2-d3"])
