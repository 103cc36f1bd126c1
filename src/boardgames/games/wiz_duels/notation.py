"""Moves as text: `roll 1 4 3 3 2` is chance's, and `place bcd/ae` attacks on b, c and d and defends a and e.

Where faces have strengths, each column is followed by its die's: `lead b3/a1`, `place c2d1/e3 cast mend`.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product
from string import ascii_lowercase
from typing import Final

from boardgames.engine.errors import MalformedMove
from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.spells import NAME
from boardgames.games.wiz_duels.state import Line, Placement, Spread

LETTERS: Final = ascii_lowercase
KEEP: Final = "keep"

_THROW: Final = re.compile(r"roll( [0-9]{1,3}){0,30}|reroll( [0-9]{1,3}){1,30}")
_DEAL: Final = re.compile(rf"deal( {NAME.pattern}){{1,30}}")
_DIE: Final = re.compile(r"[a-z][1-9]?")
_ROW: Final = rf"((?:{_DIE.pattern}){{0,26}})"
_PLACE: Final = re.compile(rf"(place|lead) ?{_ROW} ?/ ?{_ROW}( cast {NAME.pattern})?")


def roll_move(faces: Iterable[int]) -> Move:
    return " ".join(("roll", *map(str, faces)))


def reroll_move(faces: Iterable[int]) -> Move:
    return f"re{roll_move(chosen)}" if (chosen := sorted(faces)) else KEEP


@lru_cache(maxsize=4096)
def faces_of(move: Move) -> tuple[int, ...]:
    return tuple(map(int, move.split()[1:]))


def deal_move(spells: Iterable[str]) -> Move:
    return " ".join(("deal", *sorted(spells)))


def dealt_in(move: Move) -> tuple[str, ...]:
    return tuple(move.split()[1:])


def letters(columns: Iterable[int]) -> str:
    return "".join(LETTERS[column] for column in sorted(columns))


def row_text(line: Line, numbered: bool) -> str:
    return "".join(
        f"{LETTERS[column]}{strength if numbered else ''}" for column, strength in enumerate(line) if strength
    )


def spread_text(spread: Spread, numbered: bool) -> str:
    return "/".join(row_text(line, numbered) for line in spread)


def place_move(attack: Iterable[int], defence: Iterable[int]) -> Move:
    return f"place {letters(attack)}/{letters(defence)}"


def dice_in(move: Move) -> list[list[tuple[int, int]]]:
    """For each row of a lead or a placement, its dice's columns and strengths. One that is not written is 0."""
    return [_dice_of(row) for row in move.split()[1].split("/")]


def _dice_of(row: str) -> list[tuple[int, int]]:
    return [(LETTERS.index(die[0]), int(die[1:] or 0)) for die in _DIE.findall(row)]


@lru_cache(maxsize=4096)
def placement_of(move: Move) -> Placement:
    return Placement(*(tuple(column for column, _ in row) for row in dice_in(move)))


@lru_cache(maxsize=4096)
def spread_of(move: Move, width: int) -> Spread:
    attack, defence = move.split()[1].split("/")
    return Spread(_line_of(attack, width), _line_of(defence, width))


@lru_cache(maxsize=4096)
def _line_of(row: str, width: int) -> Line:
    strengths = {column: strength or 1 for column, strength in _dice_of(row)}
    return tuple(strengths.get(column, 0) for column in range(width))


def spell_in(move: Move) -> str:
    return move.partition(" cast ")[2]


@cache
def place_moves(columns: int, red: int, blue: int) -> tuple[Move, ...]:
    rows = combinations(range(columns), red), combinations(range(columns), blue)
    return tuple(place_move(attack, defence) for attack, defence in product(*rows))


@lru_cache(maxsize=4096)
def standard_spelling(text: str) -> Move:
    if _THROW.fullmatch(text):
        return (roll_move if text.startswith("roll") else reroll_move)(faces_of(text))
    if parts := _PLACE.fullmatch(text):
        attack, defence = ("".join(sorted(_DIE.findall(row))) for row in parts.group(2, 3))
        return f"{parts[1]} {attack}/{defence}{parts[4] or ''}"
    if _DEAL.fullmatch(text):
        return deal_move(dealt_in(text))
    if text == KEEP:
        return text
    raise MalformedMove(
        "write a move as place bcd/ae (attack columns, then defence columns) or roll 1 4 3 3 2; "
        "on some levels also keep, reroll 1 4, lead b3/a1 or place c2d1/e3 cast mend"
    )
