"""Arrows, ghosts and badges on the board: what will happen, what could, and what a tile can reach."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Final

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import opponent
from boardgames.games.crownfall.bots.crown_search import Threat
from boardgames.games.crownfall.movement import next_firing, path_on
from boardgames.games.crownfall.state import Board, Position
from boardgames.games.crownfall.terrain import Terrain, around
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Tile
from boardgames.games.crownfall.view.board_art import (
    DANGER,
    LIT,
    PARCHMENT,
    SEAT_INKS,
    SEPIA,
    TileArt,
    corners_round,
)
from boardgames.games.crownfall.view.forecast import Fate, Forecast, read_events
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.theme import Colour, hex_of

ROUTE: Final = (255, 214, 92)
_CROSS: Final = "".join(
    f'<path d="M14 14L86 86M86 14L14 86" stroke="{hex_of(colour)}" stroke-width="{width}" stroke-linecap="round"/>'
    for colour, width in ((theme.WHITE, 22), (DANGER, 13))
)
_VISITOR: Final = 0.6
"""The size of a ghost on a square that already holds a tile."""


def _arrow(
    canvas: Canvas, view: BoardLayout, start: Vector2, end: Vector2, colour: Colour, dashed: bool = False
) -> None:
    """Stops short at both ends, to leave the pieces there in view."""
    way = (end - start).normalize() * min(view.side * 0.4, (end - start).length() * 0.26)
    canvas.arrow((start + way, end - way), colour, view.side * (0.06 if dashed else 0.085), dashed=dashed)


def _route(canvas: Canvas, view: BoardLayout, route: Sequence[Cell], colour: Colour, dashed: bool = False) -> None:
    for start, end in pairwise(route):
        _arrow(canvas, view, view.centre(start), view.centre(end), colour, dashed)


def _caption(canvas: Canvas, view: BoardLayout, centre: Vector2, words: str, colour: Colour) -> None:
    label = centred((view.side * (0.2 + 0.115 * len(words)), view.side * 0.32), centre)
    label.clamp_ip(inset(view.rect, -view.side // 4))
    canvas.box(label, SEPIA, label.h, border=colour)
    canvas.mark(words, label.center, view.side * 0.22, colour)


def draw_forecast(
    canvas: Canvas, view: BoardLayout, art: TileArt, coming: Forecast, movers: Mapping[Cell, Mover]
) -> None:
    blows = {(strike.cell, strike.target) for strike in coming.strikes}
    for leg in (leg for fate in coming.fates for leg in pairwise(fate.route) if leg not in blows):
        _route(canvas, view, leg, ROUTE)
    for blow in blows:
        _route(canvas, view, blow, DANGER)
    taken = {*movers, *(fate.route[0] for fate in coming.fates)}
    for fate in sorted(coming.fates, key=lambda fate: len(fate.route)):
        _draw_fate(canvas, view, art, fate, movers.get(fate.route[-1]), is_taken=fate.route[-1] in taken)
    for cell in coming.shielded:
        _caption(canvas, view, view.centre(cell) + Vector2(0, 0.5 * view.side), "Shielded", PARCHMENT)
    for cell in coming.jammed:
        _caption(canvas, view, view.centre(cell) + Vector2(0, 0.5 * view.side), "Jammed", theme.BAD)
    if victory := coming.winning_strike:
        crown = view.centre(victory.target)
        beyond = Vector2(0, 0.6 if view.centre(victory.cell).y < crown.y else -0.6)
        view.mark(canvas, victory.target, "crosshair", ROUTE)
        _caption(canvas, view, crown + beyond * view.side, "Crown falls!", ROUTE)


def _draw_fate(
    canvas: Canvas, view: BoardLayout, art: TileArt, fate: Fate, mover: Mover | None, *, is_taken: bool
) -> None:
    """A ghost stands aside from a tile that is there now, so that it is plain which of the two comes to harm."""
    centre, side, corner = view.centre(fate.route[-1]), view.side, Vector2(corners_round(mover).visitor)
    if len(fate.route) > 1:
        if is_taken:
            centre, side = centre + corner * side, round(side * _VISITOR)
            canvas.disc(centre, side * 0.44, ROUTE, border=SEPIA)
        canvas.blit(art.picture(fate.piece.kind, fate.piece.seat, side), centre, 1 if is_taken else 0.68)
    if fate.breaks:
        canvas.blit(shapes.svg(_CROSS, (round(side * 0.52),) * 2), centre)
    elif fate.loses:
        badge = centre + corner * view.side * (0.75 if side < view.side else 1)
        canvas.disc(badge, view.side * 0.15, DANGER, border=theme.WHITE)
        canvas.mark(f"-{fate.loses}", badge, view.side * 0.21, theme.WHITE)


def draw_threat(canvas: Canvas, view: BoardLayout, threat: Threat, *, with_route: bool) -> None:
    """A sign on the crown, and the way that the opponent's attacker would come."""
    coming = read_events(threat.line.events, dict(threat.line.laid.pieces))
    strike, side = coming.winning_strike, view.side
    assert strike
    if with_route:
        route = next(fate.route for fate in coming.fates if fate.route[-1] == strike.cell and not fate.breaks)
        _route(canvas, view, (*route, strike.target), DANGER, dashed=True)
        for stop in route[1:]:
            canvas.disc(view.centre(stop), side * 0.08, DANGER, border=SEPIA)
    crown = view.centre(strike.target)
    corner = crown + Vector2(-0.3 if view.centre(strike.cell).x > crown.x else 0.3, -0.3) * side  # Off the arrow.
    canvas.disc(corner, side * 0.18, DANGER, border=theme.WHITE, width=max(1, round(side / 40)))
    canvas.icon("warning", corner, side * 0.22, theme.WHITE)


