"""Painting a height map: terraces, cliffs, shadows, rocks and the shrine; and a level's thumbnail."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Final, NamedTuple

from pygame import Color, Rect, Surface
from pygame.transform import smoothscale

from boardgames.engine.bitboards import bits_of
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.terrain import ROCK
from boardgames.games.high_ground.units import BLUE, RED, Unit, kind_of
from boardgames.games.high_ground.view.floors import Floor, scatter
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.scenery import CHASM, FORD, JOINING, RIVER, SAND, Scenery, scenery_of
from boardgames.games.high_ground.view.terrain_art import draw_flat, draw_standing
from boardgames.games.high_ground.view.tokens import figure_of
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import shapes, sprites, theme
from boardgames.ui.drawing.board import label_edges
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import BLACK, WHITE, Colour, hex_of, mix

_PATTERNS: Final = 7
_RUN: Final = 4
"""So many cells of a row are kept, or painted again, together."""
_MID_GREY: Final = 118
_SMALLEST_NUMBERED: Final = 18
"""Pixels. On a smaller cell a number would hide the ground."""


class _Drops(NamedTuple):
    """How much lower each neighbour is; below zero where it is higher."""

    north: int
    east: int
    south: int
    west: int
    north_west: int


@dataclass(frozen=True)
class _Map:
    """Two are equal if cells with the same `_surroundings` look the same on both."""

    look: Hashable
    relief: Relief = field(compare=False)
    scenery: Scenery = field(compare=False)


def draw_ground(canvas: Canvas, relief: Relief, scenery: Scenery, *, numbered: bool = False) -> None:
    """Too slow for every frame: paint it once. Painting it again costs only the cells near a change."""
    in_sight, width = canvas.clip.inflate(relief.width, 2 * relief.depth), relief.grid.width
    rows = (relief.far_first[at : at + width] for at in range(0, len(relief.far_first), width))
    runs = [row[at : at + _RUN] for row in rows for at in range(0, width, _RUN)]
    if not in_sight.contains(relief.rect):
        runs = [run for run in runs if in_sight.collidelist([relief.column(cell) for cell in run]) >= 0]
    whole = _Map((relief.measures, scenery.floor, scenery.water, *scenery.sprites.items()), relief, scenery)
    surroundings = list(_surroundings(relief, scenery, runs))
    for run, around in zip(runs, surroundings, strict=True):
        canvas.keep(_draw_cells, whole, run, around)
    for run, around in zip(runs, surroundings, strict=True):
        canvas.keep(_draw_on_cells, whole, run, around, numbered)


def _surroundings(relief: Relief, scenery: Scenery, runs: Iterable[Sequence[Cell]]) -> Iterator[Hashable]:
    """All that each run's picture depends on. Terrain that joins up looks far along, for bridges."""
    width, floors, heights = relief.grid.width, tuple(relief.floors), tuple(relief.heights)
    joining = {symbol for symbol, sprite in scenery.sprites.items() if sprite in JOINING}
    for run in runs:
        start, end = min(run), max(run) + 1
        if joining.isdisjoint(ground := scenery.ground[start:end]):
            beside = (floors[max(0, start + way - 1) : max(0, end + way + 1)] for way in (-width, 0, width))
            yield heights[start:end], ground, (scenery.shrine >> start) % (1 << len(run)), *beside
        else:
            yield heights, scenery.ground, scenery.shrine


def _draw_cells(canvas: Canvas, whole: _Map, run: Sequence[Cell], _around: Hashable) -> None:
    for cell in run:
        _draw_cell(canvas, whole.relief, whole.scenery, cell)


def _draw_on_cells(canvas: Canvas, whole: _Map, run: Sequence[Cell], _around: Hashable, numbered: bool) -> None:
    for cell in run:
        _draw_on_cell(canvas, whole.relief, whole.scenery, cell, numbered)


def _draw_on_cell(canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell, numbered: bool) -> None:
    if relief.heights[cell] == ROCK:
        seen, size = relief.rect_of(cell), relief.depth * 1.08
        canvas.glow((seen.centerx + size * 0.15, seen.bottom - size * 0.2), (size * 1.3, size * 0.6), BLACK, 0.7)
        canvas.sprite(scenery.floor.rock, (seen.centerx, seen.bottom - size * 0.5), size)
        return
    draw_standing(canvas, relief, scenery, cell)
    if numbered and relief.depth >= _SMALLEST_NUMBERED and scenery.sprite_on(cell) not in (RIVER, CHASM):
        _draw_number(canvas, relief, scenery, cell)


