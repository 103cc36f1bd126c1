"""The short cuts that make a series quick change no game, and open no way round the gate."""

from hashlib import sha256
from itertools import product

import pytest

from boardgames.engine.bitboards import bits_of
from boardgames.engine.errors import IllegalMove
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.engine.simulation import Series
from boardgames.games import CATALOG
from tests.support.matches import level_of, match_of

DIGESTS = {
    "laser-chess/easy": "e4d4b8b5e406",
    "laser-chess/thin-ice": "460ae8b1f0b4",
    "wiz-duels/classic": "8f6bf7759bb8",
    "wiz-duels/spellbound": "c8d7d3a8dccf",
    "bean-bandits/curse-of-skol": "fe926cffc913",
    "bean-bandits/portal-isles": "b3ec13503a44",
}
"""Of the first three random games with seed 1. Players share seeds, so these never change."""


def random_series(name):
    level = level_of(name)
    return Series(CATALOG[level.game], level, ("random",) * len(level.default_players()), 1, keeps_records=True)


@pytest.mark.parametrize("name", DIGESTS)
def test_a_seed_gives_the_games_that_it_always_has(name):
    games = [result.record.moves for result in random_series(name).results(3)]
    assert sha256(repr(games).encode()).hexdigest()[:12] == DIGESTS[name]


@pytest.mark.parametrize("name", DIGESTS)
def test_a_series_plays_as_the_window_would_with_fresh_rules_and_a_question_for_each_move(name):
    record = list(random_series(name).results(2))[-1].record
    match = match_of(name, players=record.players, seed=record.seed)
    while match.to_move is not None:
        match.play_chance() if match.to_move == CHANCE else match.play_plan(match.question().answer())
    assert tuple(match.moves) == record.moves


def test_what_was_offered_is_legal_only_where_it_was_offered():
    match = match_of("laser-chess")
    move = match.rules.offer(match.state)[1]
    with pytest.raises(IllegalMove):
        match.play("a1-h8")
    match.play(move)
    with pytest.raises(IllegalMove):
        match.play(move)


def test_rules_with_secrets_keep_nothing_of_a_view():
    match = match_of("wiz-duels", ["roll 1 4 3 3 2"])
    before = dict(vars(match.rules))
    assert match.rules.offer(match.view(1)) == match.legal_moves()
    assert vars(match.rules) == before


def test_laser_chess_lists_just_each_piece_s_destinations_and_targets():
    match = random_series("laser-chess/periscope").finished_match(0)
    notation = match.rules.notation
    for step in match.steps:
        state, expected = step.before, {"end"}
        for cell, piece in state.pieces.items():
            if piece.seat == step.seat:
                expected |= {notation.steps[cell][end] for end in state.destinations(cell)}
                expected |= {notation.attack(piece.kind, cell, target) for target in state.targets(cell)}
        assert set(match.rules.legal_moves(state)) == expected


def test_many_choices_are_one_after_another():
    one_by_one = Rng(1)
    assert Rng(1).choices("abcdef", 20) == [one_by_one.choice("abcdef") for _ in range(20)]


@pytest.mark.parametrize("name", ["laser-chess/thin-ice", "laser-chess/meltdown"])
def test_the_cells_that_a_position_has_ready_are_those_of_the_pieces(name):
    match = random_series(name).finished_match(0)
    scenario = match.rules.scenario
    for state, side in product([step.after for step in match.steps], scenario.world.sides):
        assert scenario.world.known_cells(state, side) == bits_of(scenario.cells_of(state, side))
