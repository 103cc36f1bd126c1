"""The cached searches, held against trying every walk."""

from itertools import pairwise

import pytest

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rng import Rng
from tests.games.high_ground.maps import field
from tests.support.matches import described, match_of


def square(place):
    return f"{chr(ord('a') + place[0])}{place[1] + 1}"


def random_map(rng):
    """Heights by file and rank, without the rocks; and the level."""
    width, depth = 3 + rng.below(5), 4 + rng.below(4)
    places = rng.shuffled((x, y) for x in range(width) for y in range(depth))
    heights = {place: rng.below(4) for place in places[len(places) // 5 :]}
    board = ["".join(str(heights.get((x, y), "#")) for x in range(width)) for y in reversed(range(depth))]
    classes = ["soldier", "guard", "scout", "archer", "slinger"]
    blue, red = ({square(place): rng.choice(classes) for place in list(heights)[side:8:2]} for side in (0, 1))
    return heights, field(board, blue, red)


def ends_of_walks(place, steps, may_step):
    """Where every walk of up to so many steps ends, with no record of where others have been."""
    ends = {place}
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)) if steps else ():
        if may_step(place, onward := (place[0] + dx, place[1] + dy)):
            ends |= ends_of_walks(onward, steps - 1, may_step)
    return ends


def moves_by_brute_force(match, heights, start):
    units, kind = described(match)["units"], match.rules.kinds[described(match)["units"][square(start)]["kind"]]
    enemies = {name for name, unit in units.items() if unit["seat"] != match.to_move}

    def may_walk(here, there):
        return there in heights and square(there) not in enemies and heights[there] - heights[here] <= kind.climb

    def within(steps):
        return set(map(square, ends_of_walks(start, steps, lambda _, there: there in heights)))

    stops = set() if described(match)["moved"] else set(map(square, ends_of_walks(start, kind.move, may_walk)))
    targets = enemies & within(kind.range[1]) - within(kind.range[0] - 1)
    name = square(start)
    return {f"wait {name}", *(f"{name}-{stop}" for stop in stops - set(units)), *(f"{name}x{end}" for end in targets)}


@pytest.mark.parametrize("seed", range(30))
def test_legal_moves_are_those_that_brute_force_finds(seed):
    rng = Rng("ranges", seed)
    heights, level = random_map(rng)
    match = match_of(level)
    while match.to_move and len(match.steps) < 30:
        state = described(match)
        own = [name for name in state["ready"] if state["units"][name]["seat"] == match.to_move]
        starts = [place for place in heights if square(place) in ([state["moved"]] if state["moved"] else own)]
        assert set(match.legal_moves()) == set().union(*(moves_by_brute_force(match, heights, s) for s in starts))
        match.play(rng.choice(match.legal_moves()))


@pytest.mark.parametrize("seed", range(10))
def test_the_path_shown_is_a_legal_walk(seed):
    match = match_of(random_map(Rng("paths", seed))[1])
    terrain, state = match.rules.terrain, match.state
    for start, unit in state.units.items():
        enemies = state.enemies_of(unit.seat)
        for end in cells_of(match.rules.stops(state, start)):
            path = terrain.path(start, end, unit.kind, enemies)
            assert (path[0], path[-1]) == (start, end)
            assert len(path) <= unit.kind.move + 1
            for here, there in pairwise(path):
                assert terrain.grid.manhattan(here, there) == 1
                assert 0 <= terrain.heights[there] <= terrain.heights[here] + unit.kind.climb
                assert not enemies >> there & 1
