"""A Laser Chess board in the level editor."""

from pygame import Rect

from boardgames.engine.editing.arrangement import Item
from boardgames.games.laser_chess.editor.palette import health_of
from boardgames.games.laser_chess.level import GRID, HOME_RANKS, LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece, kind_of
from boardgames.games.laser_chess.view.board_art import FRAME, SIDE_COLOURS, paint_deck
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas


class LaserPainter(BoardPainter[LaserLevel]):
    def arrange(self, area: Rect) -> None:
        self.cells = self._board = BoardLayout(GRID, area, FRAME)
        self.side = self._board.side

    def paint(self, canvas: Canvas) -> None:
        paint_deck(canvas, self._board)
        self._board.draw_coordinates(canvas, round(self.side * FRAME))
        if self.level.deployment == "standard":
            for seat, ranks in ((SQUAD, HOME_RANKS["squad"]), (MACHINE, HOME_RANKS["machine"])):
                first, last = (ranks[0] - 1) * GRID.width, ranks[-1] * GRID.width - 1
                zone = self._board.rect_of(first).union(self._board.rect_of(last))
                canvas.box(zone, SIDE_COLOURS[seat], self.side // 16, border=SIDE_COLOURS[seat], alpha=0.08)

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        kind = kind_of(item.kind, self.level.pieces[item.kind])
        piece = Piece(0, kind, health_of(self.level, item))
        PieceToken(self.sprite(kind.sprite), pose.centre, piece=piece).draw_piece(canvas, pose, side)
