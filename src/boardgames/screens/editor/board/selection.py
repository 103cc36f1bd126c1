"""Selecting a rectangle of the board, and moving, deleting, copying and pasting it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Final
from weakref import WeakKeyDictionary

from pygame import Rect

from boardgames.engine.editing.clip import Clip, cleared
from boardgames.engine.editing.regions import Region
from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.wording import listed
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.tool import Tool
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.widgets.buttons import Action

_CLIPBOARDS: Final[WeakKeyDictionary[App, dict[str, tuple[Clip, Path]]]] = WeakKeyDictionary()
"""By game, with the folder of its pictures. It outlasts the editor, so that it can go into another level."""


@dataclass
class _Floating:
    clip: Clip
    painter: BoardPainter[Any]
    """One that knows the clip's kinds."""
    start: Region
    grip: Cell
    at: Region
    is_move: bool


class Selection(Tool):
    def __init__(self, app: App, board: BoardEditor, work: LevelDocument) -> None:
        self._app, self._board, self._work = app, board, work
        self._clipboard = _CLIPBOARDS.setdefault(app, {})
        self._game = board.edits.draft.game.id
        self._chosen: tuple[Grid, Region] | None = None
        self._anchor: Cell | None = None
        """The first corner, until the second is fixed."""
        self._swept: tuple[Cell, Cell] | None = None
        self._floating: _Floating | None = None

    @property
    def _grid(self) -> Grid:
        return self._board.arrangement.grid

    @property
    def region(self) -> Region | None:
        is_live = self._board.tool is self and self._chosen and self._chosen[0] is self._grid
        return self._chosen[1] if self._chosen and is_live else None

    def take_up(self) -> None:
        if self._board.tool is not self:
            self._board.take(None, tool=self)
            self._chosen = self._board.inspected = None

    def actions(self) -> list[Action]:
        """None while there is neither a selection to be had nor anything to paste."""
        can_paste, some = self._game in self._clipboard, partial[Action](Action, enabled=self.region is not None)
        paste = Action("Paste", self.paste, enabled=can_paste, selected=self._is_pasting, tip="Paste (Ctrl+V)")
        if self._board.tool is not self:
            return [paste] * can_paste
        copy, cut = some("Copy", self.copy, tip="Copy (Ctrl+C)"), some("Cut", self.cut, tip="Cut (Ctrl+X)")
        return [copy, cut, some("Delete", self.delete), paste]

    # Commands.

    def select_all(self) -> None:
        self.take_up()
        self.let_go()
        self._chosen = self._grid, Region(0, 0, self._grid.width, self._grid.height)

    def copy(self) -> Region | None:
        """With nothing selected, the square under the cursor."""
        cursor = self._board.drag.cursor
        if region := self.region or (None if cursor is None else Region.between(self._grid, cursor, cursor)):
            self._clipboard[self._game] = Clip.of(self._board.edits.draft, region), self._work.folder
            self._app.audio.play(sounds.LIFT)
        return region

    def cut(self) -> None:
        if region := self.copy():
            self._clear(region)

    def delete(self) -> bool:
        if self.region:
            self._clear(self.region)
        return self.region is not None

    def paste(self) -> None:
        if self._game not in self._clipboard:
            self._app.notify("Nothing has been copied yet. Select a part of the board first.")
            return
        clip, _ = self._clipboard[self._game]
        board, grid, size = self._board, self._grid, clip.patch.grid
        try:
            fitted, patch = clip.fitted(board.edits.draft)
        except BadContent as error:
            board.edits.refuse(error)
            return
        self.take_up()
        self.let_go()
        grip = board.drag.cursor = board.cursor_or_middle()
        file, rank = grid.coordinates(grip)
        start = Region(file - size.width // 2, rank - size.height // 2, size.width, size.height)
        painter = board.easel.painter_of(board.edits.draft.patched(patch))
        self._chosen, self._floating = None, _Floating(fitted, painter, start, grip, start.moved(grid, 0, 0), False)
        board.controls.focus = None  # The arrow keys go to the board.

    def _clear(self, region: Region) -> None:
        self._board.let_go()
        if self._board.commit(cleared(self._board.arrangement, region)):
            self._app.audio.play(sounds.UNDO, 0.6)

    # The tool.

    @property
    def _is_pasting(self) -> bool:
        return self._floating is not None and not self._floating.is_move

    def press(self, cell: Cell) -> None:
        if self._floating or self._anchor is not None:
            self.point(cell, pressed=True)
        elif (region := self.region) and cell in region.cells(self._grid):
            clip = Clip.of(self._board.edits.draft, region)
            self._floating = _Floating(clip, self._board.painter, region, cell, region, is_move=True)
        else:
            self._anchor = cell
            self.point(cell, pressed=True)

    def point(self, cell: Cell, pressed: bool) -> None:
        self._swept = None
        if floating := self._floating:
            floating.at = floating.start.moved(self._grid, *self._grid.offset(floating.grip, cell))
        elif self._anchor is not None:
            self._chosen = self._grid, Region.between(self._grid, self._anchor, cell)

    def release(self) -> None:
        floating, self._floating, self._anchor = self._floating, None, None
        if floating:
            self._put_down(floating)

    def enter(self, cell: Cell) -> None:
        self.release() if self._floating or self._anchor is not None else self.press(cell)

    def sweep(self, start: Cell, end: Cell) -> None:
        if self._floating or self._anchor is not None:
            self.point(end, pressed=False)
            return
        self._swept = (self._swept[0] if self._swept and self._swept[1] == start else start), end
        self._chosen = self._grid, Region.between(self._grid, *self._swept)

    def cancel(self) -> bool:
        was_busy = self._floating or self.region
        if not self._floating:
            self._chosen = None
        self.let_go()
        return bool(was_busy)

    def let_go(self) -> None:
        self._floating = self._anchor = self._swept = None

    def _put_down(self, floating: _Floating) -> None:
        board, before = self._board, self._board.arrangement
        if floating.is_move:
            changed = board.commit(floating.clip.put(board.kit, cleared(before, floating.start), floating.at))
        else:
            copied, folder = self._clipboard[self._game]
            clip, patch = copied.fitted(board.edits.draft)
            try:
                patch = self._work.adopt_pictures(patch, folder)
            except OSError as error:
                board.edits.refuse(BadContent(f"This cannot be pasted: its picture was not copied ({error.strerror})."))
                return
            changed = board.commit(clip.put(board.kit, before, floating.at), patch=patch)
            if changed and patch:
                names = [spec.get("name", name) for (_, name), spec in patch.items()]
                self._app.notify(f"The level now defines the {listed(names)} too.")
        cells = sorted(floating.at.cells(self._grid))
        self._chosen = self._grid, Region.between(self._grid, cells[0], cells[-1])
        if changed:
            self._app.audio.play(sounds.PLACE)

    def advice(self) -> str:
        if self._floating:
            return "Click, or press Enter, to put it here. Esc gives up."
        if (region := self.region) and self._anchor is None:
            return f"{region.width} × {region.height} selected. Drag it, or press Enter on it, to move it."
        return "Drag over squares to select them, or hold Shift and use the arrows."

    def draw(self, canvas: Canvas) -> None:
        board, floating = self._board, self._floating
        if floating:
            if floating.is_move and floating.at != floating.start:
                canvas.box(self._bounds(floating.start), theme.INK, canvas.px(4), alpha=0.6)
            if floating.at != floating.start or not floating.is_move:
                self._draw_floating(canvas, floating)
        if region := floating.at if floating else self.region:
            if board.symmetry:
                twins = [board.symmetry.twin(self._grid, cell) for cell in region.cells(self._grid)]
                _outline(canvas, self._bounds(Region.between(self._grid, twins[0], twins[-1])), 0.35)
            _outline(canvas, self._bounds(region), 1)

    def _draw_floating(self, canvas: Canvas, floating: _Floating) -> None:
        board, side = self._board, max(2, round(self._board.painter.side * 0.86))
        canvas.box(self._bounds(floating.at), theme.INK, canvas.px(4), alpha=0.35)
        for cell, own in reversed(floating.at.cells(self._grid).items()):
            for item in reversed(board.kit.stack(floating.clip.patch, own)):
                canvas.blit(board.easel.swatch(canvas, item, side, floating.painter), board.rect_of(cell).center, 0.8)

    def _bounds(self, region: Region) -> Rect:
        first, *rest = map(self._board.rect_of, region.cells(self._grid))
        return first.unionall(rest).clip(inset(self._board.easel.viewport.area, -8))


def _outline(canvas: Canvas, rect: Rect, alpha: float) -> None:
    canvas.box(inset(rect, -canvas.px(1)), None, canvas.px(5), border=theme.INK, width=canvas.px(5), alpha=alpha)
    canvas.box(rect, None, canvas.px(4), border=theme.WHITE, width=canvas.px(3), alpha=alpha)
