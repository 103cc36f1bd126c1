import pytest

from boardgames.engine.simulation import Series
from boardgames.games import CATALOG
from boardgames.games.bean_bandits.events import Stepped
from tests.games.bean_bandits.positions import NO_DECK, after, opened, position
from tests.support.matches import level_of, match_of

every_bot = pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
skilled = pytest.mark.parametrize("bot", ["normal", "hard", "expert"])


def turn_of(bot, match, roll):
    """Lets the bot play up to the next chance move."""
    match.play(roll)
    while match.to_move == 1:
        match.play_plan(match.question(bot).answer())
    return after(match)


def summary(players, games, level="bean-bandits"):
    series = Series(CATALOG["bean-bandits"], level_of(level), players, seed=1, rotate=True)
    return series.summary(list(series.results(games)))


@skilled
def test_a_bot_takes_the_long_way_round_a_trap_to_win(bot):
    tiles = {"e7": "trap NESW", "e8": "corner ES", "f8": "corner SW", "f7": "hall NS"}
    match = position([("e8", 1, 2), ("f5",)], tiles)
    turn_of(bot, match, "roll 3")
    assert match.outcome.winners == (1,)


@skilled
def test_a_bot_robs_a_rival_within_reach(bot):
    assert turn_of(bot, position([("e6",), ("g5", 1, 2)], {"g5": "hall EW"}), "roll 2")["phase"] == "theft"


@skilled
def test_a_bot_steps_out_and_back_to_rob_a_rival_on_its_own_tile(bot):
    match = position([("e5",), ("e5", 1, 2)], state={"deck": {}, "special_deck": {}})
    assert turn_of(bot, match, "roll 1")["phase"] == "theft"


@skilled
def test_a_bot_fetches_a_loose_gem(bot):
    state = turn_of(bot, position([("e6",), ("f5",)], {"g6": "treasure W"}, gems=["g6"]), "roll 1")
    assert state["bandits"][0]["bag"] == 1


@every_bot
def test_every_bot_beats_random_play(bot):
    assert summary((bot, "random"), 20)["wins"][0] >= 18


def test_simulate_reports_the_games_own_figures():
    figures = summary(("normal",) * 3, 20)["figures"]
    assert figures["gem_1_round"] < figures["gem_3_round"] < figures["last_gem_round"] == figures["gem_7_round"]
    assert 0 < figures["thefts"] < figures["theft_attempts"]
    assert figures["gems_lost_to_traps"] < figures["traps"] < figures["rooms_revealed"]
    assert 0 <= figures["quakes"] < 1


def test_figures_count_what_happened():
    moves = ["roll 6", "step e7", "draw treasure", "roll 1", "step f4", "draw trap"]
    moves += ["roll 2", "step e6", "step d6", "draw treasure", "roll 6", "step f5", "step e5", "step e6", "step d6"]
    moves += ["roll 5", "step e6", "step e5", "step d5", "draw trap"]
    match = opened(*moves, deck=NO_DECK, minigames=[], max_rounds=2)
    measured = match.game.figures.load()(match)
    assert {name: value for name, value in measured.items() if value} == {
        "rooms_revealed": 4,
        "theft_attempts": 1,
        "thefts": 1,
        "traps": 2,
        "gems_lost_to_traps": 1,
        "cursed": 1,
        "gems_found": 2,
        "gem_1_round": 1,
        "gem_2_round": 2,
    }


def test_hard_keeps_digging_in_a_deck_that_is_mostly_traps():
    assert summary(("hard", "hard"), 4, "bean-bandits/hall-of-spikes")["figures"]["gems_found"] >= 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_table_of_hard_bots_plays_to_win_and_never_paces(seats):
    for seed in range(3):
        match = match_of("bean-bandits", players=["hard"] * seats, seed=seed)
        match.advance()
        assert "escaped" in match.outcome.reason
        entered = []
        for step in match.steps:
            if step.seat and [type(event) for event in step.events] == [Stepped]:
                assert step.events[0].end not in entered
                entered.append(step.events[0].end)
            else:
                entered = []
