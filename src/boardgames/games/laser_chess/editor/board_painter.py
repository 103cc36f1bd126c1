"""A Laser Chess board in the level editor."""

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Item
from boardgames.games.laser_chess.editor.palette import GROUND, PIECES, ZONE, health_of
from boardgames.games.laser_chess.level import LaserLevel, home_ranks
from boardgames.games.laser_chess.pieces import SEATS, Piece, kind_of
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS, frame_of, frame_width, paint_deck
from boardgames.games.laser_chess.view.ground_art import draw_ground
from boardgames.games.laser_chess.view.markings import mark_zone
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.sprites import Sprite


class LaserPainter(BoardPainter[LaserLevel]):
    def arrange(self, area: Rect) -> None:
        self.cells = self._board = BoardLayout(self.arrangement.grid, area, frame_of(self.arrangement.grid))
        self.side = self._board.side

    def paint(self, canvas: Canvas) -> None:
        board, grid = self._board, self.arrangement.grid
        paint_deck(canvas, board, self.level)
        board.draw_coordinates(canvas, frame_width(board))
        ground = {cell: self._picture(item) for cell, item in self.arrangement.on(GROUND).items()}
        draw_ground(canvas, board, ground, self.level.floor)
        for cell in self.arrangement.on(ZONE):
            mark_zone(canvas, board.rect_of(cell))
        if self.level.deployment == "standard":
            for side, ranks in home_ranks(grid.height).items():
                zone = board.rect_of((ranks[0] - 1) * grid.width).union(board.rect_of(ranks[-1] * grid.width - 1))
                colour = SIDE_COLOURS[SEATS[side]]
                canvas.box(zone, colour, self.side // 16, border=colour, alpha=0.08)

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        if item.layer != PIECES:
            self.draw_swatch(canvas, item, pose.centre, side)
            return
        kind = kind_of(item.kind, self.level.pieces[item.kind])
        piece = Piece(0, kind, health_of(self.level, item))
        PieceToken(self.sprite(kind.sprite), pose.centre, piece=piece).draw_piece(canvas, pose, side)

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        if item.layer == ZONE:
            mark_zone(canvas, centred((side, side), centre))
        else:
            canvas.sprite(self._picture(item), centre, side * 0.9)

    def _picture(self, item: Item) -> Sprite:
        return self.sprite((self.level.terrain if item.layer == GROUND else self.level.pieces)[item.kind].sprite)
