from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from boardgames.cli.replay import position
from boardgames.engine.errors import BadContent, IllegalMove, MalformedMove
from boardgames.games.wiz_duels.notation import place_moves, placement_of
from boardgames.games.wiz_duels.state import Rolled
from tests.support.matches import level_of, match_of

EXAMPLE = ["roll 3 4 4 1 2", "place abc/ae", "roll 3 1 1 2 2", "place d/abde"]


def level(**keys):
    return {"game": "wiz-duels", **keys}


def duel(*rounds, **keys):
    return match_of(level(**keys), [move for moves in rounds for move in moves])


EVEN = ["roll 4 1 1 1 1", "place a/bcde"] * 2
FIRST_HITS = ["roll 4 1 1 1 1", "place a/abcd", "roll 4 1 1 1 1", "place b/bcde"]
SECOND_HITS = FIRST_HITS[2:] + FIRST_HITS[:2]


def test_the_worked_example():
    match = match_of("wiz-duels", EXAMPLE)
    assert position(match, None)["state"]["health"] == [9, 9]
    assert position(match, None)["to_move"] == "chance"


def test_random_placement_gives_the_known_figures_exactly():
    rules = match_of("wiz-duels").rules
    chances = Counter()
    for roll in product(range(1, 5), repeat=5):
        chances[rules.colours(roll)] += Fraction(1, 4**5)
    placements = [
        (placement_of(move), float(chance) / len(place_moves(5, *colours)))
        for colours, chance in chances.items()
        for move in place_moves(5, *colours)
    ]
    losses = Counter()
    for (first, chance), (second, other_chance) in product(placements, repeat=2):
        losses[rules.damage(second, first), rules.damage(first, second)] += chance * other_chance

    @cache
    def rounds_and_draws(first, second):
        if min(first, second) <= 0:
            return 0, float(first == second)
        onward = [(chance, *rounds_and_draws(first - a, second - b)) for (a, b), chance in losses.items() if a or b]
        moves_on = 1 - losses[0, 0]
        return (1 + sum(c * rounds for c, rounds, _ in onward)) / moves_on, sum(c * d for c, _, d in onward) / moves_on

    rounds, draws = rounds_and_draws(10, 10)
    assert sum(a * chance for (a, _), chance in losses.items()) == pytest.approx(1.25)
    assert round(sum(chance for (a, b), chance in losses.items() if a == b), 2) == 0.57
    assert (round(rounds, 3), round(100 * draws, 2)) == (7.775, 16.93)


def test_one_die_in_each_column_on_both_sides_is_always_even():
    rules = match_of("wiz-duels").rules
    placements = [placement_of(move) for red in range(6) for move in place_moves(5, red, 5 - red)]
    spread_out = [placement for placement in placements if not set(placement.attack) & set(placement.defence)]
    assert len(spread_out) == 32
    assert all(rules.damage(a, b) == rules.damage(b, a) for a, b in product(spread_out, repeat=2))


@pytest.mark.parametrize(
    ("rounds", "keys", "health", "winners"),
    [
        ([FIRST_HITS], {"health": 1}, (1, 0), (1,)),
        ([SECOND_HITS], {"health": 1}, (0, 1), (2,)),
        ([EVEN], {"health": 1}, (0, 0), ()),
        ([["roll 4 4 4 1 1", "place abc/de"] * 2], {"health": [1, 2]}, (-2, -1), (2,)),
        ([FIRST_HITS, EVEN], {"max_rounds": 2}, (9, 8), (1,)),
        ([EVEN], {"max_rounds": 1, "sudden_death": 5}, (9, 9), ()),
        ([EVEN, EVEN, SECOND_HITS], {"health": 1, "sudden_death": 5}, (-2, -1), (2,)),
        ([EVEN] * 3, {"health": 1, "sudden_death": 2}, (-2, -2), ()),
        ([EVEN] * 2, {"health": 1, "sudden_death": 5, "max_rounds": 2}, (-1, -1), ()),
        ([FIRST_HITS], {"health": 3, "column_damage": [3, 1, 1, 1, 1]}, (3, 0), (1,)),
    ],
)
def test_how_a_duel_ends(rounds, keys, health, winners):
    match = duel(*rounds, **keys)
    assert (match.state.health, match.outcome.winners) == (health, winners)
    assert match.rules.round(match.state) == len(rounds)


def test_the_upper_half_of_the_faces_is_red():
    match = match_of(level(sides=20, columns=3, dice=2), ["roll 10 11"])
    assert len(match.legal_moves()) == 9
    assert match_of(level(), ["roll 1 2 1 2 2"]).legal_moves() == ("place /abcde",)


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        (0, "place abc/ae", "must roll"),
        (0, "roll 1 2 3 4", "5 dice, not 4"),
        (0, "roll 1 2 3 4 5", "1 to 4"),
        (0, "roll 0 1 2 3 4", "1 to 4"),
        (1, "roll 1 1 1 1 1", "must place"),
        (1, "place ab/cde", "3 red and 2 blue"),
        (1, "place aab/ae", "only one die"),
        (1, "place abf/ae", "no column f"),
    ],
)
def test_a_refusal_says_why(played, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        match_of("wiz-duels", EXAMPLE[:played]).play(move)


def test_columns_may_be_typed_in_any_order_but_need_the_slash():
    match = match_of("wiz-duels", EXAMPLE[:1])
    assert match.check("Place CBA / EA") == "place abc/ae"
    with pytest.raises(MalformedMove):
        match.check("place abcae")


def test_each_seat_sees_only_its_own_part_of_an_unfinished_round():
    match = match_of("wiz-duels", EXAMPLE + EXAMPLE[:3])
    assert match.seen_moves(1) == [*EXAMPLE, *EXAMPLE[:2], "?"]
    assert match.seen_moves(2) == [*EXAMPLE, "?", "?", EXAMPLE[2]]
    assert match.seen_moves(0) == [*EXAMPLE, "?", "?", "?"]
    first, second = position(match, 1), position(match, 2)
    assert (first["state"]["rolls"], first["legal"]) == ([[3, 4, 4, 1, 2], None], [])
    assert (second["state"]["rolls"][0], second["state"]["placements"]) == (None, [None, None])
    assert second["state"]["history"] == [{"placements": ["abc/ae", "d/abde"], "losses": [1, 1]}]
    assert match.seen_step(match.steps[-1], 1).events == [Rolled(2, None)]


def test_a_placement_cannot_be_undone():
    assert not match_of("wiz-duels", EXAMPLE[:2]).can_undo


def test_a_level_s_defaults_follow_its_columns():
    wide = level_of(level(columns=7, health=3))
    assert (wide.dice, wide.sides, wide.health, wide.column_damage) == (7, 4, (3, 3), (1,) * 7)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"columns": 10}, "columns: .* up to 9"),
        ({"dice": 6}, "dice: 6 dice do not fit on 5 columns"),
        ({"sides": 7}, "sides: needs an even number"),
        ({"health": 0}, "health: .* from 1"),
        ({"health": [5, 5, 5]}, "health: has 3 entries"),
        ({"column_damage": [1, 2]}, "column_damage: has 2 entries, needs 5"),
    ],
)
def test_a_bad_level_names_the_key(keys, message):
    with pytest.raises(BadContent, match=message):
        level_of(level(**keys))
