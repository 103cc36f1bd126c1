"""The editor's tools, its brushes, and the mirror."""

import math
from functools import partial
from itertools import groupby
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Symmetry
from boardgames.engine.editing.fields import Field
from boardgames.engine.editing.kit import Brush
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.selection import Selection
from boardgames.screens.editor.board.shapes import Fill, Rectangle
from boardgames.screens.editor.board.tool import Tool
from boardgames.screens.editor.help_line import HelpLine
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.controls import Control
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_top, inset, tiles
from boardgames.ui.input import LEFT, Blur, Input, Key, Motion, Pixel, Press, Release
from boardgames.ui.widgets.buttons import Action, tile
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_MIRRORS: Final = {
    None: "Off",
    Symmetry.LEFT_RIGHT: "Left–right",
    Symmetry.TOP_BOTTOM: "Top–bottom",
    Symmetry.HALF_TURN: "Half turn",
}
_LABELLED_PER_ROW: Final = 3
_NARROWEST: Final = 36
"""Units across a brush, with its gap."""


class Palette:
    def __init__(self, app: App, board: BoardEditor, selection: Selection, form: Form, help_line: HelpLine) -> None:
        self._app, self._edits, self._form, self._help = app, board.edits, form, help_line
        self._board, self._selection = board, selection
        self._rectangle, self._fill = Rectangle(board), Fill(board)
        self._last_brush: Brush | None = None
        self._scroller = Scroller()
        self._carrying = False
        """A piece is being dragged from here to the board."""

    def tools(self) -> list[Action]:
        board = self._board
        erase = partial(self._choose, None, erasing=True)
        return [
            Action("Move", partial(self._choose, None), "move", selected=board.is_moving, shortcut="v"),
            Action("Select", self._select, "select", selected=board.tool is self._selection, shortcut="s"),
            Action("Erase", erase, "eraser", selected=board.erasing, shortcut="x"),
        ]

    def shapes(self) -> list[Action]:
        """How the brush or the eraser is used."""
        shapes = (
            ("Pen", None, "edit", "q"),
            ("Rectangle", self._rectangle, "rectangle", "w"),
            ("Fill", self._fill, "fill", "f"),
        )
        return [
            Action(
                name, partial(self._shape, tool), icon, selected=self._board.tool is tool, icon_only=True, shortcut=key
            )
            for name, tool, icon, key in shapes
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
        if (held := self._board.brush) and (control := self._form.controls.find(held.key)):
            self._scroller.reveal(control.rect)
        self._app.audio.play(sounds.CLICK)
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        room, gap, board = inset(rect, canvas.px(12)), canvas.px(6), self._board
        self._draw_tools(canvas, cut_top(room, canvas.px(46), gap))
        mirror = cut_bottom(room, canvas.px(ROW_HEIGHT), gap)
        self._draw_brushes(canvas, room)
        self._form.row(canvas, mirror, self._mirror(), partial(setattr, board, "symmetry"))
        self._help.offer(mirror, "While the mirror is on, every change is made on the other side too. (M)")

    def draw_hand(self, canvas: Canvas) -> None:
        board, pointer = self._board, self._form.controls.pointer
        if self._carrying and board.brush:
            if board.holds_piece:
                board.painter.draw_item(canvas, board.brush.item, Pose(Vector2(pointer), 1), board.painter.side)
            else:
                canvas.blit(board.easel.swatch(canvas, board.brush.item, board.painter.side), pointer)

    def _mirror(self) -> Field[Symmetry | None]:
        choices = {way: _MIRRORS[way] for way in (None, *self._board.kit.symmetries)}
        return Field("Mirror", self._board.symmetry, choices, lambda way: way)

    def _choose(self, brush: Brush | None, *, erasing: bool = False) -> None:
        """Ground is painted in the shape that is in use. A piece is put down alone, unless a shape is chosen next."""
        board = self._board
        is_ground = brush is not None and board.kit.is_painted(brush.item.layer)
        keeps_shape = (is_ground or erasing) and board.tool in (self._rectangle, self._fill)
        self._last_brush = brush or self._last_brush
        board.take(brush, erasing=erasing, tool=board.tool if keeps_shape else None)
        self._form.controls.focus = None  # The arrow keys go back to the board.

    def _select(self) -> None:
        self._selection.take_up()
        self._form.controls.focus = None

    def _shape(self, tool: Tool | None) -> None:
        """With nothing in hand, it takes the brush that was last used, or else the first ground."""
        board, last = self._board, self._last_brush
        likely = sorted(
            self._edits.brushes, key=lambda b: (not last or b.key != last.key, not board.kit.is_painted(b.item.layer))
        )
        board.take(None if board.erasing else board.brush or likely[0], erasing=board.erasing, tool=tool)
        self._form.controls.focus = None

    def _draw_tools(self, canvas: Canvas, room: Rect) -> None:
        tools, gap = self.tools(), canvas.px(4)
        for tool, rect in zip(tools, columns(room, len(tools), gap), strict=True):
            name = f"{tool.label} ({tool.shortcut.upper()})"
            touch = canvas.declare(Control(tool.label, rect, tool.run, tip=name))
            tile(canvas, rect, touch, tool.selected, theme.RAISED)
            inner = inset(rect, canvas.px(3))
            canvas.text(tool.label, cut_bottom(inner, canvas.px(17)), theme.Style("bold", 14), align="centre")
            canvas.icon(tool.icon, inner.center, canvas.px(17))

    def _grab(self, brush: Brush, place: Rect, pos: Pixel) -> None:
        self._choose(brush)
        self._carrying = self._carrying or not place.collidepoint(pos)

    def _draw_brushes(self, canvas: Canvas, room: Rect) -> None:
        groups = [(title, list(brushes)) for title, brushes in groupby(self._edits.brushes, lambda b: b.group)]
        room.w += canvas.px(BAR_ROOM - 6)
        gap, heading = canvas.px(4), canvas.px(22)

        def side(per_row: int) -> int:
            return (room.w - canvas.px(BAR_ROOM) + gap) // per_row - gap

        def lines(per_row: int) -> list[int]:
            return [math.ceil(len(brushes) / per_row) for _, brushes in groups]

        def tallest(per_row: int) -> int:
            return (room.h - heading * len(groups)) // sum(lines(per_row)) - gap

        per_row, height = _LABELLED_PER_ROW, side(_LABELLED_PER_ROW) + canvas.px(14)
        if height > tallest(per_row):  # The largest pictures that need no scrolling, down to a limit.
            most = max(per_row + 1, room.w // canvas.px(_NARROWEST))
            fits = {n: min(side(n), tallest(n), canvas.px(50)) for n in range(per_row + 1, most + 1)}
            per_row = max(fits, key=fits.__getitem__)
            if (height := fits[per_row]) < side(most):
                per_row, height = most, side(most)
        total = heading * len(groups) + sum(lines(per_row)) * (height + gap)
        with self._scroller.showing(canvas, room, total) as content:
            for (title, brushes), count in zip(groups, lines(per_row), strict=True):
                canvas.text(title, cut_top(content, heading), theme.CAPTION, theme.MUTED)
                places = tiles(cut_top(content, count * (height + gap)), len(brushes), per_row, height, gap)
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
        tile(canvas, rect, touch, is_held)
        room = inset(rect, canvas.px(3))
        if labelled:
            canvas.text(brush.label, cut_bottom(room, canvas.px(18)), theme.Style("bold", 14), align="centre")
        side = round(min(room.size) * 0.94)
        if brush.icon:
            canvas.icon(brush.icon, room.center, side * 0.62, canvas.accent)
        else:
            item = held.item if held and is_held else brush.item
            canvas.blit(self._board.easel.swatch(canvas, item, side), room.center)
