import pytest
from pygame import Rect

from boardgames.engine.grid import grid_of
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.tokens import body_of, number_plates
from tests.games.high_ground.maps import CELL, HOLLOW, on_hollow

AREA = Rect(30, 20, 600, 500)


@pytest.mark.parametrize("seed", range(20))
def test_every_cell_of_any_map_can_be_seen_and_picked(seed):
    rng = Rng("relief", seed)
    grid = grid_of(1 + rng.below(26), 1 + rng.below(26))
    relief = Relief(grid, [rng.below(11) - 1 for _ in grid.cells], AREA, flipped=seed % 2 == 1)
    assert AREA.contains(relief.rect)
    for cell in grid.cells:
        seen = relief.rect_of(cell)
        assert seen.h >= relief.depth // 2 - 1
        assert relief.rect.inflate(0, 2).contains(seen)
        corners = (seen.left, seen.top + 1), (seen.right - 1, seen.bottom - 1)
        assert {relief.cell_at(pos) for pos in (seen.center, *corners)} == {cell}


def test_raised_ground_and_its_cliff_are_picked_before_what_lies_behind():
    near, middle, far = 0, 1, 2
    flat, hill = (Relief(grid_of(1, 3), heights, AREA) for heights in ([0, 0, 0], [0, 2, 0]))
    x, was_far = flat.rect.centerx, flat.rect_of(far).bottom - 3
    assert (flat.cell_at((x, was_far)), hill.cell_at((x, was_far))) == (far, middle)
    assert hill.rect_of(middle).bottom < hill.rect_of(near).top - 3
    assert hill.cell_at((x, hill.rect_of(near).top - 3)) == middle
    assert hill.cell_at((hill.rect.right, was_far)) is None


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("side", [420, 500, 700, 1040, 2100])
def test_on_a_full_map_no_health_number_covers_a_neighbour(side, flipped):
    grid = HOLLOW.terrain.grid
    relief = Relief(grid, HOLLOW.terrain.heights, Rect(0, 0, side, side), flipped=flipped)
    centres = [relief.to_pixels(relief.standing_place(cell)) for cell in grid.cells]
    bodies, plates = [body_of(centre, relief.unit_size) for centre in centres], number_plates(centres, relief.unit_size)
    shown = {cell: plate for cell, plate in enumerate(plates) if plate}
    assert len(shown) > 0.97 * len(plates)
    for cell, plate in shown.items():
        assert plate.collidelistall(bodies) == [cell]
        assert plate.collideobjectsall(list(shown.values())) == [plate]


def test_on_level_ground_every_health_number_is_shown_at_any_size():
    grid = grid_of(3, 3)
    for side in range(110, 600):
        relief = Relief(grid, [1] * 9, Rect(0, 0, side, side))
        centres = [relief.to_pixels(relief.standing_place(cell)) for cell in grid.cells]
        assert all(number_plates(centres, relief.unit_size)), side


def test_red_sees_the_map_from_its_own_side_and_the_keys_follow(driver):
    scene = driver.play(on_hollow({"a1": "guard"}, {"l12": "guard"}), players=["easy", "human"])
    (left, bottom), (right, top) = driver.at(CELL["l12"]), driver.at(CELL["a1"])
    assert left < right and top < bottom
    driver.key("n", "return", "up", "right", "return")
    assert "l12-k11" in [step.move for step in scene.client.steps]


def test_a_large_map_is_played_zoomed_in(driver):
    scene = driver.play("high-ground/great-field")
    cell, whole = scene.client.rules.terrain.grid.by_name, scene.board.relief.depth
    driver.wheel(4, driver.at(cell["j3"]))
    assert scene.board.relief.depth > 1.8 * whole
    assert scene.controller.spot_at(scene.panel.log.center) is None
    driver.drag(cell["j3"], cell["j5"])
    assert driver.match.moves[0] == "j3-j5"
