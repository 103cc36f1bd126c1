"""What is on a board, in a form that is the same for every game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from boardgames.engine.grid import Cell, Direction, Grid, grid_of
from boardgames.engine.reading.board import Board
from boardgames.engine.rules import Seat


@dataclass(frozen=True)
class Item:
    """A piece, a tile or a patch of ground. A cell holds at most one of each layer."""

    layer: str
    kind: str
    seat: Seat = 0
    traits: Mapping[str, Any] = field(default_factory=dict)
    """What sets it apart from others of its kind, such as an aim or a wound."""
    tag: str = ""
    """What goals call it. The editor reads and writes this, so a game's kit need not."""

    def having(self, trait: str, value: Any) -> "Item":
        return replace(self, traits={**self.traits, trait: value})

    def is_like(self, other: "Item | None") -> bool:
        return other is not None and (self.layer, self.kind, self.seat) == (other.layer, other.kind, other.seat)


Place = tuple[str, Cell]
"""A layer and a cell."""


class Symmetry(Enum):
    """The value multiplies a direction."""

    LEFT_RIGHT = (-1, 1)
    TOP_BOTTOM = (1, -1)
    HALF_TURN = (-1, -1)

    @property
    def swaps_sides(self) -> bool:
        return self.value[1] < 0

    def reflect(self, direction: Direction) -> Direction:
        return direction[0] * self.value[0], direction[1] * self.value[1]

    def twin(self, grid: Grid, cell: Cell) -> Cell:
        file, rank = grid.coordinates(cell)
        file = grid.width - 1 - file if self.value[0] < 0 else file
        rank = grid.height - 1 - rank if self.value[1] < 0 else rank
        return rank * grid.width + file


def shift_by(edge: Direction, lines: int) -> Direction:
    """How far every square's name moves when an edge gains so many lines."""
    return lines * (edge[0] < 0), lines * (edge[1] < 0)


@dataclass(frozen=True)
class Arrangement:
    grid: Grid
    items: Mapping[Place, Item]
    """Oldest first. Moving or changing an item keeps its turn."""

    def at(self, layer: str, cell: Cell) -> Item | None:
        return self.items.get((layer, cell))

    def on(self, layer: str) -> dict[Cell, Item]:
        return {cell: item for (_, cell), item in self.items.items() if item.layer == layer}

    def put(self, cell: Cell, item: Item) -> "Arrangement":
        return Arrangement(self.grid, {**self.items, (item.layer, cell): item})

    def without(self, *places: Place) -> "Arrangement":
        gone = set(places)
        return Arrangement(self.grid, {place: item for place, item in self.items.items() if place not in gone})

    def swapped(self, layer: str, source: Cell, target: Cell) -> "Arrangement":
        others = {(layer, source): (layer, target), (layer, target): (layer, source)}
        return Arrangement(self.grid, {others.get(place, place): item for place, item in self.items.items()})

    def resized(self, edge: Direction, lines: int) -> "Arrangement":
        """With so many more ranks or files along one edge. What falls off is lost."""
        grid = grid_of(self.grid.width + abs(edge[0]) * lines, self.grid.height + abs(edge[1]) * lines)
        east, north = shift_by(edge, lines)
        items = {}
        for (layer, cell), item in self.items.items():
            file, rank = self.grid.coordinates(cell)
            if (there := grid.at(file + east, rank + north)) is not None:
                items[layer, there] = item
        return Arrangement(grid, items)

    def rows(self, letters: Mapping[Cell, str], blank: str = ".") -> list[str]:
        """A level's "board"."""
        return list(Board(self.grid, "".join(letters.get(cell, blank) for cell in self.grid.cells)).rows())
