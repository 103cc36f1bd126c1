"""Moves as text: `d2-d3` moves, `d3xf5` shoots, `e3*` attacks all in reach, `end` ends the turn."""

import re
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import Kind

END: Final = "end"
WELL_FORMED: Final = re.compile(r"end|[a-h][1-8](\*|[-x][a-h][1-8])")

# Spelled out once, since bots list millions of moves.
STEPS: Final = tuple(tuple(f"{start}-{end}" for end in GRID.names) for start in GRID.names)
SHOTS: Final = tuple(tuple(f"{start}x{end}" for end in GRID.names) for start in GRID.names)
BLASTS: Final = tuple(f"{start}*" for start in GRID.names)


def attack_move(kind: Kind, cell: Cell, target: Cell) -> Move:
    return BLASTS[cell] if kind.hits_all else SHOTS[cell][target]


def squares_of(move: Move) -> tuple[Cell, Cell]:
    """Where a move other than `end` starts and ends. A blast ends where it starts."""
    return GRID.by_name[move[:2]], GRID.by_name[move[3:] or move[:2]]
