"""The editor's tools, its brushes, and the mirror."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Symmetry
from boardgames.engine.editing.fields import Field
from boardgames.engine.editing.kit import Brush
from boardgames.screens.editor.board_editor import BoardEditor
from boardgames.screens.editor.help_line import HelpLine
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.controls import Control
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top, inset, tiles
from boardgames.ui.input import LEFT, Blur, Input, Key, Motion, Pixel, Press, Release
from boardgames.ui.widgets.buttons import Action, button, button_row, focus_ring
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_MIRRORS: Final = {
    None: "Off",
    Symmetry.LEFT_RIGHT: "Left–right",
    Symmetry.TOP_BOTTOM: "Top–bottom",
    Symmetry.HALF_TURN: "Half turn",
}
_LABELLED_PER_ROW: Final = 3
_MOST_PER_ROW: Final = 6


class Palette:
    def __init__(self, app: App, board: BoardEditor, form: Form, help_line: HelpLine) -> None:
        self._app, self._edits, self._form, self._help = app, board.edits, form, help_line
        self._board = board
        self._scroller = Scroller()
        self._carrying = False
        """A piece is being dragged from here to the board."""

    def tools(self) -> list[Action]:
        board = self._board
        erase = partial(self._choose, None, erasing=True)
        return [
            Action("Move", partial(self._choose, None), "move", selected=board.is_moving, shortcut="v"),
            Action("Erase", erase, "eraser", selected=board.erasing, shortcut="x"),
        ]

    def handle(self, event: Input) -> bool:
        """Sees input before the controls do. Says whether it used it up."""
        board, was_carrying = self._board, self._carrying
        match event:
            case Release(pos, button) if button == LEFT and was_carrying:
                self._carrying = False
                if board.brush and (cell := board.spot_at(pos)) is not None:
                    board.put(board.brush, cell)
            case Press() | Blur() | Key("escape") if was_carrying:
                self._carrying, self._form.controls.pressed = False, None
                return True
            case Motion() if was_carrying:
                board.drag.handle(event)
        return False

    def press_key(self, key: Key) -> bool:
        brushes, held = self._edits.brushes, self._board.brush
        if key.name == "b" and brushes:
            index = next((at for at, brush in enumerate(brushes) if held and brush.key == held.key), None)
            step = -1 if key.shift else 1
            self._choose(brushes[(min(step, 0) if index is None else index + step) % len(brushes)])
        elif key.name == "m":
            self._board.symmetry = self._mirror().stepped(-1 if key.shift else 1)
        elif brush := next((brush for brush in brushes if brush.shortcut == key.name), None):
            self._choose(brush)
        else:
            return False
        self._app.audio.play(sounds.CLICK)
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        room, gap, board = inset(rect, canvas.px(12)), canvas.px(6), self._board
        button_row(canvas, cut_top(room, canvas.px(40), gap), self.tools())
        half = "left" if board.symmetry in (None, Symmetry.LEFT_RIGHT) else "lower"
        copy = Action(f"Copy the {half} half", board.make_symmetric, "mirror", enabled=bool(board.symmetry), key="half")
        copy_place, mirror_place = (
            cut_bottom(room, canvas.px(38), gap),
            cut_bottom(room, canvas.px(ROW_HEIGHT), 2 * gap),
        )
        self._draw_brushes(canvas, room)
        self._form.row(canvas, mirror_place, self._mirror(), partial(setattr, board, "symmetry"))
        self._help.offer(mirror_place, "While the mirror is on, every change is made on the other side too. (M)")
        button(canvas, copy_place, copy)
        self._help.offer(copy_place, "Makes the whole board symmetric, in the way that the mirror is set.")

    def draw_hand(self, canvas: Canvas) -> None:
        board, pointer = self._board, self._form.controls.pointer
        if self._carrying and board.brush:
            if board.holds_piece:
                board.painter.draw_item(canvas, board.brush.item, Pose(Vector2(pointer), 1), board.painter.side)
            else:
                canvas.blit(self._board.swatch(canvas, board.brush.item, board.painter.side), pointer)

    def _mirror(self) -> Field[Symmetry | None]:
        choices = {way: _MIRRORS[way] for way in (None, *self._board.kit.symmetries)}
        return Field("Mirror", self._board.symmetry, choices, lambda way: way)

    def _choose(self, brush: Brush | None, *, erasing: bool = False) -> None:
        self._board.take(brush, erasing=erasing)
        self._form.controls.focus = None  # The arrow keys go back to the board.

    def _grab(self, brush: Brush, tile: Rect, pos: Pixel) -> None:
        self._board.take(brush)
        self._carrying = self._carrying or not tile.collidepoint(pos)

    def _draw_brushes(self, canvas: Canvas, room: Rect) -> None:
        groups = [(title, list(brushes)) for title, brushes in groupby(self._edits.brushes, lambda b: b.group)]
        room.w += canvas.px(BAR_ROOM - 6)
        gap, heading = canvas.px(4), canvas.px(24)

        def tile_height(per_row: int) -> int:
            side = (room.w - canvas.px(BAR_ROOM) + gap) // per_row - gap
            return side + canvas.px(14) if per_row == _LABELLED_PER_ROW else min(side, canvas.px(50))

        def height(brushes: Sequence[Brush], per_row: int) -> int:
            return math.ceil(len(brushes) / per_row) * (tile_height(per_row) + gap)

        def total(per_row: int) -> int:
            return sum(heading + height(brushes, per_row) for _, brushes in groups)

        per_row = next((n for n in range(_LABELLED_PER_ROW, _MOST_PER_ROW) if total(n) <= room.h), _MOST_PER_ROW)
        with self._scroller.showing(canvas, room, total(per_row)) as content:
            for title, brushes in groups:
                canvas.text(title, cut_top(content, heading), theme.CAPTION, theme.MUTED)
                block = cut_top(content, height(brushes, per_row))
                places = tiles(block, len(brushes), per_row, tile_height(per_row), gap)
                for brush, place in zip(brushes, places, strict=True):
                    self._draw_brush(canvas, place, brush, labelled=per_row == _LABELLED_PER_ROW)

    def _draw_brush(self, canvas: Canvas, rect: Rect, brush: Brush, labelled: bool) -> None:
        held = self._board.brush
        is_held, name = bool(held and held.key == brush.key), brush.label
        name += f" ({brush.shortcut.upper()})" if brush.shortcut else ""
        grab, tip = partial(self._grab, brush, rect), "" if labelled else name
        touch = canvas.declare(Control(brush.label, rect, partial(self._choose, brush), brush.key, tip=tip, slide=grab))
        if not rect.colliderect(self._scroller.rect):
            return
        self._help.offer(rect, f"{name}. {brush.help}", brush.key)
        fill = theme.mix(theme.WELL, canvas.accent, 0.25) if is_held else theme.WELL
        fill = theme.mix(fill, theme.WHITE, round(touch.hover * 4) * 0.025)
        canvas.box(rect, fill, border=canvas.accent if is_held else None, width=canvas.px(2))
        focus_ring(canvas, rect, touch)
        room = inset(rect, canvas.px(3))
        if labelled:
            canvas.text(brush.label, cut_bottom(room, canvas.px(18)), theme.Style("bold", 14), align="centre")
        side = round(min(room.size) * 0.94)
        if brush.icon:
            canvas.icon(brush.icon, room.center, side * 0.62, canvas.accent)
        else:
            item = held.item if held and is_held else brush.item
            canvas.blit(self._board.swatch(canvas, item, side), room.center)
