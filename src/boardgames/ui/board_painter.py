"""How a game draws a board that is being edited, with the same code that draws it in play."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, Protocol

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Arrangement, Item
from boardgames.engine.editing.kit import L
from boardgames.engine.grid import Cell
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import level_sprite
from boardgames.ui.input import Pixel


class Cells(Protocol):
    """Where a board's cells are."""

    rect: Rect

    def rect_of(self, cell: Cell) -> Rect: ...

    def cell_at(self, pos: Pixel) -> Cell | None: ...


class BoardPainter(ABC, Generic[L]):
    """One version of a level, at one size. The level may break any rule."""

    cells: Cells
    side: int
    """How large to draw an item on the board."""

    def __init__(self, level: L, arrangement: Arrangement, area: Rect, folder: Path | None) -> None:
        self.level = level
        self.arrangement = arrangement
        self._folder = folder
        self._sprites: dict[str, str | Path] = {}
        self.arrange(area)

    @abstractmethod
    def arrange(self, area: Rect) -> None:
        """Sets `cells` and `side`."""

    def keep_still(self, cells: Cells) -> None:
        """In mid-stroke, given the last painter's. For a board whose layout depends on what is painted on it."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """The board, with its painted layers and its coordinates."""

    @abstractmethod
    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        """A piece on the board or in the hand."""

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        """Any item, ground too, as the palette shows it."""
        self.draw_item(canvas, item, Pose(centre, 0), side)

    def annotate(self, canvas: Canvas) -> None:
        """Over the pieces."""

    def standing(self, cell: Cell) -> Vector2:
        return Vector2(self.cells.rect_of(cell).center)

    def sprite(self, name: object) -> str | Path:
        """A sprite as the level names it."""
        if str(name) not in self._sprites:
            self._sprites[str(name)] = level_sprite(self.level.game, str(name), self._folder)
        return self._sprites[str(name)]
