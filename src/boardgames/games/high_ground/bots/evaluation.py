"""How the bots weigh one activation, without looking ahead."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import MAX_SIDE, Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search.budget import Budget
from boardgames.games.high_ground import combat
from boardgames.games.high_ground.bots.aims import Aims
from boardgames.games.high_ground.bots.survey import MANY_CELLS, ON_SHRINE, Ground, menace, survey
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Phase, Position
from boardgames.games.high_ground.units import Kind, Unit, attack_damage, counter_damage

# Scores are whole numbers, so that a fraction from the seed can break ties and nothing else.
_PER_DAMAGE: Final = 10
_PER_COUNTER: Final = 8
_KILL: Final = 60
_FOCUS: Final = 100
"""For the share of a target's health that a blow takes, which makes bots finish what they start."""
DISLODGE: Final = 10
_PER_HP_HEALED: Final = 9
_MARKED: Final = 2
"""How many times as much a wound counts on a unit that a goal singles out."""
_DREAD: Final = 100
"""For the share of such a unit's health that its enemies could take where it stops."""
_PER_REPEAT: Final = 6

CROWD: Final = 16
"""The most units, targets or classes that are weighed at once, so that no level makes a bot slow."""
MOST_STANDS: Final = 28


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
        self.budget = Budget()
        """Charged as if nothing were remembered from an earlier decision, in units of about a microsecond."""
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
            self.budget.charge(5 * len(self._heights))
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
        for start in cells_of(self.actors(state)):
            yield from self.options_of(state, start, stops_each)

    def actors(self, state: Position) -> Bits:
        """The units worth a thought: in a crowd, those at the front."""
        return self.nearest(self.rules.commandable(state), to=state.enemies_of(state.seat))

    def nearest(self, cells: Bits, to: Bits) -> Bits:
        """All of the cells, unless they are a crowd."""
        if cells.bit_count() <= CROWD:
            return cells
        self.budget.charge(60)
        around = self.rules.terrain.sight.within(to, 2 * MAX_SIDE)
        near = next((ring for ring in around if (ring & cells).bit_count() >= CROWD), cells) & cells
        inner = max((ring & cells for ring in around if (ring & cells).bit_count() < CROWD), default=0)
        return inner | bits_of(islice(cells_of(near & ~inner), CROWD - inner.bit_count()))

    def options_of(self, state: Position, start: Cell, stops_each: int = 1) -> Iterator[Option]:
        random, terrain = self._rng.random, self.rules.terrain_in(state)
        unit, stops = state.units[start], self.rules.stops(state, start)
        ground, near = self.ground(state, unit), self.nearest(state.enemies_of(unit.seat), to=1 << start)
        enemies = [(cell, enemy) for cell, enemy in state.units.items() if near >> cell & 1]
        self.budget.charge(8 + len(state.units) // 4 + (len(enemies) + 2) * (1 + span_of(unit.kind) // 4))
        worth: Sequence[int] | Mapping[Cell, int] = ground.worth
        if not self._is_plain and self.aims.is_marked(unit):
            stops = finest(ground, stops, MANY_CELLS) | 1 << start
            worth = {stop: worth[stop] - harm for stop, harm in self.dread(state, unit, stops).items()}
            places = sorted(cells_of(stops), key=worth.__getitem__, reverse=True)[:stops_each]
        else:
            places = self._best_cells(ground, stops, stops_each)
        here = worth[start]
        for stop in places:
            yield Option(worth[stop] - here + random(), start, stop)
        for target, _ in enemies:
            if stands := terrain.stands(target, unit.kind) & stops:
                for stop, gain in self.fights(state, unit, finest(ground, stands, MOST_STANDS), target):
                    yield Option(worth[stop] - here + gain + random(), start, stop, target)
        for target in cells_of(self.nearest(self.rules.patients(state, start), 1 << start)) if unit.kind.heal else ():
            care = self._care_worth(unit, state.units[target])
            for stop in cells_of(finest(ground, terrain.stands(target, unit.kind) & stops, MOST_STANDS)):
                self.budget.charge()
                yield Option(worth[stop] - here + care + random(), start, stop, target, heals=True)

    def dread(self, state: Position, unit: Unit, stops: Bits) -> dict[Cell, int]:
        """Of what could befall the unit on each of these cells before it moves again."""
        terrain = self.rules.terrain_in(state)
        harms = {stop: -min(0, terrain.health_on(stop)) for stop in cells_of(stops)}
        for at in cells_of(self.nearest(state.enemies_of(unit.seat), to=stops)):
            kind = state.units[at].kind
            menaced = menace(terrain, at, kind) & stops
            self.budget.charge(2 + span_of(kind) // 2 + menaced.bit_count() // 2)
            for stop in cells_of(menaced):
                harms[stop] += attack_damage(kind, terrain.heights[at], unit.kind, terrain.covers[stop])
        self.budget.charge(len(harms))
        return {stop: _DREAD * min(harm, 2 * unit.hp) // unit.hp for stop, harm in harms.items()}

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

    def fights(self, state: Position, unit: Unit, stands: Bits, at: Cell) -> Iterator[tuple[Cell, int]]:
        """What an attack on the enemy `at` a cell is worth from each of the `stands`."""
        terrain = self.rules.terrain_in(state)
        self.budget.charge(3 + stands.bit_count() * (5 if unit.kind.shove else 2))
        victim, heights, covers = state.units[at], self._heights, terrain.covers
        scoring, weight, own_weight = self.rules.shrine, 1, 1
        if not self._is_plain:
            scoring, weight, own_weight = self.aims.scoring(state, victim), self.weight(victim), self.weight(unit)
        answered = terrain.strikes(at, victim.kind)
        for stop in cells_of(stands):
            damage = attack_damage(unit.kind, heights[stop], victim.kind, covers[at])
            worth = DISLODGE if scoring >> at & 1 else 0
            shoved = unit.kind.shove and combat.shove(terrain, state.units, Blow(unit, stop, victim, at, damage))
            if shoved:
                damage += shoved.damage if self._sees_height or not shoved.drop else 0
                damage -= min(0, terrain.health_on(shoved.end))
                worth += ON_SHRINE * ((scoring >> at & 1) - (scoring >> shoved.end & 1))
            is_answered = answered >> stop & 1 and not shoved
            counter = counter_damage(victim.kind, heights[at], unit.kind, covers[stop]) if is_answered else 0
            yield stop, worth + blow_worth(damage, victim.hp, counter, unit.hp, weight, own_weight)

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
        value = {kind: max(1, strength(kind) // (kind.cost**2 if has_budget else 1)) for kind in kinds}
        self.budget.charge(30 + 3 * len(self.rules.kinds) + len(state.units) + 6 * min(CROWD, len(kinds)))
        if len(kinds) > CROWD:
            kinds = sorted(kinds, key=value.__getitem__, reverse=True)[:CROWD]
        highest = max(value.values())
        for kind in kinds:
            # Classes within a fifth of the best count as equal, which leaves the choice among them to the seed.
            appeal = 10 * min(8, 10 * value[kind] // highest) - _PER_REPEAT * army.count(kind)
            for rank, cell in enumerate(self.places_for(state, kind, free, cells_each)):
                yield Option(appeal - rank + self._rng.random(), cell, cell, recruit=kind)

    def places_for(self, state: Position, kind: Kind, free: Bits, count: int = 1) -> list[Cell]:
        """Where the seat to move would deploy such a unit, best first."""
        return self._best_cells(self.ground(state, Unit(-1, state.seat, kind, kind.hp)), free, count)


def blow_worth(damage: int, their_hp: int, counter: int, own_hp: int, weight: int, own_weight: int = 1) -> int:
    if damage >= their_hp:
        return weight * (_PER_DAMAGE * their_hp + _FOCUS + _KILL)
    cost = own_weight * (_PER_COUNTER * counter + (own_weight * _KILL if counter >= own_hp else 0))
    return weight * (_PER_DAMAGE * damage + _FOCUS * damage // their_hp) - cost


def strength(kind: Kind) -> int:
    """Roughly the damage that a unit deals before it falls."""
    punch = max(kind.attack + (kind.shove > 0), kind.heal) + 1
    return kind.hp * (4 + kind.armour + kind.stops) * punch * (3 + kind.range_at(2)[1])


def span_of(kind: Kind) -> int:
    """What a search from such a unit costs."""
    return kind.move + kind.range_at(5)[1]


def finest(ground: Ground, cells: Bits, most: int) -> Bits:
    """All of the cells, or the best if they are too many."""
    if cells.bit_count() <= most:
        return cells
    return bits_of(islice((cell for tier in ground.tiers if tier & cells for cell in cells_of(tier & cells)), most))
