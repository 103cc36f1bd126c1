"""The search's short cuts, its judgement, and the limits on its work."""

import cProfile
import pstats
from functools import partial

import pytest

from boardgames.engine.bitboards import bits_of
from boardgames.engine.rng import Rng
from boardgames.engine.search.tree import weigh
from boardgames.games.high_ground.bots import expert, hard, normal
from boardgames.games.high_ground.bots.evaluation import Evaluator
from boardgames.games.high_ground.bots.play_out import PlayOut
from boardgames.games.high_ground.bots.search import Tactics
from boardgames.games.high_ground.editor.warnings import warnings
from boardgames.games.high_ground.terrain import Terrain
from tests.games.high_ground.bots.opponents import camper
from tests.games.high_ground.bots.worst_levels import WORST_LEVELS
from tests.games.high_ground.maps import field
from tests.support.matches import level_names, match_of
from tools.benchmarks.ladder import score


@pytest.mark.parametrize("level", level_names("high-ground")[::2])
def test_a_play_out_keeps_to_the_rules(level):
    rules, rng = match_of(level).rules, Rng(level)
    evaluator = Evaluator(rules, state := rules.start(), rng)
    play_out = PlayOut(evaluator, rng)
    while not state.outcome:
        option = play_out.choice(state)
        quickly = play_out.after(state, option)
        for move in evaluator.plan(state, option):
            state = rules.apply(state, rules.check(state, move))[0]
        assert quickly == state


@pytest.mark.parametrize(
    "level", ["high-ground/two-fords", "high-ground/badlands", field(["0", "2", "0"], {"a1": "scout"}, {"a3": "guard"})]
)
def test_floods_find_what_a_search_cell_by_cell_does(level):
    match = match_of(level)
    terrain, enemies = match.rules.terrain, bits_of(Rng(0).shuffled(match.rules.terrain.grid.cells)[::7])
    for cell in filter(terrain.is_open, terrain.grid.cells):
        away = terrain.attack_distances(cell, 3)
        assert terrain.in_range(cell, (2, 3)) == bits_of(there for there in away if away[there] >= 2)
        for kind in match.rules.kinds.values():
            others = enemies & ~(1 << cell)
            walked = Terrain._search(terrain, cell, kind.move, kind.climb, others).cells
            assert terrain.reach_bits(cell, kind, others) == bits_of(walked)


def test_a_move_that_loses_the_game_is_weighed_far_below_one_that_saves_it():
    blue, red = {"e1": "soldier"}, {"a1": "archer", "i1": "archer"}
    match = match_of(field(["0" * 9], blue, red, shrine=["a1", "b1"], points_to_win=1, hp={"a1": 1, "i1": 1}))
    plans = [["e1-h1", "h1xi1"], ["e1-b1", "b1xa1"]]
    losing, saving = weigh(Tactics(match.rules, match.state, Rng(0)), plans, 5000)
    assert losing < 0.1 < 0.9 < saving


def test_waiting_on_the_hills_beats_normal_and_not_hard():
    assert score(["high-ground/mountain"], normal, camper, 12).percent < 50
    assert score(["high-ground/mountain"], hard, camper, 6).percent > 50


def test_what_is_remembered_from_other_games_changes_no_plan():
    level = field(["0110", "0231", "1000", "0010"], {"a1": "scout", "b1": "archer"}, {"d4": "guard", "c4": "slinger"})
    match = match_of(level)
    cold, warm = (Tactics(match.rules, match.state, Rng(0)) for _ in range(2))
    assert weigh(cold, [["wait a1"]], 10_000) == weigh(warm, [["wait a1"]], 10_000)


def calls(work):
    """Counted apart from the budget, which is what is on trial."""
    with cProfile.Profile() as profile:
        work()
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("name", ["giants", "goals for hosts", "switches", "a long draft"])
def test_the_worst_levels_take_bounded_work(name):
    match = match_of(WORST_LEVELS[name])
    for bot in (normal, partial(expert, budget=20_000)):
        assert calls(partial(bot, match.rules, match.state, Rng(0))) < 1_000_000
    assert calls(lambda: list(warnings(match.rules.level))) < 1_000_000


@pytest.mark.parametrize("stem", ["wildfire", "salt-road", "long-night", "wandering-light"])
def test_the_search_meets_goals_that_normal_often_misses(stem):
    assert score([f"high-ground/{stem}"], partial(expert, budget=30_000), normal, 1).wins == 1
