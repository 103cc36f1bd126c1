from collections import Counter

import pytest

from boardgames.engine.editing.review import warnings_about
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.editor.generator import RECIPES
from tests.games.laser_chess.positions import play_solution
from tests.support.matches import level_of

BY_DIFFICULTY, BY_COUNTS, *_ = RECIPES
USUAL = {key: count for key, count in BY_COUNTS.defaults().items() if key.endswith("s")}
NOTHING = dict.fromkeys(USUAL, 0)


def make(recipe, seed, **choices):
    shares, making = [], recipe.make(seed, choices)
    while True:
        try:
            shares.append(next(making).share)
        except StopIteration as finished:
            return finished.value, shares


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_level_of_each_difficulty_is_proven_winnable(difficulty, seed):
    made, shares = make(BY_DIFFICULTY, seed, difficulty=difficulty)
    assert level_of(made.data).difficulty == difficulty
    assert play_solution(made.data, made.data["solution"]).outcome.winners == (1,)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_the_seed_decides_the_level():
    first, again, other = (make(BY_DIFFICULTY, seed, difficulty="medium")[0] for seed in (5, 5, 6))
    assert first == again
    assert first.data["board"] != other.data["board"]


@pytest.mark.parametrize(
    "counts",
    [
        USUAL,
        {**NOTHING, "tanks": 1, "commands": 1},
        {"grunts": 1, "jumpships": 1, "tanks": 14, "drones": 27, "dreadnoughts": 3, "commands": 2},
    ],
)
def test_chosen_counts_are_kept(counts):
    assert BY_COUNTS.objection(counts) == ""
    made, _ = make(BY_COUNTS, 1, **counts)
    assert Counter(f"{name}s" for name in level_of(made.data).placement().values()) == +Counter(counts)
    assert play_solution(made.data, made.data["solution"]).outcome.winners == (1,)


def test_a_hopeless_level_is_still_offered_and_says_so():
    made, _ = make(BY_COUNTS, 1, **{**NOTHING, "grunts": 1, "drones": 24, "commands": 8})
    level = level_of(made.data)
    assert (level.solution, level.difficulty, len(level.placement())) == ((), "unrated", 33)
    assert "No win was found" in made.remark


@pytest.mark.parametrize(
    ("counts", "objection"),
    [
        ({"commands": 1}, "the squad needs at least one"),
        ({"tanks": 1, "drones": 3}, "at least one command unit"),
        ({"grunts": 9, "tanks": 8, "commands": 1}, "the squad has 17 pieces; the limit is 16"),
        ({"grunts": 1, "drones": 32, "commands": 1}, "the machine has 33 pieces; the limit is 32"),
    ],
)
def test_counts_that_make_no_level(counts, objection):
    assert objection in BY_COUNTS.objection({**NOTHING, **counts})


@pytest.mark.parametrize(
    ("size", "terrain", "goal", "test"),
    [
        (6, "walls", "commands", "standard"),
        (6, "mirrors", "leader", "gone"),
        (6, "hazards", "survive", "after_round"),
        (6, "mixed", "escort", "reach"),
        (10, "none", "hold", "hold"),
    ],
)
def test_size_terrain_and_goal_are_kept(size, terrain, goal, test):
    setting, counts = {"size": size, "terrain": terrain, "goal": goal}, {**NOTHING, "tanks": 3, "drones": 2}
    recipe, choices = (BY_COUNTS, counts) if goal in ("leader", "escort") else (BY_DIFFICULTY, {"difficulty": "easy"})
    made, _ = make(recipe, 1, **choices, **setting)
    match = play_solution(made.data, made.data["solution"])
    level = match.rules.level
    assert (len(level.board), bool(level.ground), match.rules.scenario.win[0].test) == (size, terrain != "none", test)
    assert (match.outcome.winners, warnings_about(GAME, level)) == ((1,), [])


def test_counts_must_fit_the_size_and_only_the_usual_goal_needs_a_command_unit():
    choices = BY_COUNTS.defaults() | {"size": 6, "commands": 0, "goal": "leader"}
    assert BY_COUNTS.objection(choices) == ""
    assert "the limit is 17 at this size" in BY_COUNTS.objection(choices | {"drones": 16})
