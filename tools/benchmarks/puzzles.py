"""How long puzzles take to set, how near their ratings come, who solves them, and whether a way is ever missed."""

import time
from statistics import median

from boardgames.games import CATALOG
from tests.support.matches import match_of
from tests.support.puzzling import puzzle_of, rules_of, ways_by_brute_force, ways_by_solver
from tools.benchmarks.figure import Figure
from tools.benchmarks.moves import chess_seconds

RATINGS = range(600, 1601, 200)
SEEDS = range(100, 104)


def solves(puzzle, bot):
    match = match_of(puzzle.data, players=[bot, "random"])
    match.advance()
    return match.outcome.winners == (1,)


def figures():
    baseline = chess_seconds()
    for game in (game for game in CATALOG.values() if game.puzzles):
        puzzles, times = [], []
        for rating, seed in ((rating, seed) for rating in RATINGS for seed in SEEDS):
            start = time.process_time()
            puzzles.append((rating, puzzle_of(game.id, seed + rating, rating)))
            times.append(time.process_time() - start)
        yield Figure(f"{game.title}: setting a puzzle, median", median(times), "s", baseline)
        yield Figure(f"{game.title}: setting a puzzle, slowest", max(times), "s", baseline)
        near = sum(abs(puzzle.rating - rating) <= 150 for rating, puzzle in puzzles)
        yield Figure(f"{game.title}: within 150 of the rating asked", near, f"of {len(puzzles)}")
        for band, is_hard in (("under 1000", False), ("from 1000", True)):
            some = [puzzle for _, puzzle in puzzles if (puzzle.rating >= 1000) == is_hard]
            for bot in ("random", "easy", "normal", "hard"):
                wins = sum(solves(puzzle, bot) for puzzle in some)
                yield Figure(f"{game.title}: {bot} solves, rated {band}", wins, f"of {len(some)}")
        checked = [rules_of(puzzle) for _, puzzle in puzzles[: 1 if game.id == "crownfall" else 12]]
        missed = sum(ways_by_brute_force(rules) != ways_by_solver(rules) for rules in checked)
        yield Figure(f"{game.title}: brute force disagrees", missed, f"of {len(checked)}", at_most=0)
