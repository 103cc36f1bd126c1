"""Why a move was refused, in a player's words."""

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.wording import counted, listed
from boardgames.games.high_ground.draft import funds_left
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.notation import Order
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import SIDE_NAMES, Kind


def objection_to(order: Order, state: Position, level: HighGroundLevel, terrain: Terrain, halts: Bits) -> str:
    if order.verb == "deploy":
        return _against_deploying(order, state, level)
    if state.phase is Phase.DRAFT:
        return "the draft is not over; deploy a unit"
    names = level.terrain.grid.names
    unit = state.units.get(order.start)
    if unit is None:
        return f"there is no unit on {names[order.start]}"
    the_unit = f"{unit.kind.mention} on {names[order.start]}"
    if unit.seat != state.seat:
        return f"{the_unit} is {SIDE_NAMES[unit.seat]}'s, and it is {SIDE_NAMES[state.seat]}'s turn"
    if not state.is_ready(order.start):
        return f"{the_unit} is spent until the next round"
    if state.active is not None and (order.verb == "move" or order.start != state.active):
        kind = state.units[state.active].kind
        return f"{kind.mention} on {names[state.active]} has moved, and must attack{', heal' * bool(kind.heal)} or wait"
    if order.verb == "move":
        return _against_moving(order, state, terrain, halts)
    return _against_the_target(order, state, names[order.end]) or _against_the_range(order, state, terrain)


def _against_deploying(order: Order, state: Position, level: HighGroundLevel) -> str:
    terrain, side = level.terrain, SIDE_NAMES[state.seat]
    square = terrain.grid.names[order.end]
    if level.draft is None:
        return "this level has no draft"
    if state.phase is not Phase.DRAFT:
        return "the draft is over"
    if not terrain.is_open(order.end):
        return _closed(terrain, order.end)
    if order.end not in terrain.home_cells(state.seat):
        return f"{square} is outside {side}'s two home rows"
    if order.end in state.units:
        return f"{square} is occupied"
    if order.kind not in (level.draft.classes or level.classes):
        return f"the {order.kind} is not on offer in this draft"
    army = state.kinds_of(state.seat)
    if sum(kind.name == order.kind for kind in army) >= level.draft.per_class:
        return f"{side} may take only {counted(level.draft.per_class, order.kind)}"
    return (
        f"the {order.kind} costs {level.classes[order.kind].cost}, and {side} has {funds_left(level.draft, army)} left"
    )


def _closed(terrain: Terrain, cell: Cell) -> str:
    spec, square = terrain.ground[cell], terrain.grid.names[cell]
    return (
        f"no unit can enter the {spec.name} on {square}" if spec and not terrain.is_rock(cell) else f"{square} is rock"
    )


def _against_the_target(order: Order, state: Position, square: str) -> str:
    if order.verb == "attack":
        return "" if state.enemies_of(state.seat) >> order.end & 1 else f"there is no enemy on {square}"
    kind = state.units[order.start].kind
    if not kind.heal:
        return f"{kind.mention} cannot heal"
    if order.end == order.start:
        return f"{kind.mention} cannot heal itself"
    if not state.army(state.seat) >> order.end & 1:
        return f"there is no friend on {square}"
    friend = state.units[order.end]
    return "" if friend.hp < friend.kind.hp else f"{friend.kind.mention} on {square} is not wounded"


def _against_the_range(order: Order, state: Position, terrain: Terrain) -> str:
    kind, square = state.units[order.start].kind, terrain.grid.names[order.end]
    distance = terrain.attack_distances(order.start).get(order.end)
    if distance is None:
        return f"rock shuts {square} off"
    detour = " round the rock" if distance > terrain.grid.manhattan(order.start, order.end) else ""
    height = terrain.heights[order.start]
    from_here = f" from height {height}" if kind.range_per_height else ""
    return f"{square} is {distance} away{detour}, and {kind.mention}'s range{from_here} is {kind.range_text_at(height)}"


def _against_moving(order: Order, state: Position, terrain: Terrain, halts: Bits) -> str:
    kind, square = state.units[order.start].kind, terrain.grid.names[order.end]
    if order.end == order.start:
        return f"staying put is not a move; attack, or write wait {square}"
    if not terrain.is_open(order.end):
        return _closed(terrain, order.end)
    if order.end in state.units:
        return f"{square} is occupied"
    enemies = state.enemies_of(state.seat)
    if order.end in terrain.reach(order.start, kind, enemies).cells:
        way = terrain.path(order.start, order.end, kind, enemies) or []
        halt = next(cell for cell in way[1:] if halts >> cell & 1)
        near = (state.units[cell].kind for cell in terrain.open_neighbours[halt] if enemies >> cell & 1)
        return f"the {next(other.name for other in near if other.stops)} stops it on {terrain.grid.names[halt]}"
    if order.end in terrain.reach(order.start, kind, enemies=0).cells:
        return f"enemies block the way to {square}"
    moves = f"{kind.mention} moves {counted(kind.move, 'step')}"
    if order.end not in terrain.attack_distances(order.start, kind.move):
        return f"{square} is too far; {moves}"
    if order.end not in Terrain(terrain.grid, terrain.heights).reach(order.start, kind, enemies=0).cells:
        return f"the way to {square} is too steep; {kind.mention} climbs {kind.climb} in a step"
    return _against_the_going(order, kind, terrain) + f"; {moves}"


def _against_the_going(order: Order, kind: Kind, terrain: Terrain) -> str:
    square = terrain.grid.names[order.end]
    if (way := terrain.path(order.start, order.end, kind, enemies=0)) is None:
        return f"the terrain leaves no way to {square}"
    slow = [str(spec.name) for cell in way[1:] if (spec := terrain.ground[cell]) and terrain.costs[cell] > 1]
    route = f"through the {listed(slow)}" if slow else "round what is in the way"
    return f"{square} is {sum(terrain.costs[cell] for cell in way[1:])} steps away {route}"
