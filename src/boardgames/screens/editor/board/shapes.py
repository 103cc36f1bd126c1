"""Using the brush, or the eraser, on many cells at once."""

from collections.abc import Collection

from boardgames.engine.editing.regions import Region, flood
from boardgames.engine.grid import Cell
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.tool import Tool
from boardgames.screens.editor.board.view import draw_ghost
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas


class Fill(Tool):
    def __init__(self, board: BoardEditor) -> None:
        self._board = board

    def press(self, cell: Cell) -> None:
        self._board.cover(*self._reach(cell))

    def advice(self) -> str:
        return f"{_name(self._board)}. Click to fill a patch of squares that are alike."

    def draw(self, canvas: Canvas) -> None:
        if (cursor := self._board.drag.cursor) is not None:
            for cell in self._board.with_twins(self._reach(cursor)[0]):
                draw_mark(canvas, self._board.rect_of(cell), "wash", theme.WHITE, 0.7)

    def _reach(self, cell: Cell) -> tuple[Collection[Cell], str]:
        board = self._board
        item = board.brush.item if board.brush else next(iter(board.kit.stack(board.arrangement, cell)), None)
        return (flood(board.kit, board.arrangement, cell, item.layer), item.layer) if item else ((), "")


class Rectangle(Tool):
    def __init__(self, board: BoardEditor) -> None:
        self._board = board
        self._corners: tuple[Cell, Cell] | None = None

    def press(self, cell: Cell) -> None:
        self._corners = (self._corners[0] if self._corners else cell), cell

    def point(self, cell: Cell, pressed: bool) -> None:
        if self._corners:
            self.press(cell)

    def release(self) -> None:
        cells, self._corners = self._cells(), None
        self._board.cover(cells)

    def enter(self, cell: Cell) -> None:
        self.release() if self._corners else self.press(cell)

    def cancel(self) -> bool:
        was_begun, self._corners = self._corners is not None, None
        return was_begun

    def advice(self) -> str:
        if self._corners:
            region = Region.between(self._board.arrangement.grid, *self._corners)
            return f"{region.width} × {region.height}. Let go, or press Enter, at the opposite corner."
        return f"{_name(self._board)}. Drag from one corner to the opposite one, or press Enter at each."

    def draw(self, canvas: Canvas) -> None:
        cells = self._cells()
        for cell in self._board.with_twins(cells):
            draw_mark(canvas, self._board.rect_of(cell), "wash", theme.WHITE, 0.7)
            draw_ghost(canvas, self._board, cell, is_twin=cell not in cells)

    def _cells(self) -> Collection[Cell]:
        grid = self._board.arrangement.grid
        return Region.between(grid, *self._corners).cells(grid) if self._corners else ()


def _name(board: BoardEditor) -> str:
    return board.brush.label if board.brush else "Erase"
