"""What is drawn on the deck to explain a position: reach, lines of fire, coming damage and the machine's plan."""

from collections.abc import Iterable
from typing import Final

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.bots.forecast import Forecast
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import MACHINE, Piece
from boardgames.games.laser_chess.state import Position
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.theme import Colour

AIM: Final = theme.GOLD


def mark_moves(canvas: Canvas, board: BoardLayout, cells: Iterable[Cell], colour: Colour, alpha: float = 1) -> None:
    for cell in cells:
        board.mark(canvas, cell, "wash", colour, alpha * 0.7)
        board.mark(canvas, cell, "dot", colour, alpha)


def mark_lines_of_fire(canvas: Canvas, board: BoardLayout, state: Position, cell: Cell, alpha: float = 1) -> None:
    """The empty squares on which the piece would hit an enemy."""
    for ray in state.pieces[cell].kind.attack.rays[cell]:
        for square in ray:
            if square in state.pieces:
                break
            board.mark(canvas, square, "hatch", AIM, alpha)


def dotted_line(canvas: Canvas, board: BoardLayout, start: Cell, end: Cell, colour: Colour) -> None:
    origin, span = board.centre(start), board.centre(end) - board.centre(start)
    count = round(span.length() / board.side * 5)
    for dot in range(2, count - 1):
        canvas.disc(origin + span * dot / count, board.side * 0.055, colour, border=theme.INK)


def damage_badge(canvas: Canvas, board: BoardLayout, cell: Cell, victim: Piece, damage: int, colour: Colour) -> None:
    falls, side = damage >= victim.hp, board.side
    centre = board.centre(cell) + Vector2(0.27, -0.33) * side
    canvas.box(
        centred((side * 0.42, side * 0.32), centre), theme.INK, side // 9, border=colour, width=max(1, side // 36)
    )
    if falls:
        canvas.icon("skull", centre, side * 0.26, colour)
    else:
        canvas.mark(f"-{damage}", centre, side * 0.24, colour)


def draw_forecast(canvas: Canvas, board: BoardLayout, forecast: Forecast) -> None:
    """The part that lies under the pieces."""
    colour = SIDE_COLOURS[MACHINE]
    for moved in forecast.moves:
        start, end = board.centre(moved.start), board.centre(moved.end)
        along = (end - start).normalize() * board.side
        if moved.piece.kind.behaviour == "advance" and moved.end < GRID.width:
            board.mark(canvas, moved.end, "frame", colour)
        canvas.arrow([start + along * 0.3, end + along * 0.06], colour, board.side * 0.075, alpha=0.8)
    for attacked in forecast.attacks:
        for target in attacked.targets:
            dotted_line(canvas, board, attacked.cell, target, colour)
    for cell in forecast.damage:
        board.mark(canvas, cell, "frame", colour, 0.8)
