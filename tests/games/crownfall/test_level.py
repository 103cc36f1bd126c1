from contextlib import suppress

import pytest

from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.games.crownfall.decks import STARTERS, DeckRules
from tests.games.crownfall.boards import tiles_of
from tests.support.matches import level_names, level_of, match_of

PUZZLES = [name for name in level_names("crownfall") if level_of(name).is_puzzle]
CHARGE = STARTERS["charge"]


def test_defaults_are_filled_in_and_decks_spelled_out():
    level = level_of({"game": "crownfall"})
    assert level.decks == (CHARGE, STARTERS["bastion"])
    assert level.board == level_of("crownfall").board
    assert (level.costs["knight"], level.plays) == (3, {1: 1, 4: 2, 26: 3, 40: 4})


@pytest.mark.parametrize("name", STARTERS)
def test_starters_are_legal(name):
    assert DeckRules().allows(STARTERS[name])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": ["...", ".1."]}, "no crown for seat 2"),
        ({"board": ["2.2", ".1."]}, "on a2 and c2"),
        ({"board": ["1.2"]}, "zone: the board has only 1 rank"),
        ({"decks": ["charge", "bastoin"]}, 'did you mean "bastion"'),
        ({"decks": ["charge"]}, "has 1 entry, needs 2"),
        ({"decks": [{**CHARGE, "guard": 1}, "charge"]}, "decks entry 1: .*cards: 15, needs exactly 16"),
        ({"decks": ["charge", {**CHARGE, "guard": 1, "step": 4}]}, "decks entry 2: .*remove 1 Step"),
        ({"decks": [{**CHARGE, "step": 1, "wall": 2}, "charge"]}, "add 1 mover"),
        ({"decks": [{**CHARGE, "lance": 1, "wall": 2}, "charge"]}, "add 1 attacker"),
        ({"costs": {"lance": 4}}, "cost: 35, needs at most 32"),
        ({"costs": {"lanse": 4}}, 'did you mean "lance"'),
        ({"plays": {"4": 2}}, "first turn"),
        ({"opening_hands": [["crown"], []]}, "unknown tile"),
        ({"tiles": tiles_of("1 sword h9")}, "tiles entry 1.at: .*not a square"),
        ({"tiles": tiles_of("1 sword d8")}, "d8 already holds a piece"),
        ({"tiles": tiles_of("1 step a1 n, 2 step a1 n")}, "entry 2: a1 already holds a mover"),
        ({"tiles": tiles_of("1 dash a1 ne")}, "one of n, e, s, w"),
        ({"tiles": tiles_of("1 dash a1")}, 'needs an "aim"'),
        ({"tiles": tiles_of("1 wall a1 n")}, "only movers are aimed"),
        ({"tiles": tiles_of("1 step a1 n, 1 step a2 n"), "max_movers": 1}, "may have 1 mover"),
        ({"tiles": tiles_of("1 step a1 n"), "board": [".2", "#1"]}, "pillar"),
    ],
)
def test_a_bad_level_names_its_fault(keys, message):
    with pytest.raises(BadContent, match=message):
        level_of({"game": "crownfall", **keys})


def test_there_are_four_boards_and_at_least_six_puzzles():
    assert len(PUZZLES) >= 6
    assert {f"crownfall/{stem}" for stem in ("open-field", "pillars", "wide-field", "siege")} <= set(
        level_names("crownfall")
    )


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_s_solution_wins_and_needs_every_play(name):
    *plays, end = level_of(name).solution
    assert match_of(name, [*plays, end]).outcome.winners == (1,)
    for skipped in plays:
        with suppress(IllegalMove):  # One play may be what allows the next.
            assert match_of(name, [*(play for play in plays if play != skipped), end]).outcome.winners == (2,)
