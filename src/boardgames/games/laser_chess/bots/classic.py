"""The `classic` machine: fixed orders for each behaviour, which a player can learn and exploit."""

from collections.abc import Iterable
from typing import Final

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import END, STEPS, attack_move
from boardgames.games.laser_chess.pieces import EVERY_SQUARE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position

SQUARED_DISTANCE: Final = tuple(tuple(GRID.squared_distance(start, end) for end in GRID.cells) for start in GRID.cells)
OFF_CENTRE: Final = tuple((2 * file - 7) ** 2 + (2 * rank - 7) ** 2 for file, rank in map(GRID.coordinates, GRID.cells))


def classic(rules: LaserChess, state: Position, _rng: Rng | None = None) -> list[Move]:
    return classic_turn(rules, state)[0]


def classic_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    """The rest of the machine's turn, and the position after it."""
    plan: list[Move] = []
    return end_turn(rules, follow_orders(state, acting_order(state), plan), plan)


def end_turn(rules: LaserChess, state: Position, plan: list[Move]) -> tuple[list[Move], Position]:
    """Closes a plan that was worked out on bare positions, without the turn machine."""
    if state.outcome:
        return plan, rules.turns.settle(rules, state, [])
    return [*plan, END], rules.apply(state, END)[0]


def acting_order(state: Position) -> list[Cell]:
    groups: dict[str | None, list[Cell]] = {"advance": [], "hunt": [], "evade": [], None: []}
    for cell in sorted(state.pieces):
        groups[state.pieces[cell].kind.behaviour].append(cell)
    return groups["advance"] + groups["hunt"] + groups["evade"]


def follow_orders(state: Position, cells: Iterable[Cell], plan: list[Move]) -> Position:
    """Lets these pieces act in turn, and adds their moves to `plan`."""
    for cell in cells:
        if state.outcome:
            break
        if (square := classic_square(state, cell)) != cell:
            plan.append(STEPS[cell][square])
            state = state.after_move(cell, square)
        if not state.outcome and (targets := state.targets(square)):
            kind, target = state.pieces[square].kind, _weakest(state, square, targets)
            plan.append(attack_move(kind, square, target))
            state = state.after_attack(square, targets if kind.hits_all else (target,))
    return state


def _weakest(state: Position, cell: Cell, targets: list[Cell]) -> Cell:
    return min(targets, key=lambda target: (state.pieces[target].hp, SQUARED_DISTANCE[cell][target], target))


def classic_square(state: Position, cell: Cell) -> Cell:
    """Where its orders send the piece, which may be where it stands."""
    if not (options := state.destinations(cell)):
        return cell
    behaviour = state.pieces[cell].kind.behaviour
    if behaviour == "advance":
        return _advance(cell, options)
    if behaviour == "hunt":
        return hunting_squares(state, cell, options)[0]
    return min([cell, *options], key=lambda square: evasion_rank(state, cell, square))


def _advance(cell: Cell, options: list[Cell]) -> Cell:
    """As far toward rank 1 as it can go, and as straight."""
    furthest = options[0] // GRID.width
    if furthest >= cell // GRID.width:
        return cell
    if len(options) == 1:
        return options[0]
    return min(
        (square for square in options if square // GRID.width == furthest), key=SQUARED_DISTANCE[cell].__getitem__
    )


def hunting_squares(state: Position, cell: Cell, options: list[Cell]) -> list[Cell]:
    """The options that are fewest moves from an attack, with the classic choice first."""
    reach, squad = state.pieces[cell].kind.attack.reach, state.squad
    others = state.occupied ^ 1 << cell
    closest = _closest_to_an_attack(state, cell)
    enemies = list(cells_of(squad))

    def rank(square: Cell) -> tuple[int, int, Cell]:
        touched = (reach(square, others) & squad).bit_count()
        return -touched, min(map(SQUARED_DISTANCE[square].__getitem__, enemies)), square

    return sorted(cells_of(closest) if closest else options, key=rank)


def _closest_to_an_attack(state: Position, cell: Cell) -> Bits:
    """One search outward from all the attacking squares finds the path lengths that A* would, from each option."""
    kind, others = state.pieces[cell].kind, state.occupied ^ 1 << cell
    empty = unvisited = EVERY_SQUARE ^ others
    options = kind.move.reach(cell, others) & empty
    ring = kind.attack.backwards(state.squad, empty)
    while ring and not ring & options:
        unvisited ^= ring
        ring = kind.move.backwards(ring, empty) & unvisited
    return ring & options


def evasion_rank(state: Position, cell: Cell, square: Cell) -> tuple[int, bool, int, Cell]:
    return danger(state, cell, square), square != cell, OFF_CENTRE[square], square


def danger(state: Position, cell: Cell, square: Cell) -> int:
    """The summed power of the squad pieces that could each hit the piece on `cell` next turn, were it on `square`."""
    occupied = (state.squad | state.machine) ^ 1 << cell | 1 << square
    total = 0
    for origin, piece in state.pieces.items():
        kind = piece.kind
        if not kind.behaviour:
            here = 1 << origin
            stands = kind.move.reach(origin, occupied) & ~occupied | here
            if kind.attack.sources(square, occupied ^ here) & stands:
                total += kind.power
    return total
