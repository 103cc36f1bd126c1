"""One piece's whole part in a turn, a move and then an attack: the unit in which bots search."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.purpose import purpose_of
from boardgames.games.laser_chess.pieces import NEUTRAL, SQUAD
from boardgames.games.laser_chess.state import Position


class Action(NamedTuple):
    moves: tuple[Move, ...]
    after: Position


def attacks_from(state: Position, cell: Cell, square: Cell) -> Iterator[Action]:
    """Goes to `square`, which may be `cell`, and attacks in each way it can. It holds only fire that may backfire."""
    moves: tuple[Move, ...] = ()
    piece, notation = state.pieces[cell], state.arena.notation
    if square != cell:
        moves, state = (notation.steps[cell][square],), state.after_move(cell, square)
    is_there = square in state.pieces and state.pieces[square].id == piece.id  # Its step may have sprung a trap.
    targets = state.targets(square) if is_there and not state.outcome else []
    if not targets:
        yield Action(moves, state)
        return
    if may_backfire(state, square, targets):
        yield Action(moves, replace(state, attacked=state.attacked | 1 << square))
    if piece.kind.hits_all:
        yield Action((*moves, notation.blasts[square]), state.after_attack(square, targets))
    else:
        if piece.kind.pierce and piece.seat == SQUAD:  # One shot for each line is enough.
            targets = list({state.pierced(square, target): target for target in targets}.values())
        for target in targets:
            yield Action((*moves, notation.shots[square][target]), state.after_attack(square, (target,)))


def may_backfire(state: Position, cell: Cell, targets: list[Cell]) -> bool:
    attacker = state.pieces[cell]
    for target in targets:
        victim = state.pieces[target]
        if victim.kind.explodes or victim.kind.seat == NEUTRAL or attacker.kind.push or attacker.kind.pull:
            return True
        if not state.arena.is_plain and victim.kind.behaviour and purpose_of(state).is_ward(victim):
            return True
    return False
