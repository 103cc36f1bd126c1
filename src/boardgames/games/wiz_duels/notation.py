"""Moves as text: `roll 1 4 3 3 2` is chance's, and `place bcd/ae` attacks on b, c and d and defends a and e."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product
from string import ascii_lowercase
from typing import Final

from boardgames.engine.errors import MalformedMove
from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.state import Placement

LETTERS: Final = ascii_lowercase

_ROLL: Final = re.compile(r"roll( [0-9]{1,3}){1,30}")
_PLACE: Final = re.compile(r"place ?([a-z]{0,26}) ?/ ?([a-z]{0,26})")


def roll_move(faces: Iterable[int]) -> Move:
    return "roll " + " ".join(map(str, faces))


def faces_of(move: Move) -> tuple[int, ...]:
    return tuple(map(int, move.split()[1:]))


def letters(columns: Iterable[int]) -> str:
    return "".join(LETTERS[column] for column in sorted(columns))


def place_move(attack: Iterable[int], defence: Iterable[int]) -> Move:
    return f"place {letters(attack)}/{letters(defence)}"


@lru_cache(maxsize=4096)
def placement_of(move: Move) -> Placement:
    attack, defence = move.removeprefix("place ").split("/")
    return Placement(tuple(map(LETTERS.index, attack)), tuple(map(LETTERS.index, defence)))


@cache
def place_moves(columns: int, red: int, blue: int) -> tuple[Move, ...]:
    rows = combinations(range(columns), red), combinations(range(columns), blue)
    return tuple(place_move(attack, defence) for attack, defence in product(*rows))


def standard_spelling(text: str) -> Move:
    if _ROLL.fullmatch(text):
        return roll_move(faces_of(text))
    if rows := _PLACE.fullmatch(text):
        return place_move(map(LETTERS.index, rows[1]), map(LETTERS.index, rows[2]))
    raise MalformedMove("write a move as place bcd/ae (attack columns, then defence columns) or roll 1 4 3 3 2")
