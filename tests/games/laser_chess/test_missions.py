"""The bundled levels that have goals of their own."""

import json
from pathlib import Path

import pytest

from boardgames.games.laser_chess import GAME
from tests.games.laser_chess.positions import play_solution
from tests.games.laser_chess.tricks import TRICKS, last_position
from tests.support.matches import level_of

MISSIONS = GAME.levels[GAME.levels.index("tutorial") + 1 :]
MEDAL_WINS = json.loads((Path(__file__).parent / "medal-wins.json").read_text("utf-8"))
"""Further wins, for the medals that a level's own solution misses."""


def test_they_go_from_easy_to_hard():
    badges = [level_of(f"laser-chess/{stem}").difficulty for stem in MISSIONS]
    assert badges == sorted(badges, key=["easy", "medium", "hard"].index)


@pytest.mark.parametrize("stem", MISSIONS)
def test_the_solution_makes_par_and_every_medal_can_be_won(stem):
    level = level_of(name := f"laser-chess/{stem}")
    wins = [play_solution(name, moves) for moves in (level.solution, *map(str.split, MEDAL_WINS.get(stem, ())))]
    assert min(match.state.round for match in wins) == wins[0].state.round == level.par
    medals = [match.rules.scenario.medals(match.state) for match in wins]
    assert [any(earned) for earned in zip(*medals, strict=True)] == [True] * len(level.bonus) != []


@pytest.mark.parametrize("stem", GAME.levels[: GAME.levels.index("tutorial")])
def test_a_level_with_the_standard_goals_has_a_par_that_its_solution_makes(stem):
    level = level_of(name := f"laser-chess/{stem}")
    end = play_solution(name, level.solution).state
    assert (end.outcome.winners, end.round) == ((1,), level.par)


@pytest.mark.parametrize("stem", MISSIONS)
def test_it_takes_thought_to_win(stem):
    level = level_of(f"laser-chess/{stem}")
    assert [player for player in ("random", *TRICKS) if last_position(level, player, 0).outcome.winners == (1,)] == []
    if level.difficulty == "easy":
        assert [last_position(level, "normal", seed).outcome.winners for seed in range(3)] == [(1,)] * 3
