"""Why a move was refused, in a player's words."""

from boardgames.engine.wording import counted
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.notation import Order
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import SIDE_NAMES


def objection_to(order: Order, state: Position, level: HighGroundLevel) -> str:
    if order.verb == "deploy":
        return _against_deploying(order, state, level)
    if state.phase is Phase.DRAFT:
        return "the draft is not over; deploy a unit"
    names = level.terrain.grid.names
    unit = state.units.get(order.start)
    if unit is None:
        return f"there is no unit on {names[order.start]}"
    the_unit = f"the {unit.kind.name} on {names[order.start]}"
    if unit.seat != state.seat:
        return f"{the_unit} is {SIDE_NAMES[unit.seat]}'s, and it is {SIDE_NAMES[state.seat]}'s turn"
    if not state.is_ready(order.start):
        return f"{the_unit} is spent until the next round"
    if state.active is not None and (order.verb == "move" or order.start != state.active):
        return f"the {state.units[state.active].kind.name} on {names[state.active]} has moved, and must attack or wait"
    if order.verb == "attack":
        return _against_attacking(order, state, level.terrain)
    return _against_moving(order, state, level.terrain)


def _against_deploying(order: Order, state: Position, level: HighGroundLevel) -> str:
    terrain, side = level.terrain, SIDE_NAMES[state.seat]
    square = terrain.grid.names[order.end]
    if level.draft is None:
        return "this level has no draft"
    if state.phase is not Phase.DRAFT:
        return "the draft is over"
    if terrain.is_rock(order.end):
        return f"{square} is rock"
    if order.end not in terrain.home_cells(state.seat):
        return f"{square} is outside {side}'s two home rows"
    if order.end in state.units:
        return f"{square} is occupied"
    return f"{side} may take only {counted(level.draft.per_class, order.kind)}"


def _against_attacking(order: Order, state: Position, terrain: Terrain) -> str:
    kind, square = state.units[order.start].kind, terrain.grid.names[order.end]
    if not state.enemies_of(state.seat) >> order.end & 1:
        return f"there is no enemy on {square}"
    distance = terrain.attack_distances(order.start).get(order.end)
    if distance is None:
        return f"rock shuts {square} off"
    detour = " round the rock" if distance > terrain.grid.manhattan(order.start, order.end) else ""
    return f"{square} is {distance} away{detour}, and the {kind.name}'s range is {kind.range_text}"


def _against_moving(order: Order, state: Position, terrain: Terrain) -> str:
    kind, square = state.units[order.start].kind, terrain.grid.names[order.end]
    if order.end == order.start:
        return f"staying put is not a move; attack, or write wait {square}"
    if terrain.is_rock(order.end):
        return f"{square} is rock"
    if order.end in state.units:
        return f"{square} is occupied"
    if order.end in terrain.reach(order.start, kind, enemies=0).cells:
        return f"enemies block the way to {square}"
    if order.end in terrain.attack_distances(order.start, kind.move):
        return f"the way to {square} is too steep; the {kind.name} climbs {kind.climb} in a step"
    return f"{square} is too far; the {kind.name} moves {counted(kind.move, 'step')}"
