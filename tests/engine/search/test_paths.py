"""Grid search, held against slow and obvious versions on random mazes."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from boardgames.engine.bitboards import Slide, bits_of, cells_of
from boardgames.engine.grid import ALL_EIGHT, KNIGHT, ORTHOGONAL, grid_of
from boardgames.engine.search import distances, shortest_path


@st.composite
def mazes(draw):
    grid = grid_of(draw(st.integers(1, 8)), draw(st.integers(1, 8)))
    cell = st.sampled_from(grid.cells)
    return grid, draw(st.sets(cell, max_size=len(grid.cells) // 2)), draw(cell), draw(cell)


def steps_in(grid, walls):
    return lambda cell: [onward for onward in grid.neighbours4[cell] if onward not in walls]


def cheapest(start, steps, cost=lambda _cell: 1):
    found, before = {start: 0}, None
    while found != before:
        before = dict(found)
        for cell, spent in before.items():
            for onward in steps(cell):
                found[onward] = min(found.get(onward, 10**6), spent + cost(onward))
    return found


def test_cells_are_named_as_in_chess():
    grid = grid_of(12, 10)
    assert [grid.names[cell] for cell in (0, 1, 12, 119)] == ["a1", "b1", "a2", "l10"]
    assert [grid.names[cell] for cell in grid.ray(grid.by_name["j8"], (1, 1))] == ["k9", "l10"]
    assert grid.step(grid.by_name["l1"], (1, 0)) is None


@given(mazes(), st.integers(0, 9))
def test_a_range_holds_every_cell_within_its_limit(maze, limit):
    grid, walls, start, _ = maze
    steps = steps_in(grid, walls)
    assert distances([start], steps) == cheapest(start, steps)
    assert distances([start], steps, limit) == {c: n for c, n in cheapest(start, steps).items() if n <= limit}


@given(mazes())
def test_a_star_finds_the_cheapest_way(maze):
    grid, walls, start, goal = maze
    steps = steps_in(grid, walls)

    def cost(cell):
        return 1 + cell * 7 % 4

    path = shortest_path(start, goal, steps, grid.manhattan, cost)
    expected = cheapest(start, steps, cost).get(goal)
    if expected is None:
        assert path is None
    else:
        assert (path[0], path[-1], sum(map(cost, path[1:]))) == (start, goal, expected)
        assert all(after in steps(before) for before, after in pairwise(path))


@given(mazes(), st.sampled_from([ORTHOGONAL, ALL_EIGHT, KNIGHT]), st.integers(1, 7))
def test_a_slide_is_the_rays_up_to_their_first_wall(maze, directions, reach):
    grid, walls, *starts = maze
    expected = set()
    for ray in (grid.ray(start, direction, reach) for start in starts for direction in directions):
        expected |= set(ray[: next((index for index, cell in enumerate(ray) if cell in walls), reach)])
    reached = Slide(grid, directions, reach)(bits_of(starts), bits_of(set(grid.cells) - walls))
    assert list(cells_of(reached)) == sorted(expected)
