"""Experience, promotions and skills, and mistakes in a campaign's company."""

import json

import pytest

from boardgames.engine.errors import BadContent
from boardgames.engine.match import Match
from boardgames.games.high_ground.campaign.march import Roll
from boardgames.storage.files import encode
from tests.games.high_ground.campaign.marching import ANN_FALLS, BOTH_STAND, DUEL, small
from tests.support.matches import level_of


def winning(march, mission_id, moves):
    mission = march.mission(mission_id)
    match = Match(march.game, march.level(mission), ["human", "human"], 0)
    match.replay(moves)
    after = march.finishing(mission, match)
    return after, after.report(mission, match, march)


def experience(march):
    return march.career("ann").experience, march.career("bo").experience


def test_a_survivor_is_promoted_and_the_fallen_are_back_for_the_next_mission():
    march, report = winning(small().journey(), "one", ANN_FALLS)
    assert report == ["Still standing: Bo. +3 experience.", "Carried off: Ann. +1 experience.", "Promoted: Bo."]
    level = march.level(march.mission("two"))
    assert level.blue == {"a1": "recruit soldier", "c1": "veteran soldier"}
    assert [(spec.person, spec.rank, spec.hp) for spec in map(level.classes.get, level.blue.values())] == [
        ("Ann", 0, 22),
        ("Bo", 1, 24),
    ]
    assert march.remark(march.mission("one")).startswith("Ann fell here")


def test_a_replay_can_make_up_for_a_fall_but_earns_nothing_twice_and_loses_nothing():
    march, _ = winning(small().journey(), "one", ANN_FALLS)
    march, report = winning(march, "one", BOTH_STAND)
    assert experience(march) == (3, 3) and report == ["Still standing: Ann. +2 experience.", "Promoted: Ann."]
    march, report = winning(march, "one", ANN_FALLS)
    assert experience(march) == (3, 3) and report == []


def test_each_promotion_is_a_choice_that_changes_one_unit_and_can_be_changed():
    march, _ = winning(small().journey(), "one", BOTH_STAND)
    assert (march.choice().title, march.choice().keys) == ("Promote Ann", ["reach", "push"])
    march = march.choosing("reach").choosing("push")
    assert march.choice() is None and march.gains("bo", 0, "push") == [
        "Shoves, for 2 per height fallen",
        "Armour 1 → 0",
    ]
    level = march.level(march.mission("two"))
    assert level_of(json.loads(encode(level))) == level, "a save must open it"
    ann, bo = map(level.classes.get, level.blue.values())
    assert (ann.range, ann.shove, bo.range, bo.shove, level.classes["soldier"].shove) == ((1, 2), 0, (1, 1), 2, 0)
    retrained = march.carrying(march.taught("ann", 0, "push")).kind("ann")
    assert (retrained.range, retrained.shove) == ((1, 1), 2)


def test_progress_outlasts_an_authors_changes():
    march, _ = winning(small().journey(), "one", BOTH_STAND)
    march = march.carrying(Roll(stood={"one": ("ann", "zed"), "gone": ("bo",)}, skills={"ann": ("lost", "push")}))
    assert experience(march) == (3, 1) and march.choice().title == "Promote Ann"


@pytest.mark.parametrize(
    ("mission", "company", "words"),
    [
        ({}, {"ranks": [6, 3]}, "more than the one before"),
        ({}, {"ranks": []}, "only 0 promotions"),
        ({}, {"members": {"ann": {"name": "Ann", "skills": [["raech"]]}}}, 'did you mean "reach"'),
        ({}, {"members": {"ann": {"name": "Ann", "skills": [["push", "push"]]}}}, "listed twice"),
        ({"level": {**DUEL, "tags": {"a1": "ann", "c1": "ann"}}}, {}, '2 units are tagged "ann"'),
        ({"skills": {"anne": []}}, {}, 'there is no member "anne"'),
        ({"skills": {"bo": ["reach"]}}, {}, 'promotion 1 does not offer "reach"'),
    ],
)
def test_a_mistake_is_named(mission, company, words):
    with pytest.raises(BadContent, match=words):
        small(mission, **company)
