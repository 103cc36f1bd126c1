"""The deck that Laser Chess is played on, and a level's thumbnail."""

from functools import cache, partial
from typing import Final

from pygame import Rect

from boardgames.engine.grid import Grid
from boardgames.engine.scenario.keys import STANDARD
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, NEUTRAL, SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.view.floors import FLOORS
from boardgames.games.laser_chess.view.ground_art import draw_ground, ground_pictures
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.sprites import level_sprite
from boardgames.ui.match.scenario_marks import ScenarioMarks

SIDE_COLOURS: Final = {NEUTRAL: (222, 214, 196), **dict(enumerate(GAME.seat_colours, start=1))}

_HOME_STRIPES: Final = (
    '<path d="M6 96L14 86H26L18 96ZM30 96L38 86H50L42 96ZM54 96L62 86H74L66 96ZM78 96L86 86H97L90 96Z" '
    'fill="#f0c466" fill-opacity="0.36"/>'
)


def frame_of(grid: Grid) -> float:
    """The frame's width, in squares. Whatever the board's size, it has room for the coordinates."""
    return 0.27 * max(grid.width, grid.height) / 8


def frame_width(board: BoardLayout) -> int:
    return round(board.side * frame_of(board.grid))


def paint_deck(canvas: Canvas, board: BoardLayout, level: LaserLevel) -> None:
    """All but the terrain, which can change."""
    floor, border = FLOORS[level.floor], frame_width(board)
    frame, seen = inset(board.rect, -border), canvas.clip
    radius, rim = round(border * 0.7), max(1, border // 10)
    if seen.contains(frame):
        canvas.shadow(frame, border, 16, 0.6)
        canvas.box(frame, floor.frame, radius, border=floor.rim, width=rim)
    else:  # Zoomed in, a picture of the whole would crowd every other out of the cache.
        canvas.block(floor.frame, frame, 0, radius)
        canvas.block(floor.rim, frame, rim, radius)
    stripes = (
        f'<g transform="rotate({180 * board.flipped} 50 50)">{_HOME_STRIPES}</g>' if guards_home_row(level) else ""
    )
    for cell in (cell for cell in board.grid.cells if seen.colliderect(board.rect_of(cell))):
        file, rank = board.grid.coordinates(cell)
        plate = floor.plate(file, rank) + (stripes if rank == 0 else "")
        canvas.place(shapes.svg(plate, (board.side, board.side)), board.rect_of(cell))
    lit = Rect(0, 0, min(board.rect.w, seen.w), min(board.rect.h, seen.h)).move_to(center=seen.center).clamp(board.rect)
    if floor.light:
        canvas.glow(lit.center, lit.size, floor.light, 0.12)
    for seat, y in zip(
        (SQUAD, MACHINE) if board.flipped else (MACHINE, SQUAD), (board.rect.top, board.rect.bottom), strict=True
    ):
        with canvas.clipped(board.rect):
            canvas.glow((lit.centerx, y), (lit.w * 1.3, board.side * 4), SIDE_COLOURS[seat], 0.13)
        lamp = Rect(0, 0, board.rect.w, max(2, border // 9)).move_to(center=(board.rect.centerx, y))
        canvas.box(lamp, SIDE_COLOURS[seat], lamp.h)


def guards_home_row(level: LaserLevel) -> bool:
    """Whether anything can win the game for the machine by reaching the first rank."""
    marchers = {name for name, kind in level.pieces.items() if kind.behaviour == "advance"}
    return STANDARD in level.lose and bool(marchers & level.kinds_in_play())


def draw_preview(canvas: Canvas, rect: Rect, level: LaserLevel) -> None:
    rules, board = LaserChess(level, 2), BoardLayout(level.grid, rect, frame_of(level.grid))
    sprite, start = cache(partial(level_sprite, level.game, level_folder=canvas.level_folder)), rules.start()
    paint_deck(canvas, board, level)
    draw_ground(canvas, board, ground_pictures(level, start.progress.ground, sprite), level.floor)
    ScenarioMarks(rules.scenario, board.rect_of, lambda piece: sprite(piece.kind.sprite)).draw_squares(canvas, start)
    for cell, piece in start.pieces.items():
        canvas.glow(board.centre(cell), board.side * 1.3, theme.BLACK, 0.4)
        canvas.sprite(sprite(piece.kind.sprite), board.centre(cell), board.side * 1.12)
