"""What is drawn on the deck to explain a position: reach, lines of fire, pushes, blasts and coming damage."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.events import Moved, Pushed
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.state import Position
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, inset
from boardgames.ui.drawing.theme import Colour

AIM: Final = theme.GOLD
THREAT: Final = SIDE_COLOURS[MACHINE]
BLAST: Final = (255, 150, 60)

_FATAL: Final = """
<circle cx="50" cy="50" r="45" fill="#14060a" fill-opacity="0.85" stroke="#101219" stroke-width="10"/>
<circle cx="50" cy="50" r="45" fill="none" stroke="#ff3a30" stroke-width="7"/>
<circle cx="50" cy="50" r="45" fill="none" stroke="#ffffff" stroke-width="7" stroke-dasharray="11.78 11.78"/>
"""
_CHEVRONS: Final = "".join(
    f'<path d="M28 26L48 50L28 74M54 26L74 50L54 74" fill="none" stroke="{paint}" stroke-width="{width}" '
    'stroke-linecap="round" stroke-linejoin="round" transform="rotate({0} 50 50)"/>'
    for paint, width in (("#101219", 20), ("#ffffff", 11))
)
_ZONE: Final = """
<rect x="4" y="4" width="92" height="92" rx="8" fill="{0}" fill-opacity="0.17"/>
<path d="M8 28V8H28M72 8H92V28M92 72V92H72M28 92H8V72" fill="none" stroke="{0}" stroke-width="4.5"/>
""".format(theme.hex_of(SIDE_COLOURS[SQUAD]))


def mark_zone(canvas: Canvas, square: Rect) -> None:
    canvas.blit(shapes.svg(_ZONE, square.size), square.center)


def mark_moves(canvas: Canvas, board: BoardLayout, cells: Iterable[Cell], colour: Colour, alpha: float = 1) -> None:
    for cell in cells:
        board.mark(canvas, cell, "wash", colour, alpha * 0.7)
        board.mark(canvas, cell, "dot", colour, alpha)


def squares_in_sight(state: Position, cell: Cell) -> Iterator[Cell]:
    """The empty squares along a piece's lines of fire."""
    for ray in state.lines_of_fire(cell):
        passes = state.pieces[cell].kind.pierce
        for square in ray:
            if square not in state.pieces:
                yield square
            elif (passes := passes - 1) < 0:
                break


def mark_lines_of_fire(canvas: Canvas, board: BoardLayout, state: Position, cell: Cell, alpha: float = 1) -> None:
    for square in set(squares_in_sight(state, cell)):
        board.mark(canvas, square, "hatch", AIM, alpha)


def dotted_line(canvas: Canvas, corners: Sequence[Point], side: float, colour: Colour, alpha: float = 1) -> None:
    """It leaves clear the pieces at its two ends."""
    dots: list[Vector2] = []
    for start, end in pairwise(map(Vector2, corners)):
        count = max(1, round(start.distance_to(end) / side * 5))
        dots += [start.lerp(end, dot / count) for dot in range(count)]
    for dot in dots[2:-1]:
        canvas.disc(dot, max(2.5, side * 0.055), colour, border=theme.INK, alpha=alpha)


def draw_shot(canvas: Canvas, board: BoardLayout, path: Sequence[Cell], colour: Colour, alpha: float = 1) -> None:
    dotted_line(canvas, [board.centre(corner) for corner in path], board.side, colour, alpha)


def draw_step(canvas: Canvas, board: BoardLayout, moved: Moved, alpha: float = 1) -> None:
    start, end = board.centre(moved.start), board.centre(moved.end)
    along = (end - start).normalize() * board.side
    canvas.arrow([start + along * 0.3, end + along * 0.06], THREAT, board.side * 0.075, alpha=alpha)


def draw_push(canvas: Canvas, board: BoardLayout, pushed: Pushed, alpha: float = 1) -> None:
    """On the edge of each square that it is pushed across, or against."""
    way = Vector2(pushed.direction[0], -pushed.direction[1]) * (-1 if board.flipped else 1)
    for cell in (pushed.start, *board.grid.ray(pushed.start, pushed.direction)):
        if cell == pushed.end != pushed.start:
            return
        draw_chevrons(canvas, board.centre(cell) + way * board.side * 0.52, board.side * 0.42, way, alpha)
        if cell == pushed.end:
            return


def draw_chevrons(canvas: Canvas, centre: Point, size: float, way: Vector2, alpha: float = 1) -> None:
    canvas.blit(shapes.svg(_CHEVRONS.format(round(way.as_polar()[1])), (round(size), round(size))), centre, alpha)


def draw_blast(canvas: Canvas, board: BoardLayout, cell: Cell, alpha: float = 1) -> None:
    zone = inset(board.rect_of(cell), -board.side).clip(board.rect)
    edge = theme.mix(theme.RAISED, BLAST, alpha)
    canvas.box(inset(zone, 2), BLAST, board.side // 6, border=edge, width=max(2, board.side // 24), alpha=0.24 * alpha)


def draw_fatal_ring(canvas: Canvas, rect: Rect) -> None:
    canvas.glow(rect.center, rect.w * 1.9, (255, 40, 40), 0.8)
    canvas.blit(shapes.svg(_FATAL, rect.size), rect.center)


def damage_badge(canvas: Canvas, square: Rect, damage: int, falls: bool, colour: Colour, line: int = 0) -> None:
    """In the top right corner of `square`, or on a `line` below that. Below 0, `damage` is a repair."""
    words, height = "" if falls else f"{-damage:+}" if damage else "0", max(11, round(square.h * 0.32))
    badge = Rect(0, 0, min(square.w, round(height * (0.4 + 0.45 * max(2, len(words))))), height)
    badge.topright = (square.right, square.top + line * height)
    canvas.box(badge, theme.INK, height // 3, border=colour, width=max(1, height // 11))
    if falls:
        canvas.icon("skull", badge.center, height * 0.8, colour)
    else:
        canvas.mark(words, badge.center, height * 0.75, colour)
