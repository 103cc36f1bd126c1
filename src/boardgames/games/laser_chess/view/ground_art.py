"""Terrain on the deck. Walls and pits join up with their neighbours; any other kind is its sprite."""

from collections.abc import Callable, Mapping
from typing import Final

from pygame import Surface

from boardgames.engine.grid import ALL_EIGHT, Cell, Direction
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.view.floors import FLOORS
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour, hex_of, mix

_WALL: Final = "laser-chess/wall"
_PIT: Final = "laser-chess/pit"
_UP, _RIGHT, _DOWN, _LEFT = _SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_FACE: Final = 72
"""How far down a square a wall's top ends, where its front can be seen."""

Joins = frozenset[Direction]
"""The ways, as seen on the screen, in which the same terrain goes on."""


def ground_pictures(level: LaserLevel, symbols: str, sprite: Callable[[str], Sprite]) -> dict[Cell, Sprite]:
    """From a symbol for each cell."""
    return {cell: sprite(str(level.terrain[s].sprite)) for cell, s in enumerate(symbols) if s in level.terrain}


def draw_ground(canvas: Canvas, board: BoardLayout, ground: Mapping[Cell, Sprite], floor: str) -> None:
    walls = [cell for cell, sprite in ground.items() if sprite == _WALL]
    for cell, sprite in ground.items():
        if sprite == _PIT:
            canvas.place(_pit(_joins(board, ground, cell), board.side), board.rect_of(cell))
        elif sprite != _WALL:
            canvas.sprite(sprite, board.centre(cell), board.side * 0.98)
    with canvas.clipped(board.rect):
        for cell in walls:
            canvas.box(board.rect_of(cell).move(board.side // 10, board.side // 9), theme.BLACK, 0, alpha=0.34)
    for cell in walls:
        canvas.place(_wall(_joins(board, ground, cell), FLOORS[floor].wall, board.side), board.rect_of(cell))


def _joins(board: BoardLayout, ground: Mapping[Cell, Sprite], cell: Cell) -> Joins:
    turn = -1 if board.flipped else 1
    onward = ((way, board.grid.step(cell, (way[0] * turn, way[1] * turn))) for way in ALL_EIGHT)
    return frozenset(way for way, there in onward if there is not None and ground.get(there) == ground[cell])


def _box(x: float, y: float, width: float, height: float, fill: str, opacity: float = 1) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" fill-opacity="{opacity}"/>'


@cached_picture
def _wall(joins: Joins, colour: Colour, side: int) -> Surface:
    ink, lit, shaded = "#0b1018", hex_of(mix(colour, theme.WHITE, 0.55)), hex_of(mix(colour, theme.INK, 0.3))
    foot = 100 if _DOWN in joins else _FACE
    parts = [_box(0, 0, 100, 100, hex_of(colour))]
    # A channel runs along the top, from the middle to each wall that this one meets.
    arms = {_UP: (38, 0, 24, 38), _DOWN: (38, 38, 24, 62), _LEFT: (0, 25, 50, 24), _RIGHT: (50, 25, 50, 24)}
    parts += [_box(*arm, shaded) for way, arm in arms.items() if way in joins]
    parts += [_box(30, 18, 40, 38, shaded), _box(36, 24, 28, 26, lit, 0.45)]
    parts += [_box(39, y, 22, 3, ink, 0.4) for y in (29, 35.5, 42)]
    edges = {_UP: (0, 0, 100, 7, lit), _LEFT: (0, 0, 7, foot, lit), _RIGHT: (93, 0, 7, foot, shaded)}
    parts += [_box(*edge) for way, edge in edges.items() if way not in joins]
    if _DOWN not in joins:
        parts += [_box(0, _FACE, 100, 28, hex_of(mix(colour, theme.INK, 0.62))), _box(0, _FACE - 2, 100, 3, lit)]
        parts += [_box(x, _FACE + 7, 5, 14, ink, 0.45) for x in range(8, 100, 20)]
        parts += [_box(x, _FACE, 3, 28, ink) for x, way in ((0, (-1, -1)), (97, (1, -1))) if way in joins]
    outline = {_UP: (0, 0, 100, 3), _DOWN: (0, 97, 100, 3), _LEFT: (0, 0, 3, 100), _RIGHT: (97, 0, 3, 100)}
    parts += [_box(*line, ink) for way, line in outline.items() if way not in joins]
    return shapes.svg("".join(parts), (side, side))


@cached_picture
def _pit(joins: Joins, side: int) -> Surface:
    parts = [_box(0, 0, 100, 100, "#020306")]
    if _UP not in joins:  # The far side of the shaft, which fades into the dark.
        parts += [_box(0, 0, 100, depth, "#56627c", 0.2) for depth in (22, 30, 38, 46, 54)]
        parts += [_box(x, 0, 2, 54, "#020306", 0.7) for x in (24, 49, 74)]
    stripes = "".join(f'<path d="M{x} 0h10l-7 9h-10Z" fill="#1a1d26"/>' for x in range(8, 100, 20))
    rim = _box(0, 0, 100, 9, "#d9a93c") + stripes + _box(0, 9, 100, 2, "#0b1018")
    for quarter, way in enumerate(_SIDES):
        onward = _SIDES[(quarter + 1) % 4]
        if way not in joins:
            parts.append(f'<g transform="rotate({90 * quarter} 50 50)">{rim}</g>')
        elif onward in joins and (way[0] + onward[0], way[1] + onward[1]) not in joins:
            parts.append(f'<g transform="rotate({90 * quarter} 50 50)">{_box(91, 0, 9, 9, "#d9a93c")}</g>')
    return shapes.svg("".join(parts), (side, side))
