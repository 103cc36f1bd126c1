"""What the pointer and the keys do to the board in the editor."""

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.screens.editor.board.editor import BoardEditor, Stroke
from boardgames.screens.editor.board.tool import Tool
from boardgames.ui.app import App
from boardgames.ui.input import ARROWS, LEFT, RIGHT, Blur, Input, Key, Motion, Pixel, Press, Release, Wheel


class Gestures:
    def __init__(self, app: App, board: BoardEditor) -> None:
        self._app, self._board = app, board

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        board = self._board
        if board.stroke:
            return self._go_on(board.stroke, event)
        if not board.tool_is_pressed and self._move_the_view(event):
            return True
        if board.tool and self._use_tool(board.tool, event):
            return True
        match event:
            case Press(pos, button) if self._begin_stroke(pos, button):
                return True
            case Wheel(_, steps) if steps and board.drag.selected is None:
                return board.drag.cursor is not None and board.turn(board.drag.cursor, -steps)
            case Key(ctrl=False) if not board.drag.dragging and self._key(event):
                return True
        # With a brush, a click puts down, so a piece is lifted only once the pointer has strayed.
        board.may_become_drag = board.holds_piece and isinstance(event, Motion)
        used = board.drag.handle(event)
        board.may_become_drag = False
        if used and isinstance(event, Key):
            self._follow_cursor()
        return used

    @property
    def busy(self) -> bool:
        board = self._board
        return board.drag.busy or board.easel.viewport.gliding

    def update(self, seconds: float) -> None:
        board = self._board
        viewport = board.easel.viewport
        board.drag.update(seconds)
        if viewport.gliding:
            viewport.glide(1 if self._app.store.settings.reduced_motion else seconds)
        elif (board.drag.dragging or board.tool_is_pressed) and viewport.push_edge(board.drag.pointer, seconds):
            self.handle(Motion(board.drag.pointer))

    def _follow_cursor(self) -> None:
        board = self._board
        if board.drag.cursor is not None:
            board.easel.viewport.keep_in_sight(board.rect_of(board.drag.cursor))

    def _move_the_view(self, event: Input) -> bool:
        board = self._board
        viewport = board.easel.viewport
        match event:
            case Press(pos, button) if button == LEFT and board.is_moving and viewport.is_zoomed:
                if not (viewport.hides(pos) or board.pieces_on(board.spot_at(pos))):
                    viewport.controls.grab(pos)
        if not board.easel.handle(event):
            return False
        board.drag.forget_press()
        if not board.drag.by_keyboard:
            board.drag.cursor = board.spot_at(board.drag.pointer)
        return True

    def _use_tool(self, tool: Tool, event: Input) -> bool:
        board = self._board
        match event:
            case Motion((x, y)):
                board.drag.handle(event)
                near = Rect(x, y, 1, 1).clamp(board.painter.cells.rect.clip(board.easel.viewport.area)).topleft
                if (cell := board.spot_at(near if board.tool_is_pressed else (x, y))) is not None:
                    tool.point(cell, board.tool_is_pressed)
            case Press() | Blur() | Key("escape") if board.tool_is_pressed:
                board.tool_is_pressed = False
                tool.let_go()
            case Release(_, button) if board.tool_is_pressed and button == LEFT:
                board.tool_is_pressed = False
                tool.release()
            case _ if board.tool_is_pressed:
                pass
            case Press(pos, button) if button == LEFT:
                board.drag.handle(Motion(pos))
                if board.drag.cursor is not None:
                    board.tool_is_pressed = True
                    tool.press(board.drag.cursor)
            case Press(_, button) if button == RIGHT:
                return tool.cancel()
            case Key("escape"):
                return tool.cancel()
            case Key("return" | "space", ctrl=False):
                if board.drag.cursor is not None:
                    tool.enter(board.drag.cursor)
                board.drag.cursor, board.drag.by_keyboard = board.cursor_or_middle(), True
            case Key("delete" | "backspace"):
                return tool.delete()
            case _:
                return False
        return True

    def _key(self, key: Key) -> bool:
        board = self._board
        grid, cursor = board.arrangement.grid, board.drag.cursor
        chosen = next((cell for cell in (board.drag.selected, cursor, board.inspected) if cell is not None), None)
        if key.name in ARROWS:
            east, south = ARROWS[key.name]
            onward = board.cursor_or_middle() if cursor is None else grid.step(cursor, (east, -south))
            board.drag.cursor, board.drag.by_keyboard = cursor if onward is None else onward, True
            self._follow_cursor()
            if onward is not None:
                self._arrive(onward if cursor is None else cursor, onward, key.shift)
        elif key.name in ("delete", "backspace") and chosen is not None:
            board.erase(chosen)
        elif key.name == "r" and chosen is not None:
            board.turn(chosen, -1 if key.shift else 1)
        else:
            return False
        return True

    def _arrive(self, start: Cell, end: Cell, sweeping: bool) -> None:
        board = self._board
        if board.tool:
            board.tool.sweep(start, end) if sweeping else board.tool.point(end, pressed=False)
        elif sweeping:
            board.tap(end)

    def _begin_stroke(self, pos: Pixel, button: int) -> bool:
        board = self._board
        cell = board.spot_at(pos)
        if cell is None or board.drag.dragging:
            return False
        if button == LEFT and (board.is_moving or (board.holds_piece and board.pieces_on(cell))):
            return False
        if button not in (LEFT, RIGHT):
            return False
        board.drag.reset()
        board.controls.focus = None
        board.stroke = Stroke(board.brush if button == LEFT else None, button, board.painter.cells, pos)
        self._go_on(board.stroke, Motion(pos))
        return True

    def _go_on(self, stroke: Stroke, event: Input) -> bool:
        board = self._board
        match event:
            case Motion(pos):
                board.drag.handle(event)
                # A quick hand skips cells between two events.
                start, stroke.pos = Vector2(stroke.pos), pos
                samples = 1 + int(start.distance_to(pos) * 3 / board.painter.side)
                for number in range(1, samples + 1):
                    x, y = start.lerp(pos, number / samples)
                    self._touch(stroke, board.spot_at((round(x), round(y))))
            case Release() | Blur() if isinstance(event, Blur) or event.button == stroke.button:
                board.stroke = None
                board.inspected = board.inspected if stroke.last_piece is None else stroke.last_piece
            case Key("escape") | Press():
                board.edits.abandon(stroke)
        return True

    def _touch(self, stroke: Stroke, cell: Cell | None) -> None:
        board = self._board
        if cell is None or cell in stroke.visited:
            return
        stroke.visited |= {cell, board.symmetry.twin(board.arrangement.grid, cell) if board.symmetry else cell}
        if stroke.brush is None:
            stroke.layer = board.erase(cell, stroke.layer, stroke)
        elif not (board.holds_piece and board.arrangement.at(stroke.brush.item.layer, cell)):
            board.put(stroke.brush, cell, stroke)
