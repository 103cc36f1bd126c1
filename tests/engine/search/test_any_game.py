"""The bot that plays any game."""

import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Outcome, Rules
from boardgames.engine.search.any_game import tree_search
from tests.support.matches import match_of


class Wager(Rules):
    """Seat 1 names the faces of a die on which it wins. A state is the moves so far."""

    def start(self):
        return ()

    def to_move(self, state):
        return (1, CHANCE, None)[len(state)]

    def legal_moves(self, state):
        return ["6", "12", "3456", "135"]

    def roll(self, state, rng):
        return rng.choice("123456")

    def apply(self, state, move):
        self.level.append(move)
        return (*state, move), []

    def outcome(self, state):
        return Outcome((1 if state[1] in state[0] else 2,), "") if len(state) == 2 else None


class Endless(Wager):
    def to_move(self, state):
        return 1 + len(state) % 2

    def outcome(self, state):
        return None


@pytest.mark.parametrize("seed", range(10))
def test_it_takes_the_best_odds(seed):
    assert tree_search(Wager([], 2), (), Rng(seed), positions=2000) == ["3456"]


def test_it_keeps_to_its_budget_even_if_no_game_ends():
    tree_search(Endless(applied := [], 2), (), Rng(0), positions=2000)
    assert 1500 < len(applied) < 2400


@pytest.mark.parametrize("game_id", ["laser-chess", "wiz-duels", "bean-bandits", "crownfall", "high-ground"])
def test_it_finds_a_legal_move_in_every_bundled_game(game_id):
    match = match_of(game_id)
    for _ in range(4):
        match.advance()
        (move,) = tree_search(match.rules, match.view(match.to_move), Rng(0), positions=200)
        assert move in match.legal_moves()
        match.play(move)
