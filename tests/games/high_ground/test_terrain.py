import pytest

from boardgames.engine.errors import BadContent, IllegalMove
from tests.games.high_ground.maps import field, health
from tests.support.matches import level_of, match_of

PIT = {"o": {"name": "pit", "deadly": True}}


def lane(ground, blue="soldier", **keys):
    """Blue at the west end of one row, and a guard at the east end."""
    return field(
        ["0" * len(ground)], {"a1": blue}, {f"{'abcdefghij'[len(ground) - 1]}1": "guard"}, ground=[ground], **keys
    )


@pytest.mark.parametrize(
    ("ground", "farthest"),
    [(".......", "e1"), (".====..", "e1"), (".f.....", "d1"), (".ff....", "c1"), (".fw....", "b1")],
)
def test_terrain_takes_its_steps_to_enter(ground, farthest):
    assert max(move for move in match_of(lane(ground)).legal_moves() if "-" in move) == f"a1-{farthest}"


def test_a_walk_goes_round_what_is_slow():
    match = match_of(
        field(
            ["0000"] * 2,
            {"a1": "soldier"},
            {"d2": "guard"},
            ground=["....", ".m.."],
            terrain={"m": {"name": "mud", "cost": 4}},
        )
    )
    names = match.rules.terrain.grid.names
    assert [names[cell] for cell in match.rules.path(match.state, 0, 2)] == ["a1", "a2", "b2", "c2", "c1"]
    assert {"a1-b1", "a1-c1"} <= set(match.legal_moves())


@pytest.mark.parametrize(("ground", "left"), [("..", (19, 19)), (".f", (19, 20)), ("f.", (20, 19))])
def test_cover_softens_attacks_and_counters(ground, left):
    level = field(
        ["22"], {"a1": "soldier"}, {"b1": "soldier"}, ground=[ground], hp={"a1": 21}, classes={"soldier": {"hp": 24}}
    )
    assert tuple(health(match_of(level, ["a1xb1"])).values()) == left


def test_cover_never_stops_a_blow_altogether():
    assert health(match_of(lane(".f", terrain={"f": {"cover": 9}}), ["a1xb1"]))["b1"] == 23


def test_springs_and_fire_act_when_the_round_ends():
    level = field(
        ["00000"], {"a1": "soldier", "b1": "soldier"}, {"e1": "guard"}, ground=["++..x"], hp={"a1": 5, "b1": 21}
    )
    match = match_of(level, ["wait a1", "wait e1"])
    assert health(match) == {"a1": 5, "b1": 21, "e1": 24}
    match.play("wait b1")
    assert health(match) == {"a1": 8, "b1": 22, "e1": 21}


def test_fire_acts_before_the_shrine_scores_and_can_end_the_game():
    match = match_of(lane("..x", hp={"c1": 3}, shrine=["c1"]), ["wait a1", "wait c1"])
    assert (match.state.points, match.outcome) == ((0, 0), ((1,), "Red's last unit fell."))


def test_shots_cross_terrain_that_nobody_can_enter():
    assert set(match_of(lane(".o.", "archer", terrain=PIT)).legal_moves()) == {"wait a1", "a1xc1"}


@pytest.mark.parametrize(
    ("ground", "move", "why"),
    [
        (".fw..", "a1-c1", "c1 is 5 steps away through the forest and ford; the soldier moves 4 steps"),
        (".o...", "a1-b1", "no unit can enter the pit on b1"),
        (".o...", "a1-c1", "the terrain leaves no way to c1"),
    ],
)
def test_a_refusal_names_the_terrain(ground, move, why):
    with pytest.raises(IllegalMove, match=why):
        match_of(lane(ground, terrain=PIT), [move])


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"ground": ["..q"]}, 'ground has "q" on c1'),
        ({"ground": [".."]}, "has 2 squares, needs 3"),
        ({"ground": ["o.."], "terrain": PIT}, "no unit can stand in the pit on a1"),
        ({"terrain": {"m": {"cost": 2}}}, 'needs a "name"'),
        ({"hp": {"b1": 3}}, "there is no unit on b1"),
        ({"hp": {"a1": 23}}, "the soldier has at most 22 HP"),
        ({"floor": "lava"}, "floor"),
    ],
)
def test_a_mistake_is_named(keys, why):
    with pytest.raises(BadContent, match=why):
        level_of(lane("...") | keys)
