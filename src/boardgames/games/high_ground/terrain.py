"""The map, and the two searches on it: where a unit can walk, and what it can strike."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.reading.board import read_board
from boardgames.engine.rules import Seat
from boardgames.engine.search import Steps, distances, shortest_path
from boardgames.games.high_ground.units import BLUE, Kind

ROCK: Final = -1
"""Stands in for the height of a cell that nothing enters."""

LETTERS: Final = "0123456789#"
HOME_ROWS: Final = 2


class Reach(NamedTuple):
    """The cells that a unit's walk comes to. It may stop on its own, and on any that is empty."""

    cells: tuple[Cell, ...]
    bits: Bits
    inner: Bits
    """Those that an unhindered walk comes to with steps to spare."""


class Terrain:
    """Get one from `terrain_of`, so that every match on a map shares the searches already made."""

    def __init__(self, grid: Grid, heights: tuple[int, ...]) -> None:
        self.grid = grid
        self.heights = heights
        self.open_neighbours = tuple(
            tuple(there for there in neighbours if not self.is_rock(there)) for neighbours in grid.neighbours4
        )
        self.exits = cache(self._exits)
        self.in_range = cache(self._in_range)
        self._walk = lru_cache(maxsize=1 << 16)(self._search)

    def is_rock(self, cell: Cell) -> bool:
        return self.heights[cell] == ROCK

    def home_cells(self, seat: Seat) -> list[Cell]:
        """Where a side may place units in a draft."""
        size = HOME_ROWS * self.grid.width
        rows = self.grid.cells[:size] if seat == BLUE else self.grid.cells[-size:]
        return [cell for cell in rows if not self.is_rock(cell)]

    def reach(self, cell: Cell, kind: Kind, enemies: Bits) -> Reach:
        # Only enemies well within the unhindered reach can hinder, so the same few searches keep coming up.
        unhindered = self._walk(cell, kind.move, kind.climb, 0)
        in_the_way = enemies & unhindered.inner
        return self._walk(cell, kind.move, kind.climb, in_the_way) if in_the_way else unhindered

    def path(self, start: Cell, end: Cell, kind: Kind, enemies: Bits) -> list[Cell] | None:
        """A shortest walk with both its ends, however long."""
        return shortest_path(start, end, self._steps(kind.climb, enemies), self.grid.manhattan)

    def steps_to(self, goals: tuple[Cell, ...], climb: int) -> dict[Cell, int]:
        """How far a walker is from the nearest goal, for every cell that has a way there."""
        exits = self.exits(climb)
        return distances(goals, lambda cell: [before for before in self.open_neighbours[cell] if cell in exits[before]])

    def attack_distances(self, cell: Cell, limit: int | None = None) -> dict[Cell, int]:
        """Round rock, but over any height and any unit."""
        return distances([cell], self.open_neighbours.__getitem__, limit)

    def _in_range(self, cell: Cell, attack_range: tuple[int, int]) -> Bits:
        """The cells that a unit on `cell` can strike. Equally, those from which `cell` can be struck."""
        nearest, farthest = attack_range
        return bits_of(there for there, steps in self.attack_distances(cell, farthest).items() if steps >= nearest)

    def _exits(self, climb: int) -> tuple[tuple[Cell, ...], ...]:
        """For each cell, where one step can lead."""
        return tuple(
            tuple(there for there in neighbours if self.heights[there] <= height + climb)
            for height, neighbours in zip(self.heights, self.open_neighbours, strict=True)
        )

    def _steps(self, climb: int, enemies: Bits) -> Steps:
        exits = self.exits(climb)
        return lambda cell: [there for there in exits[cell] if not enemies >> there & 1]

    def _search(self, start: Cell, move: int, climb: int, enemies: Bits) -> Reach:
        exits = list(self.exits(climb))
        for cell in cells_of(enemies):
            exits[cell] = ()  # A dead end is quicker than testing every step.
        found = distances([start], exits.__getitem__, move)
        inner = 0 if enemies else bits_of(cell for cell, steps in found.items() if steps < move)
        return Reach(tuple(found), bits_of(found), inner)


@lru_cache(maxsize=16)
def terrain_of(rows: tuple[str, ...]) -> Terrain:
    """From a level's board. Raises `BadContent`."""
    board = read_board(rows, LETTERS)
    return Terrain(board.grid, tuple(ROCK if letter == "#" else int(letter) for letter in board.letters))
