"""Events, arrivals and changing ground, through Laser Chess."""

from tests.games.laser_chess.drawings import drawn, health, last_events, rounds, winner
from tests.support.matches import described

FIELD = """
    D . . .
    . . . .
    . . . .
    T G . .
"""
ON_B2 = {"reach": ["b2"], "who": "grunt"}


def at(round_number, **effects):
    return {"when": {"after_round": round_number}, **effects}


def test_an_event_fires_once_when_its_condition_first_holds():
    match = drawn(FIELD, "a1-a2", events=[{"when": ON_B2, "say": " Here. ", "speaker": "grunt"}])
    assert described(match)["fired"] == []
    said = match.play("b1-b2").events[-1]
    assert (said.words, said.speaker, described(match)["fired"]) == ("Here.", "grunt", [1])
    match.replay(f"{rounds(1)} b2-b1 {rounds(1)} b1-b2".split())
    assert last_events(match) == ["Moved"]


def test_a_move_of_either_seat_can_fire_one():
    match = drawn(FIELD, "end a4-a3", events=[{"when": {"reach": ["a3"], "who": "machine"}, "say": "Beep."}])
    assert last_events(match) == ["Moved", "Said"]


def test_an_event_can_set_off_an_earlier_one():
    events = [
        {"when": {"reach": ["d4"], "who": "drone"}, "say": "Second."},
        at(1, say="First.", arrive={"d4": "drone"}),
    ]
    assert last_events(drawn(FIELD, rounds(1), events=events)) == ["Said", "Arrived", "Said"]


def test_events_come_before_winning_and_losing():
    wave = {"when": {"gone": "drone"}, "arrive": {"d4": "drone"}}
    match = drawn(FIELD, "a1xa4", win=[{"gone": "drone"}], events=[wave])
    assert (match.outcome, health(match)["d4"]) == (None, 2)
    rescue = {"when": {"gone": "squad"}, "arrive": {"d1": "tank"}}
    assert drawn(". . . . | . . . . | . N . . | G . . .", "end b2*", events=[rescue]).outcome is None
    assert winner(drawn(FIELD, "b1-b2", events=[{"when": ON_B2, "arrive": {"d1": "drone"}}])) == (2,)


def test_an_arrival_can_be_tagged_and_may_act_at_once():
    arrive = {"d1": {"kind": "tank", "side": "squad", "tag": "relief"}}
    match = drawn(FIELD, "b1-b2 d1-d3", events=[{"when": ON_B2, "arrive": arrive}])
    assert described(match)["tags"] == {"d3": "relief"}


def test_an_arrival_where_a_piece_just_fell_is_fresh():
    events = [{"when": ON_B2, "ground": {"b2": "o"}}]
    events += [{"when": {"gone": "grunt"}, "ground": {"b2": "."}, "arrive": {"b2": "jumpship"}}]
    match = drawn(FIELD, "b1-b2", events=events)
    assert (described(match)["fired"], "b2-d3" in match.legal_moves()) == ([1, 2], True)


def test_an_arrival_waits_for_a_round_s_end_at_which_its_square_is_free():
    match = drawn(FIELD, rounds(2), events=[at(1, arrive={"b1": "dreadnought"})])
    assert described(match)["waiting"] == [{"square": "b1", "kind": "dreadnought"}]
    match.replay(["b1-c1", "end"])
    assert "b1" not in health(match)
    match.play("end")
    assert (health(match)["b1"], described(match)["waiting"]) == (5, [])


def test_arrivals_for_one_square_queue_in_order():
    match = drawn(FIELD, rounds(1), events=[at(1, arrive={"d1": kind}) for kind in ("tank", "grunt", "jumpship")])
    match.replay(f"d1-d3 {rounds(1)}".split())
    assert described(match)["pieces"]["d1"]["kind"] == "grunt"
    assert described(match)["waiting"] == [{"square": "d1", "kind": "jumpship"}]


def test_a_waiting_piece_is_neither_gone_nor_fallen():
    blocked = [{"when": {"fallen": "drone"}, "arrive": {"a1": "drone"}}]
    for win in ({"gone": "drone"}, {"fallen": "drone", "count": 2}):
        assert drawn(FIELD, "a1xa4", win=[win], events=blocked).outcome is None
    spare = [{"when": {"gone": "command"}, "arrive": {"a1": "command"}}]
    assert drawn(FIELD.replace("D", "C"), "a1xa4", hp={"a4": 1}, events=spare).outcome is None


def test_arrivals_count_among_the_fallen():
    keys = {"win": [{"fallen": "drone", "count": 2}], "events": [at(1, arrive={"a4": "drone"})]}
    match = drawn(FIELD, "a1xa4 end end", **keys)
    assert match.outcome is None
    match.play("a1xa4")
    assert winner(match) == (1,)


def test_a_door_opens_for_what_comes_through_it_and_an_arrival_waits_for_a_door():
    walled = "# . . . | . . . . | . . . . | T . . ."
    assert "a4" in health(drawn(walled, rounds(1), events=[at(1, arrive={"a4": "drone"}, ground={"a4": "."})]))
    match = drawn(walled, rounds(2), events=[at(1, arrive={"a4": "drone"}), at(2, ground={"a4": "."})])
    assert "a4" not in health(match)
    match.replay(["end", "end"])
    assert "a4" in health(match)


def test_new_ground_takes_effect_at_once():
    match = drawn(FIELD, events=[{"when": ON_B2, "ground": {"a3": "#", "d4": "\\"}}])
    assert "a1xa4" in match.legal_moves()
    match.play("b1-b2")
    assert "a1xa4" not in match.legal_moves()
    assert described(match)["ground"] == {"a3": "#", "d4": "`"}


def test_a_wall_waits_for_its_square_and_a_later_change_cancels_it():
    wall = at(1, ground={"b1": "#"})
    match = drawn(FIELD, rounds(1), events=[wall])
    assert described(match)["ground"] == {}
    match.replay(f"b1-c1 {rounds(1)}".split())
    assert described(match)["ground"] == {"b1": "#"}
    match = drawn(FIELD, f"{rounds(2)} b1-c1 {rounds(1)}", events=[wall, at(2, ground={"b1": "+"})])
    assert described(match)["ground"] == {"b1": "+"}


def test_a_pit_takes_the_piece_that_it_opens_under():
    match = drawn(FIELD, rounds(1), events=[at(1, ground={"a1": "o"})])
    assert (last_events(match), "a1" in health(match)) == (["GroundChanged", "GroundActed"], False)


def test_terrain_acts_before_a_round_s_events():
    match = drawn(FIELD, rounds(1), events=[at(1, ground={"a1": "x"})])
    assert health(match)["a1"] == 4
    match.replay(["end", "end"])
    assert health(match)["a1"] == 3


def test_timed_and_waiting_changes_are_known_a_round_ahead():
    events = [at(2, arrive={"b1": "tank"}, ground={"c3": "o"}), {"when": ON_B2, "arrive": {"d4": "drone"}}]
    match, upcoming = drawn(FIELD, events=events), []
    for _ in range(3):
        upcoming.append([match.state.grid.names[change.cell] for change in match.rules.scenario.upcoming(match.state)])
        match.replay(["end", "end"])
    assert upcoming == [[], ["c3", "b1"], ["b1"]]


def test_taking_a_move_back_takes_its_event_back():
    match = drawn(FIELD, events=[{"when": ON_B2, "arrive": {"d4": "drone"}}])
    start = match.state
    match.play("b1-b2")
    match.undo()
    assert match.state == start
    match.play("b1-b2")
    assert last_events(match) == ["Moved", "Arrived"]
