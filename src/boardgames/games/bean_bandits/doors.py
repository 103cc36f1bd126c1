"""A tile's doors as four bits, and the ways to turn them."""

from functools import cache
from typing import Final

Doors = int

SIDES: Final = (1, 2, 4, 8)
"""North, east, south and west: the order of `grid.ORTHOGONAL`."""
LETTERS: Final = "NESW"


def doors_of(letters: str) -> Doors:
    return sum(side for side, letter in zip(SIDES, LETTERS, strict=True) if letter in letters.upper())


@cache
def spell(doors: Doors) -> str:
    return "".join(letter for side, letter in zip(SIDES, LETTERS, strict=True) if doors & side)


def names_doors(letters: str) -> bool:
    """Whether these are one to four different letters out of N, E, S and W, in any order or case."""
    return bool(letters) and sorted(letters.upper()) == sorted(spell(doors_of(letters)))


def turned(doors: Doors, quarters: int) -> Doors:
    """Clockwise."""
    shifted = doors << quarters % 4
    return (shifted | shifted >> 4) & 0b1111


@cache
def rotations(doors: Doors, needed: Doors) -> tuple[Doors, ...]:
    """The distinct rotations that have a door on the `needed` side, clockwise from the unturned one."""
    return tuple(option for option in dict.fromkeys(turned(doors, turn) for turn in range(4)) if option & needed)
