"""The board must not mislead."""

from itertools import groupby

import pygame
import pytest
from pygame import Rect

from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.view import markings
from boardgames.games.laser_chess.view.health import draw_health
from tests.games.laser_chess.positions import level_data

SQUARE = GRID.by_name
AGAINST_CLASSIC = ["human", "classic"]


def names(cells):
    return sorted(GRID.names[cell] for cell in cells)


@pytest.fixture
def shots_drawn(driver, monkeypatch):
    """Draws a frame, and gives the opacity of each line of fire in it."""

    def look():
        drawn = {}

        def note(_canvas, _board, path, _colour, alpha=1):
            drawn[" ".join(GRID.names[cell] for cell in path)] = alpha

        monkeypatch.setattr(markings, "draw_shot", note)
        driver.app.redraw()
        driver.tick()
        return {path: alpha for path, alpha in drawn.items() if alpha}

    return look


def test_pointing_at_a_drone_shows_only_the_shot_that_it_will_fire(driver, shots_drawn):
    scene = driver.play(level_data("Gb2 Jd1 Df6 Dg5 Ce8"), players=AGAINST_CLASSIC)
    driver.hover(SQUARE["f6"])
    assert scene.stage.shown.targets(SQUARE["f6"]) == [SQUARE["b2"]]
    assert shots_drawn() == {"g4 d1": 0.3}
    assert scene.card.plan_words(SQUARE["f6"]) == "Will move to f5, and not attack."
    driver.key("d")
    assert shots_drawn() == {}
    driver.hover(SQUARE["g5"])
    assert shots_drawn() == {"g4 d1": 1}
    assert scene.card.plan_words(SQUARE["g5"]) == "Will move to g4, and hit d1."


def test_a_persons_machine_shows_what_it_could_do(driver, shots_drawn):
    scene = driver.play(level_data("Gb2 Df6 Ce8"))
    driver.hover(SQUARE["f6"])
    assert (shots_drawn(), scene.card.plan_words(SQUARE["f6"])) == ({"f6 b2": 1}, "")


def test_lines_of_fire_bend_at_mirrors(driver, shots_drawn):
    ground = ["." * 8] * 4 + ["./......"] + ["." * 8] * 3
    driver.play(level_data("Tb1 Cg4", ground=ground))
    driver.hover(SQUARE["b1"])
    assert shots_drawn() == {"b1 b4 g4": 1}


@pytest.mark.parametrize(
    ("army", "keys", "culprits"),
    [
        ("Ga1 Gh1 Dc2 Df2 Dh2 Dd5 Ch8", {}, ["c2", "f2"]),
        ("Gd1 Db4 Df4 Dh8 Ca8", {}, ["b4", "f4"]),
        ("Gd1 Ca8", {"lose": [{"after_round": 1}]}, []),
    ],
)
def test_the_alarm_marks_every_piece_that_would_win_even_with_danger_off(driver, army, keys, culprits):
    scene = driver.play(level_data(army, **keys), players=AGAINST_CLASSIC)
    driver.key("d")
    assert scene.controller.alarm().headline == "You are about to lose"
    assert names(scene.board.picture().reply.culprits) == culprits


def test_the_alarm_stops_over_a_move_that_saves_the_game(driver):
    scene = driver.play(level_data("Gc1 Dd2 Ch8"), players=AGAINST_CLASSIC)
    driver.drag(SQUARE["c1"], SQUARE["b1"], release=False)
    assert scene.controller.alarm()
    driver.hover(SQUARE["d1"])
    assert scene.controller.alarm() is None


def test_a_turn_that_loses_ends_only_after_a_question(driver):
    driver.app.change_settings(end_turn_automatically=True)
    scene = driver.play(level_data("Ga1 Dd2 Ch7"), players=AGAINST_CLASSIC)
    driver.drag(SQUARE["a1"], SQUARE["a2"])
    driver.settle()
    driver.key("e")
    assert "The drone broke through to d1." in driver.scene.message
    driver.click("Keep playing")
    driver.settle()
    assert driver.match.moves == ["a1-a2"] and "Undo" in scene.controller.alarm().words


def test_a_drag_begun_just_as_the_turn_comes_back_counts(driver):
    scene = driver.play(level_data("Td1 Ga1 Dh7 Ch8"), players=AGAINST_CLASSIC)
    driver.click("End turn")
    driver.wait_until(lambda: len(driver.match.moves) > 1 and scene.card.banner().words == "Your turn", step=0.02)
    assert not scene.stage.caught_up
    driver.drag(SQUARE["d1"], SQUARE["d3"])
    assert driver.match.moves[-1] == "d1-d3"


@pytest.mark.parametrize("full", range(1, 9))
def test_pips_are_equal_and_apart_at_every_size(driver, full):
    for width in range(4 * full + 1 if full > 5 else 22, 200):
        surface = pygame.Surface((width, width // 2))
        draw_health(driver.app.canvas.on(surface), surface.get_rect(), full, full, (0, 255, 255))
        row = [surface.get_at((x, surface.height - 2 - max(2, width // 30)))[:3] for x in range(width)]
        pips = [len(list(run)) for colour, run in groupby(row) if colour == (0, 255, 255)]
        assert len(pips) == full and len(set(pips)) == 1, width


@pytest.mark.parametrize("side", [27, 52, 110])
def test_large_numbers_stay_in_their_square(driver, side):
    surface, square = pygame.Surface((3 * side, 3 * side), pygame.SRCALPHA), Rect(side, side, side, side)
    canvas = driver.app.canvas.on(surface)
    draw_health(canvas, square, 99, 99, (0, 255, 255))
    markings.damage_badge(canvas, square, 98, False, (255, 0, 0))
    assert square.contains(surface.get_bounding_rect())
