"""Boards of other sizes, terrain, mirrors, pushes and blasts."""

import pickle

import pytest

from boardgames.engine.errors import BadContent, IllegalMove, MalformedMove
from boardgames.games.laser_chess.level import HOME_RANKS, home_ranks
from boardgames.games.laser_chess.state import Phase, Position
from tests.games.laser_chess.drawings import drawn, health, last_events, level_drawn, moves_from, rounds, winner
from tests.support.matches import level_of, match_of

MUD = {"m": {"name": "mud", "cost": 2}}
PAD = ". . . . | . . . . | . . . . |"


def names(match, cells):
    return " ".join(match.state.grid.names[cell] for cell in cells)


def test_the_largest_board_has_two_digit_ranks_and_ranges_to_match():
    board = ["." * 15 + "C", *["." * 16] * 14, "T" + "." * 15]
    tank = {"move": {"range": 15}, "attack": {"range": 15}}
    match = match_of({"game": "laser-chess", "board": board, "pieces": {"tank": tank}}, ["A1-A16", "a16xp16"])
    assert health(match) == {"a16": 4, "p16": 3}
    for text in ("a16-a17", "q1*", "a01-a2"):
        with pytest.raises(MalformedMove, match="a1 to p16"):
            match.check(text)


@pytest.mark.parametrize(("width", "height"), [(3, 4), (4, 3), (17, 16), (16, 17), (40, 40)])
def test_a_board_past_the_limits_is_refused(width, height):
    with pytest.raises(BadContent, match=f"board is {width}x{height}; use from 4x4 to 16x16"):
        level_of({"game": "laser-chess", "board": ["." * width] * height})


def test_home_ranks_never_overlap():
    assert {"squad": range(1, 3), "machine": range(5, 9)} == HOME_RANKS
    for height in range(4, 17):
        squad, machine = home_ranks(height).values()
        assert 1 == squad[0] < squad[-1] < machine[0] < machine[-1] == height


def test_a_wall_may_be_written_in_the_board():
    level = level_of({"game": "laser-chess", "board": ["C#..", "....", "....", "T..."], "ground": [".#.o"] * 4})
    assert (level.board[0], level.ground[0], level.completed()) == ("C . . .", ". # . o", level)


