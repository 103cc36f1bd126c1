import pytest

from boardgames.engine.errors import IllegalMove, MalformedMove
from boardgames.games.laser_chess.state import Attacked, Hit, Moved
from tests.games.laser_chess.positions import extra_kinds, game, health


def moves_from(match, square):
    return {move[2:] for move in match.legal_moves() if move.startswith(square)}


def steps(squares):
    return {f"-{square}" for square in squares.split()}


@pytest.mark.parametrize(
    ("pieces", "squares"),
    [
        ("Gd4", "d5 d3 c4 e4"),
        ("Gd4 Gd5 Nc4", "d3 e4"),
        ("Jd4 Gd5 Gd3 Gc4 Ge4 Gc6", "e6 f5 f3 e2 c2 b3 b5"),
        ("Td4 Gd6 Gc4 Gc3 Ge3 Gd3 Gc5", "d5 e4 f4 g4 e5 f6 g7"),
    ],
)
def test_squad_moves(pieces, squares):
    assert moves_from(game(f"{pieces} Cb8"), "d4") == steps(squares)


@pytest.mark.parametrize(("piece", "squares"), [("D", "d3"), ("N", "c3 d3 e3 c4 e4 c5 d5 e5"), ("C", "c4 e4")])
def test_machine_moves(piece, squares):
    assert moves_from(game(f"{piece}d4 Gb1 Ch8", "end"), "d4") == steps(squares)


def test_a_shot_hits_the_first_piece_on_its_line_and_only_an_enemy():
    match = game("Gd4 Df6 Dg7 Gc5 Db6 Nf2 Cd8")
    assert {move for move in moves_from(match, "d4") if move[0] == "x"} == {"xf6", "xf2"}
    match.play("d4xf6")
    assert health(match) == {"d4": 2, "f6": 1, "g7": 2, "c5": 2, "b6": 2, "f2": 5, "d8": 5}


def test_a_jumpship_hits_every_orthogonal_enemy_and_no_friend():
    match = game("Jd4 Dd5 Nc4 Ge4 Ne5 Ch8", "d4*")
    assert health(match) == {"d4": 2, "c4": 3, "e4": 2, "e5": 5, "h8": 5}
    assert [type(event) for event in match.steps[0].events] == [Attacked, Hit, Hit]
    assert [event.destroys for event in match.steps[0].events[1:]] == [False, True]


def test_a_dreadnought_hits_all_eight_neighbours():
    assert health(game("Nd4 Tc3 Td5 Tf4 De4 Ch8", "end d4*")) == {"d4": 5, "c3": 2, "d5": 2, "f4": 4, "e4": 2, "h8": 5}


def test_pieces_may_interleave_and_a_fallen_piece_opens_its_line_at_once():
    match = game("Ta1 Gd2 Cd8", "a1-d1")
    assert "d1xd8" not in match.legal_moves()
    match.replay(["d2-e2", "d1xd8"])
    assert health(match)["d8"] == 3
    assert "d1xd8" in game("Td1 Th5 Dd5 Cd8", "h5xd5").legal_moves()


def test_a_turn_ends_only_by_end_and_then_everything_is_fresh():
    match = game("Ga1 Ch7", "a1-b1 b1xh7")
    assert (match.to_move, match.legal_moves()) == (1, ["end"])
    assert isinstance(match.steps[0].events[0], Moved)
    match.replay(["end", "end"])
    assert match.state.round == 2
    assert moves_from(match, "b1") == {"-a1", "-c1", "-b2", "xh7"}


@pytest.mark.parametrize(
    ("pieces", "moves", "winners", "reason"),
    [
        ("Td1 Cd8:2 Nh5", "d1xd8", (1,), "last command unit"),
        ("Jd4 Cd5:1 Cc4:2", "d4*", (1,), "last command unit"),
        ("Gc3 Nd4 Ch8", "end d4*", (2,), "last squad piece"),
        ("Ga1 Dd2 Ch8", "end d2-d1", (2,), "drone broke through to d1"),
        ("Ga1 Ch7", "end end end end", (), "2 rounds"),
    ],
)
def test_every_way_to_end(pieces, moves, winners, reason):
    *earlier, last = moves.split()
    match = game(pieces, " ".join(earlier), max_rounds=2)
    assert match.outcome is None
    match.play(last)
    assert (match.outcome.winners, match.to_move, match.legal_moves()) == (winners, None, [])
    assert reason in match.outcome.reason


