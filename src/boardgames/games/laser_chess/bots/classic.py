"""The `classic` machine: fixed orders for each behaviour, which a player can learn and exploit."""

from collections.abc import Iterable

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.measures import measures_of
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Kind
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position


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
    """Lets these pieces act in turn, and adds their moves to `plan`. A blast or an event may take any of them."""
    notation, budget, work = state.arena.notation, state.arena.budget, 20 + 3 * state.arena.sight_work
    for cell in cells:
        budget.left -= work
        if state.outcome:
            break
        if not state.machine >> cell & 1:
            continue
        if (square := classic_square(state, cell)) != cell:
            plan.append(notation.steps[cell][square])
            state = state.after_move(cell, square)
        if state.outcome or not state.machine >> square & 1 or not (targets := state.targets(square)):
            continue
        if (target := _classic_target(state, square, targets)) is not None:
            kind = state.pieces[square].kind
            plan.append(notation.attack(kind, square, target))
            state = state.after_attack(square, targets if kind.hits_all else (target,))
    return state


def quarry_of(state: Position, kind: Kind) -> Bits:
    """The pieces that this kind has been told to hunt."""
    who = kind.spec.hunt or state.arena.level.hunt
    return bits_of(state.arena.scenario.cells_of(state, who)) & ~state.machine if who else 0


# Whom to attack.


def _classic_target(state: Position, cell: Cell, targets: list[Cell]) -> Cell | None:
    kind, distance = state.pieces[cell].kind, measures_of(state.arena.grid).squared[cell]

    def toughness(target: Cell) -> tuple[bool, int]:
        victim = state.pieces[target]
        return 0 < victim.kind.armour >= kind.power, victim.hp

    def weakest(cells: Iterable[Cell]) -> Cell | None:
        return min(cells, key=lambda target: (toughness(target), distance[target], target), default=None)

    in_sights = bits_of(targets)
    if quarry := quarry_of(state, kind) & in_sights:
        return weakest(cells_of(quarry))
    if kind.pierce and in_sights & state.squad:
        gains = {target: _gain(state, cell, targets if kind.hits_all else [target]) for target in targets}
        return weakest(target for target in targets if gains[target] == max(gains.values()))
    if not in_sights & state.neutral:
        return weakest(targets)
    direct = weakest(cells_of(in_sights & state.squad))
    gains = {target: _gain(state, cell, targets if kind.hits_all else [target]) for target in targets}
    best = max(cells_of(in_sights & state.neutral), key=gains.__getitem__)
    if gains[best] > (0 if direct is None else gains[direct]):
        return best
    if direct is not None:
        return direct
    return weakest(target for target in cells_of(obstacles(state, cell) & in_sights) if not gains[target])


def _gain(state: Position, cell: Cell, targets: list[Cell]) -> int:
    """The health that an attack costs the squad, less what it costs the machine."""
    state.arena.budget.left -= 5 * len(state.pieces)
    after = {piece.id: piece.hp for piece in state.after_attack(cell, targets).pieces.values()}
    signs = {SQUAD: 1, MACHINE: -1}
    return sum(signs.get(piece.seat, 0) * (piece.hp - after.get(piece.id, 0)) for piece in state.pieces.values())


def obstacles(state: Position, cell: Cell) -> Bits:
    """The neutral pieces that may be what keeps this one from its orders."""
    kind = state.pieces[cell].kind
    if kind.behaviour == "advance":
        return state.deck.moves[kind].reach(cell, state.occupied) & state.neutral
    if kind.behaviour == "evade" or not kind.spec.move:
        return 0
    prey, others = quarry_of(state, kind) or state.squad, state.occupied ^ 1 << cell
    return 0 if _closest_to_an_attack(state, kind, prey, 1 << cell, others) else state.neutral


# Where to go.


def classic_square(state: Position, cell: Cell) -> Cell:
    """Where its orders send the piece, which may be where it stands."""
    if not (options := state.destinations(cell)):
        return cell
    behaviour = state.pieces[cell].kind.behaviour
    if behaviour == "advance":
        return _advance(state, cell, options)
    if behaviour == "hunt":
        return hunting_squares(state, cell, options)[0]
    return min([cell, *options], key=lambda square: evasion_rank(state, cell, square))


