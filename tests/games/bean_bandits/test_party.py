"""Placed rooms, rooms with effects, items, a choice of rooms, other dice, and help for whoever is last."""

import pytest

from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.simulation import Series
from boardgames.games import CATALOG
from boardgames.games.bean_bandits.view.walks import describe_walk, walks_from
from tests.games.bean_bandits.positions import NO_DECK, after, opened, position
from tests.support.matches import level_of

ROOMS = {effect: {"doors": "NESW", "effect": effect} for effect in ("chest", "portal", "steps", "toll")}


def with_rooms(*moves, **placed):
    return opened(*moves, rooms=ROOMS, minigames=[], placed={at: {"kind": kind} for at, kind in placed.items()})


def holding(item, me=("e5",), rival=("f6", 1), **level):
    """Seat 1 has rolled 3 steps, two rooms from its rival."""
    armed = (*(*me, 0, 0, 0)[:4], (item, item))
    match = position([armed, rival], {"f7": "treasure S"}, last_place={"item": True}, **level)
    match.play("roll 2")
    return match


def test_a_placed_treasure_room_holds_one_of_the_levels_gems():
    state = after(opened(placed={"e7": {"kind": "treasure", "doors": "s"}}), "roll 1", "step e7")
    assert (state["bandits"][0]["bag"], state["special_deck"]["treasure"], state["steps"]) == (1, 4, 1)


def test_a_chest_has_one_item_for_each_bandit():
    match = with_rooms("roll 6", "step e7", "item glue", "step e6", "step e7", e7="chest")
    assert (after(match)["phase"], match.state.bandit.items) == ("step", ("glue",))
    assert after(match, "end", "roll 6", "step f6", "step e6", "step e7")["phase"] == "item"


def test_a_full_hand_leaves_a_chest_shut():
    moves = ["roll 6", "step e7", "item glue", "step e8", "item glue", "step e9"]
    state = after(with_rooms(*moves, e7="chest", e8="chest", e9="chest"))
    assert (state["phase"], state["bandits"][0]["opened"]) == ("step", ["e7", "e8"])


def test_portals_are_a_step_apart():
    state = after(with_rooms("roll 2", "step e7", "step a1", e7="portal", a1="portal"))
    assert (state["bandits"][0]["at"], state["steps"]) == ("a1", 1)


def test_extra_steps_come_once_a_turn_and_a_toll_every_time():
    there_and_back = ["roll 6", "step e7", "step e6", "step e7"]
    assert after(with_rooms(*there_and_back, e7="steps"))["steps"] == 7 - 3 + 2
    assert after(with_rooms(*there_and_back, e7="toll"))["turn"] == 2


def test_a_walk_is_offered_only_if_the_toll_can_be_paid():
    match = with_rooms("roll 3", e7="toll", e8="cross", e9="cross")
    walks, cells = walks_from(match.rules, match.state), match.rules.grid.by_name
    assert cells["e9"] not in walks
    assert describe_walk(match.rules, match.state, walks[cells["e8"]]) == "2 steps, paying a toll of 2 steps."


def test_what_each_item_does():
    assert after(holding("boots"), "use boots")["steps"] == 6
    assert [b["bag"] for b in after(holding("magnet"), "use magnet on 2")["bandits"]] == [1, 0]
    assert [b["at"] for b in after(holding("mirror"), "use mirror on 2")["bandits"]] == ["f6", "e5"]
    assert after(holding("ghost"), "use ghost on 2")["gems"] == ["f7"]
    assert [after(holding("glue"), "use glue on 2", "end", f"roll {face}")["steps"] for face in (1, 6)] == [1, 4]


def test_a_shield_lasts_until_the_next_roll():
    match = holding("shield", ("e5", 1), minigames=[])
    assert after(match, "use shield", "end", "roll 6", "step f5", "step e5")["phase"] == "step"
    assert not after(match, "end", "roll 1")["bandits"][0]["guarded"]


