"""Distances as the crow flies, worked out once for each size of board."""

from collections.abc import Mapping
from functools import cache

from boardgames.engine.grid import Cell, Grid
from boardgames.engine.memo import Memo
from boardgames.games.laser_chess.level import GRID


class Measures:
    def __init__(self, grid: Grid) -> None:
        cells = grid.cells
        self.squared: Mapping[Cell, list[int]] = Memo(lambda start: [grid.squared_distance(start, c) for c in cells])
        self.steps: Mapping[Cell, list[int]] = Memo(lambda start: [grid.manhattan(start, cell) for cell in cells])
        self.off_centre = tuple(
            (2 * file + 1 - grid.width) ** 2 + (2 * rank + 1 - grid.height) ** 2
            for file, rank in map(grid.coordinates, cells)
        )


def is_large(grid: Grid) -> bool:
    """Whether it has room for armies that the bots must cut their searches short for."""
    return len(grid.cells) > len(GRID.cells)


@cache
def measures_of(grid: Grid) -> Measures:
    return Measures(grid)
