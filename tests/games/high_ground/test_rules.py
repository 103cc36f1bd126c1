import pytest

from boardgames.engine.errors import IllegalMove, MalformedMove
from tests.games.high_ground.maps import CELL, field, health, on_hollow
from tests.support.matches import described, match_of

FLAT = ["00000"] * 5


def pass_rounds(match, count):
    last = match.state.round + count
    while match.to_move and match.state.round < last:
        match.play(next(move for move in match.legal_moves() if move.startswith("wait")))
    return match


def test_the_default_level_starts_with_blue_and_full_health():
    match = match_of("high-ground")
    state = described(match)
    assert (match.to_move, state["points"], len(state["units"]), len(state["ready"])) == (1, [0, 0], 12, 12)
    assert state["units"]["e2"] == {"seat": 1, "kind": "scout", "hp": 21}
    assert state["units"]["f12"] == {"seat": 2, "kind": "archer", "hp": 16}


@pytest.mark.parametrize(("archer", "soldier", "damage"), [("d7", "f7", 6), ("f5", "f7", 4), ("f3", "f1", 3)])
def test_height_is_added_to_an_arrow_and_a_soldier_cannot_answer(archer, soldier, damage):
    match = match_of(on_hollow({archer: "archer"}, {soldier: "soldier"}), [f"{archer}x{soldier}"])
    assert health(match) == {archer: 16, soldier: 22 - damage}


def test_a_slinger_in_the_hollow_counters_feebly_but_scores():
    match = match_of(on_hollow({"e7": "soldier"}, {"f7": "slinger"}), ["e7xf7"])
    assert health(match) == {"e7": 21, "f7": 16}
    match.play("wait f7")
    assert match.state.points == (0, 1)


def test_a_soldier_goes_round_a_cliff_that_a_scout_climbs():
    match = match_of(on_hollow({"f7": "soldier", "a1": "scout"}, {"l12": "guard"}))
    terrain, kinds = match.rules.terrain, match.rules.kinds
    assert "f7-e7" in match.legal_moves()
    assert len(terrain.path(CELL["f7"], CELL["e7"], kinds["soldier"], 0)) == 4
    assert terrain.path(CELL["f7"], CELL["e7"], kinds["scout"], 0) == [CELL["f7"], CELL["e7"]]

    blockers = {"f8": "guard", "e6": "guard"}
    assert "f7-e7" not in match_of(on_hollow({"f7": "soldier"}, blockers)).legal_moves()
    assert "f7-e7" in match_of(on_hollow({"f7": "scout"}, blockers)).legal_moves()


def test_allies_let_a_unit_pass_but_not_stop_and_any_drop_is_allowed():
    match = match_of(field(["900000"], {"a1": "soldier", "b1": "guard"}, {"e1": "guard"}))
    assert [move for move in match.legal_moves() if move.startswith("a1")] == ["a1-c1", "a1-d1"]


def test_shots_go_round_rock_but_over_cliffs_and_units():
    blue, red = {"a1": "archer", "a2": "guard"}, {"c1": "guard", "a4": "guard"}
    legal = match_of(field(["000", "900", "900", "0#0"], blue, red)).legal_moves()
    assert [move for move in legal if move.startswith("a1x")] == ["a1xa4"]


def test_an_archer_neither_attacks_nor_counters_a_neighbour():
    match = match_of(field(FLAT, {"a1": "soldier"}, {"b1": "archer"}), ["a1xb1"])
    assert health(match) == {"a1": 22, "b1": 12}
    assert "b1xa1" not in match.legal_moves()


def test_every_blow_does_at_least_one():
    match = match_of(field(FLAT, {"a1": "guard"}, {"b1": "guard"}, classes={"guard": {"armour": 9}}), ["a1xb1"])
    assert health(match) == {"a1": 23, "b1": 23}


def test_a_spent_unit_counters_again_and_again():
    level = field(["030"], {"b1": "soldier"}, {"a1": "scout", "c1": "scout"})
    match = match_of(level, ["wait b1", "a1xb1", "c1xb1"])
    assert health(match) == {"a1": 18, "b1": 14, "c1": 18}


def test_a_unit_that_falls_does_not_counter_and_loses_its_turn():
    level = field(FLAT, {"a1": "soldier"}, {"b1": "scout", "e5": "guard"}, classes={"scout": {"hp": 4}})
    match = match_of(level, ["a1xb1"])
    assert health(match) == {"a1": 22, "e5": 24}
    assert described(match)["ready"] == ["e5"]


def test_a_counter_can_win_the_game():
    match = match_of(field(FLAT, {"a1": "scout"}, {"b1": "soldier"}, classes={"scout": {"hp": 2}}), ["a1xb1"])
    assert match.outcome == ((2,), "Blue's last unit fell.")


def test_after_a_move_only_that_unit_may_attack_or_wait():
    match = match_of(field(FLAT, {"a1": "soldier", "e4": "soldier"}, {"c2": "guard", "e5": "guard"}), ["a1-c1"])
    assert sorted(match.legal_moves()) == ["c1xc2", "wait c1"]
    assert described(match)["moved"] == "c1"


def test_a_side_with_no_ready_unit_is_skipped():
    level = field(FLAT, {"a1": "guard", "b1": "guard", "c1": "guard"}, {"e5": "guard"})
    assert [step.seat for step in pass_rounds(match_of(level), 2).steps] == [1, 2, 1, 1, 2, 1, 1, 1]


