"""Rectangular boards: cells, their names, neighbours and rays."""

import re
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import Final

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import quoted

Cell = int
"""0 is a1, at the lower left; cells count along each rank, so they sort in reading order from the bottom."""

Direction = tuple[int, int]
"""Files east, ranks north."""

NORTH, EAST, SOUTH, WEST = ORTHOGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: Final = ((1, 1), (1, -1), (-1, -1), (-1, 1))
ALL_EIGHT: Final = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
KNIGHT: Final = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

MAX_SIDE: Final = 26
CELL_NAME: Final = re.compile(r"[a-z][1-9][0-9]?")


class Grid:
    """Get one from `grid_of`, which shares the lookup tables."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = range(width * height)
        self.names = tuple(f"{file}{rank + 1}" for rank in range(height) for file in ascii_lowercase[:width])
        self.by_name = {name: cell for cell, name in enumerate(self.names)}
        self.neighbours4 = self._neighbours(ORTHOGONAL)
        self.neighbours8 = self._neighbours(ALL_EIGHT)

    def _neighbours(self, directions: Iterable[Direction]) -> tuple[tuple[Cell, ...], ...]:
        return tuple(
            tuple(there for direction in directions if (there := self.step(cell, direction)) is not None)
            for cell in self.cells
        )

    def at(self, file: int, rank: int) -> Cell | None:
        return rank * self.width + file if 0 <= file < self.width and 0 <= rank < self.height else None

    def coordinates(self, cell: Cell) -> tuple[int, int]:
        """File and rank, both from 0."""
        return cell % self.width, cell // self.width

    def step(self, cell: Cell, direction: Direction) -> Cell | None:
        return self.at(cell % self.width + direction[0], cell // self.width + direction[1])

    def ray(self, start: Cell, direction: Direction, length: int = MAX_SIDE) -> tuple[Cell, ...]:
        """The cells beyond `start` in one direction, nearest first, up to the edge."""
        (file, rank), (files, ranks) = self.coordinates(start), direction
        for at, way, size in ((file, files, self.width), (rank, ranks, self.height)):
            if way:
                length = min(length, (size - 1 - at if way > 0 else at) // abs(way))
        stride = ranks * self.width + files
        return tuple([start + stride * steps for steps in range(1, length + 1)])

    def offset(self, start: Cell, end: Cell) -> Direction:
        return end % self.width - start % self.width, end // self.width - start // self.width

    def manhattan(self, start: Cell, end: Cell) -> int:
        files, ranks = self.offset(start, end)
        return abs(files) + abs(ranks)

    def squared_distance(self, start: Cell, end: Cell) -> int:
        files, ranks = self.offset(start, end)
        return files * files + ranks * ranks

    def read_cell(self, name: str, key: str) -> Cell:
        """The cell that a level names under `key`."""
        if name not in self.by_name:
            raise BadContent(f"{quoted(name)} is not a square; use a1 to {self.names[-1]}", key=key, at=name)
        return self.by_name[name]


@cache
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
