"""Who could ever get where in a level, with nobody in the way and however its events turn out."""

from functools import cache

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import opponent
from boardgames.engine.search import distances
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import SIDE_NAMES, Kind, Unit


class Roaming:
    def __init__(self, rules: HighGround) -> None:
        self._rules, terrain = rules, rules.terrain
        self._bare = Terrain(terrain.grid, terrain.heights)
        self._grounds: list[list[GroundSpec | None]] = [[spec] for spec in terrain.ground]
        for change in rules.scenario.changes:
            if not change.piece:
                self._grounds[change.cell].append(rules.level.terrain_kinds.get(change.symbol))
        self._walk, self._zone = cache(self._walk_from), cache(self._zone_of)
        self.start = self._with_every_recruit(rules.start())
        arrivals = [(c.cell, c.piece) for c in rules.scenario.changes if isinstance(c.piece, Unit)]
        self.everyone = [*self.start.units.items(), *arrivals]
        self._can_be_shoved = {opponent(unit.seat) for _, unit in self.everyone if unit.kind.shove}
        self.ground = dict.fromkeys(SIDE_NAMES, 0)
        """By side."""
        self._threat = dict.fromkeys(SIDE_NAMES, 0)
        for cell, unit in self.everyone:
            self.ground[unit.seat] |= self.roams(unit, cell)
            self._threat[opponent(unit.seat)] |= self.strikes(unit, cell)

    def _with_every_recruit(self, state: Position) -> Position:
        """All that a draft offers, waiting on cells beyond the map."""
        rules, most = self._rules, self._rules.level.draft.units if self._rules.level.draft else 0
        offer = [(seat, name, left) for seat in SIDE_NAMES for name, left in rules.on_offer(state, seat).items()]
        recruits = (Unit(0, seat, rules.kinds[name], 1) for seat, name, left in offer for _ in range(min(left, most)))
        for cell, unit in enumerate(recruits, start=len(rules.terrain.heights)):
            state = state.with_unit(cell, unit)
        return rules.scenario.begin(state)

    def roams(self, unit: Unit, cell: Cell) -> Bits:
        terrain = self._rules.terrain
        starts = (cell,) if cell in terrain.grid.cells else tuple(terrain.home_cells(unit.seat))
        return self._walk(starts, unit.kind, unit.seat in self._can_be_shoved)

    def strikes(self, unit: Unit, cell: Cell) -> Bits:
        return self._zone(self.roams(unit, cell), unit.kind)

    def can_fall(self, unit: Unit) -> bool:
        harmful = bits_of(cell for cell, specs in enumerate(self._grounds) if any(map(_harms, specs)))
        danger = self._threat[unit.seat] | harmful
        return any(self.roams(unit, cell) & danger for cell, other in self.everyone if other == unit)

    def _walk_from(self, starts: tuple[Cell, ...], kind: Kind, can_be_shoved: bool) -> Bits:
        def admits(spec: GroundSpec | None) -> bool:
            return spec is None or (spec.is_open and (can_be_shoved or (spec.cost or 1) <= kind.move))

        exits = self._bare.exits(kind.climb)
        is_open = [kind.move and any(map(admits, specs)) for specs in self._grounds]
        return bits_of(distances(starts, lambda cell: [there for there in exits[cell] if is_open[there]]))

    def _zone_of(self, stops: Bits, kind: Kind) -> Bits:
        zone = 0
        for stop in cells_of(stops):
            zone |= self._rules.terrain.strikes(stop, kind)
        return zone


def _harms(spec: GroundSpec | None) -> bool:
    return spec is not None and (bool(spec.deadly) or (spec.health or 0) < 0)
