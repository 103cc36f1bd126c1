"""Both sides playing on much as `normal` would, from tables that make it many times quicker."""

from math import inf
from typing import Final, NamedTuple

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo
from boardgames.engine.rng import Rng
from boardgames.engine.rules import opponent
from boardgames.games.high_ground.bots.evaluation import DISLODGE, Evaluator, Option, blow_worth, finest, span_of
from boardgames.games.high_ground.bots.survey import MANY_CELLS, Ground
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import BLUE, Unit, attack_damage, counter_damage

_LONGEST: Final = 60
"""Activations."""
_OVERDRAFT: Final = 10_000
"""How far past the budget one choice may go. Only among giants does it come near."""
_WHIM: Final = 6
"""The most that is added to a unit's best score at random, so that play-outs differ."""


class _Post(NamedTuple):
    """What is known of a unit on a cell, wherever the others stand."""

    here: int
    inner: Bits
    """Where an enemy would hinder it."""
    reaches: dict[Bits, Bits]
    """By those enemies."""
    places: list[tuple[int, Bits]]
    """Cells of equal worth, best first."""
    zone: Bits
    """It can strike nothing outside."""


class _Fight(NamedTuple):
    """The ways for a unit to attack another on a cell, whatever their health."""

    stands: Bits
    weight: int
    deadliest: int
    """Above this health, neither can fall."""
    ways: list[tuple[Bits, int, int, int]]
    """Cells, with their worth, the damage and the counter. Best first, if neither falls."""


class _Habits(NamedTuple):
    ground: Ground
    posts: dict[Cell, _Post]
    fights: dict[tuple[Cell, int], _Fight]
    """By the target's cell and id."""
    needs_thought: bool
    """The tables will not do for one that heals, shoves or must keep safe."""


