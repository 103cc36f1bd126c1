"""Painting terrain. What lies flat joins its neighbours; anything else is its sprite, standing on the cell."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.scenery import CHASM, FORD, JOINING, RIVER, ROAD, SAND, Scenery
from boardgames.ui.drawing import shapes
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import BLACK, WHITE, Colour, hex_of, mix

Joins = tuple[bool, ...]
"""For each of `_AROUND`, whether the same terrain goes on that way."""

_AROUND: Final = (WEST, (-1, 1), NORTH, (1, 1), EAST, (1, -1), SOUTH, (-1, -1))
_WIDEST_BRIDGE: Final = 3
_GLOWS: Final = {"high-ground/fire": (255, 110, 20), "high-ground/spring": (190, 255, 240)}


def draw_flat(canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell, pattern: int) -> None:
    """What lies on a cell's top, where nearer ground may hide it."""
    sprite, top = scenery.sprite_on(cell), relief.top(cell)
    if sprite not in JOINING:
        return
    site, floor = _Site(relief, scenery), scenery.floor
    crossing = site.crossing(cell)
    bed, parts = site.under_bridge(cell) if crossing else sprite, []
    if bed == CHASM:
        parts.append(_chasm(site.joins(cell, site.is_void), floor.earth))
    elif bed == RIVER or (bed == FORD and not scenery.is_flooded(relief.floors[cell])):
        water = mix(floor.water, WHITE, 0.2) if bed == FORD else mix(floor.water, (8, 40, 96), 0.45)
        parts.append(_pool(site.joins(cell, site.is_wet, off_the_map=True), water, pattern))
    if sprite == FORD:
        parts.append(_stepping_stones(pattern, relief.rect_of(cell).h / top.h))
    elif sprite == SAND:
        parts.append(_dunes(site.joins(cell, lambda there: scenery.sprite_on(there) == SAND)))
    elif crossing:
        parts.append(_bridge(site.road_joins(cell, crossing), runs_north=crossing == NORTH))
    elif sprite == ROAD:
        parts.append(_road(site.road_joins(cell, None), floor.road, pattern))
    canvas.place(shapes.svg("".join(parts), top.size), top)
    near, face = relief.beside(cell, SOUTH), relief.column(cell)
    if sprite == ROAD and near is not None and site.is_road(near) and face.h > top.h:
        stairs = Rect(top.x, top.bottom - 1, top.w, face.bottom - top.bottom + 1)
        steps = 2 * (relief.floors[cell] - relief.floors[near])
        canvas.place(shapes.svg(_stairs(floor.road, steps), stairs.size), stairs)


