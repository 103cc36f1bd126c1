"""What is drawn over the map to explain it: reach, threats, the path, and their legend."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Rect, Surface

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction, Grid
from boardgames.games.high_ground.state import Shoved
from boardgames.games.high_ground.view.forecast import Plan
from boardgames.games.high_ground.view.layout import Relief
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left


class Look(NamedTuple):
    """A region is one outline and small signs, so that the heights still show."""

    meaning: str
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
_EDGED: Final = 'stroke="#10283c" stroke-opacity="0.8" stroke-width="3.5"'
_SQUARE: Final = f'<rect x="-12" y="-12" width="24" height="24" rx="3" fill="#ffd75e" {_EDGED}/>'
_SUN: Final = "M0 -18L5 -9L15 -11L11 -2L18 5L8 8L7 18L0 12L-7 18L-8 8L-18 5L-11 -2L-15 -11L-5 -9z"

MOVE: Final = Look("Can move", "#9fd8ff", 0.16, "#8fd6ff", f'<circle r="12" fill="#8fd6ff" {_EDGED}/>')
COULD_MOVE: Final = Look("Could move", "#ffffff", 0.1, "#ffffff", _stroked(_RING, "#ffffff", 4))
HOME: Final = MOVE._replace(meaning="Can be placed")
STRIKE: Final = Look("In range", "#ff3c28", 0.1, None, _stroked("M-15 8L-1 -12M1 12L15 -8", "#ff6a4d", 6))
THREAT_NOW: Final = Look(
    "Enemy can strike this round", "none", 0, "#ff7ab8", _stroked("M-7 -7L7 7M7 -7L-7 7", "#ff9ccb", 6), in_corner=True
)
THREAT_LATER: Final = THREAT_NOW._replace(meaning="Next round", sign=_stroked("M-6 0H6", "#ff9ccb", 5))
NEXT_SHRINE: Final = Look("Shrine next round", "#ffe28a", 0.3, "#ffd75e", f'<path d="{_SUN}" fill="#ffd75e" {_EDGED}/>')
SHOVING: Final = (255, 150, 70)
_TARGET: Final = (
    '<rect x="5" y="6" width="90" height="88" rx="10" fill="{0}" fill-opacity="0.9" stroke="{1}" stroke-width="7"/>'
)


class Zone(NamedTuple):
    look: Look
    cells: Bits
    whole: Bits = 0
    """The region that they are part of, which the outline goes round. With none, there is no outline."""
    alpha: float = 1


def halting(look: Look) -> Look:
    """For those of a unit's stops that it cannot pass."""
    return look._replace(meaning="Must stop", sign=_SQUARE)


def draw_target(canvas: Canvas, relief: Relief, cell: Cell, *, is_friend: bool, aimed_at: bool) -> None:
    rect, (fill, edge) = relief.rect_of(cell), ("#8df09a", "#1d8c48") if is_friend else ("#ffa51f", "#e8281c")
    canvas.blit(shapes.svg(_TARGET.format(fill, "#ffffff" if aimed_at else edge), rect.size), rect.center)


def draw_zone(canvas: Canvas, relief: Relief, zone: Zone) -> None:
    look = zone.look
    for cell, edges in _edges_of(relief.grid, zone.cells, zone.whole, relief.flipped):
        rect = relief.rect_of(cell)
        tile = _tile(look, edges if look.outline and zone.whole else (), rect.size, relief.depth)
        canvas.blit(tile, tile.get_rect(topleft=rect.topleft).center, zone.alpha)


@lru_cache(maxsize=8)
def _edges_of(grid: Grid, cells: Bits, whole: Bits, flipped: bool) -> list[tuple[Cell, tuple[bool, ...]]]:
    """For each cell, whether `whole` ends above it, to its right, below it and to its left."""

    def ends(cell: Cell, way: Direction) -> bool:
        beyond = grid.step(cell, way)
        return beyond is None or not whole >> beyond & 1

    ways = (SOUTH, WEST, NORTH, EAST) if flipped else (NORTH, EAST, SOUTH, WEST)
    return [(cell, tuple(ends(cell, way) for way in ways)) for cell in cells_of(cells)]


@cached_picture
def _tile(look: Look, edges: tuple[bool, ...], size: tuple[int, int], depth: int) -> Surface:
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


def draw_path(canvas: Canvas, relief: Relief, plan: Plan) -> None:
    canvas.arrow([relief.centre(cell) for cell in plan.path], theme.WHITE, max(2, relief.depth * 0.1))


def draw_aim(canvas: Canvas, relief: Relief, actor: Cell, target: Cell, colour: theme.Colour) -> None:
    """From the edge of one unit to the edge of the other."""
    start, end = relief.centre(actor), relief.centre(target)
    way = (end - start).normalize() * relief.depth
    canvas.arrow([start + way * 0.22, end - way * 0.28], colour, max(2, relief.depth * 0.09))


def draw_shove(canvas: Canvas, relief: Relief, shove: Shoved) -> None:
    start, end = relief.centre(shove.start), relief.centre(shove.end)
    canvas.arrow([start.lerp(end, 0.4), end], SHOVING, max(2, relief.depth * 0.11))


def draw_legend(canvas: Canvas, strip: Rect, looks: Sequence[Look]) -> None:
    """What the marks that are on the map just now mean."""
    side, gap = strip.h, canvas.px(14)
    widths = [side + canvas.text_width(look.meaning, theme.CAPTION) + gap for look in looks]
    row = strip.inflate(min(0, sum(widths) - strip.w), 0)
    for look, place in zip(looks, columns(row, widths), strict=True):
        sign = shapes.svg(f'<g transform="translate(22 22)">{look.sign}</g>', (side, side), (44, 44))
        canvas.blit(sign, cut_left(place, side, canvas.px(2)).center)
        canvas.text(look.meaning, place, theme.CAPTION, theme.MUTED)
