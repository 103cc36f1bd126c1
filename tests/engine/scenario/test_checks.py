"""Every mistake and every warning about a scenario, through Laser Chess."""

import re

import pytest

from boardgames.engine.errors import BadContent
from tests.games.laser_chess.drawings import level_drawn, warned
from tests.support.matches import level_of

FIELD = ". . . C | . . . . | . . . . | T G . ."
SOON = {"after_round": 1}


def event(**effects):
    return {"events": [{"when": SOON, **effects}]}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"tags": {"c3": "ace"}}, "there is no piece on c3 to tag"),
        ({"tags": {"e1": "ace"}}, '"e1" is not a square; use a1 to d4'),
        ({"tags": {"a1": "squad"}}, '"squad" cannot be a tag'),
        ({"tags": {"a1": ""}}, '"" cannot be a tag'),
        ({"win": [{}]}, 'win entry 1: needs one of "after_round", "gone", "fallen", "reach", "hold", "all", "not"'),
        ({"win": ["standerd"]}, 'did you mean "standard"'),
        ({"lose": [{"gone": "tank", **SOON}]}, 'lose entry 1: has "after_round" and "gone"; keep one'),
        ({"win": [{"gone": "tank", "count": 2}]}, '"count" does not go with "gone"'),
        ({"win": [{"reach": ["a4"], "who": "tank", "rounds": 2}]}, '"rounds" does not go with "reach"'),
        ({"win": [{"not": SOON, "who": "tank"}]}, '"who" does not go with "not"'),
        ({"win": [{"reach": ["a4"]}]}, '"reach" needs a "who"'),
        ({"win": [{"hold": ["a4"]}]}, '"hold" needs a "who"'),
        ({"win": [{"reach": [], "who": "tank"}]}, "win entry 1.reach"),
        ({"win": [{"hold": ["a5"], "who": "tank"}]}, 'win entry 1.hold: "a5" is not a square'),
        ({"win": [{"all": []}]}, "win entry 1.all"),
        ({"win": [{"after_round": 0}]}, "after_round: needs a whole number from 1"),
        ({"bonus": [{"fallen": "tnak"}]}, 'bonus entry 1.fallen: there is no tag, side or kind "tnak"; did you mean'),
        ({"win": [{"all": [SOON, {"not": {"gone": "blue"}}]}]}, "win entry 1.all entry 2.not.gone: there is no tag"),
        ({"win": [SOON] * 21}, "20"),
        ({"events": [{"when": SOON}] * 201}, "200"),
        ({"events": [{"say": "Hello."}]}, '"when" is missing'),
        ({"events": [{"when": {"gone": "nobody"}}]}, "events entry 1.when.gone: there is no tag"),
        (event(speaker="nobody"), "events entry 1.speaker: there is no tag"),
        (event(arrive={"a9": "drone"}), 'events entry 1.arrive: "a9" is not a square'),
        (event(arrive={"a4": "dron"}), 'unknown kind "dron"; did you mean "drone"'),
        (event(arrive={"a4": {"kind": "drone", "side": "red"}}), 'unknown side "red"'),
        (event(arrive={"a4": {"kind": "drone", "side": "squad"}}), "a drone is always on the machine side"),
        (event(arrive={"a4": {"kind": "drone", "tag": "machine"}}), '"machine" cannot be a tag'),
        (event(ground={"a9": "#"}), 'events entry 1.ground: "a9" is not a square'),
        (event(ground={"a4": "?"}), 'unknown terrain "?"; use one of . # o / ` x +'),
        (event(ground={"a4": ""}), 'unknown terrain ""'),
        ({"ground": ["...."] * 3}, "ground has 3 rows, needs 4"),
        ({"ground": ["....."] * 4}, "ground rank 4 has 5 squares, needs 4"),
        ({"ground": ["?..."] + ["...."] * 3}, 'ground has "?" on a4'),
        ({"terrain": {"mud": {"name": "mud"}}}, '"mud" cannot be a symbol'),
        ({"terrain": {".": {"name": "mud"}}}, '"." cannot be a symbol'),
        ({"terrain": {"m": {"cost": 2}}}, 'terrain.m: a new terrain needs a "name"'),
        ({"terrain": {"x": {"cost": 0}}}, "terrain.x.cost: needs a whole number from 1"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(keys, message):
    with pytest.raises(BadContent, match=re.escape(message)):
        level_of(level_drawn(FIELD, **keys))


def test_all_the_mistakes_are_listed_together():
    keys = {"tags": {"c3": "ace"}, "win": [{"reach": ["z1"], "who": "nobody"}], **event(arrive={"a4": "dron"})}
    with pytest.raises(BadContent) as raised:
        level_of(level_drawn(FIELD, **keys))
    assert len(raised.value.all) == 4


def test_words_and_symbols_are_read_in_any_case_and_an_arrival_s_tag_is_known_from_the_start():
    keys = {"win": [{"gone": "Boss"}], "ground": ["X\\..", *["...."] * 3]}
    level = level_of(level_drawn(FIELD, **keys, **event(arrive={"A3": {"kind": "Drone", "tag": "BOSS"}})))
    assert (level.ground[0], level.tag_names(), level.completed()) == ("x ` . .", {"boss"}, level)


SPLIT = """
    . . # R
    . . # #
    . . . .
    T G . C
"""
"""Nothing gets at the reactor."""


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ({"after_round": 11}, "the game ends after round 10"),
        ({"hold": ["a4"], "who": "tank", "rounds": 11}, "the game ends after round 10"),
        ({"hold": ["d4"], "who": "tank"}, 'no "tank" can ever get there'),
        ({"reach": ["c3"], "who": "squad"}, 'no "squad" can ever get there'),
        ({"reach": ["a4"], "who": "jumpship"}, 'no "jumpship" can ever get there'),
        ({"reach": ["a4"], "who": "squad", "count": 2}, "2 pieces cannot stand on 1 square"),
        ({"reach": ["a4", "b4"], "who": "tank", "count": 2}, 'only 1 of "tank" can ever get there'),
        ({"fallen": "reactor"}, 'no "reactor" can ever be destroyed'),
        ({"fallen": "machine", "count": 2}, 'only 1 of "machine" can ever be destroyed'),
        ({"gone": "machine"}, 'nothing can destroy "machine"'),
        ({"all": [SOON, {"gone": "reactor"}]}, 'nothing can destroy "reactor"'),
        ({"not": {"gone": "reactor"}}, ""),
        ({"gone": "command"}, ""),
        ({"hold": ["a4"], "who": "tank", "rounds": 10}, ""),
    ],
)
def test_a_goal_out_of_reach_is_warned_of(condition, why):
    found = warned(SPLIT, win=[SOON], bonus=[condition], max_rounds=10)
    assert found == ([f"bonus entry 1: this can never hold: {why}"] if why else [])


def test_what_events_may_bring_or_open_counts():
    goals = {"win": [{"gone": "reactor"}, {"reach": ["a4"], "who": "jumpship"}]}
    assert len(warned(SPLIT, **goals)) == 2
    assert warned(SPLIT, **goals, **event(ground={"d3": "."}, arrive={"b2": "jumpship"})) == []


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"win": [{"gone": "drone"}]}, "win entry 1: this holds from the start, so the first move ends the game"),
        ({"lose": [{"not": SOON}]}, "lose entry 1: this holds from the start, so the first move ends the game"),
        ({"win": []}, "win: is empty, so no goal can win the game"),
        ({"par": 101}, "par: the game ends after round 100"),
        (
            {"events": [{"when": {"after_round": 101}}]},
            "events entry 1.when: this can never hold: the game ends after round 100",
        ),
    ],
)
def test_other_warnings(keys, warning):
    assert warned(FIELD, **keys) == [warning]
