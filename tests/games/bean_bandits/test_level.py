from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET
from msgspec.structs import replace

from boardgames.engine.bitboards import bits_of
from boardgames.engine.errors import BadContent
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.engine.search import distances
from boardgames.games import CATALOG
from boardgames.games.bean_bandits.state import Phase
from tests.games.bean_bandits.positions import NO_DECK
from tests.support.matches import level_of, match_of

OPEN = ["." * 10] * 9


def level(**keys):
    return level_of({"game": "bean-bandits", **keys})


def test_the_default_level_is_the_defaults():
    bundled = level_of("bean-bandits")
    assert level(name=bundled.name, description=bundled.description) == replace(bundled, schema=UNSET)
    assert len(bundled.default_players()) == 4


def test_keys_left_out_keep_their_defaults():
    read = level(deck={"Hall": 2}, special_chance={"base": 10}, rooms={"treasure": {"doors": "s n"}})
    assert read.deck == {"corner": 12, "hall": 2, "t": 16, "cross": 8}
    assert (read.special_chance.base, read.special_chance.lantern) == (10, 35)
    assert (read.rooms["treasure"].doors, read.rooms["treasure"].ends_turn) == ("NS", True)


def test_too_few_gems_are_raised():
    assert [level(gems=6).gem_count(seats) for seats in (2, 3, 4)] == [6, 7, 9]


def test_the_start_tiles_limit_the_players():
    read = level(board=[*OPEN, "123......."])
    assert (list(read.seat_counts()), read.homes(2)) == ([2, 3], [0, 1])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": [*OPEN, "#.........", "1#2......."]}, "rock parts the start tile on c1"),
        ({"board": [*OPEN, "13........"]}, "no start tile 2"),
        ({"board": [*OPEN, "121......."]}, "both a1 and c1"),
        ({"board": OPEN}, "no start tile 1"),
        ({"board": [*OPEN, "#" * 10, "12........"]}, "8 free cells .* 53 tiles"),
        ({"deck": {"corridor": 3}}, 'unknown room "corridor"'),
        ({"deck": {"trap": 3}}, '"traps"'),
        ({"rooms": {"cell": {}}}, 'needs "doors"'),
        ({"rooms": {"hall": {"doors": ""}}}, "rooms.hall.doors"),
        ({"rooms": {"hall": {"doors": "NX"}}}, "rooms.hall.doors"),
        ({"rooms": {"a=b": {"doors": "N"}}}, "no name for a room"),
        ({"board": [*OPEN, "#.........", "1.2......."], "rooms": {"start": {"doors": "NS"}}}, "a1 is shut in"),
        ({"board": [*OPEN, "12########"], "rooms": {"start": {"doors": "EW"}}}, "no door of a start tile"),
        ({"minigames": ["chess"]}, "unknown word"),
        ({"bag": 0}, "bag"),
    ],
)
def test_a_bad_level_is_refused_with_the_cause(keys, message):
    with pytest.raises(BadContent, match=message):
        level(**keys)


@st.composite
def tight_levels(draw):
    """Small rocky boards and awkward decks, with as many tiles as will fit."""
    doors = st.sampled_from(["N", "N", "NE", "NS", "NES", "NESW"])
    rows = [draw(st.text(".....#", min_size=5, max_size=5)) for _ in range(4)]
    keys = {
        "board": [*rows, draw(st.sampled_from(["12...", "#123.", "1234."]))],
        "deck": NO_DECK | {"odd": draw(st.integers(0, 6))},
        "rooms": {
            kind: {"doors": draw(doors), "ends_turn": draw(st.booleans())} for kind in ("odd", "trap", "treasure")
        },
        "traps": draw(st.integers(0, 3)),
        "special_chance": {"base": draw(st.sampled_from([0, 30, 100])), "per_step": draw(st.integers(0, 9))},
        "bag": draw(st.integers(1, 3)),
        "gems_to_win": draw(st.integers(1, 3)),
        "max_rounds": 12,
    }
    for corners in range(20, -1, -1):
        keys["deck"]["corner"] = corners
        with suppress(BadContent):
            level(**keys)
            return keys
    return draw(st.nothing())


@settings(max_examples=60)
@given(tight_levels(), st.integers(0, 999), st.sampled_from(CATALOG["bean-bandits"].bot_names))
def test_no_board_deck_or_play_leaves_a_player_without_a_move(keys, seed, bot):
    match, rng = match_of({"game": "bean-bandits", **keys}, seed=seed), Rng(seed)
    rules = match.rules
    while match.to_move is not None:
        state = match.state
        if match.to_move == CHANCE:
            match.play_chance()
            continue
        assert set(match.legal_moves()) - {"end"}
        if state.phase is Phase.STEP:
            reached = distances([state.bandit.at], lambda cell, tiles=state.tiles: rules.dungeon.passages(tiles, cell))
            assert set(reached) == set(state.tiles)
            assert state.frontier == bits_of(c for cell in reached for c in rules.dungeon.openings(state.tiles, cell))
            assert state.frontier or not state.has_tiles_left
            held = sum(bandit.gems for bandit in state.bandits)
            assert held + state.gems.bit_count() + state.treasures_left == rules.level.gem_count(rules.seats)
        match.play_plan(match.question(bot).answer() if rng.below(4) else [rng.choice(match.legal_moves())])
    assert match.outcome.winners