def draw_standing(canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell) -> None:
    sprite, seen = scenery.sprite_on(cell), relief.rect_of(cell)
    if sprite is None or sprite in JOINING:
        return
    if sprite == scenery.floor.forest:  # Undergrowth, which makes one wood of neighbouring trees.
        canvas.box(seen, mix(scenery.floor.shade, scenery.floor.colours[0], 0.35), seen.h // 8, alpha=0.1)
    elif glow := _GLOWS.get(str(sprite)):
        canvas.glow(seen.center, (seen.w * 1.5, seen.h * 1.5), glow, 0.9)
    size = min(relief.depth * 0.88, seen.h * 1.2)
    canvas.sprite(sprite, (seen.centerx - seen.w * 0.03, seen.bottom - size * 0.54), size)


class _Site:
    """How a cell's terrain lies among its neighbours'. Directions are as seen on the screen."""

    def __init__(self, relief: Relief, scenery: Scenery) -> None:
        self._relief, self._scenery = relief, scenery

    def is_road(self, cell: Cell) -> bool:
        return self._scenery.sprite_on(cell) == ROAD

    def _is_gap(self, cell: Cell) -> bool:
        """Water or a chasm: what a bridge would cross."""
        scenery = self._scenery
        return scenery.sprite_on(cell) in (FORD, RIVER, CHASM) or scenery.is_flooded(self._relief.floors[cell])

    def is_void(self, cell: Cell) -> bool:
        return (self.under_bridge(cell) if self.crossing(cell) else self._scenery.sprite_on(cell)) == CHASM

    def is_wet(self, cell: Cell) -> bool:
        return (self._is_gap(cell) or self.crossing(cell) is not None) and not self.is_void(cell)

    def under_bridge(self, cell: Cell) -> str | None:
        """What lies beside it at its own height goes on beneath it."""
        floors, around = self._relief.floors, self._relief.grid.neighbours4[cell]
        beside = {self._scenery.sprite_on(near) for near in around if floors[near] == floors[cell]}
        return next((bed for bed in (RIVER, FORD, CHASM) if bed in beside), None)

    def _meets_gap(self, cell: Cell, way: Direction) -> bool:
        """Beyond the width of the road."""
        there = self._relief.beside(cell, way)
        for _ in range(_WIDEST_BRIDGE - 1):
            if there is not None and self.is_road(there):
                there = self._relief.beside(there, way)
        return there is not None and self._is_gap(there) and not self.is_road(there)

    def crossing(self, cell: Cell) -> Direction | None:
        """For a road over water or between gaps, which way its bridge runs."""
        if not self.is_road(cell):
            return None
        for runs, banks in ((NORTH, (WEST, EAST)), (EAST, (NORTH, SOUTH))):
            gaps = [self._meets_gap(cell, way) for way in banks if self._relief.beside(cell, way) is not None]
            if gaps and all(gaps):
                return runs
        if not self._is_gap(cell):
            return None
        west, _, _, _, east, *_ = self.joins(cell, self.is_road)
        return EAST if west or east else NORTH

    def joins(self, cell: Cell, is_alike: Callable[[Cell], bool], *, off_the_map: bool = False) -> Joins:
        around = (self._relief.beside(cell, way) for way in _AROUND)
        return tuple(off_the_map if there is None else is_alike(there) for there in around)

    def road_joins(self, cell: Cell, crossing: Direction | None) -> Joins:
        """A road also leads onto a bridge's bank, and straight on into a ford, onto the shrine or off the map."""
        roads = self.joins(cell, self.is_road)
        ends = self.joins(cell, lambda c: self._is_gap(c) or bool(self._scenery.shrine >> c & 1), off_the_map=True)
        banks = self.joins(cell, lambda there: not self._is_gap(there))

        def leads_on(at: int) -> bool:
            if crossing:
                return at % 4 == (2 if crossing == NORTH else 0) and (banks[at] or roads[at - 4])
            return at % 2 == 0 and ends[at] and roads[at - 4] and not (roads[at - 2] or roads[at - 6])

        return tuple(is_road or leads_on(at) for at, is_road in enumerate(roads))


def _outline(joins: Joins, margin: int, radius: int) -> str:
    """Keeps `margin` from the cell's edges, but runs out past those where it joins. One corner, turned four ways."""
    near, far, out = margin, margin + radius, -20
    path = []
    for turns in range(4):
        before, diagonal, after = (joins[(2 * turns + step) % 8] for step in range(3))
        if before and after:
            hollow = [("L", out, near), ("L", 0, near), ("Q", near, near), (" ", near, 0), ("L", near, out)]
            corner = [("L", out, out)] if diagonal else hollow
        elif before or after:
            corner = [("L", out, near) if before else ("L", near, out)]
        else:
            corner = [("L", near, far), ("Q", near, near), (" ", far, near)]
        for command, x, y in corner:
            point = Vector2(x - 50, y - 50).rotate(90 * turns)
            path.append(f"{command}{point.x + 50:.0f} {point.y + 50:.0f}")
    return f"M{''.join(path)[1:]}z"


@lru_cache(maxsize=256)
def _pool(joins: Joins, water: Colour, pattern: int) -> str:
    shape, foam = _outline(joins, 7, 24), hex_of(mix(water, WHITE, 0.55))
    ripples = f"M{16 + 4 * pattern} {24 + pattern % 3 * 4}q6 -6 12 0q6 6 12 0M{60 - 5 * pattern} 80q6 -6 12 0q6 6 12 0"
    return (
        f'<path d="{shape}" fill="{hex_of(water)}" stroke="{foam}" stroke-width="4"/>'
        f'<path d="{ripples}" fill="none" stroke="{foam}" stroke-width="2.6"/>'
    )


@lru_cache(maxsize=256)
def _chasm(joins: Joins, earth: Colour) -> str:
    """Its walls go down in steps of darkness."""
    walls = ((6, 0.3), (12, 0.55), (19, 0.76), (27, 0.93))
    lip = f'<path d="{_outline(joins, 6, 12)}" fill="none" stroke="{hex_of(mix(earth, BLACK, 0.7))}" stroke-width="5"/>'
    return lip + "".join(
        f'<path d="{_outline(joins, margin, 12)}" fill="{hex_of(mix(earth, (10, 8, 14), dark))}"/>'
        for margin, dark in walls
    )


@lru_cache(maxsize=256)
def _dunes(joins: Joins) -> str:
    ripples = "".join(f"M{x} {y}q11 -11 24 -3t27 -2" for x, y in ((17, 33), (32, 55), (20, 77)))
    return (
        f'<path d="{_outline(joins, 9, 30)}" fill="#e0a955" stroke="#c28c48" stroke-width="6"/>'
        f'<g fill="none" stroke-linecap="round"><path d="{ripples}" stroke="#9a6430" stroke-width="5"/>'
        f'<path d="{ripples}" stroke="#fbe3ab" stroke-width="3" transform="translate(0 -4)"/></g>'
    )


def _stepping_stones(pattern: int, in_sight: float) -> str:
    """They keep to the share of the cell that nearer ground does not hide."""
    return "".join(
        f'<g transform="translate({x + pattern * (at + 2) % 7} {(y + pattern * (at + 3) % 9) * in_sight})">'
        '<ellipse cy="3" rx="13" ry="8" fill="#ffffff" fill-opacity="0.45"/>'
        '<path d="M-9 2q1 -9 10 -8q8 1 8 8q-9 7 -18 0z" fill="#a9a5ad" stroke="#33323f" stroke-width="2.2"/></g>'
        for at, (x, y) in enumerate(((24, 62), (46, 42), (72, 56)))
    )


@lru_cache(maxsize=512)
def _road(joins: Joins, colour: Colour, pattern: int) -> str:
    cobbles = "".join(
        f"M{x + pattern * (at + 2) % 9} {y + pattern * (at + 3) % 7}h7"
        for at, (x, y) in enumerate(((32, 38), (52, 46), (38, 60)))
    )
    edge, worn = hex_of(mix(colour, BLACK, 0.42)), hex_of(mix(colour, BLACK, 0.16))
    return (
        f'<path d="{_outline(joins, 25, 24)}" fill="{hex_of(colour)}" stroke="{edge}" stroke-width="3.5"/>'
        f'<path d="{cobbles}" stroke="{worn}" stroke-width="6" stroke-linecap="round"/>'
    )


@lru_cache(maxsize=256)
def _bridge(joins: Joins, *, runs_north: bool) -> str:
    shape = _outline(joins, 20, 2)
    west, north, east, south = (
        end if joined else abs(end - 20) for end, joined in zip((0, 0, 100, 100), joins[::2], strict=True)
    )
    if runs_north:
        planks = "".join(f"M{west} {y}H{east}" for y in range(7, 100, 14) if north < y < south)
    else:
        planks = "".join(f"M{x} {north}V{south}" for x in range(7, 100, 14) if west < x < east)
    return (
        f'<path d="{shape}" fill="#0c1f2a" fill-opacity="0.35" transform="translate(9 10)"/>'
        f'<path d="{shape}" fill="#c8955a"/><path d="{planks}" stroke="#7a4a22" stroke-width="2.6"/>'
        f'<path d="{shape}" fill="none" stroke="#33200f" stroke-width="10"/>'
        f'<path d="{shape}" fill="none" stroke="#a06c38" stroke-width="5"/>'
    )


def _stairs(colour: Colour, steps: int) -> str:
    treads = "".join(f"M25 {100 * (step + 0.75) / steps}H75" for step in range(steps))
    dark = hex_of(mix(colour, BLACK, 0.42))
    return (
        f'<path d="M25 -9H75V109H25z" fill="{hex_of(mix(colour, BLACK, 0.12))}" stroke="{dark}" stroke-width="3.5"/>'
        f'<path d="{treads}" stroke="{dark}" stroke-width="{36 / steps}"/>'
    )
