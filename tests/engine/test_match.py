import pytest

from boardgames.engine.errors import IllegalMove, MalformedMove, WrongCall
from boardgames.engine.rng import Rng
from tests.support.matches import match_of

LEVEL = {
    "game": "laser-chess",
    "board": ["........", "..C...N.", "........", "...D.D..", "........", "........", "...G..T.", ".....J.."],
}


def test_malformed_and_illegal_moves_are_told_apart_and_change_nothing():
    match = match_of(LEVEL)
    with pytest.raises(MalformedMove):
        match.play("forward")
    with pytest.raises(IllegalMove, match="cannot reach d4"):
        match.play("d2-d4")
    assert match.state == match.rules.start()


def test_undo_takes_the_bots_reply_with_it_and_redo_brings_both_back():
    match = match_of(LEVEL, ["d2-d3", "end"], ["human", "classic"])
    match.advance()
    whole = match.moves
    match.undo()
    assert match.moves == ["d2-d3"]
    match.undo()
    assert not match.can_undo
    match.redo()
    match.redo()
    assert (match.moves, match.undos) == (whole, 2)


def test_a_new_move_forgets_what_was_undone():
    match = match_of(LEVEL, ["d2-d3"])
    match.undo()
    match.play("d2-c2")
    assert not match.can_redo


@pytest.mark.parametrize("players", [["random", "random"], ["easy", "classic"]])
def test_a_game_resumed_at_any_move_goes_on_as_it_would_have(players):
    whole = match_of(LEVEL, players=players, seed=5)
    whole.advance()
    for count in range(min(25, len(whole.moves))):
        resumed = match_of(LEVEL, whole.moves[:count], players, seed=5)
        resumed.advance()
        assert resumed.moves == whole.moves


def test_a_bot_goes_on_from_a_turn_that_someone_else_began():
    match = match_of(LEVEL, ["end", "c7-b7"], ["human", "classic"])
    match.advance()
    assert match.moves[2] == "d5-d4"
    assert match.to_move == 1


def test_reloading_cannot_roll_again():
    def next_roll(moves, seed=4):
        return match_of("wiz-duels", moves, seed=seed).play_chance().move

    match = match_of("wiz-duels", seed=4)
    match.advance()
    after_each_placement = {next_roll([*match.moves, move]) for move in match.legal_moves()}
    assert len(after_each_placement) == 1
    assert len({next_roll([], seed) for seed in range(20)}) > 5


def test_players_must_suit_their_seats():
    with pytest.raises(WrongCall, match='seat 2 has no player "hard"'):
        match_of(LEVEL, players=["human", "hard"])
    with pytest.raises(WrongCall, match="3 players given; this level needs 2"):
        match_of(LEVEL, players=["human"] * 3)


def test_a_seed_gives_the_same_numbers_on_every_python():
    rng = Rng(7, "chance", 0)
    assert [rng.below(100) for _ in range(4)] == [13, 60, 38, 39]
