import pytest

from boardgames.engine.errors import BadContent
from tests.games.high_ground.maps import field, health
from tests.support.matches import described, level_of, match_of

ROUND = ["wait a1", "wait h1"]
RED_GUARD = {"kind": "guard", "side": "red"}


def duel(**keys):
    return field(["00000000"], {"a1": "soldier"}, {"h1": "guard"}) | keys


def after(number, **effects):
    return {"when": {"after_round": number}, **effects}


def test_a_step_onto_the_goal_wins_at_once():
    match = match_of(duel(tags={"a1": "envoy"}, win=[{"reach": ["c1"], "who": "envoy"}]), ["a1-c1"])
    assert match.outcome == ((1,), "The envoy reaches c1.")
    assert match.rules.ending(match.state, ["Ann", "Bob"]) == "The envoy reaches c1."
    assert (described(match)["moved"], described(match)["tags"]) == (None, {"c1": "envoy"})


def test_points_win_only_for_a_side_whose_goals_are_standard():
    keys = {"points_to_win": 1, "win": [{"after_round": 5}]}
    assert match_of(duel(shrine=["a1"], **keys), ROUND).outcome is None
    match = match_of(duel(shrine=["h1"], **keys), ROUND)
    assert match.rules.ending(match.state, ["Ann", "Bob"]) == "Bob held the shrine for 1 round."


def test_the_shrine_scores_and_then_moves():
    match = match_of(duel(shrine=["a1"], events=[after(1, shrine=["g1", "h1"])]))
    assert match.rules.coming_shrine(match.state) == 0b11000000
    match.replay(ROUND)
    assert (match.state.points, described(match)["shrine"]) == ((1, 0), ["g1", "h1"])
    assert match.rules.coming_shrine(match.state) is None
    match.replay(reversed(ROUND))
    assert match.state.points == (1, 1)


def test_red_may_come_later_and_is_not_beaten_until_it_has():
    level = duel(red={}, events=[after(2, arrive={"b1": RED_GUARD})], classes={"guard": {"hp": 1}})
    match = match_of(level, ["wait a1", "wait a1"])
    assert (match.outcome, described(match)["ready"]) == (None, ["a1", "b1"])
    assert match.play("a1xb1").after.outcome.winners == (1,)


def test_red_is_not_beaten_while_a_unit_waits_to_arrive():
    match = match_of(duel(red={}, events=[after(1, arrive={"a1": RED_GUARD})]), ["wait a1", "a1-b1", "wait b1"])
    assert (match.outcome, health(match)) == (None, {"a1": 24, "b1": 22})


def test_a_unit_that_arrives_within_a_round_waits_for_the_next():
    ambush = {"when": {"reach": ["b1"], "who": "blue"}, "arrive": {"c1": RED_GUARD}}
    match = match_of(duel(events=[ambush]), ["a1-b1"])
    assert described(match)["ready"] == ["b1", "h1"]
    assert "b1xc1" in match.legal_moves()


def test_a_unit_that_its_own_step_destroys_passes_the_turn():
    trap = {"when": {"reach": ["c1"], "who": "blue"}, "ground": {"c1": "o"}}
    level = duel(blue={"a1": "soldier", "b1": "scout"}, events=[trap], terrain={"o": {"name": "pit", "deadly": True}})
    match = match_of(level, ["b1-c1"])
    assert (match.to_move, set(health(match))) == (2, {"a1", "h1"})


def test_changed_ground_changes_the_walk():
    match = match_of(duel(events=[after(1, ground={"g1": "w"})]), ROUND)
    assert set(match.legal_moves()) == {"wait h1", "h1-g1"}


def test_goals_wait_for_the_draft_to_end():
    level = field(["00"] * 4, {}, {}, draft={"units": 1}, win=[{"gone": "red"}], lose=[{"fallen": "blue"}])
    match = match_of(level, ["deploy scout a2", "deploy guard a3", "a2xa3"])
    assert match.outcome is None
    assert match.rules.scenario.tally(match.state, match.rules.scenario.lose[0]) == 0


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"red": {}}, "Red has no units"),
        ({"events": [after(1, arrive={"c1": "guard"})]}, "needs a side"),
        ({"events": [after(1, shrine=["z9"])]}, "is not a square"),
        ({"events": [after(1, shrine=["c1", "c1"])]}, "c1 is listed twice"),
        ({"tags": {"c1": "envoy"}}, "no piece on c1"),
    ],
)
def test_a_mistake_is_named(keys, why):
    with pytest.raises(BadContent, match=why):
        level_of(duel(**keys))
