"""Sets of cells as the bits of one integer, so that a search can step from all of them at once."""

from collections.abc import Iterable, Iterator

from boardgames.engine.grid import Cell, Direction, Grid

Bits = int


def bits_of(cells: Iterable[Cell]) -> Bits:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def cells_of(bits: Bits) -> Iterator[Cell]:
    """In ascending order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Slide:
    """Up to `reach` steps along any one of some directions."""

    def __init__(self, grid: Grid, directions: Iterable[Direction], reach: int) -> None:
        self._steps = range(reach)
        # Each direction's shift, and the cells that it does not push off the board.
        self._shifts = [
            (ranks * grid.width + files, bits_of(c for c in grid.cells if grid.ray(c, (files, ranks), 1)))
            for files, ranks in directions
        ]

    def __call__(self, starts: Bits, passable: Bits) -> Bits:
        """The passable cells reached from any start, through passable cells alone."""
        reached = 0
        for shift, inside in self._shifts:
            front = starts
            for _ in self._steps:
                front &= inside
                front = (front << shift if shift > 0 else front >> -shift) & passable
                if not front:
                    break
                reached |= front
        return reached
