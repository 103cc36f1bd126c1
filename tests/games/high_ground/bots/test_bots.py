from functools import partial

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.high_ground.bots import BOTS, expert, hard
from tests.games.high_ground.maps import field, on_hollow
from tests.support.matches import match_of


@pytest.fixture
def hasty_hard(monkeypatch):
    monkeypatch.setitem(BOTS, "hard", partial(hard, budget=2000))
    monkeypatch.setitem(BOTS, "expert", partial(expert, budget=2000))


def plans(level, bot, moves=(), seeds=8):
    match = match_of(level, moves)
    return {tuple(BOTS[bot](match.rules, match.state, Rng(seed))) for seed in range(seeds)}


def finished(level, players, seed=0):
    match = match_of(level, players=players, seed=seed)
    match.advance()
    return match


def test_normal_strikes_from_the_hill_and_easy_does_not_care():
    level = field(["000", "100", "000"], {"b1": "soldier"}, {"b2": "guard"})
    assert plans(level, "normal") == {("b1-a2", "a2xb2")}
    assert len(plans(level, "easy")) > 1


@pytest.mark.parametrize("bot", ["easy", "normal", "hard", "expert"])
def test_a_bot_finishes_an_activation_that_someone_else_began(bot, hasty_hard):
    level = on_hollow({"e4": "soldier"}, {"f7": "archer"}, classes={"archer": {"hp": 5}})
    assert plans(level, bot, ["e4-e7"], seeds=2) == {("e7xf7",)}


def test_hard_gives_up_a_blow_to_save_the_game():
    level = field(
        ["000000000"], {"e1": "soldier"}, {"a1": "guard", "i1": "archer"}, shrine=["a1", "b1"], points_to_win=1,
        classes={"archer": {"hp": 1}},
    )  # fmt: skip
    assert plans(level, "normal") == {("e1-h1", "h1xi1")}
    assert {plan[0] for plan in plans(level, "hard", seeds=1)} == {"e1-b1"}


def test_hard_stops_thinking_when_every_line_ends_the_game():
    level = field(["000"], {"a1": "soldier"}, {"c1": "guard"}, max_rounds=1)
    match = match_of(level, ["wait a1"])
    assert hard(match.rules, match.state, Rng(0), budget=500)


def test_normal_beats_easy_from_either_seat():
    for seed in range(5):
        assert finished("high-ground", ["normal", "easy"], seed).outcome.winners == (1,)
        assert finished("high-ground", ["easy", "normal"], seed).outcome.winners == (2,)


def test_the_seed_alone_decides_the_game():
    games = [tuple(finished("high-ground/muster", ["normal", "normal"], seed).moves) for seed in (0, 0, 1, 2, 3)]
    assert games[0] == games[1]
    assert len({game[:12] for game in games}) == 4


ODD_LEVELS = {
    "walled apart": field(["0#0"], {"a1": "archer"}, {"c1": "scout"}, max_rounds=3),
    "shrine out of reach": field(["00900"], {"a1": "guard"}, {"e1": "guard"}, shrine=["c1"], max_rounds=3),
    "rooted": field(["00"], {"a1": "scout"}, {"b1": "scout"}, classes={"scout": {"move": 0, "attack": 0}}),
    "full draft": field(["00"] * 4, {}, {}, draft={"units": 4, "per_class": 1}, max_rounds=2),
    "rock in the middle": field(["000", "000", "###", "000", "000"], {}, {}, draft={"units": 1}, max_rounds=2),
}


@pytest.mark.parametrize("name", ODD_LEVELS)
@pytest.mark.parametrize("players", [("hard", "easy"), ("normal", "expert")])
def test_bots_finish_any_legal_level(name, players, hasty_hard):
    assert finished(ODD_LEVELS[name], players).outcome.winners
