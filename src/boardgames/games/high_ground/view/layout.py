"""Where a height map's cells are on the screen. Each is raised by its height, so it may hide part of the one behind."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import NORTH, SOUTH, Cell, Direction, Grid
from boardgames.games.high_ground.terrain import ROCK
from boardgames.ui.drawing.layout import Point, centred

# In cell depths.
_RISE: Final = 0.27
_MOST_HIDDEN: Final = 0.5
_NEARLY_HIDDEN: Final = 0.8
SLAB: Final = 0.26
"""The earth under height 0, seen along the near edge."""

_WIDEST: Final = 1.22
"""Where there is room, cells are wider than deep, as the ground looks from a slant."""


class Relief:
    """Needs no match: only heights, with `ROCK` among them, and the area to fill."""

    def __init__(
        self,
        grid: Grid,
        heights: Sequence[int],
        area: Rect,
        headroom: float = 0,
        *,
        flipped: bool = False,
        like: "Relief | None" = None,
    ) -> None:
        """`headroom` is in cells, for what stands on the far row. A map that is `flipped` is seen from Red's side.

        It keeps the slant and the size of one that it is `like`, unless a cell would then be lost from sight.
        """
        self.grid = grid
        self.flipped = flipped
        self.far_first: Sequence[Cell] = grid.cells if flipped else grid.cells[::-1]
        self._in_front = _cells_in_front(grid, flipped)
        self.heights = heights
        self.floors = [self._floor(cell) if height == ROCK else height for cell, height in enumerate(heights)]
        """The heights as drawn: a rock stands on ground like that around it."""
        steepest = max(1, *map(self._steps_in_front, grid.cells))
        self.rise: float = min(_RISE, _MOST_HIDDEN / steepest)
        spots = _columns_and_rows(grid, flipped)
        above = headroom + max(floor * self.rise - row for floor, (_, row) in zip(self.floors, spots, strict=True))
        if like and like.rise * steepest <= _NEARLY_HIDDEN and above - like._above <= _MOST_HIDDEN:
            self.rise, above = like.rise, like._above
        self._above: float = above
        rows = above + grid.height + SLAB
        self.depth = max(2, int(min(area.h / rows, area.w / grid.width)))
        self.unit_size = self.depth * 1.02
        self.width = max(2, int(min(area.w / grid.width, self.depth * _WIDEST)))
        self.rect = centred((self.width * grid.width, round(self.depth * rows)), area.center)
        self._origin = Vector2(self.rect.x, self.rect.y + round(above * self.depth))
        self.measures = (grid, flipped, self.rise, self.width, self.depth, *self.rect, *self._origin)
        """All but the heights that decides where a cell is."""
        left, top, width, depth = self.rect.x, round(self._origin.y), self.width, self.depth
        self._tops = [
            Rect(left + column * width, top + row * depth - round(floor * self.rise * depth), width, depth)
            for floor, (column, row) in zip(self.floors, spots, strict=True)
        ]

    def _floor(self, cell: Cell) -> int:
        around = sorted(self.heights[near] for near in self.grid.neighbours4[cell] if self.heights[near] != ROCK)
        return around[(len(around) - 1) // 2] if around else 0

    def beside(self, cell: Cell, way: Direction) -> Cell | None:
        """The neighbour that way on the screen, where north is up."""
        return self.grid.step(cell, (-way[0], -way[1]) if self.flipped else way)

    def _steps_in_front(self, cell: Cell) -> int:
        near = self._in_front[cell]
        return 0 if near is None else max(0, self.floors[near] - self.floors[cell])

    def place(self, cell: Cell) -> Vector2:
        """The middle of a cell's top, in cells from the top left. These stay the same through a resize."""
        column, row = _columns_and_rows(self.grid, self.flipped)[cell]
        return Vector2(column + 0.5, row + 0.5 - self.floors[cell] * self.rise)

    def standing_place(self, cell: Cell) -> Vector2:
        """Like `place`, but stepped back from any higher ground in front."""
        return self.place(cell) - (0, self._steps_in_front(cell) * self.rise * 0.8)

    def to_pixels(self, place: Point) -> Vector2:
        return self._origin + Vector2(place[0] * self.width, place[1] * self.depth)

    def to_place(self, pos: Point) -> Vector2:
        return Vector2((pos[0] - self._origin.x) / self.width, (pos[1] - self._origin.y) / self.depth)

    def top(self, cell: Cell) -> Rect:
        """The whole of a cell's top, hidden or not."""
        return self._tops[cell].copy()

    def column(self, cell: Cell) -> Rect:
        """All that can be seen of a cell: its top and the cliff below it."""
        top, near = self._tops[cell], self._in_front[cell]
        return Rect(top.x, top.y, top.w, (self.rect.bottom if near is None else self._tops[near].y) - top.y)

    def rect_of(self, cell: Cell) -> Rect:
        """What can be seen of a cell's top."""
        return self._tops[cell].clip(self.column(cell))

    def centre(self, cell: Cell) -> Vector2:
        return Vector2(self.rect_of(cell).center)

    def cells_along(self, start: Point, end: Point) -> list[Cell]:
        """Those that a straight line crosses, in order."""
        line = Vector2(end) - start
        pixels = max(1, round(line.length()))
        crossed = (self.cell_at(start + line * step / pixels) for step in range(pixels + 1))
        return [cell for cell in dict.fromkeys(crossed) if cell is not None]

    def cell_at(self, pos: Point) -> Cell | None:
        """The cell that is drawn at `pos`. A cliff belongs to the cell on top of it."""
        if not self.rect.collidepoint(pos):
            return None
        nearest_first = self.far_first[::-1][int(pos[0] - self.rect.x) // self.width :: self.grid.width]
        return next((cell for cell in nearest_first if self.rect_of(cell).top <= pos[1]), None)


@lru_cache(maxsize=8)
def _cells_in_front(grid: Grid, flipped: bool) -> list[Cell | None]:
    return [grid.step(cell, NORTH if flipped else SOUTH) for cell in grid.cells]


@lru_cache(maxsize=8)
def _columns_and_rows(grid: Grid, flipped: bool) -> list[tuple[int, int]]:
    """Of each cell, from the top left."""
    squares = map(grid.coordinates, grid.cells)
    return [(grid.width - 1 - file, rank) if flipped else (file, grid.height - 1 - rank) for file, rank in squares]