def draw_coordinates(canvas: Canvas, relief: Relief, band: int) -> None:
    """In a band of so many pixels, below and to the left."""
    grid = relief.grid
    files = [relief.top(file).move_to(bottom=relief.rect.bottom) for file in range(grid.width)]
    ranks = [relief.rect_of(cell) for cell in grid.cells if relief.beside(cell, WEST) is None]
    label_edges(canvas, files, ranks, band, min(14, band * 0.75 / canvas.unit), theme.MUTED)


def draw_preview(canvas: Canvas, rect: Rect, level: HighGroundLevel) -> None:
    terrain, find = level.terrain, partial(sprites.level_sprite, level.game, level_folder=canvas.level_folder)
    relief = Relief(terrain.grid, terrain.heights, rect, headroom=0.25)
    draw_ground(canvas, relief, scenery_of(level, find, bits_of(level.shrine_cells())))
    placed = [(cell, seat, name) for seat in (BLUE, RED) for cell, name in level.army(seat).items()]
    for cell, seat, name in sorted(placed, reverse=True):
        kind = kind_of(name, level.classes[name])
        figure = figure_of(Unit(cell, seat, kind, kind.hp), find(kind.sprite), relief.standing_place(cell))
        figure.draw_at(canvas, Pose(relief.to_pixels(figure.place), 0), relief.depth * 1.1)


def _draw_number(canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell) -> None:
    height, size = relief.floors[cell], max(11, min(relief.depth * 0.25, canvas.px(16)))
    corner = Rect(0, 0, size * 1.35, size * 1.6).move_to(topright=relief.top(cell).topright)
    ground, sprite = scenery.colour(height), scenery.sprite_on(cell)
    if sprite == SAND or scenery.shrine >> cell & 1:
        ground = WHITE  # Both are pale on any floor.
    elif sprite == FORD and not scenery.is_flooded(height):
        ground = mix(scenery.floor.water, WHITE, 0.2)
    elif sprite and sprite not in JOINING:  # No one ink reads on every picture.
        canvas.disc(corner.center, size * 0.55, ground)
    is_dark = Color(ground).grayscale().r < _MID_GREY
    ink = mix(scenery.floor.colours[2], WHITE, 0.8) if is_dark else mix(scenery.floor.shade, BLACK, 0.4)
    canvas.text(str(height), corner, theme.Style("bold", size / canvas.unit), ink, "centre")


def _draw_cell(canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell) -> None:
    height, top, column, floor = relief.floors[cell], relief.top(cell), relief.column(cell), scenery.floor

    def drop(way: Direction) -> int:
        there = relief.beside(cell, way)
        return 1 if there is None else height - relief.floors[there]

    drops = _Drops(drop(NORTH), drop(EAST), drop(SOUTH), drop(WEST), drop((-1, 1)))
    file, rank = relief.grid.coordinates(cell)
    ground = scenery.colour(height)
    pattern = (file * 5 + rank * rank * 3 + file * rank) % _PATTERNS
    if column.h > top.h:
        # It starts behind the top, to fill that in at its rounded corners.
        face = Rect(top.x, top.centery, top.w, column.bottom - top.centery)
        view, rise = (100, round(100 * face.h / top.h)), round(100 * relief.rise)
        cliff = _cliff(floor.cliff(height), ground, view[1], rise, pattern, drops.west > 0, drops.east > 0)
        canvas.place(shapes.svg(cliff, face.size, view), face)
    edges = (drops.north > 0, drops.east > 0, drops.south > 0, drops.west > 0)
    surface = _top(floor, height, ground, (file + rank) % 2 == 0, pattern, edges, round(min(16, 90 * relief.rise)))
    canvas.place(shapes.svg(surface, top.size), top)
    draw_flat(canvas, relief, scenery, cell, pattern)
    if scenery.shrine >> cell & 1:
        seen = relief.rect_of(cell)
        canvas.place(_paving(seen.size), seen)
    if min(drops) < 0:
        higher = _Drops(*(max(0, -drop) for drop in drops))
        canvas.place(shapes.svg(_shade(floor.shade, higher, round(100 * relief.rise)), top.size), top)
        if higher.west and (west := relief.beside(cell, WEST)) is not None:
            face = top.union(Rect(relief.top(west).topright, top.size))
            view = (100, round(100 * face.h / top.h))
            side = _side(floor.cliff(height + higher.west), higher.west, view[1] - 100)
            canvas.place(shapes.svg(side, face.size, view), face)


