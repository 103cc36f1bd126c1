import pytest

from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.bots.search import machine_turn
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import squares_of
from tests.games.laser_chess import plain_machine
from tests.games.laser_chess.positions import extra_kinds, game, random_pieces, reply


def plain_board(state):
    return {GRID.coordinates(cell): (piece.kind.spec.letter, piece.hp) for cell, piece in state.pieces.items()}


@pytest.mark.parametrize(
    ("army", "moves"),
    [
        ("Gb3 Tf3 Dd6 Dd7 Ch8", "d6-d5 d5xb3 d7-d6 h8-g8 end"),
        ("Gc3 Ge3 Nd5 Ch8", "d5-d4 d4*"),
        ("Gd1 Nd5 Cb4 Cc4 Cd4 Ce4", "d5-e5 end"),
        ("Jd6 Cd8", "d8-e8 end"),
        ("Jc6 Cd8", "end"),
        ("Td1 Cd8", "end"),
        ("Ga1 Dd2 Ch8", "d2-d1"),
    ],
)
def test_worked_examples(army, moves):
    assert reply(army) == moves


@pytest.mark.parametrize(
    ("army", "start"),
    [
        ("Tc4 Tg2:3 Dd6 Ca8", "d6-d5 d5xg2"),  # The weakest,
        ("Tb3 Te4 Dd6 Ca8", "d6-d5 d5xe4"),  # then the nearest,
        ("Tc6 Te4 Dd6 Ca8", "d6-d5 d5xe4"),  # then square order.
        ("Td5 Tb4 Dd6 Ca8", "d6xb4"),  # A blocked drone still shoots.
        ("Td4 Nd5 Ca8", "d5-c4 c4*"),  # A dreadnought in contact still moves.
        ("Ta7 Na8 Cb8 Cb7", "a8*"),  # One that is boxed in still attacks.
    ],
)
def test_tie_breaks_and_corners(army, start):
    assert reply(army).startswith(start)


def test_classic_agrees_with_brute_force():
    rng = Rng("classic")
    for _ in range(400):
        army = random_pieces(rng, most=rng.choice((6, 16, 40)))
        assert reply(army).split() == list(plain_machine.turn(plain_board(game(army).state))), army


@pytest.mark.parametrize("machine", ["classic", "cunning"])
def test_a_machine_plays_any_kinds_legally_and_as_it_foretells(machine):
    rng, kinds = Rng(machine), extra_kinds()
    for _ in range(60):
        match = game(random_pieces(rng, "GJTSB", "DNKY"), "end", ["human", machine], pieces=kinds)
        moves, after = machine_turn(match.rules, match.state)
        match.advance()
        assert (match.moves[1:], match.state) == (moves, after)


def test_a_stalker_leaps_a_wall_and_a_sentry_holds_its_ground():
    assert reply("Tc1 Bc3 Bd3 Be3 Kd4:1 Ca8", pieces=extra_kinds()).startswith("d4-c2 c2xd3")
    assert reply("Td1 Gh6 Yd6 Ca8", pieces=extra_kinds()).startswith("d6xh6")


def test_cunning_keeps_every_order():
    """Piece by piece, against what the brute-force machine says of the position that the piece meets."""
    rng = Rng("cunning")
    for _ in range(120):
        match = game(random_pieces(rng, most=14), "end", ["human", "cunning"])
        plan, start = machine_turn(match.rules, match.state)[0], plain_board(match.state)
        for letter in "DNC":
            for square in sorted((square for square in start if start[square][0] == letter), key=plain_machine.order):
                if match.outcome is None:
                    check_one_piece(match, plan, letter, square)
        assert plan == ([] if match.outcome else ["end"])


def check_one_piece(match, plan, letter, square):
    board, there = plain_board(match.state), square
    if plan[0].startswith(plain_machine.name(square) + "-"):
        there = GRID.coordinates(squares_of(match.play(plan.pop(0)).move)[1])
    if letter == "D":
        assert there == plain_machine.drone_square(board, square)
    else:
        choose, measure = {
            "N": (plain_machine.dreadnought_square, plain_machine.steps_to_contact),
            "C": (plain_machine.command_square, plain_machine.danger),
        }[letter]
        classic = choose(board, square)
        assert letter == "C" or (there == square) == (classic == square)
        assert len({measure(plain_machine.moved(board, square, end), end) for end in (there, classic)}) == 1
    if letter != "C" and not match.outcome and plain_machine.victims(plain_board(match.state), there, letter):
        assert match.play(plan.pop(0)).move[:3] in (plain_machine.name(there) + sign for sign in "x*")


def test_cunning_drones_focus_their_fire():
    """Both drones can hit the jumpship, but only the first can hit the nearer grunt."""
    army = "Gc4 Jf3 Dd6 Dh6 Ca8"
    assert reply(army).startswith("d6-d5 d5xc4 h6-h5 h5xf3")
    assert reply(army, "cunning").startswith("d6-d5 d5xf3 h6-h5 h5xf3")


def test_a_cunning_dreadnought_comes_from_the_inside():
    assert reply("Gb3 Nc6 Ch8").startswith("c6-b5")
    assert reply("Gb3 Nc6 Ch8", "cunning").startswith("c6-d5")


def test_a_cunning_command_unit_leaves_a_square_where_it_could_be_cornered():
    def worst_trap(board, square):
        return max(
            min(
                plain_machine.danger(plain_machine.moved(after, square, way_out), way_out)
                for way_out in (square, *plain_machine.free(after, square, "C"))
            )
            for start in plain_machine.squad(board)
            for end in plain_machine.free(board, start, board[start][0])
            for after in [plain_machine.moved(board, start, end)]
        )

    army, b8, c8 = "Te4 Tg2 Cc8", (1, 7), (2, 7)
    board = plain_board(game(army).state)
    assert worst_trap(board, c8) > worst_trap(plain_machine.moved(board, c8, b8), b8)
    assert (reply(army), reply(army, "cunning")) == ("end", "c8-b8 end")
