"""Puzzles set in this process, and a slow, plain way to solve them."""

from functools import cache
from unittest.mock import patch

from boardgames.engine.puzzles.setter import set_puzzle
from boardgames.engine.worker import finished
from boardgames.games import CATALOG
from boardgames.screens.puzzles.page import PuzzlesPage
from tests.support.driver import InstantWorker


def open_puzzles(driver):
    with patch("boardgames.screens.puzzles.supply.Worker", InstantWorker):
        driver.click("puzzles")
    assert isinstance(driver.scene, PuzzlesPage)
    driver.wait(0.2)
    return driver.scene


@cache
def puzzle_of(game_id, seed, rating):
    return finished(set_puzzle(CATALOG[game_id], seed, rating))


def rules_of(puzzle):
    level = CATALOG.read_level(puzzle.data)
    return CATALOG[level.game].rules.load()(level, 2)


def deeds_in(rules, plan):
    return frozenset(move for move in plan if rules.verb(move) in ("attack", "place"))


def ways_by_brute_force(rules, is_tried=lambda move: True):
    """From the rules alone, with none of a solver's short cuts."""

    @cache
    def ways_from(state):
        if outcome := rules.outcome(state):
            return {frozenset()} if outcome.winners == (1,) else set()
        moves = filter(is_tried, rules.legal_moves(state)) if rules.to_move(state) == 1 else ()
        return {way | deeds_in(rules, [move]) for move in moves for way in ways_from(rules.apply(state, move)[0])}

    ways = ways_from(rules.start())
    return {way for way in ways if not any(other < way for other in ways)}


def ways_by_solver(rules):
    solver = CATALOG[rules.level.game].puzzles.load().solver(rules)
    return {deeds_in(rules, plan) for plan in solver.solve(rules.start(), 10**6, 100).plans}
