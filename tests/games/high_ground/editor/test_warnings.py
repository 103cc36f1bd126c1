import pytest

from boardgames.games.high_ground.editor.warnings import warnings
from tests.games.high_ground.maps import field
from tests.support.matches import level_of

RIVER = {"ground": [".~..", ".~..", ".~..", ".~.."], "terrain": {"~": {"name": "river", "blocks": True}}}
CROSSING = {"win": [{"reach": ["d1"], "who": "blue"}]}
DRAFTED = {"blue": {}, "red": {}}


def said(**keys):
    level = field(["0000"] * 4, {"a1": "archer"}, {"d4": "archer"}) | keys
    return [str(warning) for warning in warnings(level_of(level))]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (RIVER | CROSSING, 'no "blue" can ever get there'),
        (CROSSING | {"ground": [".w.."] * 4, "classes": {"archer": {"move": 2}}}, "can ever get there"),
        ({"win": [{"fallen": "red", "count": 2}]}, "only 1 of"),
        ({"red": {}, "lose": [{"after_round": 3}]}, "no shrine, and no enemy"),
        ({"shrine": ["b2"], "max_rounds": 5}, "nobody can score more than 5"),
        (RIVER | {"events": [{"when": {"after_round": 1}, "shrine": ["b2"]}]}, "no unit can enter the shrine on b2"),
        ({"classes": {"ogre": {"hp": 9, "attack": 9}}}, "no unit is of this class"),
        ({"terrain": {"f": {"cost": 3}}}, "no square has this terrain"),
        (RIVER | {"terrain": {"~": {"name": "river", "blocks": True, "cost": 3}}}, "do nothing"),
        ({"board": ["#000", *["0000"] * 3], "ground": ["f...", *["...."] * 3]}, "a4 is rock, so its forest"),
        (DRAFTED | {"draft": {"budget": 7}}, "buys at most 3 units"),
        (DRAFTED | {"draft": {"units": 2, "budget": 7}, "classes": {"guard": {"cost": 8}}}, "nobody can afford"),
    ],
)
def test_what_cannot_work_gets_one_warning(keys, words):
    [warning] = said(**keys)
    assert words in warning


def test_what_an_event_or_a_draft_makes_possible_gets_none():
    assert said(**RIVER, **CROSSING, events=[{"when": {"after_round": 2}, "ground": {"b1": "="}}]) == []
    assert said(**DRAFTED, draft={}, win=[{"fallen": "red", "count": 6}], lose=[{"gone": "scout"}]) == []
