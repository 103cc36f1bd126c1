"""The buttons round the board: those that resize it, the zoom, and those of the tool in hand."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Symmetry
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.picking import Picking
from boardgames.screens.editor.layout import HANDLE_ROOM
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_right, inset
from boardgames.ui.widgets.buttons import Action, button

_EDGES: Final = {NORTH: "at the top", SOUTH: "at the bottom", WEST: "on the left", EAST: "on the right"}


def draw_bars(
    canvas: Canvas, board: BoardEditor, area: Rect, shapes: Sequence[Action], clipboard: Sequence[Action]
) -> None:
    """They keep to the edges of `area`, so that they stay under the pointer while the board changes size."""
    ring, height = inset(area, canvas.px(HANDLE_ROOM) // 2 + canvas.px(2)), canvas.px(30)
    top, bottom = (centred((area.w - canvas.px(16), height), middle) for middle in (ring.midtop, ring.midbottom))
    grid = board.arrangement.grid
    canvas.text(f"{grid.width} × {grid.height}", inset(top, canvas.px(8), 0), theme.CAPTION, theme.MUTED)
    _draw_handles(canvas, board, ring)
    if isinstance(board.tool, Picking):
        button(canvas, cut_right(top, canvas.px(160)), Action("Done picking", board.tool.cancel, "check", primary=True))
    elif board.brush or board.erasing:
        _draw_from_right(canvas, top, shapes, canvas.px(44))
    else:
        _draw_from_right(canvas, top, clipboard, canvas.px(64))
    if board.symmetry:
        half = "left" if board.symmetry is Symmetry.LEFT_RIGHT else "lower"
        tip = "Makes the whole board symmetric, in the way that the mirror is set"
        copy = Action(f"Copy the {half} half", board.make_symmetric, "mirror", tip=tip, key="half")
        button(canvas, cut_left(bottom, canvas.px(200)), copy)
    _draw_from_right(canvas, bottom, board.easel.buttons(), canvas.px(34))


def _draw_from_right(canvas: Canvas, room: Rect, actions: Sequence[Action], width: int) -> None:
    places = [cut_right(room, width, canvas.px(4)) for _ in actions]
    for action, place in zip(actions, reversed(places), strict=True):
        button(canvas, place, action)


def _draw_handles(canvas: Canvas, board: BoardEditor, ring: Rect) -> None:
    sides, grid, size = board.kit.sides, board.arrangement.grid, canvas.px(26)
    if sides is None:
        return
    for edge, where in _EDGES.items():
        middle = Vector2(ring.centerx + edge[0] * ring.w / 2, ring.centery - edge[1] * ring.h / 2)
        along, length = Vector2(abs(edge[1]), -abs(edge[0])), grid.width if edge[0] else grid.height
        for lines, verb, icon in ((-1, "Remove the", "minus"), (1, "Add a", "plus")):
            label, run = f"{verb} {'column' if edge[0] else 'row'} {where}", partial(board.resize, edge, lines)
            action = Action(label, run, icon, icon_only=True, enabled=length + lines in sides)
            button(canvas, centred((size, size), middle + along * lines * size * 0.6), action)
