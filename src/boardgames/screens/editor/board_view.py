"""Drawing the board in the editor: its pieces, what the tool would do, its problems, and the handles that resize it."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Symmetry
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell
from boardgames.screens.editor.board_editor import BoardEditor
from boardgames.screens.editor.problems import Problem
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.widgets.buttons import Action, button

HANDLE_ROOM: Final = 34
"""Units round a board that can be resized."""
_EDGES: Final = {NORTH: "at the top", SOUTH: "at the bottom", WEST: "on the left", EAST: "on the right"}


def draw_board(canvas: Canvas, board: BoardEditor, problems: Iterable[Problem]) -> None:
    painter, drag, grid = board.painter, board.drag, board.arrangement.grid
    faults = {grid.by_name[p.cell]: p for p in reversed(list(problems)) if p.cell in grid.by_name}
    if board.symmetry:
        _draw_axis(canvas, painter.cells.rect, board.symmetry)
    for cell, problem in faults.items():
        draw_mark(canvas, board.rect_of(cell), "frame", problem.colour)
    if board.inspected is not None and board.pieces_on(board.inspected) and board.inspected not in faults:
        draw_mark(canvas, board.rect_of(board.inspected), "frame", canvas.accent)
    for cell in _aimed_at(board):
        draw_mark(canvas, board.rect_of(cell), "wash", theme.WHITE, 0.7)

    for layer in board.kit.layers:
        for cell, item in () if layer.painted else sorted(board.arrangement.on(layer.name).items(), reverse=True):
            is_top = item is board.pieces_on(cell)[0]
            if not (is_top and cell == drag.airborne):
                at_rest = painter.standing(cell)
                painter.draw_item(canvas, item, drag.pose(cell, at_rest) if is_top else Pose(at_rest, 0), painter.side)
    painter.annotate(canvas)

    for cell in _aimed_at(board):
        _draw_tool(canvas, board, cell)
    for cell, problem in faults.items():
        rect, radius = board.rect_of(cell), max(canvas.px(7), min(canvas.px(13), painter.side * 0.2))
        corner = (rect.right - radius * 0.7, rect.top + radius * 0.7)
        canvas.disc(corner, radius, problem.colour, border=theme.INK, width=canvas.px(2))
        canvas.icon("close" if problem.is_error else "warning", corner, radius * 1.15, theme.INK)


def draw_hand(canvas: Canvas, board: BoardEditor) -> None:
    """Above the panels."""
    if (cell := board.drag.airborne) is not None and (pieces := board.pieces_on(cell)):
        board.painter.draw_item(
            canvas, pieces[0], board.drag.pose(cell, board.painter.standing(cell)), board.painter.side
        )


def draw_handles(canvas: Canvas, board: BoardEditor, area: Rect) -> None:
    """They keep to the edges of `area`, so that they stay under the pointer while the board changes size."""
    sides, grid = board.kit.sides, board.arrangement.grid
    if sides is None:
        return
    size, ring = canvas.px(26), inset(area, canvas.px(HANDLE_ROOM) // 2 + canvas.px(2))
    for edge, where in _EDGES.items():
        middle = Vector2(ring.centerx + edge[0] * ring.w / 2, ring.centery - edge[1] * ring.h / 2)
        along, length = Vector2(abs(edge[1]), -abs(edge[0])), grid.width if edge[0] else grid.height
        for lines, verb, icon in ((-1, "Remove the", "minus"), (1, "Add a", "plus")):
            label, run = f"{verb} {'column' if edge[0] else 'row'} {where}", partial(board.resize, edge, lines)
            action = Action(label, run, icon, icon_only=True, enabled=length + lines in sides)
            button(canvas, centred((size, size), middle + along * lines * size * 0.6), action)
    corner = Rect(ring.x, ring.y - size // 2, canvas.px(90), size)
    canvas.text(f"{grid.width} × {grid.height}", corner, theme.CAPTION, theme.MUTED)


def _aimed_at(board: BoardEditor) -> list[Cell]:
    cursor = board.drag.cursor
    if cursor is None:
        return []
    twin = board.symmetry.twin(board.arrangement.grid, cursor) if board.symmetry else cursor
    return list(dict.fromkeys([cursor, twin]))


def _draw_tool(canvas: Canvas, board: BoardEditor, cell: Cell) -> None:
    brush, rect, is_twin = board.brush, board.rect_of(cell), cell != board.drag.cursor
    if board.drag.by_keyboard and not is_twin:
        draw_mark(canvas, rect, "corners", theme.WHITE)
    if board.drag.dragging or board.stroke:
        return
    if board.erasing or (brush and brush.icon):
        canvas.disc(rect.center, board.painter.side * 0.3, theme.INK, alpha=0.7)
        canvas.icon(brush.icon if brush else "eraser", rect.center, board.painter.side * 0.38)
    elif brush and not (board.holds_piece and board.arrangement.at(brush.item.layer, cell)):
        item = board.kit.mirrored(brush.item, board.symmetry) if is_twin and board.symmetry else brush.item
        if item:
            ghost = board.swatch(canvas, item, max(2, round(board.painter.side * 0.74)))
            canvas.blit(ghost, rect.center, 0.7)


def _draw_axis(canvas: Canvas, board: Rect, symmetry: Symmetry) -> None:
    if symmetry is Symmetry.HALF_TURN:
        canvas.disc(board.center, canvas.px(5), theme.WHITE, border=theme.INK, width=canvas.px(2))
        return
    start, end = (board.midleft, board.midright) if symmetry.swaps_sides else (board.midtop, board.midbottom)
    dashes = 41
    for dash in range(0, dashes, 2):
        ends = (Vector2(start).lerp(end, share / dashes) for share in (dash, dash + 1))
        canvas.line(next(ends), next(ends), theme.TEXT, canvas.px(2))
