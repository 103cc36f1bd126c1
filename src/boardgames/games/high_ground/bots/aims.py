"""What a level's goals ask of each unit, whichever side it is on."""

from functools import cache, partial
from itertools import islice
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.memo import Memo
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.scenario.goals import Aim
from boardgames.games.high_ground.level import SIDES
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position
from boardgames.games.high_ground.units import Unit

_SIDES: Final = {seat: name for name, seat in SIDES.items()}
_MOST_ROUTES: Final = 20


class Errand(NamedTuple):
    """Where a unit should be."""

    goals: Bits
    """It heads for the nearest. There is always one."""
    scoring: Bits = 0
    """Standing here counts when a round ends."""
    finish: Bits = 0
    """Its side wants it on one of these above all."""
    shunned: Bits = 0
    screen: Bits = 0
    """For a unit that stops passers: the cells that its enemies mean to cross."""


class Aims:
    def __init__(self, rules: HighGround) -> None:
        self._rules, self._scenario = rules, rules.scenario
        self._aims = [aim for aim in rules.scenario.aims if aim.goal.test != "standard"]
        self._about = Memo[str, list[Aim]](lambda test: [aim for aim in self._aims if aim.goal.test == test])
        self._marked: set[tuple[str, Seat]] = set()
        self._places: dict[tuple[str, str, Seat], Bits] = {}
        for goal, seat in self._aims:
            if goal.who and goal.who not in rules.world.sides:
                self._marked.add((goal.who, seat if goal.test in ("reach", "hold") else opponent(seat)))
            key = goal.test, goal.who, seat
            self._places[key] = self._places.get(key, 0) | goal.cells
        # Every unit's errand asks these of the same position.
        self._runners, self._doomed = cache(self._find_runners), cache(self._find_doomed)
        self._routes, self._coming_shrine = cache(self._find_routes), cache(rules.coming_shrine)

    def _names(self, unit: Unit) -> tuple[str, ...]:
        """All that a goal could call it."""
        return unit.kind.name, self._scenario.tags.get(unit.id, ""), _SIDES[unit.seat]

    def is_marked(self, unit: Unit) -> bool:
        """Whether a goal singles it out, so that its enemies want it dead more than they do its friends."""
        return bool(self._marked) and any((name, unit.seat) in self._marked for name in self._names(unit))

    def finish_for(self, unit: Unit) -> Bits:
        return self._cells("reach", unit, unit.seat)

    def scoring(self, state: Position, unit: Unit) -> Bits:
        """The shrine, and the cells that it can help to hold, or keep the enemy from holding."""
        if not self._aims:
            return self._rules.shrine_in(state)
        cells = self._rules.shrine_in(state) | self._cells("hold", unit, unit.seat)
        for goal, seat in self._about["hold"]:
            if seat != unit.seat and not self._scenario.is_one(unit, goal.who):
                cells |= goal.cells
        return cells

    def _cells(self, test: str, unit: Unit, wanted_by: Seat) -> Bits:
        cells = 0
        for name in self._names(unit):
            cells |= self._places.get((test, name, wanted_by), 0)
        return cells

    def errand(self, state: Position, unit: Unit) -> Errand:
        enemy, scoring, finish = opponent(unit.seat), self.scoring(state, unit), self.finish_for(unit)
        shunned = self._doomed(state) | self._cells("reach", unit, enemy) | self._cells("hold", unit, enemy)
        prey, theirs = self._runners(state, enemy)
        shunned |= self._runners(state, unit.seat)[1] & ~finish  # It would be in its friend's way.
        goals = finish or scoring | (self._coming_shrine(state) or 0) | prey or self._otherwise(state, unit)
        screen = self._routes(state, enemy, theirs | scoring) if unit.kind.stops else 0
        return Errand(goals, scoring, finish, shunned, screen)

    def _find_runners(self, state: Position, seat: Seat) -> tuple[Bits, Bits]:
        """A side's units that are marked or have somewhere to run to; and where that is."""
        runners, finishes = 0, 0
        for cell, unit in state.units.items() if self._aims else ():
            if unit.seat == seat and ((finish := self.finish_for(unit)) or self.is_marked(unit)):
                runners, finishes = runners | 1 << cell, finishes | finish
        return runners, finishes

    def _otherwise(self, state: Position, unit: Unit) -> Bits:
        """With no place to take and nobody to hunt: a side that time is on stands its ground, and the other attacks."""
        friends = (cell for cell, other in state.units.items() if other.seat == unit.seat and self.is_marked(other))
        wards, enemies = bits_of(friends), state.enemies_of(unit.seat)
        army = state.army(unit.seat)  # In a draft it may be empty, and there is no ground to stand.
        if army and any(seat == unit.seat for _, seat in self._about["after_round"]):
            return wards or army
        return enemies or wards or 1 << len(self._rules.terrain.heights) // 2

    def _find_doomed(self, state: Position) -> Bits:
        """The cells that are about to turn harmful."""
        if not self._rules.level.events:
            return 0
        specs = self._rules.level.terrain_kinds
        changes = ((change.cell, specs.get(change.symbol)) for change in self._scenario.upcoming(state))
        return bits_of(cell for cell, spec in changes if spec and (spec.deadly or (spec.health or 0) < 0))

    def _find_routes(self, state: Position, seat: Seat, places: Bits) -> Bits:
        """The ways that a side's units would take to the nearest of these places."""
        terrain, crossed = self._rules.terrain_in(state), 0
        for start in islice(cells_of(state.army(seat) if places else 0), _MOST_ROUTES):
            end = min(cells_of(places), key=partial(terrain.grid.manhattan, start))
            crossed |= bits_of(terrain.path(start, end, state.units[start].kind, enemies=0) or ())
        return crossed

    def lead(self, state: Position, seat: Seat) -> int:
        """In rounds held towards the level's goals."""
        holds = self._about["hold"]
        return sum(self._scenario.tally(state, goal) * (1 if gainer == seat else -1) for goal, gainer in holds)
