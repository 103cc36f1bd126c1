"""The steel deck that Laser Chess is played on, and a level's thumbnail."""

from typing import Final

from pygame import Rect

from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.sprites import level_sprite

SIDE_COLOURS: Final = dict(enumerate(GAME.seat_colours, start=1))
FRAME: Final = 0.27
"""The frame's width, in squares."""

_PLATE: Final = """
<linearGradient id="steel" x1="0%" y1="0%" x2="100%" y2="100%">
  <stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>
</linearGradient>
<rect width="100" height="100" fill="#171c25"/>
<rect x="1.2" y="1.2" width="97.6" height="97.6" rx="5" fill="url(#steel)"/>
<path d="M2.5 93V7Q2.5 2.5 7 2.5H93" fill="none" stroke="#ffffff" stroke-opacity="0.11" stroke-width="1.6"/>
<path d="M7 97.5H93Q97.5 97.5 97.5 93V7" fill="none" stroke="#000000" stroke-opacity="0.25" stroke-width="1.6"/>
<g fill="#000000" fill-opacity="0.26" stroke="#ffffff" stroke-opacity="0.07">
  <circle cx="10" cy="10" r="2.2"/><circle cx="90" cy="10" r="2.2"/>
  <circle cx="10" cy="90" r="2.2"/><circle cx="90" cy="90" r="2.2"/>
</g>
"""
_TREAD: Final = '<path d="M30 58L58 30M42 70L70 42" stroke="#000000" stroke-opacity="0.1" stroke-width="5"/>'
_PLATES: Final = (
    _PLATE.format(light="#364050", dark="#2c3442") + _TREAD,
    _PLATE.format(light="#4b586b", dark="#3e4959"),
)
_HOME_STRIPES: Final = (
    '<path d="M6 96L14 86H26L18 96ZM30 96L38 86H50L42 96ZM54 96L62 86H74L66 96ZM78 96L86 86H97L90 96Z" '
    'fill="#f0c466" fill-opacity="0.36"/>'
)


def paint_deck(canvas: Canvas, board: BoardLayout) -> None:
    border = round(board.side * FRAME)
    frame = inset(board.rect, -border)
    canvas.shadow(frame, border, 16, 0.6)
    canvas.box(frame, (27, 33, 44), round(border * 0.7), border=(84, 97, 118), width=max(1, border // 10))
    for cell in GRID.cells:
        file, rank = GRID.coordinates(cell)
        plate = _PLATES[(file + rank) % 2] + (_HOME_STRIPES if rank == 0 else "")
        canvas.surface.blit(shapes.svg(plate, (board.side, board.side)), board.rect_of(cell))
    for seat, y in ((MACHINE, board.rect.top), (SQUAD, board.rect.bottom)):
        with canvas.clipped(board.rect):
            canvas.glow((board.rect.centerx, y), (board.rect.w * 1.3, board.side * 4), SIDE_COLOURS[seat], 0.13)
        lamp = Rect(0, 0, board.rect.w, max(2, border // 9)).move_to(center=(board.rect.centerx, y))
        canvas.box(lamp, SIDE_COLOURS[seat], lamp.h)


def draw_preview(canvas: Canvas, rect: Rect, level: LaserLevel) -> None:
    board = BoardLayout(GRID, rect, FRAME)
    paint_deck(canvas, board)
    for cell, name in level.placement().items():
        sprite = level_sprite(level.game, str(level.pieces[name].sprite), canvas.level_folder)
        canvas.glow(board.centre(cell), board.side * 1.3, theme.BLACK, 0.4)
        canvas.sprite(sprite, board.centre(cell), board.side * 1.12)