@pytest.mark.parametrize(("shrine", "openers"), [([], [2, 1, 2]), (["a1"], [2, 2, 2]), (["e5"], [1, 1, 1])])
def test_whoever_is_behind_opens_the_round(shrine, openers):
    match = match_of(field(FLAT, {"a1": "guard"}, {"e5": "guard"}, shrine=shrine))
    assert [pass_rounds(match, 1).to_move for _ in openers] == openers


def test_equal_numbers_on_the_shrine_score_nothing():
    match = match_of(field(FLAT, {"a1": "guard"}, {"e5": "guard"}, shrine=["a1", "e5"]))
    assert pass_rounds(match, 3).state.points == (0, 0)


def test_one_unit_on_the_shrine_beats_an_army_on_a_hill():
    match = pass_rounds(match_of(on_hollow({"c7": "guard", "d7": "guard", "c8": "guard"}, {"g6": "scout"})), 99)
    assert (match.outcome, match.state.round) == (((2,), "Red held the shrine for 6 rounds."), 6)


def test_no_summit_covers_the_whole_shrine():
    rules = match_of("high-ground").rules
    summits = [cell for cell, height in enumerate(rules.terrain.heights) if height == 3]
    assert len(summits) == 12
    assert all(rules.shrine & ~rules.terrain.in_range(cell, (2, 3)) for cell in summits)


@pytest.mark.parametrize(
    ("blue", "shrine", "winner", "reason"),
    [
        ("archer", ["a1"], 1, "more points: 2 to 0"),
        ("guard", [], 1, "more health: 24 to 22"),
        ("soldier", [], 2, "tie"),
    ],
)
def test_after_the_last_round_points_decide_then_health_then_red(blue, shrine, winner, reason):
    match = pass_rounds(match_of(field(FLAT, {"a1": blue}, {"e5": "soldier"}, shrine=shrine, max_rounds=2)), 99)
    assert (match.outcome.winners, match.state.round) == ((winner,), 2)
    assert reason in match.outcome.reason


DRAFT = field(["0000", "0000", "0000", "0000", "#000"], {}, {}, draft={"units": 2, "per_class": 1})


def test_the_draft_alternates_and_blue_then_opens():
    match = match_of(DRAFT)
    assert len(match.legal_moves()) == 5 * 7
    match.replay(["deploy archer b1", "deploy archer a4", "deploy guard a2", "deploy scout d5"])
    assert [step.seat for step in match.steps] == [1, 2, 1, 2]
    assert (match.to_move, match.state.round, described(match)["ready"]) == (1, 1, ["b1", "a2", "a4", "d5"])


def test_a_class_of_two_words_can_be_drafted():
    match = match_of({**DRAFT, "classes": {"War Dog": {"hp": 5, "attack": 2}}}, ["Deploy  war dog B1"])
    assert described(match)["units"] == {"b1": {"seat": 1, "kind": "war dog", "hp": 5}}


def test_the_file_named_x_is_not_taken_for_an_attack():
    match = match_of(field(["0" * 26] * 3, {"x1": "soldier"}, {"x3": "guard"}), ["x1-x2", "x2xx3"])
    assert health(match) == {"x2": 21, "x3": 22}


SKIRMISH = on_hollow({"f7": "soldier", "d4": "guard", "b4": "archer"}, {"f8": "guard", "e6": "guard", "d3": "scout"})


@pytest.mark.parametrize(
    ("level", "moves", "reason"),
    [
        (SKIRMISH, ["a1-a2"], "no unit on a1"),
        (SKIRMISH, ["f8-f9"], "it is Blue's turn"),
        (SKIRMISH, ["f7-f7"], "staying put is not a move"),
        (SKIRMISH, ["d4-c4"], "c4 is rock"),
        (SKIRMISH, ["f7-f8"], "f8 is occupied"),
        (SKIRMISH, ["f7-e7"], "enemies block the way"),
        (SKIRMISH, ["f7-l12"], "too far; the soldier moves 4 steps"),
        (SKIRMISH, ["f7xd4"], "no enemy on d4"),
        (SKIRMISH, ["b4xe6"], "e6 is 5 away, and the archer's range is 2–3"),
        (SKIRMISH, ["f7-g7", "wait d4"], "the soldier on g7 has moved"),
        (SKIRMISH, ["wait f7", "wait f8", "f7-g7"], "spent"),
        (SKIRMISH, ["deploy archer a1"], "no draft"),
        (field(["050"], {"a1": "scout"}, {"c1": "scout"}), ["a1-b1"], "too steep; the scout climbs 2"),
        (field(["0#0"], {"a1": "archer"}, {"c1": "scout"}), ["a1xc1"], "rock shuts c1 off"),
        (DRAFT, ["deploy archer b3"], "outside Blue's two home rows"),
        (DRAFT, ["deploy archer a1"], "a1 is rock"),
        (DRAFT, ["deploy archer b1", "wait b1"], "draft is not over"),
        (DRAFT, ["deploy archer b1", "deploy guard b5", "deploy scout b1"], "b1 is occupied"),
        (DRAFT, ["deploy archer b1", "deploy guard b5", "deploy archer c1"], "only 1 archer"),
    ],
)
def test_a_refusal_names_its_cause(level, moves, reason):
    match = match_of(level, moves[:-1])
    with pytest.raises(IllegalMove, match=reason):
        match.play(moves[-1])


@pytest.mark.parametrize(
    ("move", "reason"), [("m1-m2", "use a1 to l12"), ("deploy archr a1", 'mean "archer"'), ("wait", "write a move as")]
)
def test_text_that_is_no_move_gets_a_cure(move, reason):
    with pytest.raises(MalformedMove, match=reason):
        match_of("high-ground").play(move)
