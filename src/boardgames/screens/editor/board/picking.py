"""Picking the squares of a goal or an event by clicking on the board."""

from collections.abc import Hashable

from boardgames.engine.editing.scenario.mentions import found
from boardgames.engine.editing.scenario.squares import Squares
from boardgames.engine.grid import Cell
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.tool import Tool
from boardgames.ui.app import App
from boardgames.ui.audio import sounds


class Picking(Tool):
    """`row` gets the focus back. `afresh` is for squares that only stand in, which the first click replaces."""

    is_mirrored = False

    def __init__(
        self, app: App, board: BoardEditor, squares: Squares, purpose: str, row: Hashable, afresh: bool = False
    ) -> None:
        self.squares, self.purpose = squares, purpose
        self._app, self._board, self._row, self._afresh = app, board, row, afresh
        self._adds = True
        self._gesture = object()

    def press(self, cell: Cell) -> None:
        self._gesture, self._adds = object(), self._board.arrangement.grid.names[cell] not in self._picked()
        self.point(cell, pressed=True)

    def point(self, cell: Cell, pressed: bool) -> None:
        draft, picked = self._board.edits.draft, self._picked()
        square = draft.arrangement.grid.names[cell]
        if pressed and (square in picked) != self._adds:
            wanted = [*picked, square] if self._adds else [other for other in picked if other != square]
            self._afresh = False
            if self._board.edits.make(lambda: draft.with_squares(self.squares, wanted), self._gesture):
                self._app.audio.play(sounds.PLACE if self._adds else sounds.UNDO, 0.5)

    def sweep(self, start: Cell, end: Cell) -> None:
        self.point(end, pressed=True)

    def delete(self) -> bool:
        if (cursor := self._board.drag.cursor) is not None:
            self._gesture, self._adds = object(), False
            self.point(cursor, pressed=True)
        return True

    def cancel(self) -> bool:
        self._board.take(None)
        if self._board.drag.by_keyboard:
            self._board.controls.focus = self._row
        return True

    def let_go(self) -> None:
        """An undo may have taken away the goal or the event."""
        owner = self.squares.path[:-1] if self.squares.may_be_empty else self.squares.path
        if not any(found(self._board.edits.draft.data, owner)):
            self._board.take(None)

    def advice(self) -> str:
        return f"Click or drag to pick {self.purpose}. Click a square again to drop it. Esc when you are done."

    def _picked(self) -> list[str]:
        draft = self._board.edits.draft
        return [] if self._afresh else [s for s in self.squares.read(draft.data) if s in draft.arrangement.grid.by_name]
