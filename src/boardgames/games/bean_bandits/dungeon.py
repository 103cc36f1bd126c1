"""A tile's doors as four bits, the ground that tiles are laid on, and where their doors lead."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.grid import ORTHOGONAL, Cell, Grid
from boardgames.engine.search import distances

Doors = int

SIDES: Final = (1, 2, 4, 8)
"""North, east, south and west: the order of `grid.ORTHOGONAL`."""
LETTERS: Final = "NESW"


def doors_of(letters: str) -> Doors:
    return sum(side for side, letter in zip(SIDES, LETTERS, strict=True) if letter in letters.upper())


@cache
def spell(doors: Doors) -> str:
    return "".join(letter for side, letter in zip(SIDES, LETTERS, strict=True) if doors & side)


def names_doors(letters: str) -> bool:
    """Whether these are one to four different letters out of N, E, S and W, in any order or case."""
    return bool(letters) and sorted(letters.upper()) == sorted(spell(doors_of(letters)))


def turned(doors: Doors, quarters: int) -> Doors:
    """Clockwise."""
    shifted = doors << quarters % 4
    return (shifted | shifted >> 4) & 0b1111


@cache
def rotations(doors: Doors, needed: Doors) -> tuple[Doors, ...]:
    """The distinct rotations that have a door on the `needed` side, clockwise from the unturned one."""
    return tuple(option for option in dict.fromkeys(turned(doors, turn) for turn in range(4)) if option & needed)


class Tile(NamedTuple):
    kind: str
    doors: Doors


Tiles = Mapping[Cell, Tile]


class Link(NamedTuple):
    """From a cell to one beside it that is not rock."""

    side: Doors
    cell: Cell
    back: Doors
    """The side of that cell which faces this one."""


class Dungeon:
    def __init__(self, grid: Grid, rock: frozenset[Cell], portals: frozenset[str] = frozenset()) -> None:
        self.grid = grid
        self.rock = rock
        self.portals = portals
        """The kinds of room that are one step from each other, wherever they lie."""
        self.links = tuple(
            tuple(
                Link(side, there, turned(side, 2))
                for side, direction in zip(SIDES, ORTHOGONAL, strict=True)
                if (there := grid.step(cell, direction)) is not None and there not in rock
            )
            for cell in grid.cells
        )

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [link.cell for link in self.links[cell]]

    def side_facing(self, cell: Cell, other: Cell) -> Doors:
        """0 unless the two are side by side."""
        for side, there, _ in self.links[cell]:
            if there == other:
                return side
        return 0

    def passages(self, tiles: Tiles, cell: Cell) -> list[Cell]:
        """The placed tiles that are joined to this one, door to door or by a portal."""
        kind, doors = tiles[cell]
        joined = [
            there
            for side, there, back in self.links[cell]
            if doors & side and there in tiles and tiles[there].doors & back
        ]
        return list(dict.fromkeys(joined + self.far_portals(tiles, cell))) if kind in self.portals else joined

    def far_portals(self, tiles: Tiles, cell: Cell) -> list[Cell]:
        if cell not in tiles or tiles[cell].kind not in self.portals:
            return []
        return [there for there, tile in tiles.items() if tile.kind in self.portals and there != cell]

    def region(self, tiles: Tiles, cell: Cell) -> dict[Cell, int]:
        """The steps to every placed tile that can be walked to from this one."""
        return distances([cell], lambda here: self.passages(tiles, here))

    def leads_to_an_opening(self, tiles: Tiles, cell: Cell) -> bool:
        """Whether any tile of its `region` has one. It looks no further than the first."""
        seen, waiting = {cell}, [cell]
        while waiting:
            if self.openings(tiles, here := waiting.pop()):
                return True
            onward = [there for there in self.passages(tiles, here) if there not in seen]
            seen.update(onward)
            waiting += onward
        return False

    def within_rock(self, tiles: Tiles, cell: Cell) -> dict[Cell, int]:
        """The cells that digging could ever join to this one."""
        return distances([cell], lambda here: self.neighbours(here) + self.far_portals(tiles, here))

    def openings(self, tiles: Tiles, cell: Cell) -> list[Cell]:
        """The empty cells that this tile's doors face."""
        doors = tiles[cell].doors
        return [there for side, there, _ in self.links[cell] if doors & side and there not in tiles]

    def dead_doors(self, tiles: Tiles, cell: Cell) -> Doors:
        """This tile's doors that meet a wall, rock or the board's edge."""
        ways = sum(side for side, there, back in self.links[cell] if there not in tiles or tiles[there].doors & back)
        return tiles[cell].doors & ~ways

    def cracks(self, tiles: Tiles) -> dict[Cell, Doors]:
        """The doors that a quake would add: from each tile, towards each empty cell beside it."""
        sides = {cell: sum(side for side, there, _ in self.links[cell] if there not in tiles) for cell in tiles}
        return {cell: doors for cell, doors in sides.items() if doors}

    def breaches(self, tiles: Tiles, region: Collection[Cell], into_the_dark: bool) -> dict[Cell, Doors]:
        """The doors that let a region out: through both walls to each other tile beside it, and perhaps the dark."""
        found: dict[Cell, Doors] = {}
        for cell in region:
            for side, there, back in self.links[cell]:
                if there not in region and (there in tiles or into_the_dark):
                    found[cell] = found.get(cell, 0) | side
                    if there in tiles:
                        found[there] = found.get(there, 0) | back
        return found
