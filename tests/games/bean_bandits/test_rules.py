from collections import Counter

import pytest

from boardgames.engine.errors import IllegalMove, MalformedMove
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games.bean_bandits.events import Quaked
from tests.games.bean_bandits.positions import NO_DECK, after, bandit, opened, position

PASS = ("roll 1", "end")


class Fixed(Rng):
    def __init__(self, *shares):
        self.random = iter(shares).__next__


@pytest.mark.parametrize(("seats", "homes", "gems"), [(2, "e6 f5", 5), (3, "e6 f6 f5", 7), (4, "e6 f6 f5 e5", 9)])
def test_setup(seats, homes, gems):
    state = after(opened(seats=seats))
    assert state["bandits"] == [bandit(home) for home in homes.split()]
    assert state["tiles"] == {square: {"kind": "start", "doors": "NESW"} for square in ("e6", "f6", "f5", "e5")}
    assert state["deck"] == {"corner": 12, "hall": 8, "t": 16, "cross": 8}
    assert state["special_deck"] == {"treasure": gems, "trap": 4}


def test_a_lantern_turns_a_draw_of_40_into_treasure():
    match = position([("f6", 0, 0, 6), ("f5",)], state={"lanterns": (1,)})
    after(match, "roll 4", "step g6")
    assert match.rules.special_chance(match.state, 1) == 56
    state = after(match, match.rules.roll(match.state, Fixed(0.405, 0)))
    assert state["tiles"]["g6"] == {"kind": "treasure", "doors": "W"}
    assert (state["bandits"][0], state["turn"]) == (bandit("g6", bag=1), 2)


def test_without_the_lantern_the_same_draw_is_a_normal_room():
    match = position([("f6", 0, 0, 6), ("f5",)])
    after(match, "roll 4", "step g6")
    assert match.rules.special_chance(match.state, 1) == 21
    assert after(match, match.rules.roll(match.state, Fixed(0.405, 0.99)))["bandits"][0] == bandit("g6", count=7)


def test_a_corner_waits_for_its_doors_even_if_one_meets_a_wall():
    match = position([("f6",), ("f5",)], {"e7": "hall NS"})
    state = after(match, "roll 2", "step f7", "draw corner")
    assert sorted(match.legal_moves()) == ["doors ES", "doors SW"]
    assert "f7" not in state["tiles"]
    assert state["bandits"][0] == bandit("f6")
    state = after(match, "doors ws")
    assert (state["tiles"]["f7"]["doors"], state["bandits"][0]) == ("SW", bandit("f7", count=1))
    assert sorted(match.legal_moves()) == ["end", "step f6"]


def test_a_hall_is_forced_and_a_t_has_three_rotations():
    assert after(opened("roll 2", "step e7", "draw hall"))["tiles"]["e7"]["doors"] == "NS"
    assert sorted(opened("roll 2", "step e7", "draw t").legal_moves()) == ["doors ESW", "doors NES", "doors NSW"]


def test_a_theft_on_the_way_home_wins():
    match = position([("f7", 0, 2), ("f6", 1)], {"f7": "hall NS"})
    state = after(match, "roll 1", "step f6", "roll 5", "step e6")
    assert state["bandits"] == [bandit("e6", stash=3), bandit("f6")]
    assert match.outcome.winners == (1,)


def test_the_room_waits_for_the_theft_roll_which_comes_once_a_turn():
    match = position([("e6",), ("e7", 2)], {"e7": "hall NS"})
    assert after(match, "roll 6", "step e7")["bandits"][0] == bandit("e7")
    assert after(match, "roll 3", "step e6", "step e7")["bandits"][0] == bandit("e7", count=2)
    assert match.to_move == 1


def test_a_full_bag_neither_steals_nor_takes_a_gem():
    match = position([("e6", 2, 0, 5), ("e7", 1)], {"e7": "treasure S"}, gems=["e7"])
    state = after(match, "roll 3", "step e7")
    assert (state["bandits"][0], state["gems"], match.to_move) == (bandit("e7", bag=2), ["e7"], 1)


@pytest.mark.parametrize(("stashes", "bags"), [((0, 0), [1, 1, 0]), ((1, 0), [1, 0, 1])])
def test_the_victim_is_the_richest_then_the_earliest(stashes, bags):
    match = position([("e6",), ("e5", 1, stashes[0]), ("e5", 1, stashes[1])], state={"order": (1, 3, 2)})
    assert [each["bag"] for each in after(match, "roll 3", "step e5", "roll 4")["bandits"]] == bags


def test_an_empty_treasure_room_and_a_rivals_home_do_nothing():
    match = position([("f6", 1, 0, 4), ("e5",)], {"g5": "treasure W"})
    assert after(match, "roll 6", "step f5", "step g5")["bandits"][0] == bandit("g5", bag=1, count=4)


def test_a_new_trap_returns_a_gem_to_the_newest_empty_treasure_room():
    vaults = {"g5": "treasure W", "d5": "treasure E", "g6": "treasure W"}
    match = position([("e6", 2, 0, 5), ("f5",)], vaults, gems=["g6"])
    state = after(match, "roll 6", "step e7", "draw trap")
    assert (state["bandits"][0], sorted(state["gems"]), state["turn"]) == (bandit("e7", bag=1), ["d5", "g6"], 2)


