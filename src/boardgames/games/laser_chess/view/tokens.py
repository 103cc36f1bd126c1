"""A piece as it is drawn, with its health under it."""

from dataclasses import dataclass, field

from pygame import Rect, Vector2

from boardgames.games.laser_chess.pieces import Piece
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, inset

_MOST_PIPS = 8
_SPENT = (140, 146, 160)


@dataclass(eq=False)
class PieceToken(Token):
    piece: Piece = field(kw_only=True)

    def draw_piece(self, canvas: Canvas, pose: Pose, side: int, *, spent: bool = False, losing: int = 0) -> None:
        """`losing` is health that a preview marks as about to go."""
        self.draw(canvas, pose._replace(centre=pose.centre - (0, side * 0.03)), side * 0.9, _SPENT if spent else None)
        if self.alpha == 1:
            width = min(0.84, 0.1 + 0.15 * self.piece.kind.hp) * side
            draw_health(
                canvas, centred((width, side * 0.135), pose.centre + Vector2(0, side * 0.4)), self.piece, losing
            )


def draw_health(canvas: Canvas, rect: Rect, piece: Piece, losing: int = 0) -> None:
    canvas.stamp(rect, _paint_health, piece.hp, piece.kind.hp, losing, SIDE_COLOURS[piece.kind.seat])
    if piece.kind.hp > _MOST_PIPS:
        canvas.mark(str(piece.hp), rect.midleft, rect.h * 1.7)


def _paint_health(canvas: Canvas, rect: Rect, hp: int, full: int, losing: int, colour: theme.Colour) -> None:
    edge = max(1, rect.h // 5)
    canvas.box(rect, theme.INK, rect.h // 3)
    inside = inset(rect, edge)
    if full > _MOST_PIPS:
        canvas.bar(inside, hp / full, theme.GOLD if losing else colour, theme.RAISED)
        return
    for number, pip in enumerate(columns(inside, full, edge), start=1):
        fill = theme.RAISED if number > hp else theme.GOLD if number > hp - losing else colour
        canvas.surface.fill(fill, pip)
