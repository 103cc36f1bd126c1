import pytest
from msgspec.structs import replace

from boardgames.engine.rng import Rng
from boardgames.engine.search.tree import weigh
from boardgames.games.wiz_duels.bots import BOTS
from boardgames.games.wiz_duels.bots.arranging import Arranger
from boardgames.games.wiz_duels.bots.search import DuelModel
from boardgames.games.wiz_duels.choices import DiceMoves
from boardgames.games.wiz_duels.notation import spread_of
from boardgames.games.wiz_duels.state import Spread
from tests.support.matches import match_of

FACES = [{"colour": colour, "strength": strength} for colour in ("blue", "red") for strength in (1, 3)]
SMALL = {"game": "wiz-duels", "columns": 3, "health": 12, "faces": FACES, "lead": 1}
SHOWN = ["roll 1 2 4", "lead /a1", "roll 4 3 3", "lead b3/"]
"""Sun still holds a red 3 and a blue 3, and Moon shows an attack of 3 on b."""


def model_of(match, **changes):
    return DuelModel(match.rules, replace(match.view(match.to_move or 1), **changes), Rng(1))


def test_the_chance_of_winning_follows_the_score():
    match = match_of("wiz-duels/high-magic")
    chances = [model_of(match, health=health) for health in ((5, 20), (17, 20), (20, 20), (20, 5))]
    first = [model.chances(model.view)[0] for model in chances]
    assert first == sorted(first) and first[0] < 0.1 and first[2] == 0.5 and first[3] > 0.9


def test_any_move_can_be_weighed_and_expert_blocks_what_it_is_shown():
    match = match_of(SMALL, SHOWN)
    blocking, ignoring = weigh(model_of(match), [["place c3/b3"], ["place c3/c3"]], 1)
    assert blocking > ignoring + 0.05
    assert match.question("expert").answer()[0].endswith("/b3")


def test_throwing_strong_attacks_again_is_judged_a_blunder():
    match = match_of({**SMALL, "rerolls": 1}, ["roll 4 4 1"])
    sound, wasteful = weigh(model_of(match), [["reroll 1"], ["reroll 4 4"]], 1)
    assert sound > wasteful + 0.1
    assert match.question("expert").answer() == ["reroll 1"]


def test_expert_keeps_a_spell_for_later_but_casts_it_to_survive():
    level = {**SMALL, "health": 40, "spells": {"mend": {"attack": 0, "heal": 1}}, "hand": [1, 0]}
    match = match_of(level, SHOWN)
    moves = [BOTS["expert"](match.rules, replace(match.view(1), health=h), Rng(1))[0] for h in ((39, 40), (2, 2))]
    assert ["cast" in move for move in moves] == [False, True]


@pytest.mark.parametrize("seed", range(5))
def test_the_arranger_finds_the_best_of_all_the_ways(seed):
    rng, dice = Rng(seed), (3, 2, 2)
    worth = [[rng.below(50) for _ in range(4)] for _ in range(5)]
    lead = Spread((0, 1, 0, 0, 0), (0,) * 5)
    lines = [spread_of(move, 5).attack for move in DiceMoves("place", [(dice, ())], lead, (), True)]

    def total(line):
        return sum(map(list.__getitem__, worth, line))

    best = Arranger(worth, [4, 0, 3, 2]).line(dice)
    assert len(set(lines)) == 12 and best in lines and total(best) == max(map(total, lines))


def test_a_third_of_a_million_placements_are_neither_listed_nor_searched():
    faces = [{"colour": "red", "strength": strength} for strength in (*range(1, 10), 9)]
    match = match_of({"game": "wiz-duels", "columns": 9, "faces": faces}, ["roll 1 2 3 4 5 6 7 8 9"])
    moves = match.legal_moves()
    assert len(moves) == 362_880 and moves[-1] == "place a1b2c3d4e5f6g7h8i9/"
    assert all(match.question(bot).answer()[0] in moves for bot in ("random", "hard", "expert"))
    assert "place a1b1c3d4e5f6g7h8i9/" not in moves
