"""What the bots make of goals, terrain and traits, and how a hint explains it."""

import pytest

from boardgames.engine.editing.fields import plain
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.bots import hard, normal
from boardgames.games.high_ground.classes import EXTRA_CLASSES
from boardgames.games.high_ground.hints import HighGroundTeacher
from tests.games.high_ground.maps import field
from tests.support.matches import match_of

ROW = ["000000000"]


def case(board, blue, red, **keys):
    return field(board, blue, red, classes=plain(EXTRA_CLASSES), **keys)


def holding(who):
    return [{"hold": ["b1"], "who": who, "rounds": 2}]


CASES = {
    "brings the scout to its goal on a1": case(
        ROW, {"e1": "scout"}, {"f1": "guard"}, win=[{"reach": ["a1"], "who": "scout"}]
    ),
    "takes b1, which is to be held": case(ROW, {"e1": "guard"}, {"i1": "guard"}, win=holding("blue")),
    "b1, which is to be held": case(ROW, {"e1": "guard"}, {"i1": "guard"}, lose=holding("red")),
    "hits the chief on a1": case(
        ["000"], {"b1": "scout"}, {"a1": "soldier", "c1": "slinger"}, tags={"a1": "chief"}, win=[{"gone": "chief"}]
    ),
    "hits the soldier on a1": case(
        ["0000"], {"b1": "scout"}, {"a1": "soldier", "c1": "slinger"}, lose=[{"reach": ["d1"], "who": "soldier"}]
    ),
    "takes b1, where the shrine comes next": case(
        ROW, {"d1": "guard"}, {"i1": "guard"}, events=[{"when": {"after_round": 1}, "shrine": ["b1"]}]
    ),
    "shoves it down 3 for 6 more": case(["333", "330", "333"], {"b1": "ram"}, {"b2": "guard"}),
    "heals the guard on b1 by 6": case(ROW, {"a1": "healer", "b1": "guard"}, {"i1": "guard"}, hp={"b1": 4}),
    "climbs to height 1 on b1, for range 2–3": case(
        ["01#0", "0000"][::-1], {"a1": "longbow"}, {"d2": "wagon"}, ground=["w.w.", "...."]
    ),
    "takes cover in the forest on a2": case(
        ["000"] * 3, {"a1": "soldier"}, {"b2": "guard"}, ground=["...", "f..", "..."]
    ),
    "leaves the fire for a2": case(["00", "00"], {"b1": "soldier"}, {"b2": "guard"}, ground=["..", ".x"]),
    "rests the soldier at the spring on a2": case(
        ["00", "00"], {"b1": "soldier"}, {"b2": "guard"}, ground=["+.", ".."], hp={"b1": 9}
    ),
}


@pytest.mark.parametrize("reason", CASES)
def test_normal_does_it_and_a_hint_says_so(reason):
    match = match_of(CASES[reason])
    teacher = HighGroundTeacher(match.rules)
    for seed in range(4):
        assert reason in teacher.reason(teacher.foresee(match.state, normal(match.rules, match.state, Rng(seed))))


def test_a_unit_that_must_live_keeps_out_of_reach():
    level = case(ROW, {"d1": "wagon"}, {"i1": "scout"}, lose=[{"gone": "wagon"}], hp={"d1": 4})
    match = match_of(level)
    assert normal(match.rules, match.state, Rng(0))[0] in ("d1-a1", "d1-b1")


def test_red_pursues_its_own_goal_and_stops_when_the_game_does():
    match = match_of(case(ROW, {"a1": "guard"}, {"e1": "scout"}, lose=[{"reach": ["i1"], "who": "red"}]), ["wait a1"])
    assert normal(match.rules, match.state, Rng(0)) == hard(match.rules, match.state, Rng(0), 2000) == ["e1-i1"]


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
@pytest.mark.parametrize("clock", ["win", "lose"])
def test_a_side_that_need_only_last_can_draft_its_first_unit(bot, clock):
    level = field(["000"] * 6, {}, {}, draft={"units": 2}, **{"win": [{"gone": "red"}], clock: [{"after_round": 3}]})
    match = match_of(level, players=(bot, bot))
    match.advance()
    assert match.state.outcome
    assert [match.steps[3].after.army(seat).bit_count() for seat in (1, 2)] == [2, 2]