@cached_picture
def _paving(size: tuple[int, int]) -> Surface:
    return smoothscale(sprites.load("high-ground/shrine", (max(size), max(size))), size)


@lru_cache(maxsize=1024)
def _top(
    floor: Floor, height: int, ground: Colour, is_light: bool, pattern: int, edges: tuple[bool, ...], radius: int
) -> str:
    """`edges` says which of north, east, south and west fall away. Those get a rim, lit from the upper left."""
    north, east, south, west = edges
    colour = mix(ground, WHITE, 0.045) if is_light else ground
    nw, ne, se, sw = (radius * (a and b) for a, b in ((north, west), (north, east), (south, east), (south, west)))
    sides = (
        (north, f"M0 {nw}Q0 0 {nw} 0H{100 - ne}Q100 0 100 {ne}", (0, 3), floor.sun),
        (west, f"M0 {nw}V{100 - sw}", (3, 0), floor.sun),
        (east, f"M100 {ne}V{100 - se}", (-3, 0), BLACK),
        (south, f"M0 {100 - sw}Q0 100 {sw} 100H{100 - se}Q100 100 100 {100 - se}", (0, -3), floor.sun),
    )
    outline = f"M0 {nw}Q0 0 {nw} 0H{100 - ne}Q100 0 100 {ne}V{100 - se}Q100 100 {100 - se} 100H{sw}Q0 100 0 {100 - sw}z"
    seam = f'stroke="{hex_of(floor.shade)}" stroke-opacity="0.16" stroke-width="3"'
    parts = [
        f'<path d="{outline}" fill="{hex_of(colour)}"/>',
        f'<path d="M0 {nw}V{100 - sw}M{nw} 0H{100 - ne}" {seam}/>',
        scatter(floor, height, pattern, colour, is_water=ground == floor.water),
    ]
    for falls, path, (dx, dy), light in sides:
        if falls:
            rim = f'stroke="{hex_of(mix(colour, light, 0.3))}" stroke-width="5" transform="translate({dx} {dy})"'
            parts.append(f'<path d="{path}" fill="none" {rim}/>')
    edge = f'stroke="{hex_of(mix(colour, BLACK, 0.62))}" stroke-width="4"'
    parts += [f'<path d="{path}" fill="none" {edge}/>' for falls, path, _, _ in sides if falls]
    return "".join(parts)


@lru_cache(maxsize=1024)
def _cliff(rock: Colour, ground: Colour, bottom: int, rise: int, pattern: int, west_ends: bool, east_ends: bool) -> str:
    """From half-way down the cell's top, at 0, to `bottom`. One stratum for each step of height, to count them by."""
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


@lru_cache(maxsize=1024)
def _shade(colour: Colour, higher: _Drops, rise: int) -> str:
    """What higher neighbours do to a cell: they cast shadows from the upper left, and darken it at their feet."""
    across, corner = (min(70, 14 + 17 * steps) if steps else 0 for steps in (higher.west, higher.north_west))
    down = min(40, 8 + 9 * higher.north) if higher.north else 0
    # One path, so that overlaps are no darker.
    cast = f"M0 0H{across}V100H0zM0 0H100V{down}H0zM0 0H{corner}V{min(40, corner * 0.55)}H0z"
    parts = [f'<path d="{cast}" fill="{hex_of(colour)}" fill-opacity="0.3"/>']
    for spread in (4, 8, 13, 19):
        east = f"M{100 - spread} 0H100V100H{100 - spread}z" if higher.east else ""
        south = f"M0 {100 - higher.south * rise - spread}H100V100H0z" if higher.south else ""
        parts.append(f'<path d="{east}{south}" fill="{hex_of(colour)}" fill-opacity="0.075"/>')
    return "".join(parts)


@lru_cache(maxsize=256)
def _side(cliff: Colour, steps: int, raised: int) -> str:
    """A sliver of the east face of higher ground, from its top, which is `raised` above the cell beside it."""
    across, rock = min(16, 4 + 4 * steps), mix(cliff, BLACK, 0.36)
    outline = f'stroke="{hex_of(mix(rock, BLACK, 0.5))}" stroke-width="2"'
    return f'<path d="M0 8L{across} {max(8, raised)}V{raised + 102}H0z" fill="{hex_of(rock)}" {outline}/>'
