"""Every condition, through Laser Chess."""

import pytest

from tests.games.laser_chess.drawings import drawn, rounds, winner
from tests.support.matches import described

FIELD = """
    D . . C
    . . . .
    . . D .
    T G T .
"""


def ends_with(moves, picture=FIELD, **keys):
    """The match, which the last of these moves must be the one to end."""
    *earlier, last = moves.split()
    match = drawn(picture, " ".join(earlier), **keys)
    assert match.outcome is None
    match.play(last)
    assert match.to_move is None
    return match


@pytest.mark.parametrize(
    ("condition", "moves"),
    [
        ({"after_round": 2}, rounds(2)),
        ({"gone": "drone"}, "a1xa4 c1xc2"),
        ({"gone": "scout"}, "a1xa4 c1xc2"),
        ({"gone": "machine"}, "a1xa4 c1xc2 end end c1-d1 d1xd4 end end d1xd4 end end d1xd4"),
        ({"fallen": "drone"}, "a1xa4"),
        ({"fallen": "scout"}, "a1xa4 c1xc2"),
        ({"fallen": "machine", "count": 2}, "c1xc2 a1xa4"),
        ({"reach": ["b2", "b3"], "who": "tank"}, "b1-b2 a1-a3 end end a3-b3"),
        ({"reach": ["a2", "b2", "d2"], "who": "squad", "count": 2}, "a1-a2 b1-b2"),
        ({"reach": ["c3"], "who": "scout"}, None),
        ({"hold": ["b2"], "who": "squad"}, "b1-b2 end end"),
        ({"hold": ["b2"], "who": "grunt", "rounds": 2}, f"b1-b2 {rounds(1)} b2-b3 {rounds(1)} b3-b2 {rounds(1)}"),
        ({"all": [{"after_round": 1}, {"fallen": "drone"}]}, "end end a1xa4"),
        ({"not": {"reach": ["b1"], "who": "grunt"}}, "a1-a2 b1-b2"),
        ({"not": {"not": {"after_round": 1}}}, rounds(1)),
    ],
)
@pytest.mark.parametrize(("key", "seat"), [("win", 1), ("lose", 2)])
def test_a_condition_ends_the_game_as_soon_as_it_holds(condition, moves, key, seat):
    keys = {"win": [], "tags": {"c2": "scout"}, key: [condition]}
    if moves:
        assert winner(ends_with(moves, **keys)) == (seat,)
    else:
        assert drawn(FIELD, "b1-b2 end end b2-b3 end end b3-c3", **keys).outcome is None


def test_any_one_of_a_list_will_do():
    win = [{"after_round": 1}, {"fallen": "drone"}]
    assert winner(ends_with("a1xa4", win=win)) == winner(ends_with(rounds(1), win=win)) == (1,)


def test_a_tag_follows_its_piece_and_not_its_square():
    keys = {"tags": {"a1": "ace"}, "win": [{"reach": ["b2"], "who": "ace"}]}
    match = ends_with("a1-a2 b1-a1 c1-b2 end end b2-c3 a2-b2", **keys)
    assert described(match)["tags"] == {"b2": "ace"}


@pytest.mark.parametrize(
    ("picture", "held"),
    [
        (". . . . | G . . . | . . . . | . . . .", 1),
        (". . . . | G N . . | . . . . | . . . .", 0),
        (". . . . | G N G . | . . . . | . . . .", 1),
        (". . . . | G X . . | . . . . | . . . .", 1),  # A crate is nobody's enemy,
        (". . . . | G T . . | . . . . | . . . .", 1),  # nor is a friend,
        (". . . . | G N T . | . . . . | . . . .", 0),  # but only those named count as holders.
        (". . . . | . . . G | . . . . | . . . .", 0),
    ],
)
def test_holding_takes_more_such_pieces_than_enemies(picture, held):
    match = drawn(picture, rounds(1), win=[{"hold": ["a3", "b3", "c3"], "who": "grunt", "rounds": 5}])
    assert described(match)["held"] == [held]


def test_terrain_acts_before_a_hold_is_counted():
    keys = {"win": [{"hold": ["b2"], "who": "squad"}], "hp": {"b2": 1}}
    assert drawn(". . . . | . . . . | . Gx . . | T . . .", rounds(1), **keys).outcome is None


def test_the_standard_goals_count_only_where_they_are_listed():
    keys = {"hp": {"d4": 1}, "win": [{"after_round": 9}], "lose": []}
    assert drawn(FIELD, "c1-d1 d1xd4 end c2-c1 end", **keys).outcome is None
    assert winner(ends_with("c1-d1 d1xd4", **keys | {"win": ["standard", {"after_round": 9}]})) == (1,)
    assert winner(ends_with("c1-d1 end c2-c1", **keys | {"lose": [{"after_round": 9}, "standard"]})) == (2,)


def test_a_standard_goal_can_be_part_of_another():
    win = [{"all": ["standard", {"reach": ["b2"], "who": "grunt"}]}]
    assert winner(ends_with("c1-d1 d1xd4 b1-b2", win=win, hp={"d4": 1})) == (1,)


def test_seat_1_always_loses_with_its_last_piece():
    match = ends_with("end b2*", ". . . . | . . . . | . N . . | G . . .", lose=[], win=[{"fallen": "grunt"}])
    assert match.outcome == ((2,), "The last squad piece was destroyed.")


def test_a_seat_2_without_pieces_passes():
    match = drawn(". . . . | . . . . | . . . . | G . . .", "end")
    assert (match.to_move, match.legal_moves()) == (2, ["end"])


def test_losing_comes_before_winning():
    assert winner(ends_with(rounds(1), win=[{"after_round": 1}], lose=[{"after_round": 1}])) == (2,)


def test_a_goal_comes_before_the_last_round_and_that_round_still_ends_in_a_draw():
    assert winner(ends_with(rounds(2), win=[{"after_round": 2}], max_rounds=2)) == (1,)
    match = ends_with(rounds(2), win=[{"after_round": 3}], max_rounds=2)
    assert (winner(match), match.state.round) == ((), 2)


def test_medals_are_for_the_bonus_goals_that_hold_at_a_win():
    bonus = [{"not": {"fallen": "squad"}}, {"fallen": "drone", "count": 2}, {"not": {"after_round": 1}}]
    keys = {"win": [{"reach": ["b2"], "who": "grunt"}], "lose": [{"after_round": 2}], "bonus": bonus}
    assert described(drawn(FIELD, "a1xa4", **keys))["medals"] == [False, False, False]
    assert described(ends_with("b1-b2", **keys))["medals"] == [True, False, True]
    assert described(ends_with("a1xa4 c1xc2 end end b1-b2", **keys))["medals"] == [True, True, False]
    assert described(ends_with(rounds(2), **keys))["medals"] == [False, False, False]


def test_aims_say_who_gains():
    keys = {"win": [{"all": [{"gone": "drone"}, {"not": {"fallen": "tank"}}]}], "lose": [{"not": {"after_round": 3}}]}
    aims = drawn(FIELD, **keys).rules.scenario.aims
    assert [(goal.test, seat) for goal, seat in aims] == [("gone", 1), ("fallen", 2), ("after_round", 1)]
