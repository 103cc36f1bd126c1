"""Sets of cells as the bits of one integer, so that a search can step from all of them at once."""

from collections.abc import Iterable, Iterator, Sequence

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


class Flood:
    """Orthogonal steps from many cells at once. `exits` says, for each cell, where one step may lead."""

    def __init__(self, grid: Grid, exits: Sequence[Sequence[Cell]]) -> None:
        self._width = grid.width
        self._gates = [
            bits_of(cell for cell in grid.cells if cell + shift in exits[cell])
            for shift in (1, -1, grid.width, -grid.width)
        ]

    def step(self, cells: Bits) -> Bits:
        (east, west, north, south), width = self._gates, self._width
        return (cells & east) << 1 | (cells & west) >> 1 | (cells & north) << width | (cells & south) >> width

    def within(self, cells: Bits, steps: int) -> list[Bits]:
        """The cells within 0, 1, 2 and up to so many steps."""
        found = [cells]
        while len(found) <= steps and (wider := cells | self.step(cells)) != cells:
            found.append(cells := wider)
        return found + [cells] * (steps + 1 - len(found))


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