class PlayOut:
    def __init__(self, evaluator: Evaluator, rng: Rng) -> None:
        self._evaluator, self._rules, self._random = evaluator, evaluator.rules, rng.random
        self._budget, scenario = evaluator.budget, evaluator.rules.scenario
        self._cells = Memo[Bits, tuple[Cell, ...]](lambda bits: tuple(cells_of(bits)))
        self._habits: dict[Bits, dict[Unit, _Habits]] = {}
        """By the events that have fired."""
        self._shared: dict[int, _Habits] = {}
        """By the identity of a survey, which the evaluator keeps."""
        goals = [aim.goal for goal in scenario.win + scenario.lose + scenario.triggers for aim in goal.aims(BLUE)]
        self._goal_count = 0 if scenario.is_plain else len(goals) + 4
        self._watched = 0
        for goal in goals:
            self._watched |= goal.cells if goal.test == "reach" else 0

    def until(self, state: Position, last_round: int) -> Position:
        for _ in range(_LONGEST):
            if state.outcome or state.round > last_round or self._budget.spent:
                break
            state = self.after(state, self.choice(state))
        return state

    def choice(self, state: Position) -> Option:
        if state.phase is not Phase.CHOOSE:
            return self._evaluator.best(state)
        known, halts = self._habits.setdefault(state.progress.fired, {}), self._rules.halts(state, state.seat)
        enemies, terrain = state.enemies_of(state.seat), self._rules.terrain_in(state)
        self._budget.left -= 8 + (len(state.units) // 4 if halts else 0)
        top, chosen, thought = -inf, (0, 0, -1), None
        for start in self._cells[self._evaluator.actors(state)]:
            if self._budget.left < -_OVERDRAFT and top > -inf:
                break
            unit = state.units[start]
            habits = known.get(unit) or known.setdefault(unit, self._learn(state, unit))
            if habits.needs_thought:
                if (option := max(self._evaluator.options_of(state, start))).score > top:
                    top, thought = option.score, option
                continue
            gain, stops, target = self._habit(state, terrain, habits, start, enemies, halts)
            if (score := gain + _WHIM * self._random()) > top:
                top, chosen, thought = score, (start, stops, target), None
        if thought:
            return thought
        start, stops, target = chosen
        equals = self._cells[stops]
        return Option(top, start, equals[int(self._random() * len(equals))], None if target < 0 else target)

    def _habit(
        self, state: Position, terrain: Terrain, habits: _Habits, start: Cell, enemies: Bits, halts: Bits
    ) -> tuple[int, Bits, Cell]:
        """The most that a unit can gain, the stops that gain it, and the target; -1 for none."""
        (ground, posts, fights, _), units, own, work = habits, state.units, 1 << start, 2
        unit = units[start]
        here, inner, reaches, places, zone = posts.get(start) or posts.setdefault(
            start, self._post(terrain, ground, unit, start)
        )
        hindrances = (enemies | halts & ~own) & inner
        if (reach := reaches.get(hindrances)) is None:
            reach = reaches[hindrances] = terrain.spread(start, unit.kind.move, unit.kind.climb, hindrances)
            work += 2 * unit.kind.move
        stops, target = reach & ~(state.blue | state.red) | own, -1
        for best, where in places:  # noqa: B007 (the first that it can come to is wanted)
            if where & stops:
                break
        for at in self._cells[self._evaluator.nearest(zone & enemies, own)]:
            victim = units[at]
            stands, weight, deadliest, ways = fights.get((at, victim.id)) or fights.setdefault(
                (at, victim.id), self._fight(state, terrain, ground, unit, at)
            )
            work += 1
            for those, worth, damage, counter in ways if stands & stops else ():
                if those & stops:
                    work += 1
                    if (score := worth + blow_worth(damage, victim.hp, counter, unit.hp, weight)) > best:
                        best, where, target = score, those, at
                    if victim.hp > deadliest < unit.hp:
                        break
        self._budget.left -= work
        return best - here, where & stops, target

    def after(self, state: Position, option: Option) -> Position:
        """As the rules would have it. A step and a blow that set nothing else off take a short cut."""
        _, start, stop, target, _, heals = option
        both = 1 << start | 1 << stop
        if state.phase is not Phase.CHOOSE or heals or both & self._watched:
            return self.by_the_rules(state, option)
        units, ready, fallen = dict(state.units), state.ready & ~both, 0
        unit = units[stop] = units.pop(start)
        if target is not None:
            victim, terrain = units[target], self._rules.terrain_in(state)
            heights, covers, kind = terrain.heights, terrain.covers, unit.kind
            units[target] = victim.wounded(attack_damage(kind, heights[stop], victim.kind, covers[target]))
            if units[target].hp > 0 and terrain.strikes(target, victim.kind) >> stop & 1:
                units[stop] = unit.wounded(counter_damage(victim.kind, heights[target], kind, covers[stop]))
            for cell in (stop, target):
                if units[cell].hp <= 0:
                    fallen = 1 << cell
                    del units[cell]
        own, other = (state.army(state.seat) ^ 1 << start | 1 << stop) & ~fallen, state.enemies_of(state.seat) & ~fallen
        ready &= ~fallen
        if not (ready and own and other) or (fallen and self._goal_count) or (target is not None and unit.kind.shove):
            return self.by_the_rules(state, option)
        self._budget.left -= 6 + len(units) // 64
        blue, red = (own, other) if state.seat == BLUE else (other, own)
        seat = opponent(state.seat) if ready & other else state.seat
        return replace(state, units=units, blue=blue, red=red, ready=ready, seat=seat)

    def by_the_rules(self, state: Position, option: Option) -> Position:
        drafting = len(self._rules.kinds) if state.phase is Phase.DRAFT else 0
        self._budget.charge(50 + 2 * drafting + 4 * self._goal_count + 2 * len(state.units))
        return self._evaluator.play(state, option)[1]

    def _learn(self, state: Position, unit: Unit) -> _Habits:
        self._budget.charge(3)
        ground = self._evaluator.ground(state, unit)
        needs_thought = bool(unit.kind.heal or unit.kind.shove) or self._evaluator.aims.is_marked(unit)
        return self._shared.setdefault(id(ground), _Habits(ground, {}, {}, needs_thought))

    def _post(self, terrain: Terrain, ground: Ground, unit: Unit, start: Cell) -> _Post:
        kind = unit.kind
        self._budget.charge(10 + 3 * span_of(kind))
        reach = terrain.spread(start, kind.move, kind.climb, 0)
        places = [(ground.worth[tier.bit_length() - 1], tier & reach) for tier in ground.tiers if tier & reach]
        inner = terrain.spread(start, kind.move - 1, kind.climb, 0)
        return _Post(ground.worth[start], inner, {0: reach}, places, terrain.strikes_at_most(reach, kind))

    def _fight(self, state: Position, terrain: Terrain, ground: Ground, unit: Unit, at: Cell) -> _Fight:
        kind, victim, heights, covers = unit.kind, state.units[at], terrain.heights, terrain.covers
        stands, answered = finest(ground, terrain.stands(at, kind), MANY_CELLS), terrain.strikes(at, victim.kind)
        self._budget.charge(10 + span_of(kind) + span_of(victim.kind) + 2 * stands.bit_count())
        prize = DISLODGE * (self._evaluator.aims.scoring(state, victim) >> at & 1)
        alike: dict[tuple[int, int, int], Bits] = {}
        for stop in cells_of(stands):
            damage = attack_damage(kind, heights[stop], victim.kind, covers[at])
            counter = counter_damage(victim.kind, heights[at], kind, covers[stop]) if answered >> stop & 1 else 0
            key = ground.worth[stop] + prize, damage, counter
            alike[key] = alike.get(key, 0) | 1 << stop
        weight, hp = self._evaluator.weight(victim), victim.kind.hp
        ranked = sorted(alike, key=lambda way: way[0] + blow_worth(way[1], hp, way[2], kind.hp, weight), reverse=True)
        deadliest = max((max(way[1:]) for way in ranked), default=0)
        return _Fight(stands, weight, deadliest, [(alike[way], *way) for way in ranked])
