"""Floors and terrain, as they are painted."""

from itertools import combinations, pairwise
from typing import get_args, get_type_hints

import pygame
import pytest
from pygame import Color, Rect, Vector3

from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.view.board_art import draw_preview
from boardgames.games.high_ground.view.floors import FLOORS
from boardgames.storage.folders import SPRITES
from tests.games.high_ground.maps import field, on_hollow
from tests.support.matches import level_of


def test_every_floor_that_a_level_can_name_has_its_art_and_grows_lighter_uphill():
    assert set(get_args(get_type_hints(HighGroundLevel)["floor"])) == set(FLOORS)
    for floor in FLOORS.values():
        assert len(floor.colours) == len(floor.litter) == 10
        assert all((SPRITES / f"{name}.svg").exists() for name in (floor.rock, floor.forest))
        greys = [Color(colour).grayscale().r for colour in floor.colours[:4]]
        assert all(higher - lower >= 20 for lower, higher in pairwise(greys))


def test_thumbnails_tell_the_floors_apart(driver):
    canvas, rect, looks = driver.app.canvas, Rect(0, 0, 120, 120), []
    for floor in FLOORS:
        draw_preview(canvas, rect, level_of(on_hollow({"a1": "guard"}, {"l12": "guard"}, floor=floor)))
        looks.append(Vector3(pygame.transform.average_color(canvas.surface, rect.inflate(-30, -30))[:3]))
    assert min(one.distance_to(other) for one, other in combinations(looks, 2)) > 35


def painted(driver, ground, flipped=False, **keys):
    """Gives the colour at a point of c2, where (1, 1) is its lower right corner."""
    scene = driver.play(field(["00000"] * 3, {"a1": "guard"}, {"e3": "guard"}, ground=ground, **keys))
    driver.key(*["f"] * flipped)
    rect, picture = scene.board.relief.rect_of(7), driver.picture()
    return lambda x, y: tuple(picture.get_at((rect.x + rect.w * x, rect.y + rect.h * y)))[:3]


@pytest.mark.parametrize("flipped", [False, True])
def test_a_road_turns_towards_its_neighbours(driver, flipped):
    colour_at = painted(driver, ["..=..", "..==.", "....."], flipped)
    points = (0.5, 0.04), (0.96, 0.5), (0.5, 0.96), (0.04, 0.5)
    edges = [colour_at(*point) == FLOORS["meadow"].road for point in points]
    assert edges == [not flipped, not flipped, flipped, flipped]


@pytest.mark.parametrize(
    ("river", "keys"),
    [("ww=ww", {}), ("..=..", {"water": True}), ("~~=~~", {"terrain": {"~": {"name": "deeps", "sprite": "river"}}})],
)
def test_a_road_over_water_is_a_bridge(driver, river, keys):
    colour_at = painted(driver, ["..=..", river, "..=.."], **keys)
    deck, beside = colour_at(0.5, 0.42), colour_at(0.06, 0.5)
    assert deck != FLOORS["meadow"].road and deck[0] > deck[1] > deck[2]
    assert beside[2] > beside[1] > beside[0]


def test_a_levels_own_terrain_has_the_sprite_that_it_names(driver):
    looks = {
        painted(driver, [".....", "..m..", "....."], terrain={"m": {"name": "bog", **sprite}})(0.46, 0.6)
        for sprite in ({}, {"sprite": "fire"}, {"sprite": "rock"})
    }
    assert len(looks) == 3
