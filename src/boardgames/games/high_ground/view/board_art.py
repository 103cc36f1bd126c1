"""Painting a height map: terraces, cliffs, shadows, rocks and the shrine; and a level's thumbnail."""

from collections.abc import Collection
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Rect, Surface
from pygame.transform import smoothscale

from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.terrain import ROCK
from boardgames.games.high_ground.units import BLUE, RED, Unit, kind_of
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.tokens import figure_of
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import shapes, sprites, theme
from boardgames.ui.drawing.board import label_edges
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import BLACK, WHITE, Colour, hex_of, mix

GROUND_COLOURS: Final[tuple[Colour, ...]] = (
    (66, 128, 74),
    (100, 160, 78),
    (146, 186, 90),
    (196, 203, 116),
    (205, 184, 134),
    (186, 176, 166),
    (203, 204, 210),
    (222, 229, 238),
    (236, 242, 249),
    (252, 253, 255),
)
"""By height: grass, dry grass, bare rock, snow."""

_LAST_GRASS: Final = 3
_LAST_ROCK: Final = 6
_WATER: Final = (52, 122, 160)
_EARTH: Final = (134, 96, 64)
_STONE: Final = (116, 112, 126)
_SHADE: Final = "#0c1f2a"
_PATTERNS: Final = 7
_SMALLEST_NUMBERED: Final = 18
"""Pixels. On a smaller cell a number would hide the ground."""


class _Drops(NamedTuple):
    """How much lower each neighbour is; below zero where it is higher."""

    north: int
    east: int
    south: int
    west: int
    north_west: int


def ground_colour(height: int, water: bool) -> Colour:
    return _WATER if water and height == 0 else GROUND_COLOURS[height]


def draw_ground(
    canvas: Canvas, relief: Relief, shrine: Collection[Cell] = (), *, water: bool = False, numbered: bool = False
) -> None:
    """Too slow for every frame: paint it once."""
    far_first = relief.grid.cells[::-1]
    for cell in far_first:
        _draw_cell(canvas, relief, cell, cell in shrine, water)
    for cell in far_first:
        seen = relief.rect_of(cell)
        if relief.heights[cell] == ROCK:
            size = relief.depth * 1.08
            canvas.glow((seen.centerx + size * 0.15, seen.bottom - size * 0.2), (size * 1.3, size * 0.6), BLACK, 0.7)
            canvas.sprite("high-ground/rock", (seen.centerx, seen.bottom - size * 0.5), size)
        elif numbered and relief.depth >= _SMALLEST_NUMBERED:
            _draw_number(canvas, relief, cell, cell in shrine)


def draw_coordinates(canvas: Canvas, relief: Relief, band: int) -> None:
    """In a band of so many pixels, below and to the left."""
    files = [relief.column(file) for file in range(relief.grid.width)]
    ranks = [relief.rect_of(rank * relief.grid.width) for rank in range(relief.grid.height)]
    label_edges(canvas, files, ranks, band, min(14, band * 0.75 / canvas.unit), theme.MUTED)


def draw_preview(canvas: Canvas, rect: Rect, level: HighGroundLevel) -> None:
    terrain = level.terrain
    relief = Relief(terrain.grid, terrain.heights, rect, headroom=0.25)
    draw_ground(canvas, relief, level.shrine_cells(), water=level.water)
    placed = [(cell, seat, name) for seat in (BLUE, RED) for cell, name in level.army(seat).items()]
    for cell, seat, name in sorted(placed, reverse=True):
        kind = kind_of(name, level.classes[name])
        sprite = sprites.level_sprite(level.game, kind.sprite, canvas.level_folder)
        figure = figure_of(Unit(cell, seat, kind, kind.hp), sprite, relief.standing_place(cell))
        figure.draw_at(canvas, Pose(relief.to_pixels(figure.place), 0), relief.depth * 1.1)


def _draw_number(canvas: Canvas, relief: Relief, cell: Cell, on_shrine: bool) -> None:
    height, size = relief.floors[cell], max(11, min(relief.depth * 0.25, canvas.px(16)))
    ink = (214, 238, 200) if height == 0 and not on_shrine else (22, 38, 22)
    corner = Rect(0, 0, size * 1.35, size * 1.6).move_to(topright=relief.top(cell).topright)
    canvas.text(str(height), corner, theme.Style("bold", size / canvas.unit), ink, "centre")