def draw_fan(canvas: Canvas, view: BoardLayout, cell: Cell, tips: Iterable[Vector2]) -> None:
    """Lights the square that each aim ends on. It goes under the tiles, and so hides none."""
    for tip in tips:
        way, square = tip - view.centre(cell), view.cell_at((round(tip.x), round(tip.y)))
        angle = Vector2(0, -1).angle_to(way)
        if square is not None and way.length() > view.side * 0.8:
            view.mark(canvas, square, "frame", LIT)
            canvas.disc(tip, view.side * 0.17, LIT, border=theme.WHITE, width=max(1, view.side // 40))
            canvas.sprite("crownfall/pointer", tip, view.side * 0.24, angle=angle)
        else:
            canvas.sprite("crownfall/pointer", tip, view.side * 0.2, angle=angle, tint=PARCHMENT, alpha=0.7)


def draw_aim(canvas: Canvas, view: BoardLayout, cell: Cell, tip: Vector2) -> None:
    """The chosen aim of a mover that will carry nothing this turn."""
    way = tip - view.centre(cell)
    if way.length() > view.side * 0.8:
        _arrow(canvas, view, view.centre(cell), tip, LIT)


def draw_reach(canvas: Canvas, view: BoardLayout, terrain: Terrain, state: Position, cell: Cell) -> None:
    """A mover's path, the squares that a tile acts on, and where its owner's cards could carry a piece."""
    piece, mover = state.board.pieces.get(cell), state.board.mover_at(cell)
    if mover:
        for square in path_on(state.board, mover):
            view.mark(canvas, square, "frame", SEAT_INKS[mover.seat])
    tiles: list[Tile] = [tile for tile in (mover, piece) if tile]
    for tile in tiles:
        for square in _sway(terrain, tile.kind, cell):
            view.mark(canvas, square, "hatch", SEAT_INKS[tile.seat])
    if piece is None or piece.kind is CROWN:
        return
    names = [name for name in state.cards_of(piece.seat).hand if name in terrain.carriers]
    movers = (mover for name in names for mover in terrain.fan(piece.seat, terrain.kinds[name], cell).values())
    for square in {_end_of(terrain, state, mover, cell) for mover in movers} - {cell}:
        view.mark(canvas, square, "corners" if square in state.board.pieces else "dot", SEAT_INKS[piece.seat], 0.8)


def _sway(terrain: Terrain, kind: Kind, cell: Cell) -> set[Cell]:
    near = around(terrain.grid, cell, max(kind.jams, kind.shields, kind.musters))
    return {*near, *(square for line in terrain.sights[cell] for square in line[: kind.shoots])}


def _end_of(terrain: Terrain, state: Position, mover: Mover, cell: Cell) -> Cell:
    """The square on which the mover would leave its piece, or the one that it would strike."""
    others = [other for other in state.board.movers_of(opponent(mover.seat)) if other.cell != cell]
    firing = next_firing(terrain, Board(state.board.pieces, (*others, mover)), mover.seat)
    return cell if firing is None else firing.stop if firing.target is None else firing.target
