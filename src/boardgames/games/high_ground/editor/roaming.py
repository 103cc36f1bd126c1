"""Who could ever get where in a level, with nobody in the way and however its events turn out."""

from functools import cache
from typing import Final

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import opponent
from boardgames.engine.search.budget import Budget
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import BLUE, SIDE_NAMES, Kind, Unit

_MOST_STOPS: Final = 3000
"""Of which the exact targets are worked out. Past that, a unit is taken to strike all within its farthest range."""


class Roaming:
    def __init__(self, rules: HighGround) -> None:
        self._rules, terrain = rules, rules.terrain
        self._bare = Terrain(terrain.grid, terrain.heights)
        self._grounds: list[list[GroundSpec | None]] = [[spec] for spec in terrain.ground]
        for change in rules.scenario.changes:
            if not change.piece:
                self._grounds[change.cell].append(rules.level.terrain_kinds.get(change.symbol))
        self._harmful = bits_of(cell for cell, specs in enumerate(self._grounds) if any(map(_harms, specs)))
        self._dearest = max((spec.cost or 1 for specs in self._grounds for spec in specs if spec), default=1)
        self._homes = {seat: bits_of(terrain.home_cells(seat)) for seat in SIDE_NAMES}
        self._walk, self._zone, self._open = cache(self._walk_from), cache(self._zone_of), cache(self._open_to)
        self._zone_budget = Budget(_MOST_STOPS)
        self.start = self._with_every_recruit(rules.start())
        arrivals = [(c.cell, c.piece) for c in rules.scenario.changes if isinstance(c.piece, Unit)]
        self.everyone = [*self.start.units.items(), *arrivals]
        self._can_be_shoved = {opponent(unit.seat) for _, unit in self.everyone if unit.kind.shove}
        self.ground = dict.fromkeys(SIDE_NAMES, 0)
        """By side."""
        self._threat = dict.fromkeys(SIDE_NAMES, 0)
        self._roamed: dict[Unit, Bits] = {}
        for cell, unit in self.everyone:
            self._roamed[unit] = self._roamed.get(unit, 0) | (roamed := self.roams(unit, cell))
            self.ground[unit.seat] |= roamed
            self._threat[opponent(unit.seat)] |= self.strikes(unit, cell)

    def _with_every_recruit(self, state: Position) -> Position:
        """All that a draft offers, waiting on cells beyond the map."""
        rules, most = self._rules, self._rules.level.draft.units if self._rules.level.draft else 0
        offer = [(seat, name, left) for seat in SIDE_NAMES for name, left in rules.on_offer(state, seat).items()]
        # How many there are of a class matters only to a goal that counts.
        goals = rules.scenario.win + rules.scenario.lose + rules.scenario.bonus + rules.scenario.triggers
        most = min(most, max((aim.goal.count for goal in goals for aim in goal.aims(BLUE) if aim.goal.who), default=1))
        recruits = (Unit(0, seat, rules.kinds[name], 1) for seat, name, left in offer for _ in range(min(left, most)))
        units = {**state.units, **dict(enumerate(recruits, start=len(rules.terrain.heights)))}
        blue, red = (bits_of(cell for cell, unit in units.items() if unit.seat == seat) for seat in SIDE_NAMES)
        return rules.scenario.begin(replace(state, units=units, blue=blue, red=red))

    def roams(self, unit: Unit, cell: Cell) -> Bits:
        starts = 1 << cell if cell in self._bare.grid.cells else self._homes[unit.seat]
        if not unit.kind.move:
            return starts
        move = self._dearest if unit.seat in self._can_be_shoved else min(unit.kind.move, self._dearest)
        return self._walk(starts, unit.kind.climb, move)

    def strikes(self, unit: Unit, cell: Cell) -> Bits:
        return self._zone(self.roams(unit, cell), unit.kind)

    def can_fall(self, unit: Unit) -> bool:
        return bool(self._roamed.get(unit, 0) & (self._threat[unit.seat] | self._harmful))

    def _open_to(self, move: int) -> Bits:
        def admits(spec: GroundSpec | None) -> bool:
            return spec is None or (spec.is_open and (spec.cost or 1) <= move)

        return bits_of(cell for cell, specs in enumerate(self._grounds) if any(map(admits, specs)))

    def _walk_from(self, found: Bits, climb: int, move: int) -> Bits:
        step, open_cells = self._bare.walker(climb).step, self._open(move)
        while fresh := step(found) & open_cells & ~found:
            found |= fresh
        return found

    def _zone_of(self, stops: Bits, kind: Kind) -> Bits:
        terrain, zone = self._rules.terrain, 0
        self._zone_budget.charge(stops.bit_count() * (1 + kind.range_at(terrain.top)[1] // 8))
        if self._zone_budget.spent:
            return terrain.strikes_at_most(stops, kind)
        for stop in cells_of(stops):
            zone |= terrain.strikes(stop, kind)
        return zone


def _harms(spec: GroundSpec | None) -> bool:
    return spec is not None and (bool(spec.deadly) or (spec.health or 0) < 0)
