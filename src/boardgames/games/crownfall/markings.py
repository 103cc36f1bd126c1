"""Arrows, ghosts and badges on the board: what will happen, what could, and what a tile can reach."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.games.crownfall.art import SEAT_INKS, SEPIA, tile_picture
from boardgames.games.crownfall.finish import Threat
from boardgames.games.crownfall.forecast import Fate, Forecast, read_events
from boardgames.games.crownfall.movement import carries, next_firing, path_for
from boardgames.games.crownfall.state import Board, Position
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import AIMS, CARRIERS, CROWN, KINDS, TOWER, Mover
from boardgames.ui import shapes, theme
from boardgames.ui.board import BoardView
from boardgames.ui.canvas import Canvas
from boardgames.ui.theme import Colour

LIT: Final = (34, 128, 70)
_LIT_SQUARE: Final = (
    '<rect x="4" y="4" width="92" height="92" rx="8" fill="#fffdf0" fill-opacity="0.4" '
    'stroke="#fffacd" stroke-width="4"/>'
)
ROUTE: Final = (255, 214, 92)
DANGER: Final = (226, 56, 48)


def _arrow(canvas: Canvas, view: BoardView, start: Vector2, end: Vector2, colour: Colour, dashed: bool = False) -> None:
    """Stops short at both ends, to leave the pieces there in view."""
    way = (end - start).normalize() * min(view.side * 0.4, (end - start).length() * 0.26)
    canvas.arrow((start + way, end - way), colour, view.side * 0.085, dashed=dashed)


def _route(canvas: Canvas, view: BoardView, route: Sequence[Cell], colour: Colour, dashed: bool = False) -> None:
    for start, end in pairwise(route):
        _arrow(canvas, view, view.centre(start), view.centre(end), colour, dashed)


def _badge(canvas: Canvas, centre: Vector2, side: float, icon: str, colour: Colour = DANGER) -> None:
    canvas.disc(centre, side * 0.16, colour, border=theme.WHITE, width=max(1, round(side / 45)))
    canvas.icon(icon, centre, side * 0.19, theme.WHITE)


def _caption(canvas: Canvas, view: BoardView, cell: Cell, words: str, colour: Colour) -> None:
    canvas.mark(words, view.centre(cell) + Vector2(0, 0.4) * view.side, view.side * 0.23, colour)


def draw_forecast(canvas: Canvas, view: BoardView, coming: Forecast) -> None:
    for fate in coming.fates:
        if len(fate.route) > 1:
            ghost = tile_picture(fate.piece.kind, fate.piece.seat, view.side, fate.breaks or fate.loses > 0)
            canvas.blit(ghost, view.centre(fate.route[-1]), 0.68)
    for fate in coming.fates:
        _route(canvas, view, fate.route, ROUTE)
    for strike in coming.strikes:
        _route(canvas, view, (strike.cell, strike.target), DANGER)
    for fate in coming.fates:
        _draw_harm(canvas, view, fate)
    for mover in coming.broken_movers:
        files, ranks = AIMS[mover.aim]
        corner = Vector2(-0.36, 0 if ranks < 0 < files else 0.34)  # Clear of the mover's own badges.
        _badge(canvas, view.centre(mover.cell) + corner * view.side, view.side * 0.8, "close", SEPIA)
    for cell in coming.jammed:
        _caption(canvas, view, cell, "Jammed", theme.BAD)
    if victory := coming.winning_strike:
        view.mark(canvas, victory.target, "crosshair", ROUTE)
        _caption(canvas, view, victory.target, "Crown falls!", ROUTE)


def _draw_harm(canvas: Canvas, view: BoardView, fate: Fate) -> None:
    corner = view.centre(fate.route[-1]) + Vector2(0.28, -0.28) * view.side
    if fate.breaks:
        _badge(canvas, corner, view.side, "skull")
    elif fate.loses:
        canvas.mark(f"-{fate.loses}", corner, view.side * 0.3, theme.BAD)


def draw_threat(canvas: Canvas, view: BoardView, threat: Threat) -> None:
    """The way that the opponent's attacker would come."""
    coming = read_events(threat.line.events, dict(threat.line.laid.pieces))
    strike = coming.winning_strike
    assert strike
    route = next(fate.route for fate in coming.fates if fate.route[-1] == strike.cell and not fate.breaks)
    _route(canvas, view, (*route, strike.target), DANGER, dashed=True)
    _badge(canvas, view.centre(strike.target) + Vector2(0.3, -0.3) * view.side, view.side * 1.15, "warning")


def draw_fan(canvas: Canvas, view: BoardView, cell: Cell, tips: Iterable[tuple[Vector2, bool]]) -> None:
    """A spoke to each aim's tip. The chosen one is ringed, since the forecast draws its own arrow there."""
    centre, side = view.centre(cell), view.side
    for tip, chosen in tips:
        way = (tip - centre).normalize()
        has_path = tip.distance_to(centre) > side * 0.8
        if chosen and has_path:
            canvas.line(centre + way * side * 0.5, tip - way * side * 0.44, LIT, side * 0.06)
            canvas.disc(tip, side * 0.47, None, border=LIT, width=max(2, side // 14))
            continue
        if has_path:
            canvas.line(centre + way * side * 0.5, tip, LIT, side * 0.035)
        canvas.disc(tip, side * 0.17, ROUTE if chosen else LIT, border=theme.WHITE, width=max(1, side // 40))
        canvas.sprite("crownfall/pointer", tip, side * 0.24, angle=Vector2(0, -1).angle_to(way))


def light_square(canvas: Canvas, view: BoardView, cell: Cell) -> None:
    canvas.blit(shapes.svg(_LIT_SQUARE, (view.side, view.side)), view.centre(cell))


def draw_reach(canvas: Canvas, view: BoardView, terrain: Terrain, state: Position, cell: Cell) -> None:
    """A mover's path, a Tower's jam, and where the movers in its owner's hand could carry a piece."""
    piece, mover = state.board.pieces.get(cell), state.board.mover_at(cell)
    if mover:
        for square in path_for(mover, piece) if piece and carries(mover, piece) else mover.path:
            view.mark(canvas, square, "frame", SEAT_INKS[mover.seat])
    if piece is None or piece.kind is CROWN:
        return
    if piece.kind is TOWER:
        for square in terrain.grid.neighbours8[cell]:
            view.mark(canvas, square, "hatch", SEAT_INKS[piece.seat])
    names = [name for name in state.cards_of(piece.seat).hand if name in CARRIERS]
    movers = (mover for name in names for mover in terrain.fan(piece.seat, KINDS[name], cell).values())
    for square in {_end_of(state, mover, cell) for mover in movers} - {cell}:
        view.mark(canvas, square, "corners" if square in state.board.pieces else "dot", SEAT_INKS[piece.seat], 0.8)


def _end_of(state: Position, mover: Mover, cell: Cell) -> Cell:
    """The square on which the mover would leave its piece, or the one that it would strike."""
    firing = next_firing(Board(state.board.pieces, (mover,)), mover.seat)
    return cell if firing is None else firing.stop if firing.target is None else firing.target
