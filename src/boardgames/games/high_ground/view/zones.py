"""Regions marked on the ground: reach and threats. Each is one outline and small signs, so the heights still show."""

from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Surface

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction, Grid
from boardgames.games.high_ground.view.layout import Relief
from boardgames.ui.drawing import shapes
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas


class _Look(NamedTuple):
    wash: str
    opacity: float
    outline: str | None
    sign: str
    """SVG about the origin, where 100 is the depth of a cell."""
    in_corner: bool = False


def _stroked(path: str, colour: str, width: int) -> str:
    """Edged in the dark, to read on grass and on snow."""
    line = f'<path d="{path}" fill="none" stroke-linecap="round"'
    return (
        f'{line} stroke="#101219" stroke-opacity="0.65" stroke-width="{width + 5}"/>'
        f'{line} stroke="{colour}" stroke-width="{width}"/>'
    )


_RING: Final = "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0 -9 0z"
_DOT: Final = '<circle r="12" fill="#8fd6ff" stroke="#10283c" stroke-opacity="0.8" stroke-width="3.5"/>'
_MOVE: Final = _Look("#9fd8ff", 0.16, "#8fd6ff", _DOT)
_COULD_MOVE: Final = _Look("#ffffff", 0.1, "#ffffff", _stroked(_RING, "#ffffff", 4))
_STRIKE: Final = _Look("#ff3c28", 0.1, None, _stroked("M-15 8L-1 -12M1 12L15 -8", "#ff6a4d", 6))
_THREAT_NOW: Final = _Look("none", 0, "#ff7ab8", _stroked("M-7 -7L7 7M7 -7L-7 7", "#ff9ccb", 6), in_corner=True)
_THREAT_LATER: Final = _THREAT_NOW._replace(sign=_stroked("M-6 0H6", "#ff9ccb", 5))
_TARGET: Final = (
    '<rect x="5" y="6" width="90" height="88" rx="10" fill="#ffa51f" fill-opacity="0.9" stroke="{0}" stroke-width="7"/>'
)


def draw_ranges(
    canvas: Canvas, relief: Relief, stops: Bits, strikes: Bits, alpha: float = 1, *, takes_orders: bool = True
) -> None:
    """Dots where a unit can go, hollow if it takes no orders now; stripes on the further cells that it can attack."""
    _draw_zone(canvas, relief, strikes & ~stops, strikes, _STRIKE, alpha)
    _draw_zone(canvas, relief, stops, stops, _MOVE if takes_orders else _COULD_MOVE, alpha)


def draw_threats(canvas: Canvas, relief: Relief, now: Bits, ever: Bits) -> None:
    """Crosses where a ready enemy can strike; dashes where only spent ones can, next round."""
    _draw_zone(canvas, relief, now, ever, _THREAT_NOW)
    _draw_zone(canvas, relief, ever & ~now, ever, _THREAT_LATER)


def draw_target(canvas: Canvas, relief: Relief, cell: Cell, aimed_at: bool) -> None:
    rect = relief.rect_of(cell)
    canvas.blit(shapes.svg(_TARGET.format("#ffffff" if aimed_at else "#e8281c"), rect.size), rect.center)


def _draw_zone(canvas: Canvas, relief: Relief, cells: Bits, whole: Bits, look: _Look, alpha: float = 1) -> None:
    """`cells` are part of `whole`, which the outline goes round."""
    for cell, edges in _edges_of(relief.grid, cells, whole):
        rect = relief.rect_of(cell)
        tile = _tile(look, edges if look.outline else (), rect.size, relief.depth)
        canvas.blit(tile, tile.get_rect(topleft=rect.topleft).center, alpha)


@lru_cache(maxsize=8)
def _edges_of(grid: Grid, cells: Bits, whole: Bits) -> list[tuple[Cell, tuple[bool, ...]]]:
    """For each cell, whether `whole` ends to its north, east, south and west."""

    def ends(cell: Cell, way: Direction) -> bool:
        beyond = grid.step(cell, way)
        return beyond is None or not whole >> beyond & 1

    return [(cell, tuple(ends(cell, way) for way in (NORTH, EAST, SOUTH, WEST))) for cell in cells_of(cells)]


@cached_picture
def _tile(look: _Look, edges: tuple[bool, ...], size: tuple[int, int], depth: int) -> Surface:
    width, height = (round(100 * side / depth) for side in size)
    parts = [f'<rect width="{width}" height="{height}" fill="{look.wash}" fill-opacity="{look.opacity}"/>']
    if any(edges):
        sides = (f"M0 0H{width}", f"M{width} 0V{height}", f"M0 {height}H{width}", f"M0 0V{height}")
        outline = "".join(side for side, is_edge in zip(sides, edges, strict=True) if is_edge)
        parts.append(f'<path d="{outline}" stroke="{look.outline}" stroke-width="10"/>')
    x, y = (21, 21) if look.in_corner else (width / 2, height / 2)
    parts.append(f'<g transform="translate({x} {y})">{look.sign}</g>')
    tile = shapes.svg("".join(parts), size, (width, height))
    # Hundreds are drawn in a frame, and most hold only a sign in the corner.
    return tile.subsurface((0, 0), tile.get_bounding_rect().bottomright).copy()
