from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.engine.errors import IllegalMove, MalformedMove
from boardgames.engine.rng import Rng
from boardgames.games.crownfall.bots import easy
from boardgames.games.crownfall.movement import run_movement
from boardgames.games.crownfall.state import Fired, Jammed, Phase, Reshuffled
from boardgames.games.crownfall.tiles import BUNDLED_KINDS
from tests.games.crownfall.boards import deal, layer, played, staged
from tests.support.matches import described, level_of, match_of


def test_the_table_has_the_six_states():
    rows = match_of("crownfall").rules.turns.rows
    assert {row.to for row in rows} - {None} == set(Phase)
    assert len(Phase) == 6


def test_seat_one_is_dealt_first_and_starts():
    match = deal(match_of("crownfall"))
    assert [move[:6] for move in match.moves] == ["draw 1"] * 4 + ["draw 2"] * 4
    assert (match.to_move, described(match)["phase"]) == (1, "PlayerPlacement")


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["draw 2 sword"], "seat 1 must draw"),
        (["end"], "seat 1 must draw"),
        (["draw 1 tower"], "no Tower left"),
        (["draw 1 gust", "draw 1 gust"], "no Gust left"),
    ],
)
def test_impossible_draws(moves, why):
    with pytest.raises(IllegalMove, match=why):
        match_of("crownfall", moves)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("sword d3", "outside your zone"),
        ("sword d1", "already holds a piece"),
        ("sword a2", "already holds a piece"),
        ("dash h1 n", "off the board"),
        ("dash b4 n", "pillar"),
        ("tower b1", "no Tower in Player's hand"),
        ("discard tower", "no Tower"),
        ("draw 1 sword", "no card is to be drawn"),
    ],
)
def test_refused_plays(move, why):
    board = ["...2...", ".......", ".#.....", ".......", ".......", "...1..."]
    with pytest.raises(IllegalMove, match=why):
        played("2 wall a2", [move], "sword dash", board=board)


@pytest.mark.parametrize("move", ["dash d2", "dash d2 ne", "knight d2 n", "sword d2 n", "sward d2", "draw 3 sword"])
def test_malformed_plays(move):
    with pytest.raises(MalformedMove):
        played(moves=[move], hand="sword dash knight")


def test_movers_go_anywhere_with_any_aim_and_pieces_in_the_zone():
    moves = played(moves=[], hand="dash dash sword").legal_moves()
    assert len(moves) == 1 + 2 + 56 * 4 + 13
    assert {"dash d8 n", "dash a1 w", "sword g2", "discard dash", "end"} <= set(moves)


@pytest.mark.parametrize(("turn", "plays"), [(1, 1), (3, 1), (4, 2), (25, 2), (26, 3), (39, 3), (40, 4), (80, 4)])
def test_plays_by_turn(turn, plays):
    match = deal(match_of("crownfall"))
    match.replay(["end"] * (turn - 1))
    assert (match.state.plays_left, match.to_move) == (plays, 2 - turn % 2)


def test_the_next_extra_play():
    level = level_of("crownfall")
    assert [level.next_extra_play(turn) for turn in (1, 4, 39, 40)] == [4, 26, 40, None]


def test_the_turn_never_ends_by_itself_and_nothing_moves_until_it_does():
    match = played("1 sword d2", ["step d2 n"], "step wall", plays={"1": 1})
    assert match.legal_moves() == ["end"]
    assert set(layer(match, "pieces")) == {"d2"}


def test_a_mover_breaks_the_one_under_it_before_the_limit_is_counted():
    four = "1 step a3 n, 1 dash b3 n, 1 slant c3 ne, 1 gust d3 n, 2 knight e3 nne"
    assert described(played(four, ["step c3 s"], "step"))["graveyards"] == [["slant"], []]
    crowded = described(played(four, ["dash e3 s"], "dash"))
    assert crowded["graveyards"] == [["step"], ["knight"]]
    assert crowded["firing_order"] == [["b3", "c3", "d3", "e3"], []]


