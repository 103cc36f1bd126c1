"""The map, and the two searches on it: where a unit can walk, and what it can strike."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Flood, cells_of
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.reading.board import read_board
from boardgames.engine.rules import Seat
from boardgames.engine.search import Steps, costs_from, distances, shortest_path
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.units import BLUE, Kind

ROCK: Final = -1
"""Stands in for the height of a cell that nothing enters."""

LETTERS: Final = "0123456789#"
HOME_ROWS: Final = 2
_SHORT_WALK: Final = 6


class Reach(NamedTuple):
    """The cells that a unit's walk comes to. It may stop on its own, and on any that is empty."""

    cells: tuple[Cell, ...]
    bits: Bits


class Terrain:
    """Get one from `terrain_of`, so that every match on a map shares the searches already made."""

    def __init__(self, grid: Grid, heights: tuple[int, ...], ground: Sequence[GroundSpec | None] = ()) -> None:
        self.grid = grid
        self.heights = heights
        self.top = max(heights)
        self.ground = tuple(ground) or (None,) * len(heights)
        """The terrain on each cell. None where it is plain."""
        self.costs = tuple(spec.cost or 1 if spec else 1 for spec in self.ground)
        self.covers = tuple(spec.cover or 0 if spec else 0 for spec in self.ground)
        self._is_even_going = max(self.costs) == 1
        self.exits = cache(self._exits)
        self.walker = cache(lambda climb: Flood(grid, self.exits(climb)))
        self.in_range = lru_cache(maxsize=4096)(self._in_range)
        self.spread = lru_cache(maxsize=8192)(self._spread)
        self._sighted_stands = lru_cache(maxsize=4096)(self._stands)
        self._short_walk = lru_cache(maxsize=1 << 14)(self._search)
        self._long_walk = lru_cache(maxsize=256)(self._search)

    @cached_property
    def open_neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(tuple(there for there in around if not self.is_rock(there)) for around in self.grid.neighbours4)

    @cached_property
    def sight(self) -> Flood:
        """The steps of an attack."""
        return Flood(self.grid, self.open_neighbours)

    @cached_property
    def _by_cost(self) -> list[tuple[int, Bits]]:
        return _cells_by_value(self.costs)

    @cached_property
    def _by_height(self) -> list[tuple[int, Bits]]:
        return [(height, cells) for height, cells in _cells_by_value(self.heights) if height != ROCK]

    def is_rock(self, cell: Cell) -> bool:
        return self.heights[cell] == ROCK

    def is_open(self, cell: Cell) -> bool:
        """Whether a unit may walk onto it."""
        spec = self.ground[cell]
        return not self.is_rock(cell) and (spec is None or spec.is_open)

    def health_on(self, cell: Cell) -> int:
        """What a unit there gains when a round ends. Below 0, loses."""
        spec = self.ground[cell]
        return spec.health or 0 if spec else 0

    def home_cells(self, seat: Seat) -> list[Cell]:
        """Where a side may place units in a draft."""
        size = HOME_ROWS * self.grid.width
        rows = self.grid.cells[:size] if seat == BLUE else self.grid.cells[-size:]
        return [cell for cell in rows if self.is_open(cell)]

    def reach(self, cell: Cell, kind: Kind, enemies: Bits) -> Reach:
        """A walk comes to the cells in `enemies`, but not past them."""
        # Only enemies well within the unhindered reach can hinder, so the same few searches keep coming up.
        walk = self._short_walk if kind.move <= _SHORT_WALK else self._long_walk
        return walk(cell, kind.move, kind.climb, enemies & self.spread(cell, kind.move - 1, kind.climb, 0))

    def reach_bits(self, cell: Cell, kind: Kind, enemies: Bits) -> Bits:
        """The cells of `reach`, in no order, which is far quicker."""
        return self.spread(cell, kind.move, kind.climb, enemies & self.spread(cell, kind.move - 1, kind.climb, 0))

    def _spread(self, start: Cell, move: int, climb: int, enemies: Bits) -> Bits:
        step, seen, found = self.walker(climb).step, 1 << start, 1 << start
        fronts = [seen] + [0] * move
        for spent in range(move):
            if front := fronts[spent] & ~enemies:
                fresh = step(front) & ~seen
                seen |= fresh
                for cost, cells in self._by_cost:
                    if spent + cost > move or not fresh:
                        break
                    fronts[spent + cost] |= fresh & cells
                    found |= fresh & cells
                    fresh &= ~cells
        return found

    def path(self, start: Cell, end: Cell, kind: Kind, enemies: Bits, halts: Bits = 0) -> list[Cell] | None:
        """A cheapest walk with both its ends, however long. It may end on one of the `halts`, but crosses none."""
        steps = self._steps(kind.climb, enemies | halts & ~(1 << end))
        return shortest_path(start, end, steps, self.grid.manhattan, self.costs.__getitem__)

    def steps_to(self, goals: tuple[Cell, ...], climb: int, move: int | None = None) -> dict[Cell, int]:
        """How far a walker is from the nearest goal, for every cell that has a way there.

        Given its `move`, the way has no terrain that costs more than that.
        """
        exits = self.exits(climb)

        def back_from(cell: Cell) -> list[tuple[Cell, int]]:
            if move and self.costs[cell] > move:
                return []
            return [(before, self.costs[cell]) for before in self.open_neighbours[cell] if cell in exits[before]]

        return costs_from(goals, back_from)

    def strikes(self, cell: Cell, kind: Kind) -> Bits:
        """The cells that such a unit on `cell` can strike, or heal."""
        return self.in_range(cell, kind.range_at(self.heights[cell]) if kind.range_per_height else kind.range)

    def strikes_at_most(self, stops: Bits, kind: Kind) -> Bits:
        """All that it could strike from any of these cells, and perhaps more."""
        return self.sight.within(stops, kind.range_at(self.top)[1])[-1]

    def stands(self, target: Cell, kind: Kind) -> Bits:
        """The cells from which such a unit can strike `target`."""
        return self._sighted_stands(target, kind) if kind.range_per_height else self.in_range(target, kind.range)

    def _stands(self, target: Cell, kind: Kind) -> Bits:
        within, stands = self.sight.within(1 << target, kind.range_at(self.top)[1]), 0
        for height, cells in self._by_height:
            stands |= cells & within[kind.range_at(height)[1]]
        return stands & ~within[kind.range[0] - 1]

    def attack_distances(self, cell: Cell, limit: int | None = None) -> dict[Cell, int]:
        """Round rock, but over any height and any unit."""
        return distances([cell], self.open_neighbours.__getitem__, limit)

    def _in_range(self, cell: Cell, attack_range: tuple[int, int]) -> Bits:
        nearest, farthest = attack_range
        within = self.sight.within(1 << cell, farthest)
        return within[farthest] & ~within[nearest - 1]

    def _exits(self, climb: int) -> tuple[tuple[Cell, ...], ...]:
        """For each cell, where one step can lead."""
        return tuple(
            tuple(there for there in neighbours if self.heights[there] <= height + climb and self.is_open(there))
            for height, neighbours in zip(self.heights, self.open_neighbours, strict=True)
        )

    def _steps(self, climb: int, enemies: Bits) -> Steps:
        exits = self.exits(climb)
        return lambda cell: [there for there in exits[cell] if not enemies >> there & 1]

    def _search(self, start: Cell, move: int, climb: int, enemies: Bits) -> Reach:
        exits = list(self.exits(climb))
        for cell in cells_of(enemies):
            exits[cell] = ()  # A dead end is quicker than testing every step.
        if self._is_even_going:
            found = distances([start], exits.__getitem__, move)
        else:
            found = costs_from([start], lambda cell: [(there, self.costs[there]) for there in exits[cell]], move)
        return Reach(tuple(found), self.spread(start, move, climb, enemies))


def _cells_by_value(values: Sequence[int]) -> list[tuple[int, Bits]]:
    """Lowest first."""
    groups: dict[int, Bits] = {}
    for cell, value in enumerate(values):
        groups[value] = groups.get(value, 0) | 1 << cell
    return sorted(groups.items())


@lru_cache(maxsize=32)
def terrain_of(rows: tuple[str, ...], ground: tuple[GroundSpec | None, ...] = ()) -> Terrain:
    """From a level's board, and the terrain on each cell. Raises `BadContent`."""
    board = read_board(rows, LETTERS)
    return Terrain(board.grid, tuple(ROCK if letter == "#" else int(letter) for letter in board.letters), ground)
