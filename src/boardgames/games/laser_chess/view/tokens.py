"""A piece as it is drawn, with its health under it."""

from dataclasses import dataclass, field

from pygame import Vector2

from boardgames.games.laser_chess.pieces import NEUTRAL, Piece
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.games.laser_chess.view.health import draw_health
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred

_SPENT = (140, 146, 160)


@dataclass(eq=False)
class PieceToken(Token):
    piece: Piece = field(kw_only=True)

    def draw_piece(self, canvas: Canvas, pose: Pose, side: int, spent: bool = False, losing: int = 0) -> None:
        """`losing` is health that a preview marks as about to go."""
        self.draw(canvas, pose._replace(centre=pose.centre - (0, side * 0.03)), side * 0.9, _SPENT if spent else None)
        piece = self.piece
        if self.alpha == 1 and (piece.seat != NEUTRAL or piece.kind.hp > 1):
            room = centred((side * 0.92, side * 0.4), pose.centre + Vector2(0, side * 0.28))
            draw_health(canvas, room, piece.hp, piece.kind.hp, SIDE_COLOURS[piece.seat], losing)
        if self.alpha == 1 and piece.kind.armour:
            corner = pose.centre + Vector2(-0.33, -0.02) * side
            canvas.icon("shield", corner, side * 0.36, theme.INK)
            canvas.mark(str(piece.kind.armour), corner, side * 0.22, theme.WHITE)