def test_a_known_trap_ends_the_turn_but_takes_nothing():
    state = after(position([("e6", 1, 0, 5), ("f5",)], {"e7": "trap NESW"}), "roll 6", "step e7")
    assert (state["bandits"][0], state["turn"]) == (bandit("e7", bag=1), 2)


def test_the_turn_ends_after_the_roll_plus_one_steps():
    match = opened("roll 2", "step f6", "step e6")
    assert match.to_move == 1
    assert after(match, "step f6")["turn"] == 2


def test_round_one_has_no_special_rooms_unless_the_normal_deck_is_empty():
    with pytest.raises(IllegalMove, match="round 1"):
        opened("roll 1", "step e7", "draw treasure")
    match = opened("roll 1", "step e7", "draw treasure", deck=NO_DECK)
    assert after(match)["bandits"][0]["bag"] == 1


def test_draws_follow_the_chance_and_the_supply():
    match = position([("e6", 0, 0, 9), ("f5",)])
    after(match, "roll 1", "step e7")
    rng = Rng(1)
    draws = Counter(match.rules.roll(match.state, rng) for _ in range(10_000))
    assert draws["draw treasure"] == pytest.approx(10_000 * 0.3 * 5 / 9, rel=0.08)
    assert draws["draw t"] == pytest.approx(10_000 * 0.7 * 16 / 44, rel=0.08)


def test_with_both_decks_empty_the_dark_is_closed():
    match = position([("e6",), ("f5",)], state={"deck": {}, "special_deck": {}})
    after(match, "roll 1")
    assert sorted(match.legal_moves()) == ["end", "step e5", "step f6"]


def test_a_quake_opens_every_wall_that_faces_the_dark():
    board = ["....", "....", "..##", "12##"]
    deck = {"corner": 2, "hall": 0, "t": 0, "cross": 0}
    match = opened(
        "roll 6", "step a2", "draw corner", "doors ES", "step b2", "draw corner", board=board, deck=deck, traps=0
    )
    state = after(match, "doors SW")
    assert any(isinstance(event, Quaked) for event in match.steps[-1].events)
    assert (state["tiles"]["a2"]["doors"], state["tiles"]["b2"]["doors"]) == ("NES", "NSW")
    assert "step b3" in match.legal_moves()


def test_a_ranking_sets_the_order_and_the_lanterns_for_one_round():
    match = opened(*PASS * 3, "minigame sumo", seats=3)
    state = after(match, "rank 3 2 1")
    assert (state["round"], state["order"], state["lanterns"]) == (2, [3, 2, 1], [3])
    state = after(match, *PASS * 3, "minigame dash", "rank 1=2 3")
    assert (state["order"], state["lanterns"]) == ([2, 1, 3], [1, 2])
    state = after(match, *PASS * 3, "minigame stare", "rank 1=2=3")
    assert (state["order"], state["lanterns"]) == ([2, 1, 3], [])


def test_every_minigame_is_played_before_any_comes_again():
    match = opened()
    while match.to_move is not None:
        match.play_chance() if match.to_move == CHANCE else match.play("end")
    played = [move for move in match.moves if move.startswith("minigame")]
    assert len(played) == 19
    assert all(len(set(played[start : start + 4])) == 4 for start in range(0, 16, 4))
    assert played[:4] != played[4:8]


def test_without_minigames_the_order_stays():
    state = after(opened(*PASS * 2, minigames=[]))
    assert (state["round"], state["order"], state["lanterns"], state["phase"]) == (2, [1, 2], [], "roll")


@pytest.mark.parametrize(
    ("first", "second", "winners"), [((2, 0), (0, 1), (1,)), ((2, 0), (1, 1), (2,)), ((1, 1), (1, 1), (1, 2))]
)
def test_the_curse_favours_gems_then_the_stash(first, second, winners):
    match = position([("e6", *first), ("f5", *second)], state={"round": 20})
    after(match, *PASS * 2)
    assert match.outcome.winners == winners


def test_a_room_of_the_levels_own_can_end_the_turn():
    level = {"deck": {"dead-end": 1}, "rooms": {"dead-end": {"doors": "N", "ends_turn": True}}}
    state = after(opened("roll 6", "step d6", "draw dead-end", **level))
    assert (state["tiles"]["d6"], state["turn"]) == ({"kind": "dead-end", "doors": "E"}, 2)
    assert state["bandits"][0]["count"] == 1


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["end"], "die must be rolled"),
        (["roll 7"], "1 to 6"),
        (["roll 3", "step a1"], "not next to e6"),
        (["roll 3", "step z9"], "off the board"),
        (["roll 3", "step e7", "draw hall", "step d7"], "e7 has no door towards d7"),
        (
            ["roll 6", "step e7", "draw hall", "step e6", "step f6", "step f7", "draw cross", "step e7"],
            "no door facing",
        ),
        (["roll 3", "step e7", "draw corner", "end"], "doors must be chosen"),
        (["roll 3", "step e7", "draw corner", "doors NE"], "ES or SW"),
        (["roll 3", "step e7", "draw start"], "no start tile is left"),
        ([*PASS * 2, "minigame sumo", "rank 1 1"], "each seat"),
        ([*PASS * 2, "minigame sumo", "rank 1 2", *PASS * 2, "minigame sumo"], "one of dash, stare, lockpick"),
    ],
)
def test_a_refusal_says_why(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        opened(*moves)


@pytest.mark.parametrize("text", ["step", "doors nn", "doors x", "roll -1", "draw dragon", "order 1=2", "rank 1==2"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMove):
        opened(text)
