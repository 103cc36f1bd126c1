"""What the screen shows before an order is given: ranges, threats, and what a drop would do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Seat
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Position
from boardgames.games.high_ground.terrain import Terrain


class Plan(NamedTuple):
    path: list[Cell]
    """From the unit's cell to where it stops, which may be the same."""
    blows: list[Blow]
    """Empty for a move alone."""

    @property
    def stop(self) -> Cell:
        return self.path[-1]

    def leaves(self, cells: Bits) -> bool:
        return bool(cells >> self.path[0] & 1) and not cells >> self.stop & 1

    def moves(self, rules: HighGround) -> list[Move]:
        moves = [rules.notation.move(self.path[0], self.stop)] if len(self.path) > 1 else []
        return moves + [rules.notation.attack(blow.start, blow.end) for blow in self.blows[:1]]


def strike_zone(rules: HighGround, state: Position, cell: Cell, stops: Bits) -> Bits:
    """Every cell that the unit on `cell` could attack from one of `stops`."""
    return _in_range_of_any(rules.terrain, stops, state.units[cell].kind.range)


def enemies_in_reach(rules: HighGround, state: Position, cell: Cell, stops: Bits) -> Bits:
    return strike_zone(rules, state, cell, stops) & state.enemies_of(state.units[cell].seat)


@lru_cache(maxsize=32)  # A drag asks several times in each frame.
def _in_range_of_any(terrain: Terrain, stops: Bits, distances: tuple[int, int]) -> Bits:
    zone = 0
    for stop in cells_of(stops):
        zone |= terrain.in_range(stop, distances)
    return zone


def threatened_by(rules: HighGround, state: Position, units: Bits) -> Bits:
    zone = 0
    for cell in cells_of(units):
        zone |= strike_zone(rules, state, cell, rules.stops(state, cell))
    return zone


@lru_cache(maxsize=2)
def threats_to(rules: HighGround, state: Position, seat: Seat) -> tuple[Bits, Bits]:
    """Where the seat's enemies can strike this round, and in any."""
    enemies = state.enemies_of(seat)
    return threatened_by(rules, state, enemies & state.ready), threatened_by(rules, state, enemies)


def walk(rules: HighGround, state: Position, start: Cell, stop: Cell) -> list[Cell]:
    unit = state.units[start]
    return rules.terrain.path(start, stop, unit.kind, state.enemies_of(unit.seat)) or [start]


def plan_for(rules: HighGround, state: Position, start: Cell, target: Cell, stops: Bits, route: Sequence[Cell]) -> Plan:
    """For a drop on `target`: one of `stops`, or an enemy that can be attacked from one.

    The attack is from the last cell of the dragged `route` that allows it. If none does, it is from the best.
    """
    if stops >> target & 1:
        return Plan(walk(rules, state, start, target), [])
    unit, victim = state.units[start], state.units[target]
    in_range = stops & rules.terrain.in_range(target, unit.kind.range)
    stands = [cell for cell in route if in_range >> cell & 1][-1:] or cells_of(in_range)
    plans = [Plan(walk(rules, state, start, stop), rules.fight(unit, stop, victim, target)) for stop in stands]
    return max(plans, key=lambda plan: _merit(rules, plan))


def _merit(rules: HighGround, plan: Plan) -> tuple[int, ...]:
    """Survive, then kill, then win the exchange by the most; after that the shrine, the height, the shortest walk."""
    attack, *counters = plan.blows
    survives = not any(counter.kills for counter in counters)
    margin = min(attack.damage, attack.victim.hp) - sum(counter.damage for counter in counters)
    on_shrine = rules.shrine >> plan.stop & 1
    return survives, attack.kills, margin, on_shrine, rules.terrain.heights[plan.stop], -len(plan.path)


def sum_of(blow: Blow, height: int) -> str:
    """How its damage comes about, given the height that it is struck from."""
    attack, armour = blow.striker.kind.attack, blow.victim.kind.armour
    total = attack + height - armour
    if blow.is_counter:
        words, total = f"({attack} + {height} − {armour}) ÷ 2", total // 2
    else:
        words = f"{attack} base + {height} height − {armour} armour"
    return f"{words} = {total}" if total == blow.damage else f"{words}, at least {blow.damage}"


def fate_of(blow: Blow) -> str:
    victim = blow.victim
    return (
        f"{victim.kind.title} falls" if blow.kills else f"{victim.kind.title} {victim.hp} → {victim.hp - blow.damage}"
    )
