"""A Crownfall board in the level editor."""

from collections import Counter

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Item
from boardgames.games.crownfall.editor.palette import MOVERS, PIECES, PILLARS
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.tiles import AIMS, CROWN, KINDS, Mover
from boardgames.games.crownfall.view import board_art
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas


class CrownPainter(BoardPainter[CrownLevel]):
    def arrange(self, area: Rect) -> None:
        self.cells = self._board = BoardLayout(self.arrangement.grid, area, board_art.FRAME)
        self.side = self._board.side

    def paint(self, canvas: Canvas) -> None:
        board_art.paint_board(canvas, self._board, self.arrangement.on(PILLARS), self.level.zone)

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        centre, size = pose.centre - (0, side * 0.1 * pose.lift), round(side * (1 + 0.13 * round(pose.lift)))
        durability = item.traits.get("durability", self.level.durability)
        is_worn = durability < self.level.durability
        canvas.blit(board_art.tile_picture(KINDS.get(item.kind, CROWN), item.seat, size, is_worn), centre)
        if item.layer == MOVERS:
            board_art.draw_pointer(canvas, centre, size, item.traits["aim"])
        if durability != self.level.durability:
            canvas.mark(str(durability), (centre.x, centre.y + side * 0.32), side * 0.26, theme.GOOD)

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        if item.layer == PILLARS:
            canvas.sprite(board_art.sprite_of("pillar"), centre, side)
        else:
            self.draw_item(canvas, item, Pose(centre, 0), round(side * (1.06 if item.layer == MOVERS else 1.36)))

    def annotate(self, canvas: Canvas) -> None:
        laid: Counter[int] = Counter()
        for cell, item in self.arrangement.on(MOVERS).items():
            laid[item.seat] += 1
            mover = Mover(item.seat, KINDS[item.kind], self.level.durability, cell, item.traits["aim"], (), ())
            covered = self.arrangement.at(PIECES, cell) is not None
            centre, side = self._board.centre(cell), self.side
            if path := self.arrangement.grid.ray(cell, AIMS[mover.aim], mover.kind.reach):
                ends = centre + board_art.heading(mover.aim) * side * 0.62, self._board.centre(path[-1])
                canvas.arrow(ends, board_art.SEAT_INKS[item.seat], side * 0.05, alpha=0.6, dashed=True)
            board_art.draw_mover_badges(canvas, centre, side, mover, laid[item.seat], covered=covered, cracked=False)
