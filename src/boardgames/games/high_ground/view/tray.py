"""Where the classes of a draft lie. More than a dozen take several pages."""

import math
from collections.abc import Iterable
from typing import Final

from pygame import Rect

from boardgames.ui.drawing.layout import tiles

_PER_ROW: Final = 6
_PER_PAGE: Final = 2 * _PER_ROW


class Tray:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self.pages = math.ceil(len(self._names) / _PER_PAGE)
        self.rows = math.ceil(min(_PER_PAGE, len(self._names)) / _PER_ROW)
        self.page = 0
        self.rect = Rect(0, 0, 0, 0)
        self._slots: list[Rect] = []

    def arrange(self, rect: Rect, gap: int) -> None:
        count = min(_PER_PAGE, len(self._names))
        self.rect = rect
        self._slots = tiles(rect, count, math.ceil(count / self.rows), (rect.h + gap) // self.rows - gap, gap)

    @property
    def in_sight(self) -> list[str]:
        return self._names[self.page * _PER_PAGE :][:_PER_PAGE]

    def rect_of(self, name: str) -> Rect:
        """On its own page."""
        return self._slots[self._names.index(name) % _PER_PAGE].copy()

    def turn(self, pages: int) -> None:
        self.page = (self.page + pages) % self.pages

    def turn_to(self, name: str) -> None:
        self.page = self._names.index(name) // _PER_PAGE
