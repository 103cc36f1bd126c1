"""A view of the board that frames the explored dungeon by itself, until the player pans or zooms it."""

import math
from collections.abc import Iterable
from typing import Final

from pygame import FRect, Rect, Vector2

from boardgames.engine.grid import Cell, Grid
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.layout import Point
from boardgames.ui.input import Pixel

# A cell's side, in design units.
_FRAMED_SIDES: Final = (56, 136)
_CLOSEST_SIDE: Final = 220

_ZOOM_STEP: Final = 1.2
_RIM: Final = 0.45
"""Cells of room for the frame and its coordinates."""
_SPARE: Final = 1.6
"""Cells kept in sight round a bandit's centre: enough for the room next door."""


class Camera(BoardLayout):
    """`side` and `rect` are as drawn just now, gliding towards `sharp` and the wanted focus."""

    def __init__(self, grid: Grid) -> None:
        self.area = Rect(0, 0, 1, 1)
        super().__init__(grid, self.area)
        self.sharp = 1
        """The side at which the view will come to rest. Pictures are made at this size only."""
        self.steered = False
        self.shake = Vector2()
        self._unit = 1.0
        self._zoom = 1.0
        self._focus = Vector2(grid.width, grid.height) / 2
        self._wanted_focus = self._focus.copy()

    @property
    def gliding(self) -> bool:
        return self._zoom != self.sharp or self._focus != self._wanted_focus

    @property
    def scale(self) -> float:
        return self.side / self.sharp

    def cell_at(self, pos: Pixel) -> Cell | None:
        return super().cell_at(pos) if self.area.collidepoint(pos) else None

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
        wanted = FRect(self.place(cell) - (spare, spare), (2 * spare, 2 * spare))
        wanted = wanted.clip(0, 0, self.grid.width, self.grid.height)
        self._wanted_focus += Vector2(wanted.center) - wanted.clamp(self._in_sight()).center

    def zoom(self, steps: float, about: Point) -> None:
        """The place under `about` stays there."""
        whole = BoardLayout(self.grid, self.area, _RIM).side
        sides = (min(whole, self.sharp), round(_CLOSEST_SIDE * self._unit))
        side = max(sides[0], min(sides[1], round(self.sharp * _ZOOM_STEP**steps)))
        offset = Vector2(about) - self.area.center
        self._look_at(self._wanted_focus + offset / self.sharp - offset / side)
        self.sharp = side

    def pan(self, pixels: Vector2) -> None:
        self._look_at(self._wanted_focus - pixels / self.side)
        self._focus = self._wanted_focus.copy()

    def glide(self, seconds: float) -> None:
        share = 1 - math.exp(-10 * seconds)
        self._zoom += (self.sharp - self._zoom) * share
        self._focus = self._focus.lerp(self._wanted_focus, share)
        if abs(self._zoom - self.sharp) < 0.6 and self._focus.distance_to(self._wanted_focus) * self.sharp < 1:
            self._zoom, self._focus = self.sharp, self._wanted_focus.copy()
        self.side = max(1, round(self._zoom))
        corner = self.area.center - (self._focus + self.shake) * self.side
        self.rect = Rect(round(corner.x), round(corner.y), self.side * self.grid.width, self.side * self.grid.height)

    def _look_at(self, place: Vector2) -> None:
        self.steered = True
        self._wanted_focus = Vector2(min(max(place.x, 0), self.grid.width), min(max(place.y, 0), self.grid.height))

    def _in_sight(self) -> FRect:
        size = Vector2(self.area.size) / self.sharp
        return FRect(self._wanted_focus - size / 2, size)