def _draw_cell(canvas: Canvas, relief: Relief, cell: Cell, on_shrine: bool, water: bool) -> None:
    height, top, column = relief.floors[cell], relief.top(cell), relief.column(cell)

    def drop(way: Direction) -> int:
        there = relief.grid.step(cell, way)
        return 1 if there is None else height - relief.floors[there]

    drops = _Drops(drop(NORTH), drop(EAST), drop(SOUTH), drop(WEST), drop((-1, 1)))
    file, rank = relief.grid.coordinates(cell)
    ground = ground_colour(height, water)
    pattern = (file * 5 + rank * rank * 3 + file * rank) % _PATTERNS
    if column.h > top.h:
        # It starts behind the top, to fill that in at its rounded corners.
        face = Rect(top.x, top.centery, top.w, column.bottom - top.centery)
        view = (100, round(100 * face.h / top.h))
        cliff = _cliff(height, ground, view[1], round(100 * relief.rise), pattern, drops.west > 0, drops.east > 0)
        canvas.surface.blit(shapes.svg(cliff, face.size, view), face)
    edges = (drops.north > 0, drops.east > 0, drops.south > 0, drops.west > 0)
    surface = _top(height, ground, (file + rank) % 2 == 0, pattern, edges, round(min(16, 90 * relief.rise)))
    canvas.surface.blit(shapes.svg(surface, top.size), top)
    if on_shrine:
        seen = relief.rect_of(cell)
        canvas.surface.blit(_paving(seen.size), seen)
    if min(drops) < 0:
        higher = _Drops(*(max(0, -drop) for drop in drops))
        canvas.surface.blit(shapes.svg(_shade(higher, round(100 * relief.rise)), top.size), top)
        if higher.west:
            face = top.union(Rect(relief.top(cell - 1).topright, top.size))
            view = (100, round(100 * face.h / top.h))
            canvas.surface.blit(
                shapes.svg(_side(height + higher.west, higher.west, view[1] - 100), face.size, view), face
            )


@cached_picture
def _paving(size: tuple[int, int]) -> Surface:
    return smoothscale(sprites.load("high-ground/shrine", (max(size), max(size))), size)


@lru_cache(maxsize=1024)
def _top(
    height: int, ground: Colour, is_light: bool, pattern: int, edges: tuple[bool, bool, bool, bool], radius: int
) -> str:
    """`edges` says which of north, east, south and west fall away. Those get a rim, lit from the upper left."""
    north, east, south, west = edges
    colour = mix(ground, WHITE, 0.045) if is_light else ground
    nw, ne, se, sw = (radius * (a and b) for a, b in ((north, west), (north, east), (south, east), (south, west)))
    sides = (
        (north, f"M0 {nw}Q0 0 {nw} 0H{100 - ne}Q100 0 100 {ne}", (0, 3), WHITE),
        (west, f"M0 {nw}V{100 - sw}", (3, 0), WHITE),
        (east, f"M100 {ne}V{100 - se}", (-3, 0), BLACK),
        (south, f"M0 {100 - sw}Q0 100 {sw} 100H{100 - se}Q100 100 100 {100 - se}", (0, -3), WHITE),
    )
    outline = f"M0 {nw}Q0 0 {nw} 0H{100 - ne}Q100 0 100 {ne}V{100 - se}Q100 100 {100 - se} 100H{sw}Q0 100 0 {100 - sw}z"
    parts = [
        f'<path d="{outline}" fill="{hex_of(colour)}"/>',
        f'<path d="M0 {nw}V{100 - sw}M{nw} 0H{100 - ne}" stroke="{_SHADE}" stroke-opacity="0.16" stroke-width="3"/>',
        _texture(height, pattern, colour, is_water=ground == _WATER),
    ]
    for falls, path, (dx, dy), light in sides:
        if falls:
            rim = f'stroke="{hex_of(mix(colour, light, 0.3))}" stroke-width="5" transform="translate({dx} {dy})"'
            parts.append(f'<path d="{path}" fill="none" {rim}/>')
    edge = f'stroke="{hex_of(mix(colour, BLACK, 0.62))}" stroke-width="4"'
    parts += [f'<path d="{path}" fill="none" {edge}/>' for falls, path, _, _ in sides if falls]
    return "".join(parts)