def _advance(state: Position, cell: Cell, options: list[Cell]) -> Cell:
    """As far toward rank 1 as it can go, and as straight. Terrain it goes round, if its moves allow."""
    deck = state.deck
    width = deck.grid.width
    if not deck.is_bare and cell in (way := deck.moves_to[state.pieces[cell].kind, (1 << width) - 1]):
        nearest = min(way.get(square, way[cell]) for square in options)
        options = [square for square in options if way.get(square) == nearest < way[cell]]
    elif options[0] // width >= cell // width:
        return cell
    if len(options) == 1:
        return options[0]
    distance = measures_of(deck.grid).squared[cell]
    return min(options, key=lambda square: (square // width, deck.harm[square], distance[square]), default=cell)


def hunting_squares(state: Position, cell: Cell, options: list[Cell]) -> list[Cell]:
    """The options that are fewest moves from an attack, with the classic choice first."""
    kind, deck, others, choices = state.pieces[cell].kind, state.deck, state.occupied ^ 1 << cell, bits_of(options)
    quarry = quarry_of(state, kind)
    for prey in filter(None, (quarry, state.squad)):
        closest = _closest_to_an_attack(state, kind, prey, choices, others)
        if not closest and (quarry or state.neutral or not deck.is_bare):
            closest = _closest_to_an_attack(state, kind, prey, choices, 0)  # It queues up for a way that is crowded.
        if closest:
            break
    reach, distance, enemies = deck.attacks[kind].reach, measures_of(deck.grid).squared, list(cells_of(prey))

    def rank(square: Cell) -> tuple[int, int, int, Cell]:
        touched = (reach(square, others) & prey).bit_count()
        return -touched, deck.harm[square], min(map(distance[square].__getitem__, enemies)), square

    squares = list(cells_of(closest)) if closest else options
    state.arena.budget.left -= 40 + len(squares) * (8 + state.arena.sight_work + len(enemies))
    return sorted(squares, key=rank)


def _closest_to_an_attack(state: Position, kind: Kind, prey: Bits, options: Bits, others: Bits) -> Bits:
    """One search outward from all the attacking squares finds the path lengths that A* would, from each option."""
    deck = state.deck
    empty = unvisited = deck.open & ~others
    step_back = deck.moves[kind].backwards
    ring = (deck.attacks[kind].backwards if kind.spec.attack or deck.is_bare else step_back)(prey, empty)
    rings = 1
    while ring and not ring & options:
        unvisited, rings = unvisited ^ ring, rings + 1
        ring = step_back(ring, empty) & unvisited
    state.arena.budget.left -= deck.moves[kind].work_back(rings, empty ^ unvisited) + deck.attacks[kind].work_back(
        1, prey
    )
    return ring & options


def evasion_rank(state: Position, cell: Cell, square: Cell) -> tuple[int, bool, int, Cell]:
    deck = state.deck
    off_centre = measures_of(deck.grid).off_centre[square]
    return danger(state, cell, square) + deck.harm[square], square != cell, off_centre, square


def danger(state: Position, cell: Cell, square: Cell) -> int:
    """The summed power of the squad pieces that could each hit the piece on `cell` next turn, were it on `square`."""
    occupied, deck = (state.squad | state.machine | state.neutral) ^ 1 << cell | 1 << square, state.deck
    moves, attacks, total, armour = deck.moves, deck.attacks, 0, state.pieces[cell].kind.armour
    state.arena.budget.left -= 8 + len(state.pieces) // 2 + state.squad.bit_count() * state.arena.sight_work
    for origin, piece in state.pieces.items():
        kind = piece.kind
        if kind.seat == SQUAD:
            here = 1 << origin
            stands = attacks[kind].sources(square, occupied ^ here)
            if stands & here or (stands & ~occupied and stands & ~occupied & moves[kind].reach(origin, occupied)):
                total += max(0, kind.power - armour) if armour else kind.power
    return total
