"""The `classic` machine: fixed orders for each behaviour, which a player can learn and exploit."""

from collections.abc import Callable
from typing import Final

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import END, STEPS, attack_move
from boardgames.games.laser_chess.pieces import EVERY_SQUARE, Kind
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position

_NO_WAY: Final = 99


def classic(rules: LaserChess, state: Position, _rng: Rng | None = None) -> list[Move]:
    return classic_turn(rules, state)[0]


def classic_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    """The rest of the machine's turn, and the position after it."""
    plan: list[Move] = []
    for behaviour, choose_square in _ORDERS.items():
        for cell in [cell for cell in cells_of(state.machine) if state.pieces[cell].kind.behaviour == behaviour]:
            if (options := state.destinations(cell)) and (square := choose_square(state, cell, options)) != cell:
                plan.append(STEPS[cell][square])
                state, cell = rules.apply(state, plan[-1])[0], square
            if not state.outcome and (targets := state.targets(cell)):
                plan.append(attack_move(state.pieces[cell].kind, cell, _weakest(state, cell, targets)))
                state = rules.apply(state, plan[-1])[0]
            if state.outcome:
                return plan, state
    return [*plan, END], rules.apply(state, END)[0]


def _weakest(state: Position, cell: Cell, targets: list[Cell]) -> Cell:
    return min(targets, key=lambda target: (state.pieces[target].hp, GRID.squared_distance(cell, target), target))


def _advance(_state: Position, cell: Cell, options: list[Cell]) -> Cell:
    """As far toward rank 1 as it can go, and as straight."""
    return min([cell, *options], key=lambda square: (square // GRID.width, GRID.manhattan(cell, square), square))


def _hunt(state: Position, cell: Cell, options: list[Cell]) -> Cell:
    kind = state.pieces[cell].kind
    others = state.occupied ^ 1 << cell
    rings = _rings_round_enemies(kind, state.squad, EVERY_SQUARE ^ others)
    enemies = list(cells_of(state.squad))

    def rank(square: Cell) -> tuple[int, int, int, Cell]:
        touched = len(kind.targets(square, others, state.squad))
        steps = next((steps for steps, ring in enumerate(rings) if ring >> square & 1), _NO_WAY)
        return -touched, steps, min(GRID.squared_distance(square, enemy) for enemy in enemies), square

    return min(options, key=rank)


def _rings_round_enemies(kind: Kind, enemies: Bits, empty: Bits) -> list[Bits]:
    """The squares from which it can attack, then those one move from them, and so on.

    One search outward from all the goals gives the path lengths that A* would find from each option in turn.
    """
    rings = []
    ring = kind.attack.backwards(enemies, empty)
    unvisited = empty
    while ring:
        rings.append(ring)
        unvisited ^= ring
        ring = kind.move.backwards(ring, empty) & unvisited
    return rings


def _evade(state: Position, cell: Cell, options: list[Cell]) -> Cell:
    def rank(square: Cell) -> tuple[int, bool, int, Cell]:
        file, rank = GRID.coordinates(square)
        off_centre = (2 * file - 7) ** 2 + (2 * rank - 7) ** 2
        return danger(state, cell, square), square != cell, off_centre, square

    return min([cell, *options], key=rank)


def danger(state: Position, cell: Cell, square: Cell) -> int:
    """The summed power of the squad pieces that could each hit the piece on `cell` next turn, were it on `square`."""
    empty = EVERY_SQUARE ^ (state.occupied ^ 1 << cell | 1 << square)
    total = 0
    for origin in cells_of(state.squad):
        kind, here = state.pieces[origin].kind, 1 << origin
        firing_squares = kind.attack.backwards(1 << square, empty | here)
        if firing_squares & (here | kind.move.forwards(here, empty)):
            total += kind.power
    return total


_ORDERS: Final[dict[str, Callable[[Position, Cell, list[Cell]], Cell]]] = {
    "advance": _advance,
    "hunt": _hunt,
    "evade": _evade,
}
