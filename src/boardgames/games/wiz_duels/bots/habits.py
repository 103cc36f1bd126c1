"""The habits that `hard` looks for, in one row of its opponent's board.

A habit says how much the opponent will like each column this round. It is judged by how well it would have foretold
the rounds already revealed, so a habit that merely fits the past earns nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import Final, NamedTuple

from boardgames.games.wiz_duels.state import Columns

Liking = Sequence[int]
"""For each column. Only the order matters; between equals, the opponent picks at random."""


class Past(NamedTuple):
    """The rounds revealed so far, oldest first."""

    width: int
    chosen: Sequence[Columns]
    """The opponent's columns in the row being studied."""
    rows: Sequence[tuple[Columns, ...]]
    """All four rows of the board."""


class Habit(NamedTuple):
    family: str
    """Someone with a habit in one row is likely to have one of its family in the other."""
    liking: Callable[[Past], Liking]
    plausibility: int
    """Before any evidence, relative to the others."""


_ROWS: Final = range(4)
_LONGEST_RECALL: Final = 12


def _repeats(past: Past, period: int, step: int) -> Liking:
    """Does as it did one period ago, two periods ago and so on, moving over by `step` columns each time."""
    liking = [0] * past.width
    for periods, columns in enumerate(past.chosen[-period::-period][:_LONGEST_RECALL], start=1):
        for column in columns:
            liking[(column + step * periods) % past.width] += 1
    return liking


def _sweeps(past: Past, start: int, step: int, direction: int) -> Liking:
    """Fills neighbouring columns, from one that moves over by `step` each round."""
    first = start + step * len(past.chosen)
    return [-((column - first) * direction % past.width) for column in range(past.width)]


def _answers(past: Past, row: int, sign: int, memory: int, drift: int) -> Liking:
    """Seeks or shuns the columns that one row held lately, and drifts to one end with the dice left over."""
    liking = [column * drift for column in range(past.width)]
    for rows in past.rows[-memory:]:
        for column in rows[row]:
            liking[column] += sign * past.width
    return liking


@cache
def habits_for(width: int) -> tuple[Habit, ...]:
    return tuple(_habits(width))


def _habits(width: int) -> Iterator[Habit]:
    yield Habit("favourites", partial(_repeats, period=1, step=0), 90)
    for period in range(2, 7):
        yield Habit(f"cycle {period}", partial(_repeats, period=period, step=0), 60 if period < 4 else 20)
    for step in range(1, width):
        yield Habit("rotation", partial(_repeats, period=1, step=step), 20 if step in (1, width - 1) else 6)
    for start, step, direction in product(range(width), (0, 1, -1, 2, -2), (1, -1)):
        sweep = partial(_sweeps, start=start, step=step, direction=direction)
        yield Habit("rotation" if step else "favourites", sweep, 1 if abs(step) == 2 else 2)
    for row, sign in product(_ROWS, (1, -1)):
        yield Habit("answers", partial(_answers, row=row, sign=sign, memory=1, drift=0), 24)
        yield Habit("answers", partial(_answers, row=row, sign=sign, memory=_LONGEST_RECALL, drift=0), 3)
        for drift in (1, -1):
            yield Habit("answers", partial(_answers, row=row, sign=sign, memory=1, drift=drift), 4)
