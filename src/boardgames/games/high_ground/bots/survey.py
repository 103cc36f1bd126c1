"""What standing on each cell is worth to a unit, whoever else is about."""

from functools import lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.search import distances
from boardgames.games.high_ground.bots.aims import Errand
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Kind

MANY_CELLS: Final = 90
"""More than a unit with 6 steps can come to."""
_LONG_RANGE: Final = 12

ON_SHRINE: Final = 30
_AT_THE_FINISH: Final = 400
_SHUNNED: Final = 150
_PER_STEP: Final = 6
_PER_STEP_TO_THE_FINISH: Final = 16
_PER_HEIGHT: Final = 5
_PER_COVER: Final = 7
_PER_HP_BURNT: Final = 9
_PER_HP_REGAINED: Final = 6
_SCREENING: Final = 8
_NO_WAY: Final = 10
"""The extra steps counted from a cell that has no way to the goal."""


class Ground(NamedTuple):
    worth: tuple[int, ...]
    tiers: tuple[Bits, ...]
    """The cells in sets of equal worth, best first."""


@lru_cache(maxsize=256)
def survey(terrain: Terrain, kind: Kind, errand: Errand, is_wounded: bool, sees_height: bool) -> Ground:
    walking, flying = _ways(terrain, errand.goals, kind.climb, min(kind.move, max(terrain.costs)))
    per_step = _PER_STEP_TO_THE_FINISH if errand.finish else _PER_STEP
    prizes = (
        (errand.scoring, ON_SHRINE),
        (errand.finish, _AT_THE_FINISH),
        (errand.shunned, -_SHUNNED),
        (errand.screen, _SCREENING),
    )
    worth = [-per_step * walking.get(cell, flying[cell] + _NO_WAY) for cell in terrain.grid.cells]
    for cells, prize in prizes:
        for cell in cells_of(cells):
            worth[cell] += prize
    tiers: dict[int, Bits] = {}
    for cell, height in enumerate(terrain.heights):
        # A hill is worth only as much as can be hit from it; a far one would keep a unit out of the fight.
        if flying[cell] <= kind.range_at(height)[1] + 1:
            worth[cell] += _PER_HEIGHT * height * sees_height + _PER_COVER * min(2, terrain.covers[cell])
        if terrain.ground[cell]:
            worth[cell] += _rest_worth(terrain, cell, is_wounded)
        tiers[worth[cell]] = tiers.get(worth[cell], 0) | 1 << cell
    return Ground(tuple(worth), tuple(tiers[value] for value in sorted(tiers, reverse=True)))


@lru_cache(maxsize=64)
def _ways(terrain: Terrain, goals: Bits, climb: int, move: int) -> tuple[dict[Cell, int], dict[Cell, int]]:
    """How far each cell is from the nearest goal on foot, and as the crow flies."""
    starts = tuple(cells_of(goals))
    return terrain.steps_to(starts, climb, move), distances(starts, terrain.grid.neighbours4.__getitem__)


def _rest_worth(terrain: Terrain, cell: Cell, is_wounded: bool) -> int:
    change = terrain.health_on(cell)
    return _PER_HP_BURNT * change if change < 0 else _PER_HP_REGAINED * min(5, change) * is_wounded


@lru_cache(maxsize=4096)
def menace(terrain: Terrain, cell: Cell, kind: Kind) -> Bits:
    """The cells that a unit could strike in one activation, with nobody in its way."""
    stops, zone = terrain.reach_bits(cell, kind, enemies=0), 0
    if stops.bit_count() > MANY_CELLS or kind.range_at(terrain.top)[1] > _LONG_RANGE:
        return terrain.strikes_at_most(stops, kind)
    for stop in cells_of(stops):
        zone |= terrain.strikes(stop, kind)
    return zone
