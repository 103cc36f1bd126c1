"""A Crownfall board in the level editor."""

from collections import Counter

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Item
from boardgames.games.crownfall.editor.palette import MOVERS, PIECES, PILLARS
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.terrain import path_of
from boardgames.games.crownfall.tiles import CROWN, Mover
from boardgames.games.crownfall.view import board_art
from boardgames.games.crownfall.view.floors import LOOKS
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas


class CrownPainter(BoardPainter[CrownLevel]):
    def arrange(self, area: Rect) -> None:
        self.cells = self._board = BoardLayout(self.arrangement.grid, area, board_art.FRAME)
        self.side = self._board.side
        self._kinds, self._art = self.level.tile_kinds(), board_art.TileArt(self.sprite)

    def paint(self, canvas: Canvas) -> None:
        board_art.paint_board(canvas, self._board, self.arrangement.on(PILLARS), self.level.zone, self.level.floor)

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        centre, size = pose.centre - (0, side * 0.1 * pose.lift), round(side * (1 + 0.13 * round(pose.lift)))
        kind = self._kinds.get(item.kind, CROWN)
        fresh = kind.durability or self.level.durability
        durability = item.traits.get("durability", fresh)
        canvas.blit(self._art.picture(kind, item.seat, size, durability < fresh), centre)
        if item.layer == MOVERS:
            board_art.draw_pointer(canvas, centre, size, item.traits["aim"])
        if durability != fresh:
            canvas.mark(str(durability), (centre.x, centre.y + side * 0.32), side * 0.26, theme.GOOD)

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        if item.layer == PILLARS:
            canvas.sprite(board_art.sprite_of(LOOKS[self.level.floor].pillar), centre, side)
        else:
            self.draw_item(canvas, item, Pose(centre, 0), round(side * (1.06 if item.layer == MOVERS else 1.36)))

    def annotate(self, canvas: Canvas) -> None:
        laid: Counter[int] = Counter()
        for cell, item in self.arrangement.on(MOVERS).items():
            laid[item.seat] += 1
            mover = Mover(item.seat, self._kinds[item.kind], self.level.durability, cell, item.traits["aim"], (), ())
            emblem = self._art.emblem(mover.kind) if self.arrangement.at(PIECES, cell) else None
            centre, side = self._board.centre(cell), self.side
            if path := path_of(self.arrangement.grid, self.arrangement.on(PILLARS), mover.kind, cell, mover.aim):
                ends = centre + board_art.heading(mover.aim) * side * 0.62, self._board.centre(path[-1])
                canvas.arrow(ends, board_art.SEAT_INKS[item.seat], side * 0.05, alpha=0.6, dashed=True)
            board_art.draw_mover_badges(canvas, centre, side, mover, laid[item.seat], emblem=emblem, cracked=False)
