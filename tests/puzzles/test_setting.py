import json
from datetime import date, timedelta

import pytest

from boardgames.cli import main
from boardgames.engine.puzzles.daily import rating_on, stars, streak
from boardgames.engine.puzzles.hints import rest_of_solution, solved_from
from boardgames.engine.puzzles.setter import MOST_WAYS, rating_of
from boardgames.games import CATALOG
from tests.support.matches import match_of
from tests.support.puzzling import puzzle_of, rules_of, ways_by_brute_force, ways_by_solver

GAMES = ["laser-chess", "crownfall", "high-ground"]
every_game = pytest.mark.parametrize("game_id", GAMES)


@every_game
@pytest.mark.parametrize("rating", [600, 900])
def test_a_puzzle_is_won_by_its_solution_and_is_near_its_rating(game_id, rating):
    puzzle = puzzle_of(game_id, 1, rating)
    match = match_of(puzzle.data, puzzle.data["solution"])
    assert match.level.is_puzzle and match.outcome.winners == (1,)
    assert {step.seat for step in match.steps} == {1}
    assert 1 <= puzzle.ways <= MOST_WAYS and abs(puzzle.rating - rating) <= 75


@pytest.mark.parametrize(("game_id", "seed"), [(game_id, seed) for game_id in GAMES[::2] for seed in range(4)])
def test_the_solver_finds_the_ways_that_brute_force_does(game_id, seed):
    puzzle = puzzle_of(game_id, seed, 650)
    ways = ways_by_brute_force(rules_of(puzzle))
    assert ways == ways_by_solver(rules_of(puzzle)) and len(ways) == puzzle.ways


def test_crownfalls_solver_does_too():
    """Only for the squares that its wins use, with every card and aim in any order. The benchmark tries them all."""
    for seed in range(4):
        rules = rules_of(puzzle_of("crownfall", seed, 650))
        ways = ways_by_solver(rules)
        squares = {move.split()[1] for way in ways for move in way}
        assert ways == ways_by_brute_force(rules, lambda move, on=squares: move == "end" or move.split()[1] in on)


@pytest.mark.parametrize(
    ("game_id", "solution"),
    [
        ("laser-chess", "c1-b1 e2-c4 c4xb4 f4-e3 e3xb3 b1xb4"),
        ("crownfall", "step b8 se slant c7 ne end"),
        ("high-ground", "b1-c2 c2xb3 f4-d3 d3xd4 c5-a4 a4xb3"),
    ],
)
def test_the_date_alone_gives_the_days_puzzle(game_id, solution):
    """If this changes, friends on different versions no longer get the same one."""
    day = date(2025, 6, 2)
    assert " ".join(puzzle_of(game_id, day.isoformat(), rating_on(day)).data["solution"]) == solution


def test_a_rating_counts_the_doublings_of_a_hasty_players_tries():
    assert [rating_of(1 / tries) for tries in (1, 16, 1024, 1500)] == [200, 600, 1200, 1250]
    assert [stars(rating) for rating in (500, 790, 800, 1390, 1400, 2100)] == [1, 1, 2, 4, 5, 5]


@pytest.mark.parametrize(("days_ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    day = date(2025, 1, 1)
    assert streak({day - timedelta(days) for days in days_ago}.__contains__, day) == length


def test_a_hint_follows_movers_laid_out_of_order():
    puzzle = puzzle_of("crownfall", 1, 600)
    first, second, _ = puzzle.data["solution"]
    match = match_of(puzzle.data, [second])
    plan = solved_from(CATALOG["crownfall"].puzzles.load().solver, match.rules, match.state)
    assert plan == [first, "end"]
    match.replay(plan)
    assert match.outcome.winners == (1,)


def test_a_levels_own_solution_is_a_hint_only_while_it_holds():
    data = puzzle_of("laser-chess", 1, 600).data
    solution = data["solution"]
    assert rest_of_solution(match_of(data).rules, solution[:1]) == solution[1:]
    assert rest_of_solution(match_of(data).rules, ["end"]) == []
    for stale in (solution[:-1], ["a1xa1"]):
        assert rest_of_solution(match_of(data | {"solution": stale}).rules, []) == []


def test_in_an_ambush_red_first_acts_in_round_two():
    level = {"game": "high-ground", "board": ["0 0 0"] * 3, "ambush": True}
    level |= {"blue": {"a1": "soldier", "b1": "soldier"}, "red": {"c3": "soldier"}}
    match = match_of(level, ["wait a1", "wait b1"])
    assert (match.state.round, match.to_move, match.level.is_puzzle) == (2, 2, False)


@every_game
def test_generate_prints_a_puzzle_that_passes_check(game_id, capsys, tmp_path):
    assert main(["generate", game_id, "--rating", "600", "--seed", "1"]) == 0
    (path := tmp_path / "puzzle.json").write_text(text := capsys.readouterr().out)
    assert json.loads(text)["solution"] == puzzle_of(game_id, 1, 600).data["solution"]
    assert main(["check", str(path)]) == 0
    assert "warning" not in "".join(capsys.readouterr())