def test_the_game_goes_on_while_a_command_unit_stands_and_only_drones_break_through():
    assert game("Td1 Cd8:1 Ch8", "d1xd8").outcome is None
    assert game("Ga1 Ne2 Ch8", "end e2-e1").outcome is None


def test_a_draw_comes_after_a_hundred_rounds():
    match = game("Ga1 Ch7", "end " * 199)
    assert match.outcome is None
    match.play("end")
    assert (match.outcome.winners, match.state.round) == ((), 100)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "b4-b5", "no piece on b4"),
        ("", "e3-e2", "belongs to the other side"),
        ("c1xe3", "c1-b1", "has attacked"),
        ("c1xe3", "c1xe3", "has attacked"),
        ("c1-b1", "b1-a1", "already moved"),
        ("", "c1-d1", "d1 is occupied"),
        ("", "c1-c1", "c1 is occupied"),
        ("", "d1-d3", "blocks the way"),
        ("", "c1-b2", "cannot reach b2"),
        ("", "c1*", "shoots one target"),
        ("", "h1*", "no enemy in reach"),
        ("", "f3xe3", r"write f3\*"),
        ("", "d1xd2", "no enemy on d2"),
        ("", "c1xa3", "no enemy on a3"),
        ("", "d1xd8", "line to d8 blocked"),
        ("", "d1xe3", "not have e3 in its sights"),
        ("end", "d8xd2", "has no attack"),
    ],
)
def test_every_refusal_says_why(before, move, reason):
    pieces = "Gc1 Td1 Jh1 Jf3 De3 Cd8" + ("" if "c1x" in before else " Gd2")
    with pytest.raises(IllegalMove, match=reason):
        game(pieces, before).check(move)


@pytest.mark.parametrize("text", ["d2d3", "d2-d9", "i1*", "d2", "d2-d3*", "pass"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMove, match="d2-d3"):
        game("Gd2 Ch8").check(text)


def test_the_state_as_json():
    match = game("Gd2 Ch8:3", "D2-D3")
    assert match.rules.describe(match.state) == {
        "round": 1,
        "pieces": {"d3": {"kind": "grunt", "hp": 2}, "h8": {"kind": "command", "hp": 3}},
        "moved": ["d3"],
        "attacked": [],
    }


def test_forward_is_toward_the_enemy_and_range_limits_a_shot():
    pawn = {"hp": 1, "move": {"directions": "forward", "range": 2}, "attack": {"directions": "forward", "range": 3}}
    kinds = {
        "pawn": {**pawn, "letter": "P", "side": "squad"},
        "imp": {**pawn, "letter": "I", "side": "machine", "behaviour": "advance"},
    }
    match = game("Pd2 Id6 Ch8", pieces=kinds)
    assert moves_from(match, "d2") == steps("d3 d4")
    match.replay(["d2-d3", "end"])
    assert moves_from(match, "d6") == {"-d5", "-d4", "xd3"}


def test_a_new_kind_counts_as_its_behaviour_says():
    kinds = {
        "core": {"letter": "O", "side": "machine", "hp": 2, "behaviour": "evade"},
        "mite": {"letter": "M", "side": "machine", "hp": 1, "behaviour": "advance", "move": {"directions": "knight"}},
    }
    assert game("Td1 Cd8:1 Oh7", "d1xd8", pieces=kinds).outcome is None
    assert game("Td1 Od8", "d1xd8", pieces=kinds).outcome.winners == (1,)
    assert game("Ta1 Me3 Ch8", "end e3-f1", pieces=kinds).outcome.winners == (2,)


def test_the_four_extra_kinds():
    match = game("Sd1 Bb2 Kc3 Yd6 Ng4 Ch8", pieces=extra_kinds())
    assert moves_from(match, "d1") == {"-c1", "-e1", "xd6", "xg4"}
    assert moves_from(match, "b2") == steps("a2 c2 d2 b1 b3 b4") | {"*"}
    match.replay(["d1xd6", "end"])
    assert health(match)["d6"] == 1
    assert moves_from(match, "d6") == {"xd1"}
    assert moves_from(match, "c3") == steps("a2 a4 b5 d5 e4 e2 b1") | {"xb2"}
