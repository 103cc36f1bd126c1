"""A map of The High Ground in the level editor."""

from dataclasses import replace

from pygame import Rect, Vector2

from boardgames.engine.bitboards import bits_of
from boardgames.engine.editing.arrangement import Item
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.scenario.terrain import PLAIN
from boardgames.games.high_ground.editor.palette import ROCK_LETTER, SHRINE, TERRAIN, UNITS, health_of
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import Unit, kind_of
from boardgames.games.high_ground.view.board_art import draw_coordinates, draw_ground
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.scenery import scenery_of
from boardgames.games.high_ground.view.tokens import SIDE_COLOURS, figure_of, number_plates
from boardgames.ui.board_painter import BoardPainter, Cells
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset


class HighGroundPainter(BoardPainter[HighGroundLevel]):
    def arrange(self, area: Rect) -> None:
        self._band = area.h // 34
        self._area = inset(area, self._band)
        self._lay_out()
        self._scenery = scenery_of(self.level, self.sprite, bits_of(self.arrangement.on(SHRINE)))

    def keep_still(self, cells: Cells) -> None:
        if isinstance(cells, Relief) and cells.measures != self._relief.measures:
            self._lay_out(like=cells)

    def _lay_out(self, like: Relief | None = None) -> None:
        terrain = self.level.terrain
        self.cells = self._relief = Relief(terrain.grid, terrain.heights, self._area, headroom=0.2, like=like)
        self.side = self._relief.depth

    def paint(self, canvas: Canvas) -> None:
        draw_ground(canvas, self._relief, self._scenery, numbered=True)
        draw_coordinates(canvas, self._relief, self._band)
        if self.level.draft:
            for seat, colour in SIDE_COLOURS.items():
                for cell in self.level.terrain.home_cells(seat):
                    draw_mark(canvas, self._relief.rect_of(cell), "frame", colour, 0.7)

    def standing(self, cell: Cell) -> Vector2:
        return self._relief.to_pixels(self._relief.standing_place(cell))

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        kind = kind_of(item.kind, self.level.classes[item.kind])
        figure = figure_of(Unit(0, item.seat, kind, health_of(self.level, item)), self.sprite(kind.sprite), pose.centre)
        figure.draw_at(canvas, pose, side)
        if figure.hp != kind.hp:
            figure.draw_bar(canvas, pose.centre, side)
            for plate in filter(None, number_plates([pose.centre], side)):
                figure.draw_number(canvas, plate)

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        if item.layer == UNITS:
            super().draw_swatch(canvas, item, centre + Vector2(0, side * 0.13), side)
        elif item.layer == SHRINE:
            canvas.sprite("high-ground/shrine", centre, side * 0.86)
        elif item.layer == TERRAIN:
            canvas.sprite(self._scenery.sprites[item.kind], centre, side * 0.9)
        elif item.kind == ROCK_LETTER:
            canvas.sprite(self._scenery.floor.rock, centre, side)
        else:
            self._draw_patch(canvas, centred((side * 0.9, side), centre), int(item.kind))

    def _draw_patch(self, canvas: Canvas, rect: Rect, height: int) -> None:
        """The column's top is kept in sight, and its cliff is cut off."""
        rise = Relief(grid_of(1, 1), [height], Rect(0, 0, rect.w, rect.h * 9))
        patch = Relief(grid_of(1, 1), [height], rise.rect.move_to(midtop=rect.midtop))
        with canvas.clipped(rect):
            draw_ground(canvas, patch, replace(self._scenery, ground=PLAIN, shrine=0))
        canvas.mark(str(height), patch.centre(0), rect.w * 0.55)
