"""Torch-lit stone, and the bandits who stand on it."""

import math
from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Rect, Vector2

from boardgames.engine.rng import Rng
from boardgames.ui.drawing import shapes, surfaces, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred, inset
from boardgames.ui.drawing.theme import Colour, hex_of, mix

TORCHLIGHT: Final = (255, 179, 71)
OUTLINE: Final = (28, 18, 24)
WALL: Final = (84, 74, 88)
FLOOR: Final = (122, 106, 102)
DUST: Final = (206, 186, 164)
_GLOOM: Final = (74, 72, 104)


def art(name: str) -> str:
    return f"bean-bandits/minigame-{name}"


def paint_stones(canvas: Canvas, rect: Rect, size: tuple[float, float], colour: Colour, stagger: float = 0.5) -> None:
    """Courses of worn blocks, each course shifted by `stagger` of a block."""
    rng, (width, height) = Rng("stones"), size
    joint = max(1, round(min(size) * 0.035))
    with canvas.clipped(rect):
        canvas.surface.fill(mix(colour, OUTLINE, 0.7), rect)
        for row in range(math.ceil(rect.h / height)):
            for column in range(-1, math.ceil(rect.w / width)):
                corner = (rect.x + (column + row * stagger % 1) * width, rect.y + row * height)
                _paint_stone(canvas, inset(Rect(corner, size), joint), mix(colour, OUTLINE, rng.below(5) * 0.05), rng)


def _paint_stone(canvas: Canvas, stone: Rect, colour: Colour, rng: Rng) -> None:
    side = min(stone.size)
    bevel, radius = max(1, side // 24), side // 9
    canvas.box(stone, mix(colour, DUST, 0.2), radius)
    canvas.box(Rect(stone.x + bevel, stone.y + bevel, stone.w - bevel, stone.h - bevel), colour, radius)
    scar = mix(colour, OUTLINE, 0.25)
    for _ in range(rng.below(4)):
        pit = (stone.x + stone.w * rng.uniform(0.15, 0.85), stone.y + stone.h * rng.uniform(0.2, 0.8))
        canvas.disc(pit, side * rng.uniform(0.015, 0.04), scar)
    if rng.below(7) == 0:
        point = Vector2(stone.x + stone.w * rng.uniform(0.3, 0.7), stone.y + 1)
        for way in (1, -1, 1):
            onward = point + Vector2(way * rng.uniform(0.03, 0.12), rng.uniform(0.08, 0.18)) * side
            canvas.line(point, onward, scar, bevel)
            point = onward


def paint_wall(canvas: Canvas, rect: Rect) -> None:
    paint_stones(canvas, rect, (canvas.px(104), canvas.px(50)), WALL)


def paint_room(canvas: Canvas, horizon: int) -> None:
    """A wall above `horizon` and a floor below it."""
    floor = Rect(0, horizon, canvas.rect.w, canvas.rect.h - horizon)
    paint_wall(canvas, Rect(0, 0, floor.w, horizon))
    _paint_floor(canvas, floor)
    canvas.surface.blit(shapes.gradient((floor.w, canvas.px(40)), OUTLINE, OUTLINE, 190, 0), floor)


def _paint_floor(canvas: Canvas, floor: Rect) -> None:
    """Flagstones that grow towards the viewer."""
    rng, width = Rng("floor"), canvas.px(96)

    def corner(column: int, row: int) -> tuple[float, float]:
        depth = canvas.px(36) * row * (1 + 0.07 * row)
        return floor.centerx + column * width * (1 + depth / canvas.px(620)), floor.y + depth

    row, reach = 0, floor.w // width // 2 + 1
    while corner(0, row)[1] < floor.bottom:
        for column in range(-reach, reach):
            stone = [corner(column + across, row + down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
            pygame.draw.polygon(
                canvas.surface, mix(FLOOR, OUTLINE, 0.1 + rng.below(4) * 0.04 + (column + row) % 2 * 0.1), stone
            )
            for start, end in (stone[:2], stone[::3]):
                canvas.line(start, end, mix(FLOOR, OUTLINE, 0.65), canvas.px(3))
        row += 1


def paint_light(canvas: Canvas, focus: Rect, torches: Sequence["Torch"] = ()) -> None:
    """Sinks all that is painted so far into gloom, except around `focus` and the torches."""
    shrink = max(canvas.rect.size) / 96
    light = surfaces.opaque((96, 96))
    light.fill(_GLOOM)
    pools = [(Vector2(focus.center), Vector2(focus.size) * 2.1, (255, 240, 220))]
    pools += [(torch.pos, Vector2(torch.size * 8), (255, 205, 140)) for torch in torches]
    for centre, size, colour in pools:
        glow = shapes.glow((round(size.x / shrink), round(size.y / shrink)), colour, 255)
        light.blit(glow, centred(glow.size, centre / shrink))
    light = pygame.transform.smoothscale(light, (max(canvas.rect.size),) * 2)
    canvas.surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    for torch in torches:
        torch.paint(canvas)


class Torch:
    def __init__(self, pos: Point, size: float) -> None:
        self.pos = Vector2(pos)
        self.size = size

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(self.pos, self.size * 4.5, (255, 140, 50), 0.3)
        canvas.sprite(art("sconce"), self.pos + Vector2(0, self.size * 0.55), self.size)

    def draw(self, canvas: Canvas, clock: float) -> None:
        flicker = math.sin(clock * 11 + self.pos.x) * 0.6 + math.sin(clock * 17.3 + self.pos.y) * 0.4
        scale = 1 + 0.09 * flicker
        centre = self.pos + Vector2(0, self.size * (0.18 - 0.36 * scale))
        canvas.glow(centre, self.size * 1.7, TORCHLIGHT, 0.4 + 0.12 * flicker)
        canvas.sprite(art("flame"), centre, self.size * 0.75, scale=scale, flip=flicker > 0.3)


def draw_shadow(canvas: Canvas, feet: Point, width: float) -> None:
    canvas.glow(feet, (width * 1.3, width * 0.45), theme.BLACK, 0.75)


def draw_polygon(canvas: Canvas, corners: Sequence[Vector2], fill: Colour, edge: float = 0) -> None:
    """With smooth sides, and a dark outline `edge` pixels wide."""
    dots = [centred((2 * edge + 4,) * 2, corner) for corner in corners]
    box = dots[0].unionall(dots)
    points = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in corners)
    outline = f'stroke="{hex_of(OUTLINE)}" stroke-width="{edge}" stroke-linejoin="round"'
    canvas.blit(
        shapes.svg(f'<polygon points="{points}" fill="{hex_of(fill)}" {outline}/>', box.size, box.size), box.center
    )
