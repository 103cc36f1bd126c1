"""Files and ranks for a board whose own edges may be out of sight."""

from collections.abc import Callable

from pygame import Vector2

from boardgames.engine.grid import Cell, Grid
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.zooming.camera import Camera


def draw_coordinates(canvas: Canvas, camera: Camera, grid: Grid, centre: Callable[[Cell], Vector2]) -> None:
    """Beside the board, or along the edges of the view."""
    size = canvas.px(14)
    whole = inset(camera.area, size // 2)
    x = max(camera.area.left + size, camera.rect.left - size)
    y = min(camera.area.bottom - size, camera.rect.bottom + size)
    for file in range(grid.width):
        if x + size < (across := centre(file).x) < whole.right:
            canvas.mark(grid.names[file][0], (across, y), size, theme.MUTED)
    for rank in range(grid.height):
        if whole.top < (down := centre(rank * grid.width).y) < y - size:
            canvas.mark(str(rank + 1), (x, down), size, theme.MUTED)