def _texture(height: int, pattern: int, colour: Colour, *, is_water: bool) -> str:
    """A few ripples, tufts, cracks or drifts."""
    rng = Rng("ground", pattern)
    dark, light = hex_of(mix(colour, BLACK, 0.17)), hex_of(mix(colour, WHITE, 0.3))
    parts = []
    for left, upper in rng.shuffled([(58, 24), (22, 62), (60, 66)])[: 1 + pattern % 3]:
        x, y = left + rng.below(20), upper + rng.below(20)
        if is_water:
            shape, paint = f"M{x - 14} {y}q6 -6 12 0q6 6 12 0", light
        elif height <= _LAST_GRASS:
            shape, paint = f"M{x - 4} {y}l-3 -7M{x} {y}v-10M{x + 4} {y}l3 -7", light if x % 3 == 0 else dark
        elif height <= _LAST_ROCK:
            shape, paint = f"M{x - 9} {y}l6 -4l5 2l7 -5M{x + 2} {y - 2}l2 6", dark
        else:
            shape, paint = f"M{x - 10} {y}q10 -7 20 0", "#b9cbe2"
        parts.append(f'<path d="{shape}" fill="none" stroke="{paint}" stroke-width="2.6" stroke-linecap="round"/>')
    if pattern == 3 and height < _LAST_GRASS and not is_water:
        parts += [f'<circle cx="{x}" cy="{y}" r="2.4" fill="#f6efc8"/>' for x, y in ((30, 44), (38, 50), (27, 54))]
    return "".join(parts)


@lru_cache(maxsize=1024)
def _cliff(height: int, ground: Colour, bottom: int, rise: int, pattern: int, west_ends: bool, east_ends: bool) -> str:
    """From half-way down the cell's top, at 0, to `bottom`. One stratum for each step of height, to count them by."""
    rock = _rock_colour(height)
    rng = Rng("cliff", pattern)
    parts = [f'<rect width="100" height="{bottom}" fill="{hex_of(rock)}"/>']
    for number, y in enumerate(range(50, bottom, max(4, rise))):
        stratum = mix(rock, BLACK, min(0.5, 0.13 * number))
        cracks = "".join(f"M{left + rng.below(26)} {y + rise * 0.3}v{rise * 0.7}" for left in (5, 37, 69))
        parts.append(f'<rect y="{y}" width="100" height="{bottom}" fill="{hex_of(stratum)}"/>')
        parts.append(f'<path d="M0 {y}H100{cracks}" stroke="{hex_of(mix(stratum, BLACK, 0.3))}" stroke-width="2"/>')
    fringe = "".join(f"q6.25 {rise * rng.uniform(0.1, 0.45):.1f} 12.5 0" for _ in range(8))
    parts.append(f'<path d="M0 0V53{fringe}V0z" fill="{hex_of(mix(ground, BLACK, 0.36))}"/>')
    ends = f"M0 {bottom}H100" + f"M0 0V{bottom}" * west_ends + f"M100 0V{bottom}" * east_ends
    parts.append(f'<path d="{ends}" stroke="{hex_of(mix(rock, BLACK, 0.65))}" stroke-width="4"/>')
    return "".join(parts)


def _shade(higher: _Drops, rise: int) -> str:
    """What higher neighbours do to a cell: they cast shadows from the upper left, and darken it at their feet."""
    across, corner = (min(70, 14 + 17 * steps) if steps else 0 for steps in (higher.west, higher.north_west))
    down = min(40, 8 + 9 * higher.north) if higher.north else 0
    # One path, so that overlaps are no darker.
    cast = f"M0 0H{across}V100H0zM0 0H100V{down}H0zM0 0H{corner}V{min(40, corner * 0.55)}H0z"
    parts = [f'<path d="{cast}" fill="{_SHADE}" fill-opacity="0.3"/>']
    for spread in (4, 8, 13, 19):
        east = f"M{100 - spread} 0H100V100H{100 - spread}z" if higher.east else ""
        south = f"M0 {100 - higher.south * rise - spread}H100V100H0z" if higher.south else ""
        parts.append(f'<path d="{east}{south}" fill="{_SHADE}" fill-opacity="0.075"/>')
    return "".join(parts)


def _side(height: int, steps: int, raised: int) -> str:
    """A sliver of the east face of ground at `height`, from its top, which is `raised` above the cell beside it."""
    across, rock = min(16, 4 + 4 * steps), mix(_rock_colour(height), BLACK, 0.36)
    outline = f'stroke="{hex_of(mix(rock, BLACK, 0.5))}" stroke-width="2"'
    return f'<path d="M0 8L{across} {max(8, raised)}V{raised + 102}H0z" fill="{hex_of(rock)}" {outline}/>'


def _rock_colour(height: int) -> Colour:
    return _EARTH if height <= _LAST_GRASS else mix(_EARTH, _STONE, min(1, (height - 2) / 3))
