"""Smooth-edged shapes, shadows and glows, as cached pictures. Sizes are in pixels."""

import io
import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from boardgames.ui.drawing import surfaces
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.theme import BLACK, TABLE, Colour, hex_of, mix

Size = tuple[int, int]


@cached_picture
def svg(body: str, size: Size, view: tuple[float, float] = (100, 100)) -> Surface:
    """SVG elements drawn in a box of `view` units, stretched to `size`. pygame's own shapes have jagged edges."""
    width, height = max(1, size[0]), max(1, size[1])
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg").convert_alpha()


@cached_picture
def rounded(size: Size, radius: int, fill: Colour | None, border: Colour | None, width: int, alpha: int) -> Surface:
    """`alpha` is for the fill alone."""
    radius = min(radius, min(size) // 2)
    corner = max(radius, width) + 1
    across, down = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    inset = width / 2 if border else 0
    paint = f'fill="{hex_of(fill)}" fill-opacity="{alpha / 255}"' if fill else 'fill="none"'
    if border:
        paint += f' stroke="{hex_of(border)}" stroke-width="{width}"'
    body = (
        f'<rect x="{inset}" y="{inset}" width="{across - 2 * inset}" height="{down - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" {paint}/>'
    )
    return _stretch_middle(svg(body, (across, down), (across, down)), size)


@cached_picture
def box_shadow(size: Size, radius: int, blur: int, alpha: int, colour: Colour = BLACK) -> Surface:
    """Larger than `size` by `blur` on every side."""
    core = [min(side, 2 * (radius + blur) + 1) for side in size]
    patch = surfaces.clear((core[0] + 2 * blur, core[1] + 2 * blur))
    patch.fill((*colour, 0))
    pygame.draw.rect(patch, (*colour, alpha), Rect((blur, blur), core), border_radius=radius)
    for _ in range(2):
        patch = pygame.transform.box_blur(patch, max(1, blur // 2))
    return _stretch_middle(patch, (size[0] + 2 * blur, size[1] + 2 * blur))


@cached_picture
def glow(size: Size, colour: Colour, alpha: int) -> Surface:
    """An ellipse that fades from its centre to nothing. In black it is a piece's shadow."""
    side = 48
    small = surfaces.clear((side, side))
    small.fill((*colour, 0))
    for radius in range(side // 2, 0, -1):
        strength = (1 + math.cos(math.pi * radius / (side // 2))) / 2
        pygame.draw.circle(small, (*colour, round(alpha * strength)), (side / 2, side / 2), radius)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (max(1, size[0]), max(1, size[1])))


@cached_picture
def disc(diameter: int, fill: Colour | None, border: Colour | None, width: int, alpha: int) -> Surface:
    return rounded((diameter, diameter), diameter, fill, border, width, alpha)


@cached_picture
def gradient(size: Size, top: Colour, bottom: Colour, top_alpha: int = 255, bottom_alpha: int = 255) -> Surface:
    ends = surfaces.clear((1, 2))
    ends.set_at((0, 0), (*top, top_alpha))
    ends.set_at((0, 1), (*bottom, bottom_alpha))
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


@lru_cache(maxsize=1)
def table(size: Size, lamp: Colour, is_vivid: bool) -> Surface:
    small = surfaces.opaque((64, 36))
    small.fill(mix(TABLE, BLACK, 0.3))
    small.blit(glow((110, 76), mix((44, 51, 70), lamp, 0.42 if is_vivid else 0.1), 200), (-28, -24))
    return pygame.transform.smoothscale(small, size)


def round_corners(picture: Surface, radius: int) -> Surface:
    cut = picture.convert_alpha()
    cut.blit(rounded(picture.size, radius, (255, 255, 255), None, 0, 255), special_flags=pygame.BLEND_RGBA_MIN)
    return cut


@cached_picture
def arrow(points: tuple[tuple[int, int], ...], size: Size, width: int, colour: Colour, dashed: bool) -> Surface:
    """Through `points`, inside a picture of `size`, with a dark edge so that it shows on any ground."""
    tip = pygame.Vector2(points[-1])
    along = (tip - points[-2]).normalize() * width
    base, across = tip - along * 2.4, along.rotate(90) * 1.6
    shaft = " ".join(f"{x},{y}" for x, y in (*points[:-1], base + along * 0.1))
    head = " ".join(f"{x},{y}" for x, y in (tip, base + across, base - across))
    dashes = f'stroke-dasharray="{width * 0.9} {width * 1.9}"' if dashed else ""
    body = "".join(
        f'<g stroke="{paint}" stroke-linejoin="round" stroke-linecap="round">'
        f'<polyline points="{shaft}" fill="none" stroke-width="{width + edge}" {dashes}/>'
        f'<polygon points="{head}" fill="{paint}" stroke-width="{edge + 1}"/></g>'
        for paint, edge in (("#101219", max(2, width * 0.45)), (hex_of(colour), 0))
    )
    return svg(body, size, size)


def _stretch_middle(patch: Surface, size: Size) -> Surface:
    """Grows a picture by repeating its middle row and column, which is far cheaper than drawing it large."""
    if patch.size == size:
        return patch

    def bands(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half, extra = small // 2, large - small
        return [
            (0, half, 0, half),
            (half, 1, half, extra + 1),
            (half + 1, small - half - 1, half + 1 + extra, small - half - 1),
        ]

    grown = surfaces.clear(size)
    for x, across, new_x, new_across in bands(patch.width, size[0]):
        for y, down, new_y, new_down in bands(patch.height, size[1]):
            if across and down:
                target = grown.subsurface(new_x, new_y, new_across, new_down)
                pygame.transform.scale(patch.subsurface(x, y, across, down), target.size, target)
    return grown
