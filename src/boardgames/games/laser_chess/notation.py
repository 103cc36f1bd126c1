"""Moves as text: `d2-d3` moves, `d3xf5` shoots, `e3*` attacks all in reach, `end` ends the turn."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.errors import MalformedMove
from boardgames.engine.grid import CELL_NAME, Cell, Grid
from boardgames.engine.memo import Memo
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import Kind

END: Final = "end"
_PIECE_MOVE: Final = re.compile(rf"({CELL_NAME.pattern})(?:\*|[-x]({CELL_NAME.pattern}))")


class Notation:
    """One board's moves, each spelled out once, since bots list millions. Get it from `notation_of`."""

    def __init__(self, grid: Grid) -> None:
        self._grid, names = grid, grid.names
        self.steps: Mapping[Cell, tuple[Move, ...]] = Memo(lambda at: tuple(f"{names[at]}-{end}" for end in names))
        """By start, and then by end."""
        self.shots: Mapping[Cell, tuple[Move, ...]] = Memo(lambda at: tuple(f"{names[at]}x{end}" for end in names))
        self.blasts = tuple(f"{start}*" for start in names)
        # Each game asks these the same few questions at every move.
        self.steps_to = lru_cache(maxsize=8192)(self._steps_to)
        self.standard_spelling = lru_cache(maxsize=4096)(self._standard_spelling)
        self.squares_of = lru_cache(maxsize=4096)(self._squares_of)

    def _steps_to(self, cell: Cell, ends: Bits) -> tuple[Move, ...]:
        return tuple(map(self.steps[cell].__getitem__, cells_of(ends)))

    def attack(self, kind: Kind, cell: Cell, target: Cell) -> Move:
        return self.blasts[cell] if kind.hits_all else self.shots[cell][target]

    def is_well_formed(self, move: str) -> bool:
        found = _PIECE_MOVE.fullmatch(move)
        return all(name in self._grid.by_name for name in found.groups() if name) if found else move == END

    def _standard_spelling(self, text: str) -> Move:
        if not self.is_well_formed(move := text.replace(" ", "")):
            last = self._grid.names[-1]
            raise MalformedMove(f"write a move as d2-d3, d3xf5, e3* or end, with squares from a1 to {last}")
        return move

    def _squares_of(self, move: Move) -> tuple[Cell, Cell]:
        """Where a move other than `end` starts and ends. A blast ends where it starts."""
        sign = 3 if move[2].isdigit() else 2
        return self._grid.by_name[move[:sign]], self._grid.by_name[move[sign + 1 :] or move[:sign]]


@cache
def notation_of(grid: Grid) -> Notation:
    return Notation(grid)


_USUAL: Final = notation_of(GRID)
STEPS, SHOTS, BLASTS, attack_move, squares_of = (
    _USUAL.steps,
    _USUAL.shots,
    _USUAL.blasts,
    _USUAL.attack,
    _USUAL.squares_of,
)
"""For the 8x8 board alone."""
