"""What an attack or a healing would do. Nothing here changes a position."""

from collections.abc import Mapping

from boardgames.engine.grid import Cell
from boardgames.games.high_ground.state import Blow, Healed, Shoved
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Unit, attack_damage, counter_damage


def blows(
    terrain: Terrain, units: Mapping[Cell, Unit], attacker: Unit, start: Cell, target: Unit, end: Cell
) -> list[Blow]:
    """The attack, and the counter if there is one."""
    heights, covers = terrain.heights, terrain.covers
    damage = attack_damage(attacker.kind, heights[start], target.kind, covers[end])
    blow = Blow(attacker, start, target, end, damage, False, covers[end])
    if blow.kills or not terrain.strikes(end, target.kind) >> start & 1 or shove(terrain, units, blow):
        return [blow]
    damage = counter_damage(target.kind, heights[end], attacker.kind, covers[start])
    return [blow, Blow(target.wounded(blow.damage), end, attacker, start, damage, True, covers[start])]


def shove(terrain: Terrain, units: Mapping[Cell, Unit], attack: Blow) -> Shoved | None:
    """A neighbour that survives goes one cell straight back, if it can move at all and nothing is in the way."""
    grid, heights, kind = terrain.grid, terrain.heights, attack.victim.kind
    if not attack.striker.kind.shove or attack.kills or not kind.move or grid.manhattan(attack.start, attack.end) > 1:
        return None
    behind = grid.step(attack.end, grid.offset(attack.start, attack.end))
    if behind is None or terrain.is_rock(behind) or heights[behind] > heights[attack.end] + kind.climb:
        return None
    spec = terrain.ground[behind]
    # In a forecast, the attacker is still on the cell that it will have left.
    if (spec and spec.blocks) or units.get(behind, attack.striker) != attack.striker:
        return None
    unit, drop = attack.victim.wounded(attack.damage), max(0, heights[attack.end] - heights[behind])
    return Shoved(unit, attack.end, behind, drop, unit.hp if spec and spec.deadly else drop * attack.striker.kind.shove)


def healing(healer: Unit, start: Cell, patient: Unit, end: Cell) -> Healed:
    return Healed(healer, start, patient, end, min(healer.kind.heal, patient.kind.hp - patient.hp))
