"""What the board and the prompt say about the turn that is being planned."""

import pygame
import pytest

from boardgames.games.crownfall.spots import Aim, Slot
from boardgames.games.crownfall.tiles import AIMS, KINDS, Mover
from boardgames.games.crownfall.view.board_art import DANGER, corners_round, heading
from boardgames.games.crownfall.view.forecast import forecast
from tests.games.crownfall.boards import played, staged


def at(scene, square):
    return scene.controller.terrain.grid.by_name[square]


def middle_of(driver, square):
    rect = driver.scene.controller.rect_of(at(driver.scene, square))
    return driver.pixels(rect.scale_by(0.12))


@pytest.mark.parametrize("aim", AIMS)
def test_a_squares_badges_keep_clear_of_each_other_and_of_the_pointer(aim):
    mover = Mover(1, KINDS["knight"] if len(aim) == 3 else KINDS["step"], 2, 0, aim, (), ())
    corners = [pygame.Vector2(corner).normalize() for corner in corners_round(mover)]
    assert len({(corner.x > 0, corner.y > 0) for corner in corners}) == 3
    assert all(corner.dot(heading(aim)) < 0.75 for corner in corners)


def test_a_mover_laid_on_another_is_not_the_one_that_breaks():
    match = played("2 gust d4 n", (), "dash")
    coming = forecast(match.rules, match.state, "dash d4 n")
    assert (coming.replaced.kind.name, coming.broken_movers) == ("gust", [])


def test_the_oldest_mover_is_the_one_that_a_fifth_breaks():
    match = played("1 step a3 n, 1 step b3 n, 1 step c3 n, 1 step d3 n", (), "dash")
    coming = forecast(match.rules, match.state, "dash e3 n")
    assert coming.replaced is None
    assert coming.broken_movers == [match.state.board.movers[0]]


def test_the_cross_is_on_the_victim_and_not_on_the_ghost_that_takes_its_square(driver):
    scene = driver.play(staged("1 sword c3, 1 step c3 n, 2 sword c4", "wall"))
    assert driver.picture().get_at(driver.at(at(scene, "c4")))[:3] == DANGER


def test_neither_the_fan_nor_a_ghost_hides_a_tile(driver):
    scene = driver.play(staged("1 sword c3, 2 wall b5, 2 gust d5 n", "knight"))
    before = [middle_of(driver, square) for square in ("b5", "d5")]
    driver.drag(Slot(1, 0), at(scene, "c3"))
    driver.hover(Aim(at(scene, "c3"), "nne"))
    assert any(fate.route[1:] == [at(scene, "d5")] for fate in scene.controller.coming.fates)
    assert [middle_of(driver, square) for square in ("b5", "d5")] == before


def test_an_opposing_lance_does_not_lengthen_the_fan_of_a_dash(driver):
    scene = driver.play(staged("2 lance c3", "dash"))
    driver.drag(Slot(1, 0), at(scene, "c3"))
    assert scene.board.layout.board.cell_at(driver.at(Aim(at(scene, "c3"), "n"))) == at(scene, "c5")
    assert "Aim the Dash" in scene.controller.prompt()


def test_a_puzzle_gives_its_clue_and_says_whether_the_plays_solve_it(driver):
    scene = driver.play("crownfall/long-road")
    assert scene.controller.prompt() == scene.session.match.level.description
    driver.submit("dash c3 n", "knight c6 nnw")
    assert "does not take the crown" in scene.controller.prompt()
    driver.ctrl("z")
    driver.submit("knight c6 nne")
    assert not scene.stage.caught_up
    assert "The crown will fall" in scene.controller.prompt()


def test_a_side_without_an_attacker_is_told_to_place_one(driver):
    scene = driver.play(staged("", "sword dash"))
    assert "Only an attacker" in scene.controller.prompt()
    driver.submit("sword c2")
    assert "Any card is one play" in scene.controller.prompt()


def test_a_hint_shows_only_the_aim_once_the_mover_is_down(driver):
    scene = driver.play(staged("1 lance c3", "dash"))
    start, end = at(scene, "c3"), at(scene, "c6")
    assert scene.controller.arrows_of(scene.stage.shown, "dash c3 n") == [(Slot(1, 0), start, end)]
    driver.drag(Slot(1, 0), start)
    assert scene.controller.arrows_of(scene.stage.shown, "dash c3 n") == [(start, end)]
