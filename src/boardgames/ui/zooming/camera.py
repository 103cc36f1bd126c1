"""Which part of a board is in sight, and at what size."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar, Final

from pygame import FRect, Rect, Vector2

from boardgames.ui.drawing.layout import Point

_ZOOM_STEP: Final = 1.2


class Camera(ABC):
    """Places are in cells from the top left. `side` and `rect` are as drawn just now, and glide to where they rest."""

    closest_side: ClassVar[int]
    """A cell's side, in design units."""

    def __init__(self, extent: Point) -> None:
        self.extent = Vector2(extent)
        """The size of the board, in cells."""
        self.area = Rect(0, 0, 1, 1)
        self.rect = self.area.copy()
        self.side = self.sharp = 1
        """`sharp` is the side at which the view will come to rest. Pictures are made at this size only."""
        self.steered = False
        self.shake = Vector2()
        self._unit = self._zoom = 1.0
        self._focus = self.extent / 2
        self._wanted_focus = self._focus.copy()

    @property
    @abstractmethod
    def whole_side(self) -> int:
        """The side at which the whole board is in sight."""

    @property
    def gliding(self) -> bool:
        return self._zoom != self.sharp or self._focus != self._wanted_focus

    def reveal(self, wanted: FRect) -> None:
        """Moves no further than it must."""
        wanted = wanted.clip((0, 0), self.extent)
        self._wanted_focus += Vector2(wanted.center) - wanted.clamp(self._in_sight()).center

    def zoom(self, steps: float, about: Point) -> None:
        """The place under `about` stays there."""
        side = round(self.sharp * _ZOOM_STEP**steps)
        side = max(min(self.whole_side, self.sharp), min(round(self.closest_side * self._unit), side))
        offset = Vector2(about) - self.area.center
        place, self.sharp = self._wanted_focus + offset / self.sharp, side
        self._look_at(place - offset / side)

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
        corner, size = self.area.center - (self._focus + self.shake) * self.side, self.extent * self.side
        corner += (0.01, 0.01)  # An exact half pixel is common, and must not round now one way and now the other.
        self.rect = Rect(round(corner.x), round(corner.y), math.ceil(size.x), math.ceil(size.y))

    def _look_at(self, place: Vector2) -> None:
        self.steered = True
        self._wanted_focus = Vector2(min(max(place.x, 0), self.extent.x), min(max(place.y, 0), self.extent.y))

    def _in_sight(self) -> FRect:
        size = Vector2(self.area.size) / self.sharp
        return FRect(self._wanted_focus - size / 2, size)
