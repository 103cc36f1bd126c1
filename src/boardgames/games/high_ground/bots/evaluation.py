"""How the bots weigh one activation, without looking ahead."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search import distances
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Kind, Unit, attack_damage, counter_damage

# Scores are whole numbers, so that a fraction from the seed can break ties and nothing else.
_PER_DAMAGE: Final = 10
_PER_COUNTER: Final = 8
_KILL: Final = 60
_FOCUS: Final = 100
"""For the share of a target's health that a blow takes, which makes bots finish what they start."""
_DISLODGE: Final = 10
_ON_SHRINE: Final = 30
_PER_STEP: Final = 6
_PER_HEIGHT: Final = 5
_NO_WAY: Final = 10
"""The extra steps counted from a cell that has no way to the goal."""
_PER_REPEAT: Final = 6


class Option(NamedTuple):
    """One whole activation, or one pick of the draft."""

    score: float
    start: Cell
    stop: Cell
    target: Cell | None = None
    recruit: Kind | None = None


class Ground(NamedTuple):
    """What standing on each cell is worth to one class."""

    worth: tuple[int, ...]
    tiers: tuple[Bits, ...]
    """The cells in sets of equal worth, best first."""


class Evaluator:
    """Units head for the shrine; where there is none, for where the enemy stands in the position given here."""

    def __init__(self, rules: HighGround, state: Position, rng: Rng, *, sees_height: bool = True) -> None:
        self.rules = rules
        self._rng = rng
        self._sees_height = sees_height
        self._heights = rules.terrain.heights if sees_height else (0,) * len(rules.terrain.heights)
        self._first_position = state
        self._grounds: dict[tuple[Seat, Kind], Ground] = {}

    def ground(self, seat: Seat, kind: Kind) -> Ground:
        if (seat, kind) not in self._grounds:
            terrain, shrine = self.rules.terrain, self.rules.shrine
            centre = 1 << len(terrain.heights) // 2
            goals = shrine or self._first_position.enemies_of(seat) or centre
            self._grounds[seat, kind] = _survey(terrain, kind, goals, bool(shrine), self._sees_height)
        return self._grounds[seat, kind]

    def best(self, state: Position) -> Option:
        return max(self.options(state))

    def options(self, state: Position, stops_each: int = 1) -> Iterator[Option]:
        """Every attack, and for each unit the best `stops_each` places to go without one."""
        if state.phase is Phase.DRAFT:
            yield from self._picks(state, stops_each)
            return
        random, in_range = self._rng.random, self.rules.terrain.in_range
        enemies = [(cell, unit) for cell, unit in state.units.items() if unit.seat != state.seat]
        for start in cells_of(self.rules.commandable(state)):
            unit, stops = state.units[start], self.rules.stops(state, start)
            ground = self.ground(unit.seat, unit.kind)
            worth, here = ground.worth, ground.worth[start]
            for stop in self._best_cells(ground, stops, stops_each):
                yield Option(worth[stop] - here + random(), start, stop)
            for target, victim in enemies:
                if stands := in_range(target, unit.kind.range) & stops:
                    for stop in cells_of(stands):
                        gain = worth[stop] - here + self._fight_worth(unit, stop, victim, target)
                        yield Option(gain + random(), start, stop, target)

    def moves(self, option: Option) -> list[Move]:
        notation = self.rules.notation
        _, start, stop, target, recruit = option
        if recruit:
            return [notation.deploy(recruit.name, stop)]
        last = notation.waits[stop] if target is None else notation.attack(stop, target)
        return [last] if start == stop else [notation.move(start, stop), last]

    def _best_cells(self, ground: Ground, among: Bits, count: int) -> list[Cell]:
        """One cell from each of the best tiers."""
        found = []
        for tier in ground.tiers:
            if tier & among:
                found.append(self._rng.choice(list(cells_of(tier & among))))
                if len(found) == count:
                    break
        return found

    def _fight_worth(self, unit: Unit, stop: Cell, victim: Unit, target: Cell) -> int:
        damage = attack_damage(unit.kind, self._heights[stop], victim.kind)
        worth = _DISLODGE if self.rules.shrine >> target & 1 else 0
        if damage >= victim.hp:
            return worth + _PER_DAMAGE * victim.hp + _FOCUS + _KILL
        worth += _PER_DAMAGE * damage + _FOCUS * damage // victim.hp
        if self.rules.terrain.in_range(target, victim.kind.range) >> stop & 1:
            counter = counter_damage(victim.kind, self._heights[target], unit.kind)
            worth -= _PER_COUNTER * counter + (_KILL if counter >= unit.hp else 0)
        return worth

    def _picks(self, state: Position, cells_each: int) -> Iterator[Option]:
        """Strong classes and a mixed army, each unit as well placed as it can be."""
        free = bits_of(self.rules.free_home_cells(state, state.seat))
        army = [unit.kind for unit in state.units.values() if unit.seat == state.seat]
        kinds = [self.rules.kinds[name] for name, left in self.rules.on_offer(state, state.seat).items() if left]
        strongest = max(map(_strength, kinds))
        for kind in kinds:
            # Classes within a fifth of the best count as equal, which leaves the choice among them to the seed.
            appeal = 10 * min(8, 10 * _strength(kind) // strongest) - _PER_REPEAT * army.count(kind)
            for rank, cell in enumerate(self._best_cells(self.ground(state.seat, kind), free, cells_each)):
                yield Option(appeal - rank + self._rng.random(), cell, cell, recruit=kind)


def _strength(kind: Kind) -> int:
    """Roughly the damage that a unit deals before it falls."""
    return kind.hp * (4 + kind.armour) * (kind.attack + 1) * (3 + kind.range[1])


@lru_cache(maxsize=256)
def _survey(terrain: Terrain, kind: Kind, goals: Bits, is_shrine: bool, sees_height: bool) -> Ground:
    walking = terrain.steps_to(tuple(cells_of(goals)), kind.climb)
    flying = distances(cells_of(goals), terrain.grid.neighbours4.__getitem__)
    worth = []
    tiers: dict[int, Bits] = {}
    for cell, height in enumerate(terrain.heights):
        steps = walking.get(cell, flying[cell] + _NO_WAY)
        value = -_PER_STEP * steps
        if is_shrine and steps == 0:
            value += _ON_SHRINE
        # A hill is worth only as much as can be hit from it; a far one would keep a unit out of the fight.
        if sees_height and flying[cell] <= kind.range[1] + 1:
            value += _PER_HEIGHT * height
        worth.append(value)
        tiers[value] = tiers.get(value, 0) | 1 << cell
    return Ground(tuple(worth), tuple(tiers[value] for value in sorted(tiers, reverse=True)))
