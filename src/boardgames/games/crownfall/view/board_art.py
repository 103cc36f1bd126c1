"""The wood and parchment board, and tiles as they look on it."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.crownfall.level import CrownLevel, Floor
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.tiles import AIMS, ENEMY, PLAYER, Kind, Mover, Tile
from boardgames.games.crownfall.view.floors import LOOKS
from boardgames.ui.drawing import shapes, sprites, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred, inset
from boardgames.ui.drawing.sprites import Layered
from boardgames.ui.drawing.theme import Colour, hex_of

FRAME: Final = 0.3
"""The board's border, in squares."""

SEAT_INKS: Final[dict[Seat, Colour]] = {PLAYER: (36, 88, 168), ENEMY: (158, 38, 38)}
"""The seats' colours, darkened for parchment."""
PARCHMENT: Final = (243, 230, 198)
SEPIA: Final = (52, 35, 22)
LIT: Final = (34, 128, 70)
DANGER: Final = (226, 56, 48)

_ZONES: Final = {PLAYER: ((164, 184, 200), (192, 207, 214)), ENEMY: ((212, 164, 132), (230, 192, 160))}
_LIT_SQUARE: Final = (
    '<rect x="4" y="4" width="92" height="92" rx="8" fill="#fffdf0" fill-opacity="0.4" '
    f'stroke="{hex_of(LIT)}" stroke-opacity="0.6" stroke-width="2.5"/>'
)


def sprite_of(name: str) -> str:
    return f"crownfall/{name}"


def heading(aim: str) -> Vector2:
    """One unit long, on the screen."""
    files, ranks = AIMS[aim]
    return Vector2(files, -ranks).normalize()


