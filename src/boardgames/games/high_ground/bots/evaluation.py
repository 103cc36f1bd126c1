"""How the bots weigh one activation, without looking ahead."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.high_ground import combat
from boardgames.games.high_ground.bots.aims import Aims
from boardgames.games.high_ground.bots.survey import ON_SHRINE, Ground, menace, survey
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Phase, Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Kind, Unit, attack_damage, counter_damage

# Scores are whole numbers, so that a fraction from the seed can break ties and nothing else.
_PER_DAMAGE: Final = 10
_PER_COUNTER: Final = 8
_KILL: Final = 60
_FOCUS: Final = 100
"""For the share of a target's health that a blow takes, which makes bots finish what they start."""
_DISLODGE: Final = 10
_PER_HP_HEALED: Final = 9
_MARKED: Final = 2
"""How many times as much a wound counts on a unit that a goal singles out."""
_DREAD: Final = 100
"""For the share of such a unit's health that its enemies could take where it stops."""
_PER_REPEAT: Final = 6


class Option(NamedTuple):
    """One whole activation, or one pick of the draft."""

    score: float
    start: Cell
    stop: Cell
    target: Cell | None = None
    recruit: Kind | None = None
    heals: bool = False


class Evaluator:
    """Units head for the level's goals and the shrine; failing those, for where the enemy stands in this position."""

    def __init__(self, rules: HighGround, state: Position, rng: Rng, *, sees_height: bool = True) -> None:
        self.rules = rules
        self.aims = Aims(rules)
        self._rng = rng
        self._sees_height = sees_height
        self._heights = rules.terrain.heights if sees_height else (0,) * len(rules.terrain.heights)
        self._first_position = state
        self._grounds: dict[tuple[object, ...], Ground] = {}
        self._is_plain = rules.scenario.is_plain

    def ground(self, state: Position, unit: Unit) -> Ground:
        """Surveyed once, and again only after an event."""
        key: tuple[object, ...] = (unit.seat, unit.kind)
        is_wounded = not self._is_plain and unit.hp < unit.kind.hp
        if not self._is_plain:
            key += (self.rules.scenario.tags.get(unit.id), is_wounded, state.progress.fired)
        if (ground := self._grounds.get(key)) is None:
            if state.progress.fired == self._first_position.progress.fired:
                state = self._first_position
            terrain, errand = self.rules.terrain_in(state), self.aims.errand(state, unit)
            ground = self._grounds[key] = survey(terrain, unit.kind, errand, is_wounded, self._sees_height)
        return ground

    def best(self, state: Position) -> Option:
        return max(self.options(state))

    def options(self, state: Position, stops_each: int = 1) -> Iterator[Option]:
        """Every attack and healing, and for each unit the best `stops_each` places to go without one."""
        if state.phase is Phase.DRAFT:
            yield from self._picks(state, stops_each)
            return
        random, terrain = self._rng.random, self.rules.terrain_in(state)
        enemies = [(cell, unit) for cell, unit in state.units.items() if unit.seat != state.seat]
        for start in cells_of(self.rules.commandable(state)):
            unit, stops = state.units[start], self.rules.stops(state, start)
            ground = self.ground(state, unit)
            worth: Sequence[int] | Mapping[Cell, int] = ground.worth
            if not self._is_plain and self.aims.is_marked(unit):
                worth = {stop: worth[stop] - _dread(terrain, unit, stop, enemies) for stop in cells_of(stops)}
                places = sorted(cells_of(stops), key=worth.__getitem__, reverse=True)[:stops_each]
            else:
                places = self._best_cells(ground, stops, stops_each)
            here = worth[start]
            for stop in places:
                yield Option(worth[stop] - here + random(), start, stop)
            for target, _ in enemies:
                if stands := terrain.stands(target, unit.kind) & stops:
                    for stop, gain in self._fights(state, terrain, unit, stands, target):
                        yield Option(worth[stop] - here + gain + random(), start, stop, target)
            for target in cells_of(self.rules.patients(state, start)) if unit.kind.heal else ():
                care = self._care_worth(unit, state.units[target])
                for stop in cells_of(terrain.stands(target, unit.kind) & stops):
                    yield Option(worth[stop] - here + care + random(), start, stop, target, heals=True)

    def moves(self, option: Option) -> list[Move]:
        notation = self.rules.notation
        _, start, stop, target, recruit, heals = option
        if recruit:
            return [notation.deploy(recruit.name, stop)]
        last = notation.waits[stop] if target is None else (notation.heal if heals else notation.attack)(stop, target)
        return [last] if start == stop else [notation.move(start, stop), last]

    def play(self, state: Position, option: Option) -> tuple[list[Move], Position]:
        """Its moves, and where they lead. It breaks off after a step that ends the game or fires an event."""
        moves, after = self.moves(option), state
        for count, move in enumerate(moves, start=1):
            after = self.rules.apply(after, move)[0]
            if after.outcome or after.progress.fired != state.progress.fired:
                return moves[:count], after
        return moves, after

    def plan(self, state: Position, option: Option) -> list[Move]:
        return self.moves(option) if self._is_plain else self.play(state, option)[0]

    def _best_cells(self, ground: Ground, among: Bits, count: int) -> list[Cell]:
        """One cell from each of the best tiers."""
        found = []
        for tier in ground.tiers:
            if tier & among:
                found.append(self._rng.choice(list(cells_of(tier & among))))
                if len(found) == count:
                    break
        return found

    def _fights(
        self, state: Position, terrain: Terrain, unit: Unit, stands: Bits, at: Cell
    ) -> Iterator[tuple[Cell, int]]:
        """What an attack on the enemy `at` a cell is worth from each of the `stands`."""
        victim, heights, covers = state.units[at], self._heights, terrain.covers
        scoring, weight, own_weight = self.rules.shrine, 1, 1
        if not self._is_plain:
            scoring, weight, own_weight = self.aims.scoring(state, victim), self.weight(victim), self.weight(unit)
        answered = terrain.strikes(at, victim.kind)
        for stop in cells_of(stands):
            damage = attack_damage(unit.kind, heights[stop], victim.kind, covers[at])
            worth = _DISLODGE if scoring >> at & 1 else 0
            shoved = unit.kind.shove and combat.shove(terrain, state.units, Blow(unit, stop, victim, at, damage))
            if shoved:
                damage += shoved.damage if self._sees_height or not shoved.drop else 0
                damage -= min(0, terrain.health_on(shoved.end))
                worth += ON_SHRINE * ((scoring >> at & 1) - (scoring >> shoved.end & 1))
            if damage >= victim.hp:
                yield stop, worth + weight * (_PER_DAMAGE * victim.hp + _FOCUS + _KILL)
                continue
            worth += weight * (_PER_DAMAGE * damage + _FOCUS * damage // victim.hp)
            if answered >> stop & 1 and not shoved:
                counter = counter_damage(victim.kind, heights[at], unit.kind, covers[stop])
                worth -= own_weight * (_PER_COUNTER * counter + (own_weight * _KILL if counter >= unit.hp else 0))
            yield stop, worth

    def _care_worth(self, healer: Unit, patient: Unit) -> int:
        amount = min(healer.kind.heal, patient.kind.hp - patient.hp)
        return self.weight(patient) * (_PER_HP_HEALED * amount + _FOCUS // 2 * amount // (patient.hp + amount))

    def weight(self, unit: Unit) -> int:
        return _MARKED if self.aims.is_marked(unit) else 1

    def _picks(self, state: Position, cells_each: int) -> Iterator[Option]:
        """Strong classes and a mixed army, each unit as well placed as it can be."""
        free = bits_of(self.rules.free_home_cells(state, state.seat))
        army, has_budget = state.kinds_of(state.seat), self.rules.funds(state, state.seat) is not None
        kinds = [self.rules.kinds[name] for name, left in self.rules.on_offer(state, state.seat).items() if left]
        # Twice the units are four times as strong: they deal twice the damage for twice as long.
        value = {kind: max(1, _strength(kind) // (kind.cost**2 if has_budget else 1)) for kind in kinds}
        for kind in kinds:
            # Classes within a fifth of the best count as equal, which leaves the choice among them to the seed.
            appeal = 10 * min(8, 10 * value[kind] // max(value.values())) - _PER_REPEAT * army.count(kind)
            for rank, cell in enumerate(self.places_for(state, kind, free, cells_each)):
                yield Option(appeal - rank + self._rng.random(), cell, cell, recruit=kind)

    def places_for(self, state: Position, kind: Kind, free: Bits, count: int = 1) -> list[Cell]:
        """Where the seat to move would deploy such a unit, best first."""
        return self._best_cells(self.ground(state, Unit(-1, state.seat, kind, kind.hp)), free, count)


def _strength(kind: Kind) -> int:
    """Roughly the damage that a unit deals before it falls."""
    punch = max(kind.attack + (kind.shove > 0), kind.heal) + 1
    return kind.hp * (4 + kind.armour + kind.stops) * punch * (3 + kind.range_at(2)[1])


def _dread(terrain: Terrain, unit: Unit, cell: Cell, enemies: list[tuple[Cell, Unit]]) -> int:
    """Of what could befall the unit there before it moves again."""
    harm = -min(0, terrain.health_on(cell))
    for at, enemy in enemies:
        if menace(terrain, at, enemy.kind) >> cell & 1:
            harm += attack_damage(enemy.kind, terrain.heights[at], unit.kind, terrain.covers[cell])
    return _DREAD * min(harm, 2 * unit.hp) // unit.hp
