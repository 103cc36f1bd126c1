"""Drawing the board in the editor: its pieces, what the tool would do, and its problems."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Symmetry
from boardgames.engine.errors import KeyPath
from boardgames.engine.grid import Cell
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.marks import draw_marks, draw_tags
from boardgames.screens.editor.problems import Problem
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas


def draw_board(canvas: Canvas, board: BoardEditor, problems: Iterable[Problem], in_hand: KeyPath) -> None:
    """`in_hand` is the goal or the event that is open in the form."""
    painter, drag, grid = board.painter, board.drag, board.arrangement.grid
    faults = {grid.by_name[p.cell]: p for p in reversed(list(problems)) if p.cell in grid.by_name}
    aimed_at = board.with_twins([] if drag.cursor is None else [drag.cursor])
    if board.symmetry:
        _draw_axis(canvas, painter.cells.rect, board.symmetry)
    for cell, problem in faults.items():
        draw_mark(canvas, board.rect_of(cell), "frame", problem.colour)
    if board.inspected is not None and board.pieces_on(board.inspected) and board.inspected not in faults:
        draw_mark(canvas, board.rect_of(board.inspected), "frame", canvas.accent)
    for cell in aimed_at:
        draw_mark(canvas, board.rect_of(cell), "wash", theme.WHITE, 0.7)

    for layer in board.kit.layers:
        for cell, item in () if layer.painted else sorted(board.arrangement.on(layer.name).items(), reverse=True):
            is_top = item is board.pieces_on(cell)[0]
            if not (is_top and cell == drag.airborne):
                at_rest = painter.standing(cell)
                painter.draw_item(canvas, item, drag.pose(cell, at_rest) if is_top else Pose(at_rest, 0), painter.side)
    painter.annotate(canvas)
    draw_marks(canvas, board, in_hand)
    draw_tags(canvas, board)

    if board.tool:
        board.tool.draw(canvas)
    for cell in aimed_at:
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


def _draw_tool(canvas: Canvas, board: BoardEditor, cell: Cell) -> None:
    rect, is_twin = board.rect_of(cell), cell != board.drag.cursor
    if board.drag.by_keyboard and not is_twin:
        draw_mark(canvas, rect, "corners", theme.WHITE)
    if not (board.drag.dragging or board.is_pressed):
        draw_ghost(canvas, board, cell, is_twin)


def draw_ghost(canvas: Canvas, board: BoardEditor, cell: Cell, is_twin: bool) -> None:
    """What the brush or the eraser would do there."""
    brush, rect = board.brush, board.rect_of(cell)
    if board.erasing or (brush and brush.icon):
        canvas.disc(rect.center, board.painter.side * 0.3, theme.INK, alpha=0.7)
        canvas.icon(brush.icon if brush else "eraser", rect.center, board.painter.side * 0.38)
    elif brush and not (board.holds_piece and board.arrangement.at(brush.item.layer, cell)):
        item = board.kit.mirrored(brush.item, board.symmetry) if is_twin and board.symmetry else brush.item
        if item:
            ghost = board.easel.swatch(canvas, item, max(2, round(board.painter.side * 0.74)))
            canvas.blit(ghost, rect.center, 0.7)


def _draw_axis(canvas: Canvas, board: Rect, symmetry: Symmetry) -> None:
    if symmetry is Symmetry.HALF_TURN:
        canvas.disc(board.center, canvas.px(5), theme.WHITE, border=theme.INK, width=canvas.px(2))
        return
    start, end = (board.midleft, board.midright) if symmetry.swaps_sides else (board.midtop, board.midbottom)
    dashes, width = 41, canvas.px(2)
    for dash in range(0, dashes, 2):
        first, last = (Vector2(start).lerp(end, share / dashes) for share in (dash, dash + 1))
        canvas.fill(theme.TEXT, Rect(first, last - first).inflate(width, width))