def paint_field(canvas: Canvas, view: BoardLayout, pillars: Iterable[Cell], zone: int, floor: Floor) -> None:
    look = LOOKS[floor]
    _paint_frame(canvas, view, look.frame)
    for cell in view.grid.cells:
        file, rank = view.grid.coordinates(cell)
        owner = PLAYER if rank < zone else ENEMY if rank >= view.grid.height - zone else None
        colour, ink = (_ZONES[owner] if owner else look.squares)[(file + rank) % 2], hex_of(look.ink)
        square = f'<rect width="100" height="100" fill="{hex_of(colour)}" stroke="{ink}" stroke-width="1.2"/>'
        flecks = f'<path d="{look.flecks[(file + rank * rank) % 3]}" fill="none" stroke="{ink}" stroke-width="1.8"'
        canvas.place(shapes.svg(f'{square}{flecks} opacity="0.4"/>', (view.side, view.side)), view.rect_of(cell))
    shade = shapes.gradient((view.rect.w, max(1, view.side // 6)), SEPIA, SEPIA, 90, 0)
    canvas.place(shade, view.rect)
    rim = max(1, view.side // 30)
    canvas.box(inset(view.rect, -rim), None, 2, border=(198, 158, 74), width=rim)
    for cell in sorted(pillars, reverse=True):
        canvas.glow(view.centre(cell) + Vector2(0.08, 0.3) * view.side, (view.side * 1.2, view.side * 0.5), SEPIA, 0.7)
        canvas.sprite(sprite_of(look.pillar), view.centre(cell), view.side * 0.96)


def paint_board(canvas: Canvas, view: BoardLayout, pillars: Iterable[Cell], zone: int, floor: Floor) -> None:
    paint_field(canvas, view, pillars, zone, floor)
    view.draw_coordinates(canvas, round(view.side * FRAME), PARCHMENT)


def light_squares(canvas: Canvas, view: BoardLayout, lit: Iterable[Cell]) -> None:
    for cell in lit:
        canvas.place(shapes.svg(_LIT_SQUARE, (view.side, view.side)), view.rect_of(cell))


@cached_picture
def _wood(size: tuple[int, int], border: int, colour: Colour) -> Surface:
    wood = shapes.gradient(size, theme.mix(colour, PARCHMENT, 0.1), theme.mix(colour, theme.BLACK, 0.25)).copy()
    for number, depth in enumerate((0.2, 0.38, 0.62, 0.8)):
        grain = inset(wood.get_rect(), round(border * depth))
        pygame.draw.rect(wood, theme.mix(colour, theme.BLACK, 0.14 + 0.12 * (number % 2)), grain, 1, border // 3)
    return shapes.round_corners(wood, border // 2)


def _paint_frame(canvas: Canvas, view: BoardLayout, colour: Colour) -> None:
    border = round(view.side * FRAME)
    frame = inset(view.rect, -border)
    canvas.shadow(frame, border, 16, 0.6)
    canvas.place(_wood(frame.size, border, colour), frame)
    canvas.box(frame, None, border // 2, border=(40, 24, 12), width=max(1, border // 12))
    studs = inset(frame, border // 2)
    for corner in (studs.topleft, studs.topright, studs.bottomleft, studs.bottomright):
        canvas.disc(corner, border * 0.24, theme.GOLD, border=SEPIA)


class TileArt:
    """A level's tiles as pictures."""

    def __init__(self, find: Callable[[str], str | Path] = sprite_of) -> None:
        """`find` gives a sprite as the level names it."""
        self._find = find

    def emblem(self, kind: Kind) -> str | Path:
        return self._find(kind.sprite)

    def sprite(self, kind: Kind, seat: Seat, cracked: bool = False) -> Layered:
        return _layered(kind.role, self.emblem(kind), seat, cracked, kind.starred)

    def picture(self, kind: Kind, seat: Seat, side: int, cracked: bool = False) -> Surface:
        return sprites.load(self.sprite(kind, seat, cracked), (side, side))


@lru_cache(maxsize=512)
def _layered(role: str, emblem: str | Path, seat: Seat, cracked: bool, starred: bool) -> Layered:
    """A mover is a flat plate that fills its square. A piece is smaller, on a round shield or a pointed one."""
    if role == "mover":
        base, top = (sprite_of(f"plate-{seat}"), 0.99, 0.5), (emblem, 0.54, 0.5)
    elif role == "crown":
        base, top = (
            (sprite_of(f"base-{seat}"), 0.8, 0.5),
            (sprite_of("crown-1") if seat == PLAYER else emblem, 0.7, 0.46),
        )
    else:
        base, top = (sprite_of(f"base-{seat}"), 0.76, 0.5), (emblem, 0.66, 0.46)
    marks = [(sprite_of(name), base[1], 0.5) for name, is_on in (("crack", cracked), ("marks/star", starred)) if is_on]
    return Layered((base, top, *marks))


def draw_pointer(canvas: Canvas, centre: Point, side: float, aim: str, alpha: float = 1) -> None:
    """At the plate's rim, where no piece can hide it."""
    way = heading(aim)
    reach = 0.39 / max(abs(way.x), abs(way.y), 0.82)
    angle = Vector2(0, -1).angle_to(way)
    place = way * side * reach + centre
    canvas.sprite(sprite_of("pointer"), place, side * 0.34, angle=angle, tint=theme.GOLD, alpha=alpha)


class Corners(NamedTuple):
    """Where a square's small pictures go, in squares from its centre."""

    order: tuple[float, float] = (-0.33, -0.33)
    emblem: tuple[float, float] = (0.31, 0.31)
    visitor: tuple[float, float] = (0.3, -0.3)


def corners_round(mover: Mover | None) -> Corners:
    """Whichever would hide the mover's pointer goes to the spare corner."""
    files, ranks = AIMS[mover.aim] if mover else (0, 0)
    return Corners(*((-abs(x), abs(y)) if x * files > 0 > y * ranks else (x, y) for x, y in Corners()))


def draw_mover_badges(
    canvas: Canvas,
    centre: Vector2,
    side: float,
    mover: Mover,
    order: int,
    *,
    emblem: str | Path | None,
    cracked: bool,
    doomed: bool = False,
) -> None:
    """Its aim, its place in the firing order, whether it is about to break and, under a piece, its `emblem`."""
    draw_pointer(canvas, centre, side, mover.aim)
    corners, rim = corners_round(mover), max(1, round(side / 50))
    corner, ink = centre + Vector2(corners.order) * side, SEAT_INKS[mover.seat]
    if doomed:
        canvas.box(centred((side * 0.44, side * 0.28), corner), SEPIA, round(side), border=PARCHMENT, width=rim)
        canvas.icon("close", corner + Vector2(side * 0.09, 0), side * 0.19, theme.BAD)
        corner.x -= side * 0.08
    else:
        canvas.disc(corner, side * 0.14, ink, border=PARCHMENT, width=rim)
    canvas.mark(str(order), corner, side * 0.21, theme.WHITE)
    if emblem:
        corner = centre + Vector2(corners.emblem) * side
        canvas.disc(corner, side * 0.19, PARCHMENT, border=ink, width=rim)
        canvas.sprite(emblem, corner, side * 0.3)
        if cracked:
            canvas.sprite(sprite_of("crack"), corner, side * 0.42)


def draw_preview(canvas: Canvas, rect: Rect, level: CrownLevel) -> None:
    rules = Crownfall(level, 2)
    board, view = rules.start().board, BoardLayout(rules.terrain.grid, rect, FRAME)
    paint_field(canvas, view, rules.terrain.pillars, level.zone, level.floor)
    tiles: list[tuple[Cell, Tile]] = [*((mover.cell, mover) for mover in board.movers), *board.pieces.items()]
    art = TileArt(partial(sprites.level_sprite, level.game, level_folder=canvas.level_folder))
    for cell, tile in tiles:
        side = round(view.side * (1 if tile.kind.role == "mover" else 1.25))
        canvas.blit(art.picture(tile.kind, tile.seat, side), view.centre(cell))
