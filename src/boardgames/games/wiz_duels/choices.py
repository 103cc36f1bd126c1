"""Every move that a wizard could make with the dice in hand."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import overload

from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.notation import reroll_move, row_text
from boardgames.games.wiz_duels.state import Columns, Line, Spread

Strengths = tuple[int, ...]
"""Of some dice of one colour, strongest first."""


def free_columns(line: Line) -> Columns:
    return tuple(column for column, strength in enumerate(line) if not strength)


def without(dice: Iterable[int], used: Iterable[int]) -> tuple[int, ...]:
    left = list(dice)
    for die in filter(None, used):
        left.remove(die)
    return tuple(left)


@lru_cache(maxsize=1024)
def lines_with(dice: Strengths, free: Columns, width: int) -> tuple[Line, ...]:
    """Every different way to put these dice on those columns of an empty row."""
    if not dice:
        return ((0,) * width,)
    alike = dice.count(dice[0])
    return tuple(
        tuple(dice[0] if column in taken else strength for column, strength in enumerate(line))
        for taken in combinations(free, alike)
        for line in lines_with(dice[alike:], tuple(column for column in free if column not in taken), width)
    )


@lru_cache(maxsize=1024)
def reroll_moves(roll: tuple[int, ...]) -> tuple[Move, ...]:
    """`roll` is sorted."""
    return tuple(
        dict.fromkeys(reroll_move(faces) for count in range(len(roll) + 1) for faces in combinations(roll, count))
    )


@lru_cache(maxsize=1024)
def _texts(dice: Strengths, free: Columns, width: int, numbered: bool) -> tuple[str, ...]:
    return tuple(row_text(line, numbered) for line in lines_with(dice, free, width))


@lru_cache(maxsize=256)
def lead_moves(red: Strengths, blue: Strengths, count: int, width: int, numbered: bool) -> tuple[Move, ...]:
    free = tuple(range(width))
    return tuple(
        f"lead {attack}/{defence}"
        for reds in range(count + 1)
        for shown in product(*(dict.fromkeys(combinations(*pick)) for pick in ((red, reds), (blue, count - reds))))
        for attack, defence in product(*(_texts(dice, free, width, numbered) for dice in shown))
    )


class PlaceMoves(Sequence[Move]):
    """Each attack row with each defence row and each spell. They are spelled only when asked for, being so many."""

    def __init__(self, dice: Sequence[Strengths], lead: Spread, spells: Sequence[str], numbered: bool) -> None:
        self._attacks, self._defences = (
            _texts(left, free_columns(line), len(line), numbered) for left, line in zip(dice, lead, strict=True)
        )
        self._casts = ("", *(f" cast {name}" for name in spells))

    def __len__(self) -> int:
        return len(self._attacks) * len(self._defences) * len(self._casts)

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        rows, cast = divmod(range(len(self))[index], len(self._casts))
        attack, defence = divmod(rows, len(self._defences))
        return f"place {self._attacks[attack]}/{self._defences[defence]}{self._casts[cast]}"

    def __contains__(self, move: object) -> bool:
        verb, _, rest = str(move).partition(" ")
        rows, space, cast = rest.partition(" ")
        attack, slash, defence = rows.partition("/")
        is_placement = (verb, slash) == ("place", "/") and attack in self._attacks and defence in self._defences
        return is_placement and space + cast in self._casts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
