"""Piercing, pulling, jumping and armour."""

import pytest

from boardgames.engine.errors import BadContent
from boardgames.games.laser_chess.manual import manual
from tests.games.laser_chess.drawings import drawn, health, last_events, level_drawn, moves_from, reply, warned
from tests.support.matches import level_of

PAD = ". . . . . . | . . . . . . | . . . . . . |"
LANCE = {"tank": {"attack": {"pierce": 1}}}
HOOK = {"tank": {"power": 1, "attack": {"pull": 2}}}
PLATED = {"dreadnought": {"armour": 2}}


@pytest.mark.parametrize("target", ["c1", "e1"])
def test_a_piercing_shot_hits_the_same_pieces_whichever_is_aimed_at(target):
    match = drawn(PAD + "T . N . N N", pieces=LANCE)
    assert {move for move in moves_from(match, "a1") if "x" in move} == {"xc1", "xe1"}
    match.play(f"a1x{target}")
    assert health(match) == {"a1": 4, "c1": 3, "e1": 3, "f1": 5}


def test_a_piercing_shot_passes_a_friend_unhurt_but_no_wall():
    assert health(drawn(PAD + "T G N N . .", "a1xc1", pieces=LANCE)) == {"a1": 4, "b1": 2, "c1": 3, "d1": 5}
    assert health(drawn(PAD + "T N # N . .", "a1xb1", pieces=LANCE)) == {"a1": 4, "b1": 3, "d1": 5}


def test_a_piercing_shot_goes_on_round_a_mirror_and_hits_a_piece_that_it_crosses_twice_once():
    assert health(drawn(". . N . | . . . . | T N / . | . . . .", "a2xb2", pieces=LANCE)) == {"a2": 4, "b2": 3, "c4": 3}
    assert health(drawn(". / ` . | T N / . | . . . . | . . . .", "a3xb3", pieces=LANCE)) == {"a3": 4, "b3": 3}


def test_a_piercing_push_moves_the_farther_piece_first():
    match = drawn(PAD + "T N N . . .", "a1xb1", pieces={"tank": {"attack": {"pierce": 1, "push": 1}}})
    assert health(match) == {"a1": 4, "c1": 3, "d1": 3}


@pytest.mark.parametrize(
    ("rank", "left", "events"),
    [
        ("T . . . N .", {"c1": 4}, ["Pushed"]),
        (". . T . N .", {"d1": 4}, ["Pushed"]),
        (". . . T N .", {"e1": 4}, []),
        ("T . . o N .", {}, ["Pushed", "Hurt"]),
    ],
)
def test_a_pull_draws_in_without_a_crash(rank, left, events):
    square = "abcdef"[rank.split().index("T")] + "1"
    match = drawn(PAD + rank, f"{square}xe1", pieces=HOOK)
    assert (health(match), last_events(match)) == ({square: 4, **left}, ["Attacked", "Hit", *events])


def test_a_kind_cannot_both_push_and_pull():
    with pytest.raises(BadContent, match='cannot both "push" and "pull"'):
        level_of(level_drawn(PAD + "T . . . N .", pieces={"tank": {"attack": {"push": 1, "pull": 1}}}))


def test_a_jump_crosses_anything_but_needs_a_place_to_land():
    jets = {"grunt": {"move": {"directions": "sideways", "range": 5, "jumps": True}}}
    match = drawn(PAD + "G N # o m .", pieces=jets, terrain={"m": {"name": "mud", "cost": 9}})
    assert moves_from(match, "a1") == {"-e1", "-f1"}


def test_a_long_jump_needs_no_free_square_half_way():
    picture = ". . . . | . . . . | . G . . | . . . . | J . . ."
    for jumps in (False, True):
        match = drawn(picture, pieces={"jumpship": {"move": {"range": 2, "jumps": jumps}}})
        assert ("-c5" in moves_from(match, "a1")) == jumps


def test_armour_stops_shots_but_not_crashes_or_blasts():
    assert health(drawn(PAD + "T . . . . N", "a1xf1", pieces={"dreadnought": {"armour": 1}}))["f1"] == 4
    assert health(drawn(PAD + ". . . A . N", "d1xf1", pieces=PLATED))["f1"] == 4
    assert health(drawn(PAD + "T . . . O N", "a1xe1", pieces=PLATED))["f1"] == 3
    match = drawn(PAD + "T . . . . N", "a1xf1", pieces={"dreadnought": {"armour": 9}})
    assert (health(match)["f1"], match.steps[-1].events[1].damage) == (5, 0)


def test_check_knows_what_armour_shuts_out():
    assert "no squad piece can ever hurt" in warned(PAD + "T . . . . C", pieces={"command": {"armour": 2}})[0]
    assert warned(PAD + "T . . . . C", pieces={"command": {"armour": 1}}) == []


@pytest.mark.parametrize("machine", ["classic", "cunning"])
def test_the_machine_uses_the_traits(machine):
    lance = {
        "sentry": {"power": 1, "attack": {"directions": "orthogonal", "range": 7, "pierce": 1}},
        "grunt": {"hp": 3},
    }
    assert reply(PAD + "G . Y . T T", machine, pieces=lance) == "c1xe1 end"
    assert reply(PAD + "G . Y . T .", machine, pieces={"grunt": {"armour": 2}}) == "c1xe1 end"
    leaper = {"dreadnought": {"move": {"range": 2, "jumps": True}}}
    assert reply("# # # # # # |" * 3 + "T . . # N .", machine, pieces=leaper) == "e1-c1 end"


def test_a_command_unit_fears_a_shot_through_its_guard():
    picture = ". C . . | . X . . | # . # # | # T # #"
    assert reply(picture) == "end"
    assert reply(picture, pieces=LANCE) == "b4-c4 end"


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_bot_wins_by_each_trait(bot):
    for rank, pieces in (
        ("T N C . . .", {**LANCE, "command": {"hp": 2}}),
        ("T o . C . .", HOOK),
        ("T # . C . .", {"tank": {"move": {"jumps": True}}, "command": {"hp": 2}}),
    ):
        match = drawn("# # # # # # |" * 3 + rank, pieces=pieces)
        match.play_plan(match.question(bot).answer())
        assert match.outcome.winners == (1,)


def test_the_manual_tells_of_the_traits_that_a_level_has():
    pieces = {**PLATED, "tank": {"attack": {"pierce": 1, "pull": 2}}, "grunt": {"move": {"range": 2, "jumps": True}}}
    told, plain = (str(manual(level_of(level_drawn(PAD + "T . . . N .", pieces=kinds)))) for kinds in (pieces, {}))
    for words in ("Pierces 1 piece", "Pulls a survivor 2", "over anything", "armour takes 2", "A piercing", "A pull"):
        assert words in told
        assert words not in plain
