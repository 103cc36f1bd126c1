import pytest
from pygame import Rect

from boardgames.engine.grid import grid_of
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.view.layout import Relief

AREA = Rect(30, 20, 600, 500)


@pytest.mark.parametrize("seed", range(20))
def test_every_cell_of_any_map_can_be_seen_and_picked(seed):
    rng = Rng("relief", seed)
    grid = grid_of(1 + rng.below(26), 1 + rng.below(26))
    relief = Relief(grid, [rng.below(11) - 1 for _ in grid.cells], AREA)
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
