"""Goals and events in a player's words, through Laser Chess."""

import pytest

from boardgames.engine.scenario.standing import goal_lines
from tests.games.laser_chess.drawings import drawn, rounds

FIELD = "D D . C | . . . . | . . . . | T G E ."
TAGS = {"a1": "ace", "a4": "scout", "b4": "scout"}


def lines(moves="", **keys):
    match = drawn(FIELD, moves, tags=TAGS, **keys)
    return goal_lines(match.rules.scenario, match.state)


@pytest.mark.parametrize(
    ("condition", "order", "fact"),
    [
        ("standard", "Destroy every command unit", "Any drone reaches rank 1"),
        ({"after_round": 5}, "Last until round 5 ends", "Round 5 ends"),
        ({"gone": "ace"}, "Destroy the ace", "The ace falls"),
        ({"gone": "scout"}, "Destroy every scout", "No scout is left"),
        ({"gone": "machine"}, "Destroy every machine piece", "No machine piece is left"),
        ({"fallen": "envoy"}, "Destroy an envoy", "An envoy falls"),
        ({"fallen": "command", "count": 2}, "Destroy 2 command units", "2 command units fall"),
        ({"reach": ["c4"], "who": "ace"}, "Get the ace to c4", "The ace reaches c4"),
        ({"reach": ["c3", "a3", "b3"], "who": "tank"}, "Get a tank to a3, b3 or c3", "A tank reaches a3, b3 or c3"),
        (
            {"reach": ["a3", "b3"], "who": "squad", "count": 2},
            "Get 2 squad pieces to a3 and b3",
            "2 squad pieces reach a3 and b3",
        ),
        (
            {"reach": ["a3", "b3", "c3", "d3"], "who": "ace"},
            "Get the ace to the marked squares",
            "The ace reaches the marked squares",
        ),
        ({"hold": ["b2"], "who": "squad"}, "Hold b2 for 1 round", "A squad piece holds b2 for 1 round"),
        (
            {"hold": ["b2", "c2"], "who": "ace", "rounds": 3},
            "Hold b2 and c2 with the ace for 3 rounds",
            "The ace holds b2 and c2 for 3 rounds",
        ),
        (
            {"all": [{"gone": "scout"}, {"after_round": 2}]},
            "Destroy every scout, and last until round 2 ends",
            "No scout is left, and round 2 ends",
        ),
        ({"not": {"after_round": 7}}, "Win before round 7 ends", "Round 7 has not ended"),
        ({"not": {"gone": "tank"}}, "Keep a tank in play", "A tank is in play"),
        ({"not": {"fallen": "ace"}}, "Keep the ace in play", "No ace has fallen"),
        ({"not": {"fallen": "squad"}}, "Let no squad piece fall", "No squad piece has fallen"),
        ({"not": {"fallen": "drone", "count": 2}}, "Let fewer than 2 drones fall", "Fewer than 2 drones have fallen"),
        ({"not": {"reach": ["a2"], "who": "drone"}}, "Keep every drone off a2", "No drone is on a2"),
        ({"not": {"not": {"gone": "ace"}}}, "Destroy the ace", "The ace falls"),
        (
            {"not": {"hold": ["b2"], "who": "drone"}},
            "Do not let this happen: a drone holds b2 for 1 round",
            "This is not so: a drone holds b2 for 1 round",
        ),
        ({"gone": "ace", "text": "my {own} <words>"}, "My {own} <words>", "My {own} <words>"),
    ],
)
def test_a_goal_as_an_order_and_as_a_fact(condition, order, fact):
    assert [line.words for line in lines(win=[condition], lose=[condition])] == [order, fact]


@pytest.mark.parametrize(
    ("condition", "progress"),
    [
        ({"after_round": 5}, "3 rounds left"),
        ({"gone": "scout"}, "1 left"),
        ({"gone": "ace"}, ""),
        ({"fallen": "drone", "count": 2}, "1/2"),
        ({"reach": ["b2", "c2"], "who": "squad", "count": 2}, "1/2"),
        ({"hold": ["b2"], "who": "squad", "rounds": 3}, "2/3 and holding"),
        ({"all": [{"gone": "scout"}, {"after_round": 3}]}, "1 left, 1 round left"),
    ],
)
def test_progress(condition, progress):
    assert lines(f"a1xa4 b1-b2 {rounds(2)}", win=[condition])[0].progress == progress


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"win": [{"fallen": "drone"}]}, "A drone falls."),
        ({"win": [{"after_round": 1}]}, "Goal met: last until round 1 ends."),
        ({"lose": [{"after_round": 1}]}, "Time ran out when round 1 ended."),
        ({"win": [{"after_round": 1, "text": "Wait for the lift."}]}, "Goal met: Wait for the lift."),
        ({"lose": [{"after_round": 1, "text": "The lift leaves"}]}, "Lost: The lift leaves."),
    ],
)
def test_why_the_game_ended(keys, reason):
    match = drawn(FIELD, "a1xa4", **keys)
    match.replay([] if match.outcome else ["end", "end"])
    assert match.outcome.reason == reason


@pytest.mark.parametrize(
    ("condition", "order", "fact"),
    [
        ({"gone": "riders"}, "Destroy all the riders", "None of the riders is left"),
        ({"fallen": "riders"}, "Destroy one of the riders", "One of the riders falls"),
        ({"fallen": "riders", "count": 2}, "Destroy 2 of the riders", "2 of the riders fall"),
        ({"not": {"fallen": "riders"}}, "Let none of the riders fall", "None of the riders has fallen"),
        ({"gone": "supplies"}, "Destroy the supplies", "The supplies fall"),
        ({"not": {"gone": "supplies"}}, "Keep the supplies in play", "The supplies are in play"),
        ({"reach": ["c4"], "who": "supplies"}, "Get the supplies to c4", "The supplies reach c4"),
        (
            {"hold": ["c4"], "who": "supplies"},
            "Hold c4 with the supplies for 1 round",
            "The supplies hold c4 for 1 round",
        ),
        ({"gone": "boss"}, "Destroy the boss", "The boss falls"),
        ({"fallen": "spy", "count": 2}, "Destroy 2 spies", "2 spies fall"),
    ],
)
def test_a_tag_may_be_a_plural(condition, order, fact):
    tags = {"a4": "riders", "b4": "riders", "a1": "supplies", "d4": "boss", "b1": "spy", "c1": "spy"}
    match = drawn(FIELD, "", tags=tags, win=[condition], lose=[condition])
    assert [line.words for line in goal_lines(match.rules.scenario, match.state)] == [order, fact]


def test_events_in_the_log():
    effects = {"arrive": {"a3": "envoy"}, "ground": {"d1": ".", "c1": "o"}}
    events = [{"say": "Hold.", "speaker": "command"}, {"say": "A bell rings.", **effects}]
    events = [{"when": {"after_round": 1}, **event} for event in events]
    match = drawn(". . . C | . . . . | . . . . | T+ Gx E #", rounds(1), hp={"a1": 1}, events=events)
    assert [match.rules.scenario.words.narrate(event) for event in match.steps[-1].events] == [
        "The repair pad gives 1 to the tank on a1.",
        "The live grate takes 1 from the grunt on b1.",
        "Command unit: Hold.",
        "A bell rings.",
        "The ground on d1 is now clear.",
        "The ground on c1 is now pit.",
        "The pit destroys the envoy on c1.",
        "An envoy arrives on a3.",
    ]