@pytest.mark.parametrize(
    ("picture", "keys", "message"),
    [
        (f"{PAD} To . . .", {}, "the tank on a1 cannot stand on a pit"),
        (f"{PAD} T x . .", {"board": ["...."] * 3 + ["T#.."]}, "b1 has both a wall and a live grate"),
        (f"{PAD} T . . .", {"hunt": "drone"}, 'hunt: the machine has no "drone" to hunt'),
        (f"{PAD} T . . .", {"pieces": {"drone": {"hunt": "tnak"}}}, 'drone.hunt: .* did you mean "tank"'),
        (f"{PAD} T . . .", {"pieces": {"tank": {"hunt": "drone"}}}, "only machine pieces hunt"),
        (f"{PAD} T . . .", {"pieces": {"grunt": {"side": "neutral"}}}, "nobody plays a neutral piece"),
        (f"{PAD} T . . .", {"floor": "lava"}, 'floor: unknown word "lava"'),
        (f"{PAD} T . . .", {"terrain": {"x": {"shots": "bounce"}}}, 'unknown word "bounce"'),
        (f"{PAD} X . . .", {}, "no squad piece"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(picture, keys, message):
    with pytest.raises(BadContent, match=message):
        level_of(level_drawn(picture, **keys))


@pytest.mark.parametrize(
    ("rank", "moves"),
    [
        ("T . # . D", "-b1"),
        ("T . o . D", "-b1 xe1"),
        ("T . / . D", "-b1"),
        ("T x + . D", "-b1 -c1 -d1 xe1"),
        ("T m . . D", "-b1 -c1 xe1"),
        ("T m m . D", "-b1 xe1"),
        ("T . X . D", "-b1 xc1"),
        ("T s . . D", "-b1 -c1 -d1"),
        ("T . Ds . .", "-b1 xc1"),
    ],
)
def test_what_each_terrain_does_to_moves_and_shots(rank, moves):
    terrain = MUD | {"s": {"name": "smoke", "shots": "stop"}}
    match = drawn("# # # # # |" * 3 + rank, terrain=terrain, lose=[])
    assert moves_from(match, "a1") == set(moves.split())


def test_a_knight_jumps_over_everything_and_lands_only_where_it_can_stand():
    assert moves_from(drawn(". . . . | . m . . | # o o . | J / . .", terrain=MUD), "a1") == {"-b3"}


def test_grates_and_pads_act_on_every_piece_at_the_round_s_end():
    match = drawn("Nx D+ Xx . | . . . . | . . . . | Tx T+ G+ Gx", "end", hp={"b1": 2, "b4": 1, "d1": 1})
    assert health(match)["a1"] == 4
    match.play("end")
    assert health(match) == {"a4": 4, "b4": 2, "c4": 1, "a1": 3, "b1": 3, "c1": 2}


def test_a_level_can_change_a_standard_terrain():
    assert health(drawn(f"{PAD} Tx . . .", rounds(1), terrain={"x": {"health": -3}})) == {"a1": 1}


@pytest.mark.parametrize(
    ("picture", "path"),
    [
        (". . . . | . / . N | . . . . | . T . .", "b1 b3 d3"),
        (". . . . | N ` . . | . . . . | . T . .", "b1 b3 a3"),
        (". . . . | T . ` . | . . . . | . . N .", "a3 c3 c1"),
        (". . N . | T . / . | . . . . | . . . .", "a3 c3 c4"),
        ("/ . . ` | . . . . | . N . / | T . . .", "a1 a4 d4 d2 b2"),
        ("/ . . ` | . . . . | T . . N | . . . .", "a2 d2"),  # Of two ways, the shorter,
        ("/ . . ` | . . . . | T G . N | . . . .", "a2 a4 d4 d2"),  # if it is clear.
    ],
)
def test_a_shot_turns_at_mirrors(picture, path):
    start, *_, end = path.split()
    match = drawn(picture, f"{start}x{end}")
    assert (names(match, *match.steps[0].events[0].paths), health(match)[end]) == (path, 3)


def test_range_starts_afresh_at_a_mirror_and_a_diagonal_shot_stops_there():
    short = {"tank": {"attack": {"range": 2}}}
    assert "xc3" in moves_from(drawn(". . . . | / . N . | . . . . | T . . .", pieces=short), "a1")
    assert "xd3" not in moves_from(drawn(". . . . | / . . N | . . . . | T . . .", pieces=short), "a1")
    assert "xc4" not in moves_from(drawn("/ . N . | . . . . | . . . . | T . . .", pieces=short), "a1")
    assert moves_from(drawn(". . . . | N . N . | . / . . | G . N ."), "a1") == {"-a2", "-b1"}


def test_a_loop_of_mirrors_ends_at_the_shooter_and_hits_a_target_once():
    assert moves_from(drawn("/ . ` . | T . . . | ` . / . | . . . .", pieces={"tank": {"move": None}}), "a3") == set()
    assert health(drawn("/ ` . . | J N . . | ` / . . | . . . .", "a3*")) == {"a3": 2, "b3": 3}


@pytest.mark.parametrize(
    ("rank", "push", "after", "events"),
    [
        ("A N . .", 1, {"c1": 4}, "Pushed"),
        ("A N x .", 1, {"c1": 4}, "Pushed"),
        ("A N # .", 1, {"b1": 3}, "Pushed Hurt"),
        ("A N / .", 1, {"b1": 3}, "Pushed Hurt"),
        ("A N N .", 1, {"b1": 3, "c1": 5}, "Pushed Hurt"),
        ("A N o .", 1, {}, "Pushed Hurt"),
        ("A N . .", 2, {"d1": 4}, "Pushed"),
        ("A N . .", 3, {"d1": 3}, "Pushed Hurt"),
        ("A N o .", 2, {}, "Pushed Hurt"),
        ("A X # .", 1, {}, "Pushed Hurt"),
        ("A O . N", 1, {"a1": 1, "d1": 5}, "Exploded Hurt"),
    ],
)
def test_a_push(rank, push, after, events):
    ram = {"attack": {"directions": "orthogonal", "range": 2, "push": push}}
    match = drawn(f"{PAD} {rank}", "a1xb1", pieces={"ram": ram})
    assert (health(match), last_events(match)) == ({"a1": 3} | after, ["Attacked", "Hit", *events.split()])


def test_a_push_follows_the_last_leg_of_the_shot_and_can_lose_the_game():
    assert health(drawn(". . . . | / N . . | A . . . | . . . .", "a2xb3")) == {"a2": 3, "c3": 4}
    assert winner(drawn(". . . C | A . . . | D . . . | . . . .", "a3xa2")) == (2,)


def test_blasts_chain_and_hurt_every_side():
    picture = """
        . . . N .
        . . O . D
        G O X . .
        . . . . .
        . T . . .
    """
    match = drawn(picture, "a3-a4 b1xb3")
    assert health(match) == {"b1": 4, "d5": 3, "e4": 2}
    assert last_events(match) == ["Attacked", "Hit", "Exploded", "Hurt", "Hurt", "Hurt", "Exploded", "Hurt"]
    assert match.rules.describe(match.state)["moved"] == []


def test_a_piece_explodes_however_it_falls_and_where_it_falls():
    assert health(drawn(". . . . | . . N . | . Ox . . | . . . T", rounds(1))) == {"c3": 3, "d1": 4}
    assert health(drawn(f"{PAD} A R o N", "a1xb1")) == {"a1": 3, "d1": 2}


def test_a_blast_that_takes_both_the_last_command_unit_and_the_last_of_the_squad_loses():
    assert winner(drawn(f"{PAD} T O C .", "a1xb1", hp={"a1": 2, "c1": 2})) == (2,)


def test_either_side_may_shoot_a_neutral_piece_and_neither_moves_it():
    match = drawn("Y . . . | . . . . | X . . . | T . . .", "end")
    assert match.legal_moves() == ["end", "a4xa2"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1-a2", "no piece can enter the wall on a2"),
        ("a1-b2", "no piece can enter the pit on b2"),
        ("a1-a3", "the wall on a2 blocks the way to a3"),
        ("a1-c1", "the way to c1 takes 4 steps, and the tank has 3"),
        ("a1xa4", "has the wall on a2 in its line to a4"),
        ("a1xd4", "does not have d4 in its sights"),
        ("d4-d3", "the crate on d4 belongs to neither side"),
        ("a1*", "as in a1xc3"),
    ],
)
def test_every_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        drawn("N . . X | . . . . | # o . . | T m m .", terrain=MUD).check(move)


def test_a_position_plays_on_in_another_process_and_one_made_by_hand_still_works():
    state = drawn(". . . . | . / . N | . . . . | . T . .").state
    copy = pickle.loads(pickle.dumps(state))
    assert (copy, copy.targets(1)) == (state, [11])
    usual = match_of("laser-chess").state
    by_hand = Position(Phase.SQUAD, 1, usual.pieces, usual.squad, usual.machine)
    assert [by_hand.destinations(cell) for cell in usual.pieces] == [usual.destinations(cell) for cell in usual.pieces]
