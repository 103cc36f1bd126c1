from itertools import product
from typing import get_args

from boardgames.games.laser_chess.kinds import Attack, Directions, KindSpec, Movement
from boardgames.games.laser_chess.manual import describe_attack, describe_behaviour, describe_move, manual
from boardgames.games.laser_chess.pieces import Kind, kind_of
from tests.games.laser_chess.drawings import level_drawn
from tests.games.laser_chess.positions import extra_kinds, level_data
from tests.support.matches import level_of


def test_the_page_has_the_numbers_and_kinds_of_the_level():
    kinds = {**extra_kinds(), "tank": {"hp": 9, "move": {"range": 2}}}
    page = str(manual(level_of(level_data("Ta1 Ch8", pieces=kinds, max_rounds=12))))
    assert "Health 9, power 2. Moves up to 2 squares in any direction." in page
    assert "after 12 rounds" in page
    assert "Each dreadnought or stalker has to move" in page


def test_no_two_patterns_are_described_alike():
    moves, attacks = set(), set()
    patterns = list(product(get_args(Directions), (1, 2, 7)))
    for (directions, reach), hits in product(patterns, ("one", "all")):
        kind = Kind(
            "x", KindSpec(side="squad", move=Movement(directions, reach), attack=Attack(directions, reach, hits))
        )
        moves.add(describe_move(kind))
        attacks.add(describe_attack(kind))
    assert (len(moves), len(attacks)) == (len(patterns), 2 * len(patterns))


def test_behaviour_in_a_sentence():
    kinds = level_of("laser-chess/new-recruits").pieces
    said = {name: describe_behaviour(kind_of(name, spec)) for name, spec in kinds.items()}
    assert said["tank"] == ""
    assert said["command"] == "Steps away from danger."
    assert said["dreadnought"] == "Closes in on the squad, then attacks."
    assert said["sentry"] == "Stands its ground and fires at the weakest in reach."


def test_the_page_has_the_terrain_and_traits_in_play_and_no_others():
    page = str(manual(level_of(level_drawn(". . . N | . / x . | O . . . | A E . .", hunt="envoy", lose=[]))))
    for words in ("north to east", "loses 1 at each", "Pushes a survivor 1 square", "does 2 damage", "hunts the envoy"):
        assert words in page
    for words in ("Repair pad", "Destroy every command unit", "your home row"):
        assert words not in page
    assert len(manual(level_of("laser-chess/easy"))) == 5


def test_any_distance_depends_on_the_board():
    wide = level_of(level_drawn(". . . . . . . . C |" + ". . . . . . . . . |" * 2 + "G . . . . . . . ."))
    assert "Shoots up to 7 squares diagonally" in str(manual(wide))
