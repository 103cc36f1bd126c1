"""A view of the board that frames the explored dungeon by itself, until the player pans or zooms it."""

from collections.abc import Iterable
from typing import Final

from pygame import FRect, Rect, Vector2

from boardgames.engine.grid import Cell, Grid
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.input import Pixel
from boardgames.ui.zooming import camera

# A cell's side, in design units.
_FRAMED_SIDES: Final = (56, 136)

_RIM: Final = 0.45
"""Cells of room for the frame and its coordinates."""
_SPARE: Final = 1.6
"""Cells kept in sight round a bandit's centre: enough for the room next door."""


class Camera(camera.Camera, BoardLayout):
    closest_side = 220

    def __init__(self, grid: Grid) -> None:
        super().__init__((grid.width, grid.height))
        BoardLayout.__init__(self, grid, self.area)

    @property
    def whole_side(self) -> int:
        return BoardLayout(self.grid, self.area, _RIM).side

    @property
    def scale(self) -> float:
        return self.side / self.sharp

    def cell_at(self, pos: Pixel) -> Cell | None:
        return super().cell_at(pos) if self.area.collidepoint(pos) else None

    def cells_in_sight(self) -> dict[Cell, Rect]:
        rects = [self.rect_of(cell) for cell in self.grid.cells]
        return {cell: rects[cell] for cell in self.area.collidelistall(rects)}

    def arrange(self, area: Rect, unit: float) -> None:
        self.sharp = max(1, round(self.sharp * unit / self._unit))
        self.area, self._unit = area, unit

    def frame(self, cells: Iterable[Cell], *, afresh: bool = False) -> None:
        """Fits these cells and their neighbours. It stays put while they are in sight, so that targets stay put too."""
        if self.steered:
            return
        first, *others = (FRect(self.place(cell) - (1.5, 1.5), (3, 3)) for cell in cells)
        bounds = first.unionall(others).clip(0, 0, self.grid.width, self.grid.height)
        fitting = min(self.area.w / (bounds.w + 2 * _RIM), self.area.h / (bounds.h + 2 * _RIM))
        smallest, largest = (side * self._unit for side in _FRAMED_SIDES)
        if afresh or (fitting >= smallest and not self._in_sight().contains(bounds)):
            self._wanted_focus = Vector2(bounds.center)
            self.sharp = int(max(smallest, min(largest, fitting)))
            board = FRect(0, 0, self.grid.width, self.grid.height).inflate(2 * _RIM, 2 * _RIM)
            self._wanted_focus = Vector2(self._in_sight().clamp(board).center)
        elif fitting < smallest:
            self.sharp = int(smallest)

    def keep_in_sight(self, cell: Cell, spare: float = _SPARE) -> None:
        self.reveal(FRect(self.place(cell) - (spare, spare), (2 * spare, 2 * spare)))
