import pytest

from boardgames.engine.editing.fields import plain
from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.classes import EXTRA_CLASSES
from tests.games.high_ground.maps import field, health
from tests.support.matches import described, level_of, match_of

CLASSES = plain(EXTRA_CLASSES)
TERRAIN = {"o": {"name": "pit", "deadly": True}, "~": {"name": "river", "blocks": True}}


def battle(board, blue, red, *moves, **keys):
    return match_of(field(board, blue, red, classes=CLASSES, terrain=TERRAIN, **keys), moves)


@pytest.mark.parametrize(("row", "left"), [("000", 19), ("001", 19), ("030", 13), ("331", 12)])
def test_a_shove_hurts_by_the_height_fallen_and_gets_no_counter(row, left):
    match = battle([row], {"a1": "ram"}, {"b1": "slinger"}, "a1xb1")
    assert health(match) == {"a1": 19, "c1": left}
    assert described(match)["ready"] == ["c1"]


@pytest.mark.parametrize(
    ("row", "keys", "behind"),
    [("00", {}, {}), ("00#", {}, {}), ("002", {}, {}), ("000", {"ground": ["..~"]}, {}), ("000", {}, {"c1": "guard"})],
)
def test_a_unit_that_cannot_be_shoved_stays_and_hits_back(row, keys, behind):
    after = health(battle([row], {"a1": "ram"}, {"b1": "slinger", **behind}, "a1xb1", **keys))
    assert (after["a1"], after["b1"]) == (18, 19)


def test_a_shove_into_deadly_terrain_kills_but_a_counter_never_shoves():
    assert battle(["000"], {"a1": "ram"}, {"b1": "guard"}, "a1xb1", ground=["..o"]).outcome.winners == (1,)
    assert "b1" in health(battle(["000"], {"b1": "guard"}, {"a1": "ram"}, "b1xa1", ground=["..o"]))


def test_a_forecast_can_shove_onto_the_cell_that_the_attacker_leaves():
    match = battle(["000", "000"], {"a1": "ram"}, {"b1": "guard"})
    rules, state = match.rules, match.state
    [blow] = rules.fight(state.units[0], 2, state.units[1], 1, state)
    match.play("a1-c1")
    assert list(match.play("c1xb1").events) == [blow, rules.shove(state, blow)]


def ward(*moves):
    blue = {"a1": "healer", "b1": "soldier", "c1": "guard", "d1": "scout", "a2": "archer"}
    return battle(["000000"] * 2, blue, {"f1": "guard"}, *moves, hp={"a1": 3, "b1": 5, "c1": 22, "d1": 1})


def test_healing_takes_the_place_of_an_attack_and_stops_at_full_health():
    assert [move for move in ward().legal_moves() if "+" in move] == ["a1+b1", "a1+c1"]
    assert health(ward("A1 + B1"))["b1"] == 11
    assert health(ward("a1+c1"))["c1"] == 24
    match = ward("a1-d2", "d2+d1")
    assert (health(match)["d1"], match.to_move) == (7, 2)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("a1+a1", "cannot heal itself"),
        ("a1+a2", "the archer on a2 is not wounded"),
        ("a1+f1", "there is no friend on f1"),
        ("a1+d1", "d1 is 3 away, and the healer's range is 1–2"),
        ("b1+c1", "the soldier cannot heal"),
    ],
)
def test_a_refused_healing_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        ward(move)


def test_range_grows_with_height_for_attacks_and_counters():
    assert health(battle(["20000"], {"a1": "longbow"}, {"e1": "longbow"}, "a1xe1")) == {"a1": 20, "e1": 14}
    assert health(battle(["20002"], {"a1": "longbow"}, {"e1": "longbow"}, "a1xe1")) == {"a1": 17, "e1": 14}
    with pytest.raises(IllegalMove, match="range from height 1 is 2–3"):
        battle(["10000"], {"a1": "longbow"}, {"e1": "guard"}, "a1xe1")


def test_a_pikeman_stops_enemies_beside_it_but_lets_them_leave():
    board = ["#0###", "00000"]
    with pytest.raises(IllegalMove, match="the pikeman stops it on b1"):
        battle(board, {"a1": "scout"}, {"b2": "pikeman"}, "a1-c1")
    assert "a1-b1" in battle(board, {"a1": "scout"}, {"b2": "pikeman"}).legal_moves()
    assert "b1-e1" in battle(board, {"b1": "scout"}, {"b2": "pikeman"}).legal_moves()
    assert "a1-d1" in battle(board, {"a1": "scout", "b2": "pikeman"}, {"e1": "guard"}).legal_moves()


def market(**draft):
    classes = {"giant": {"hp": 50, "attack": 9, "cost": 5}, "levy": {"hp": 9, "attack": 1, "cost": 1}}
    return field(["000"] * 4, {}, {}, classes=classes, draft={"units": 4, "budget": 6, **draft})


def test_a_side_that_can_afford_no_more_lets_the_other_finish():
    match = match_of(market(), ["deploy giant a1", "deploy soldier a4"])
    assert described(match)["funds"] == [1, 4]
    with pytest.raises(IllegalMove, match="the scout costs 2, and Blue has 1 left"):
        match.play("deploy scout b1")
    match.replay(["deploy levy b1", "deploy soldier b4"])
    assert (match.to_move, described(match)["drafting"]) == (2, True)
    match.play("deploy guard c4")
    assert (match.to_move, described(match)["drafting"]) == (1, False)


@pytest.mark.parametrize("budget", range(1, 13))
def test_any_draft_finishes_within_its_budget(budget):
    match, rng = match_of(market(budget=budget, per_class=1)), Rng(budget)
    while described(match)["drafting"]:
        match.play(rng.choice(match.legal_moves()))
    for seat in (1, 2):
        assert 0 < sum(kind.cost for kind in match.state.kinds_of(seat)) <= budget


def test_a_draft_offers_only_the_classes_that_it_names():
    with pytest.raises(IllegalMove, match="the guard is not on offer"):
        match_of(market(classes=["levy", "giant"]), ["deploy guard a1"])
    with pytest.raises(BadContent, match="buys nothing; the cheapest class costs 2"):
        level_of(market(classes=["guard", "giant"], budget=1))
    with pytest.raises(BadContent, match='did you mean "giant"'):
        level_of(market(classes=["gaint"]))
