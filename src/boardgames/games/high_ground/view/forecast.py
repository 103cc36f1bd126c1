"""What the screen shows before an order is given: ranges, threats, and what a drop would do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Seat
from boardgames.games.high_ground.combat import healing
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Healed, Position, Shoved
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Kind, Unit
from boardgames.ui.drawing.cache import latest


class Plan(NamedTuple):
    path: list[Cell]
    """From the unit's cell to where it stops, which may be the same."""
    blows: Sequence[Blow] = ()
    shove: Shoved | None = None
    healing: Healed | None = None

    @property
    def stop(self) -> Cell:
        return self.path[-1]

    @property
    def target(self) -> Cell | None:
        """Whom it strikes or heals. None for a move alone."""
        return self.blows[0].end if self.blows else self.healing.end if self.healing else None

    @property
    def changes(self) -> dict[int, int]:
        """In health, by unit id."""
        changes = {blow.victim.id: -blow.damage for blow in self.blows}
        if self.shove:
            changes[self.shove.unit.id] -= self.shove.damage
        return {self.healing.patient.id: self.healing.amount} if self.healing else changes

    def leaves(self, cells: Bits) -> bool:
        return bool(cells >> self.path[0] & 1) and not cells >> self.stop & 1

    def moves(self, rules: HighGround) -> list[Move]:
        moves = [rules.notation.move(self.path[0], self.stop)] if len(self.path) > 1 else []
        deed = rules.notation.heal if self.healing else rules.notation.attack
        return moves if self.target is None else [*moves, deed(self.stop, self.target)]


@latest
def strike_zone(rules: HighGround, state: Position, cell: Cell, stops: Bits) -> Bits:
    """Every cell that the unit on `cell` could attack from one of `stops`."""
    return _in_range_of_any(rules.terrain_in(state), stops, state.units[cell].kind)


def targets_in_reach(rules: HighGround, state: Position, cell: Cell, stops: Bits) -> Bits:
    """The enemies that it could attack, and the friends that it could heal."""
    others = state.enemies_of(state.units[cell].seat) | rules.patients(state, cell)
    return strike_zone(rules, state, cell, stops) & others


@lru_cache(maxsize=32)  # A drag asks several times in each frame.
def _in_range_of_any(terrain: Terrain, stops: Bits, kind: Kind) -> Bits:
    zone = 0
    for stop in cells_of(stops):
        zone |= terrain.strikes(stop, kind)
    return zone


def threatened_by(rules: HighGround, state: Position, units: Bits) -> Bits:
    zone = 0
    for cell in cells_of(units):
        zone |= strike_zone(rules, state, cell, rules.stops(state, cell))
    return zone


@latest
def threats_to(rules: HighGround, state: Position, seat: Seat) -> tuple[Bits, Bits]:
    """Where the seat's enemies can strike this round, and in this or the next, once the clock has made its changes."""
    now = threatened_by(rules, state, state.enemies_of(seat) & state.ready)
    later = replace(state, active=None)
    for _, cell, piece, symbol in rules.scenario.upcoming(state):
        if not piece:
            ground, fired = later.progress.ground, later.progress.fired | 1
            progress = replace(later.progress, ground=ground[:cell] + symbol + ground[cell + 1 :], fired=fired)
            later = replace(later, progress=progress)
        elif cell not in later.units:
            later = later.with_unit(cell, Unit(piece.id, piece.seat, piece.kind, piece.hp))
    return now, now | threatened_by(rules, later, later.enemies_of(seat))


def walk(rules: HighGround, state: Position, start: Cell, stop: Cell) -> list[Cell]:
    return rules.path(state, start, stop) or [start]


@latest
def plan_for(rules: HighGround, state: Position, start: Cell, target: Cell, stops: Bits, route: Sequence[Cell]) -> Plan:
    """For a drop on `target`: one of `stops`, or a unit that can be attacked or healed from one.

    That is done from the last cell of the dragged `route` that allows it. If none does, it is done from the best.
    """
    if stops >> target & 1:
        return Plan(walk(rules, state, start, target))
    in_range = stops & rules.terrain_in(state).stands(target, state.units[start].kind)
    stands = [cell for cell in route if in_range >> cell & 1][-1:] or cells_of(in_range)
    plans = [_deed(rules, state, start, walk(rules, state, start, stop), target) for stop in stands]
    plan = max(plans, key=lambda plan: _merit(rules, state, plan))
    if plan.stop == start or rules.scenario.is_plain:
        return plan
    # The step alone may end the game, or fire an event that changes the fight.
    step, deed = plan.moves(rules)
    after, _ = rules.apply(state, step)
    is_still_on = after.active == plan.stop and deed in rules.legal_moves(after)
    return _deed(rules, after, plan.stop, plan.path, target) if is_still_on else Plan(plan.path)


def _deed(rules: HighGround, state: Position, actor: Cell, path: list[Cell], target: Cell) -> Plan:
    unit, other = state.units[actor], state.units[target]
    if other.seat == unit.seat:
        return Plan(path, healing=healing(unit, path[-1], other, target))
    blows = rules.fight(unit, path[-1], other, target, state)
    return Plan(path, blows, rules.shove(state, blows[0]))


def _merit(rules: HighGround, state: Position, plan: Plan) -> tuple[int, ...]:
    """Survive, then kill, then win the exchange by the most, burns included; then the shrine, cover and height."""
    terrain, unit = rules.terrain_in(state), state.units[plan.path[0]]
    spec, changes = terrain.ground[plan.stop], plan.changes
    lost = -changes.get(unit.id, 0) - min(0, spec.health or 0 if spec else 0)
    dealt, kills = 0, False
    for victim in (blow.victim for blow in plan.blows[:1]):
        dealt, kills = min(victim.hp, -changes[victim.id]), victim.hp <= -changes[victim.id]
    on_shrine = rules.shrine_in(state) >> plan.stop & 1
    # Height does nothing for a healer, who would rather stay put.
    footing = (terrain.covers[plan.stop], terrain.heights[plan.stop]) if plan.blows else ()
    return lost < unit.hp, kills, dealt - lost, on_shrine, *footing, -len(plan.path)


def sum_of(blow: Blow, height: int) -> str:
    """How its damage comes about, given the height that it is struck from."""
    attack, armour = blow.striker.kind.attack, blow.victim.kind.armour
    total = attack + height - armour
    if blow.is_counter:
        words, total = f"({attack} + {height} − {armour}) ÷ 2", total // 2
    else:
        words = f"{attack} base + {height} height − {armour} armour"
    if blow.cover:
        words += f" − {blow.cover} cover"
    return f"{words} = {blow.damage}" if total - blow.cover == blow.damage else f"{words}, at least {blow.damage}"


def fate_of(blow: Blow) -> str:
    return change_in(blow.victim, -blow.damage)


def change_in(unit: Unit, health: int) -> str:
    return f"{unit.kind.title} {unit.hp} → {unit.hp + health}" if unit.hp + health > 0 else f"{unit.kind.title} falls"


def effects_of(spec: GroundSpec | None) -> list[str]:
    """A few words for each thing that a terrain does."""
    if spec is None:
        return []
    if not spec.is_open:
        return ["no way in" if spec.blocks else "deadly"]
    health = spec.health or 0
    words = (
        (spec.cost != 1, f"{spec.cost} steps"),
        (spec.cover, f"cover {spec.cover}"),
        (health, f"{'heals' if health > 0 else 'hurts'} {abs(health)} a round"),
    )
    return [text for has_it, text in words if has_it]
