"""Many cells at once: a rectangle of them, and those that a fill would reach."""

from typing import Any, NamedTuple

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.kit import Kit
from boardgames.engine.grid import Cell, Grid


class Region(NamedTuple):
    """From its lower left corner. It may overhang the board."""

    file: int
    rank: int
    width: int
    height: int

    @classmethod
    def between(cls, grid: Grid, corner: Cell, opposite: Cell) -> "Region":
        files, ranks = zip(grid.coordinates(corner), grid.coordinates(opposite), strict=True)
        return cls(min(files), min(ranks), max(files) - min(files) + 1, max(ranks) - min(ranks) + 1)

    def cells(self, grid: Grid) -> dict[Cell, Cell]:
        """The board's cells under it, each with its number within the region."""
        places = ((file, rank) for rank in range(self.height) for file in range(self.width))
        under = (grid.at(self.file + file, self.rank + rank) for file, rank in places)
        return {cell: own for own, cell in enumerate(under) if cell is not None}

    def moved(self, grid: Grid, files: int, ranks: int) -> "Region":
        """It stops at the edge, so as to keep as much of itself on the board as it can."""

        def kept(start: int, spare: int) -> int:
            return max(min(0, spare), min(max(0, spare), start))

        file, rank = (
            kept(self.file + files, grid.width - self.width),
            kept(self.rank + ranks, grid.height - self.height),
        )
        return self._replace(file=file, rank=rank)


def flood(kit: Kit[Any], arrangement: Arrangement, start: Cell, layer: str) -> list[Cell]:
    """The cells joined to `start` that are like it, in this layer and in the ground beneath it."""
    names = [each.name for each in kit.layers]
    compared = [*filter(kit.is_painted, names[: names.index(layer)]), layer]

    def look(cell: Cell) -> list[object]:
        return [(item := arrangement.at(name, cell)) and (item.kind, item.seat) for name in compared]

    wanted, reached, seen = look(start), [start], {start}
    for cell in reached:
        reached += [near for near in arrangement.grid.neighbours4[cell] if near not in seen and look(near) == wanted]
        seen.update(arrangement.grid.neighbours4[cell])
    return reached