def test_the_graveyard_is_reshuffled_only_when_a_draw_needs_it():
    match = deal(match_of({"game": "crownfall", "plays": {"1": 4}}))
    for _ in range(4):
        assert not any(isinstance(event, Reshuffled) for step in match.steps for event in step.events)
        match.replay([f"discard {name}" for name in match.state.cards[0].hand])
        ending = match.play("end")
        deal(match).play("end")
    assert Reshuffled(1, 16) in ending.events
    assert (len(match.state.cards[0].deck), match.state.cards[0].graveyard) == (12, ())


def test_a_hand_stays_short_when_a_level_leaves_nothing_to_draw():
    rules = {"size": 2, "min_movers": 0, "min_attackers": 0}
    match = deal(match_of({"game": "crownfall", "deck_rules": rules, "decks": [{"sword": 2}, {"step": 2}]}))
    assert described(match)["hands"] == [["sword", "sword"], ["step", "step"]]


@pytest.mark.parametrize(
    ("tiles", "winner"),
    [("", 1), ("2 sword a8, 1 guard d7", 2), ("1 sword b6, 2 sword d4", 2), ("1 sword c6, 2 sword d4", 1)],
)
def test_tie_break(tiles, winner):
    assert played(tiles, max_turns=1).outcome.winners == (winner,)


def test_a_game_of_passes_lasts_eighty_turns():
    match = deal(match_of("crownfall"))
    match.replay(["end"] * 80)
    assert (match.outcome.winners, match.rules.round(match.state)) == ((1,), 40)


def test_a_puzzle_s_limit_is_a_loss_that_can_be_taken_back():
    match = played("1 sword d7", max_turns=1, at_limit="loss")
    assert match.outcome.winners == (2,)
    assert match.can_undo


def all_cards(match):
    state, counts = match.state, Counter()
    for seat, cards in enumerate(state.cards, start=1):
        counts.update((seat, name) for name in cards.deck + cards.hand + cards.graveyard)
    counts.update((tile.seat, tile.kind.name) for tile in (*state.board.pieces.values(), *state.board.movers))
    return counts


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from(["crownfall", "crownfall/siege", "crownfall/pillars"]))
def test_no_card_is_ever_made_or_lost(seed, level):
    match, rng = match_of(level, seed=seed), Rng(seed)
    cards = all_cards(match)
    while deal(match).to_move:
        for move in easy(match.rules, match.state, rng) if rng.below(3) else [rng.choice(match.legal_moves())]:
            match.play(move)
            assert all_cards(match) == cards


@st.composite
def crowded_boards(draw):
    squares = [f"{file}{rank}" for file in "cde" for rank in "567"]
    pieces = [kind for kind in BUNDLED_KINDS.values() if kind.role != "mover"]
    movers = [kind for kind in BUNDLED_KINDS.values() if kind.role == "mover"]
    rng = Rng(draw(st.integers(0, 10**9)))
    tiles = [f"{1 + rng.below(2)} {rng.choice(pieces).name} {square}" for square in rng.shuffled(squares)[:6]]
    for index, square in enumerate(rng.shuffled(squares)[:7]):
        kind = rng.choice(movers)
        tiles.append(f"{1 + index % 2} {kind.name} {square} {rng.choice(kind.aims)}")
    return ",".join(tiles)


@settings(max_examples=200)
@given(crowded_boards())
def test_movement_ends_within_eight_firings_and_the_preview_is_the_result(tiles):
    match = match_of(staged(tiles, tile_set="full"))
    foreseen = []
    board = run_movement(match.rules.terrain, match.state.board, 1, foreseen)
    events = match.play("end").events
    assert sum(isinstance(event, Fired | Jammed) for event in events) <= 8
    assert (board, foreseen) == (match.state.board, events)
