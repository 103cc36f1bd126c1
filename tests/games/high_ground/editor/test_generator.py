import json

import pytest

from boardgames.engine.search import distances
from boardgames.games.high_ground.editor.generator import RECIPES, SIZES, level_data
from boardgames.games.high_ground.editor.landforms import LANDFORMS
from boardgames.games.high_ground.editor.missions import MISSIONS
from boardgames.games.high_ground.editor.scenery import SCENERIES
from boardgames.games.high_ground.editor.warnings import warnings
from tests.support.matches import level_of, match_of


@pytest.mark.parametrize("land", LANDFORMS)
@pytest.mark.parametrize("size", SIZES)
def test_a_map_is_even_and_every_unit_can_reach_all_of_the_shrine(size, land):
    match = match_of(level_data(size, size, land))
    terrain, shrine, units = match.rules.terrain, set(match.level.shrine_cells()), match.state.units
    last = size * size - 1
    assert terrain.heights == terrain.heights[::-1]
    assert len(terrain.heights) == size * size
    assert max(terrain.heights) >= 3
    assert shrine == {last - cell for cell in shrine} != set()
    for cell, unit in units.items():
        assert (units[last - cell].kind, units[last - cell].seat) == (unit.kind, 3 - unit.seat)
        assert shrine <= set(distances([cell], terrain.exits(unit.kind.climb).__getitem__))


@pytest.mark.parametrize("size", [8, 17, 26])
def test_a_draft_fits_its_map(size):
    assert level_of(level_data(1, size, draft=True)).draft.units >= 6


def test_a_seed_names_one_map_and_seeds_differ():
    levels = [level_data(seed) for seed in range(30)]
    assert json.loads(json.dumps(levels[7])) == level_data(7)
    assert len({tuple(level["board"]) for level in levels}) == 30
    assert len({level["description"] for level in levels}) == len(LANDFORMS)


def test_the_recipe_reports_its_progress_and_how_fair_the_map_is():
    recipe = RECIPES[0]
    work, shares = recipe.make(3, {**recipe.defaults(), "size": 8}), []
    with pytest.raises(StopIteration) as finished:
        while True:
            shares.append(next(work).share)
    data, remark = finished.value.value
    assert data in [level_data(3, 8, variant=variant) for variant in range(len(shares))]
    assert shares == sorted(shares)
    assert 12 <= int(remark.split()[2]) <= 18


@pytest.mark.parametrize("goal", ["shrine", *MISSIONS])
@pytest.mark.parametrize(("terrain", "size", "land"), [*zip(SCENERIES, (8, 9, 13, 16), LANDFORMS, strict=True)])
def test_terrain_and_goals_keep_a_map_even_and_sound(terrain, size, land, goal):
    match = match_of(level_data(size, size, land, terrain=terrain, goal=goal), players=["normal", "normal"])
    ground = match.level.ground_symbols()
    assert ground == ground[::-1] != "." * size * size
    assert list(match.level.board) == level_data(size, size, land)["board"]
    assert (goal == "shrine") == (not match.level.has_goals and not match.level.events)
    assert list(warnings(match.level)) == []
    match.advance()
    assert match.outcome.winners


def test_a_goal_about_one_unit_does_not_go_with_a_draft():
    recipe = RECIPES[0]
    assert "needs placed armies" in recipe.objection(recipe.defaults() | {"goal": "captains", "armies": "draft"})
    assert not recipe.objection(recipe.defaults() | {"goal": "wandering", "armies": "draft"})
