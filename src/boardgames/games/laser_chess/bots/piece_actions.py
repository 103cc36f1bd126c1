"""One piece's whole part in a turn, a move and then an attack: the unit in which bots search."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.notation import BLASTS, SHOTS, STEPS
from boardgames.games.laser_chess.state import Position


class Action(NamedTuple):
    moves: tuple[Move, ...]
    after: Position


def actions_of(state: Position, cell: Cell) -> Iterator[Action]:
    for square in (cell, *state.destinations(cell)):
        yield from attacks_from(state, cell, square)


def attacks_from(state: Position, cell: Cell, square: Cell) -> Iterator[Action]:
    """Goes to `square`, which may be `cell`, and attacks in each way it can. It never holds its fire."""
    moves: tuple[Move, ...] = ()
    if square != cell:
        moves, state = (STEPS[cell][square],), state.after_move(cell, square)
    targets = [] if state.outcome else state.targets(square)
    if not targets:
        yield Action(moves, state)
    elif state.pieces[square].kind.hits_all:
        yield Action((*moves, BLASTS[square]), state.after_attack(square, targets))
    else:
        for target in targets:
            yield Action((*moves, SHOTS[square][target]), state.after_attack(square, (target,)))
