"""Every move that a wizard could make with the dice in hand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, product
from math import factorial, perm, prod
from typing import overload

from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.notation import reroll_move, row_text, spread_of, spread_text
from boardgames.games.wiz_duels.state import Columns, Line, Spread

Strengths = tuple[int, ...]
"""Of some dice of one colour, strongest first."""


def free_columns(line: Line) -> Columns:
    return tuple(column for column, strength in enumerate(line) if not strength)


@lru_cache(maxsize=4096)
def by_colour(dice: tuple[int, ...]) -> tuple[Strengths, Strengths]:
    """From sorted strengths, of which the blue ones are negative: the red dice, and the blue."""
    return tuple(die for die in reversed(dice) if die > 0), tuple(-die for die in dice if die < 0)


def without(dice: Iterable[int], used: Iterable[int]) -> tuple[int, ...]:
    left = list(dice)
    for die in filter(None, used):
        left.remove(die)
    return tuple(left)


@lru_cache(maxsize=1024)
def reroll_moves(roll: tuple[int, ...]) -> tuple[Move, ...]:
    """`roll` is sorted."""
    return tuple(
        dict.fromkeys(reroll_move(faces) for count in range(len(roll) + 1) for faces in combinations(roll, count))
    )


class _Row:
    """Every different way to put some dice on the free columns of a row. There may be too many to keep a list."""

    def __init__(self, dice: Strengths, lead: Line, numbered: bool) -> None:
        self._dice, self._free, self._width, self._numbered = dice, free_columns(lead), len(lead), numbered
        self.count = _ways(dice, len(self._free))

    def text(self, index: int) -> str:
        line, dice, free = [0] * self._width, self._dice, self._free
        while dice:
            alike = dice.count(dice[0])
            choice, index = divmod(index, _ways(dice[alike:], len(free) - alike))
            taken = next(islice(combinations(free, alike), choice, None))
            for column in taken:
                line[column] = dice[0]
            dice, free = dice[alike:], tuple(column for column in free if column not in taken)
        return row_text(tuple(line), self._numbered)

    def holds(self, line: Line) -> bool:
        is_free = all(column in self._free for column, strength in enumerate(line) if strength)
        return is_free and tuple(sorted(filter(None, line), reverse=True)) == self._dice


# The same rows come up round after round.
_row_of = lru_cache(maxsize=4096)(_Row)
_text_of = lru_cache(maxsize=8192)(_Row.text)


@lru_cache(maxsize=4096)
def _ways(dice: Strengths, columns: int) -> int:
    return perm(columns, len(dice)) // prod(factorial(dice.count(strength)) for strength in set(dice))


class DiceMoves(Sequence[Move]):
    """Leads or placements: attack rows with defence rows and spells. They are spelled only when asked for."""

    def __init__(
        self, verb: str, hands: Iterable[Sequence[Strengths]], lead: Spread, spells: Sequence[str], numbered: bool
    ) -> None:
        """Each of `hands` is a choice of red dice and blue."""
        self._verb, self._width, self._numbered = verb, len(lead.attack), numbered
        self._rows = [
            (_row_of(red, lead.attack, numbered), _row_of(blue, lead.defence, numbered)) for red, blue in hands
        ]
        self._casts = ["", *[f" cast {name}" for name in spells]]
        self._count = sum([attack.count * defence.count for attack, defence in self._rows]) * len(self._casts)

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        rows, cast = divmod(range(self._count)[index], len(self._casts))
        for attack, defence in self._rows:
            if rows < attack.count * defence.count:
                break
            rows -= attack.count * defence.count
        first, second = divmod(rows, defence.count)
        return f"{self._verb} {_text_of(attack, first)}/{_text_of(defence, second)}{self._casts[cast]}"

    def __iter__(self) -> Iterator[Move]:
        for rows in self._rows:
            for attack, defence, cast in product(*(map(row.text, range(row.count)) for row in rows), self._casts):
                yield f"{self._verb} {attack}/{defence}{cast}"

    def __contains__(self, move: object) -> bool:
        verb, _, rest = str(move).partition(" ")
        text, space, cast = rest.partition(" ")
        if verb != self._verb or text.count("/") != 1 or space + cast not in self._casts:
            return False
        spread = spread_of(str(move), self._width)
        is_held = any(attack.holds(spread.attack) and defence.holds(spread.defence) for attack, defence in self._rows)
        return is_held and text == spread_text(spread, self._numbered)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


@lru_cache(maxsize=512)
def lead_moves(red: Strengths, blue: Strengths, count: int, width: int, numbered: bool) -> DiceMoves:
    return DiceMoves("lead", lead_choices(red, blue, count), Spread.empty(width), (), numbered)


def lead_choices(red: Strengths, blue: Strengths, count: int) -> Iterator[tuple[Strengths, ...]]:
    for reds in range(count + 1):
        yield from product(*(dict.fromkeys(combinations(*pick)) for pick in ((red, reds), (blue, count - reds))))
