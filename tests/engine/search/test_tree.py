"""The widening tree search and the beam, on games small enough to know the answers."""

import math

import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Outcome, Rules
from boardgames.engine.search.any_game import AnyGame
from boardgames.engine.search.arithmetic import chance_of, logarithm
from boardgames.engine.search.beam import Beam
from boardgames.engine.search.budget import Budget
from boardgames.engine.search.model import Model
from boardgames.engine.search.tree import Tree, best_plan, weigh
from tests.engine.search.test_any_game import Endless, Wager


class Nim(Rules):
    """Take one to three; the last one wins. A state is the heap, and the seat to move."""

    def start(self):
        return self.level, 1

    def to_move(self, state):
        return state[1] if state[0] else None

    def legal_moves(self, state):
        return ["1", "2", "3"][: state[0]]

    def apply(self, state, move):
        return (state[0] - int(move), 3 - state[1]), []

    def outcome(self, state):
        return None if state[0] else Outcome((3 - state[1],), "")


class Clueless(Model):
    cost, made = 0, 0

    def candidates(self, state):
        for move in self.rules.legal_moves(state):
            self.made += 1
            self.budget.charge(self.cost)
            yield move

    def moves(self, state, candidate):
        return [candidate]

    def chances(self, state):
        return 0.5, 0.5


class Wide(Endless):
    def legal_moves(self, state):
        return map(str, range(10**9))


class Shells(Wager):
    """The pea is under shell a three times in four, and no view says where."""

    def to_move(self, state):
        return None if state else 1

    def legal_moves(self, state):
        return ["a", "b"]

    def guess(self, view, rng):
        return (*view, rng.choice("aaab"))


@pytest.mark.parametrize("heap", [5, 6, 7, 9])
def test_it_looks_deep_enough_to_win_at_nim(heap):
    assert best_plan(Clueless(Nim(heap, 2), (heap, 1), Rng(0)), 5000) == [str(heap % 4)]


def test_candidates_come_into_play_as_the_root_of_the_trials():
    verdicts = Tree(Clueless(Wide([], 2), (), Rng(0))).grow(3000).verdicts()
    assert len(verdicts) == 1 + math.isqrt(sum(verdict.trials for verdict in verdicts) - 1) > 15


def test_dear_candidates_are_paid_for():
    model = Clueless(Wide([], 2), (), Rng(0))
    model.cost = 100
    best_plan(model, 3000)
    assert 20 < model.made <= 30


def test_an_only_move_takes_no_thought():
    model = Clueless(Nim(1, 2), (1, 1), Rng(0))
    assert best_plan(model, 10**9) == ["1"] and model.budget.left > 10**9 - 10


def test_any_plan_is_weighed_at_its_true_odds():
    odds = weigh(AnyGame(Wager([], 2), (), Rng(0)), [["6"], ["3456"], ["12345"]], 3000)
    assert odds == pytest.approx([1 / 6, 4 / 6, 5 / 6], abs=0.04)


def test_a_secret_is_made_up_afresh_for_each_trial():
    first, _ = Tree(Clueless(Shells([], 2), (), Rng(0))).grow(3000).verdicts()
    assert first.moves == ["a"] and first.chance == pytest.approx(0.75, abs=0.04)


def test_the_curves():
    assert all(abs(logarithm(number) - math.log(number)) < 1e-5 for number in range(1, 3000))
    assert logarithm(1) >= 0
    assert [round(chance_of(lead, 10), 2) for lead in (-10, 0, 10, 20)] == [0.15, 0.5, 0.85, 0.95]


def spelling(width, budget=None):
    worth = {"": 0, "a": 2, "b": 1, "aa": 3, "ab": 2, "ba": 0, "bb": 9}
    return Beam(lambda word: [word + "a", word + "b"] * (len(word) < 2), worth.get, str, width, Rng(0), budget)


def test_a_wider_beam_gets_past_a_poor_start_unless_its_budget_is_spent():
    assert spelling(1).ranked("", 5) == ["aa", "a", ""]
    assert spelling(2).ranked("", 5) == ["bb", "aa", "a", "b", ""]
    assert spelling(2).ranked("", 1) == ["a", "b", ""]
    assert spelling(2, Budget(0)).ranked("", 5)[0] == "aa"