def test_a_gem_that_an_item_brings_home_is_stashed():
    match = holding("magnet", ("e6", 0, 2))
    match.play("use magnet on 2")
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("item", "moves", "why"),
    [
        ("boots", ["use boots", "use boots"], "one item a turn"),
        ("boots", ["use boots on 2"], "your own bandit"),
        ("boots", ["use glue on 2"], "holds no glue"),
        ("glue", ["use glue"], "on a rival"),
        ("glue", ["use glue on 3"], "no seat 3"),
        ("glue", ["use gum on 2"], "no item"),
        ("hook", ["use hook on 2"], "2 steps away"),
    ],
)
def test_an_item_is_refused_with_a_reason(item, moves, why):
    with pytest.raises(MoveError, match=why):
        after(holding(item, items={"hook": {"effect": "steal", "range": 1}}), *moves)


def test_only_the_picked_room_leaves_the_deck_and_a_special_one_is_no_choice():
    match = opened("roll 6", "step e7", "draw hall", draw_choices=2)
    with pytest.raises(MoveError, match="different kinds"):
        match.play("draw hall")
    match.play("draw t")
    assert match.legal_moves() == ["pick hall", "pick t"]
    assert after(match, "pick hall")["deck"] == {"corner": 12, "hall": 7, "t": 16, "cross": 8}
    assert after(position([("e6",), ("f5",)], draw_choices=2), "roll 1", "step e7", "draw treasure")["turn"] == 2


def test_whoever_has_the_fewest_gems_is_helped():
    def rolled(stashes):
        match = position([("e6", 0, stashes[0]), ("f5", 0, stashes[1])], last_place={"steps": 2, "item": True})
        state = after(match, "roll 1")
        return state["steps"], state["phase"]

    assert [rolled(stashes) for stashes in ((0, 1), (1, 1), (1, 0))] == [(4, "item"), (2, "step"), (2, "step")]


def test_the_die_and_the_theft_roll_are_the_levels():
    for face, bag in ((6, 0), (7, 1)):
        match = position([("e6",), ("e5", 1)], die=8, free_steps=0, theft_roll=7)
        state = after(match, "roll 8", "step e5", f"roll {face}")
        assert (state["steps"], state["bandits"][0]["bag"]) == (7, bag)


def test_a_quake_frees_a_bandit_who_is_shut_in_while_others_can_dig():
    board = ["1.........", "#........2", *["." * 10] * 5]
    match = opened("roll 6", "step b7", "draw corner", "doors NW", board=board)
    assert "step c7" in match.legal_moves()


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"placed": {"z9": {"kind": "t"}}}, "not on the board"),
        ({"placed": {"e6": {"kind": "t"}}}, "a start tile on e6"),
        ({"placed": {"a1": {"kind": "tee"}}}, "unknown room"),
        ({"placed": {"a1": {"kind": "t", "doors": "up"}}}, "different letters"),
        ({"rooms": {"trap": {"effect": "toll"}}}, "effect of its own"),
        ({"items": {"bots": {"amount": 2}}}, "boots"),
        ({"die": 7}, "die"),
        ({"board": ["1#2"], "deck": NO_DECK}, "rock parts"),
    ],
)
def test_a_mistake_is_named(keys, why):
    with pytest.raises(BadContent, match=why):
        level_of({"game": "bean-bandits", **keys})


@pytest.mark.parametrize("level", ["party", "four-corners", "portal-isles", "toll-road"])
def test_thought_beats_careless_play(level):
    series = Series(CATALOG["bean-bandits"], level_of(f"bean-bandits/{level}"), ("hard", "random", "normal"), seed=1)
    summary = series.summary(list(series.results(2)))
    assert summary["wins"][1] == summary["figures"]["cursed"] == 0


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_uses_an_item_to_stop_a_winner(bot):
    match = holding("ghost", ("e6",), ("f5", 1, 2))
    assert "use ghost on 2" in match.question(bot).answer()


def test_hard_crosses_a_field_of_extra_steps_to_a_gem():
    field = {f"{file}{rank}": {"kind": "steps"} for file in "def" for rank in (7, 8, 9)}
    match = opened("roll 1", rooms=ROOMS, placed=field | {"d10": {"kind": "treasure", "doors": "S"}})
    match.play_plan(match.question("hard").answer())
    assert match.state.bandits[0].gems == 1
