"""Pictures of a die and its shadow, in any rotation.

Each pixel is traced to the face that it sees. Near an edge, the neighbouring faces' normals are blended in, which
rounds the edge and lets it catch the light.
"""

import math
from functools import cache
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from boardgames.physics.rotations import Rotation, about, after, matrix, turned
from boardgames.physics.solids import Solid, solid_of
from boardgames.ui.dice.style import DieStyle, face_pictures, hull
from boardgames.ui.drawing import surfaces

Floats = NDArray[np.float32]

_CAMERA: Final = about(math.radians(-15), 0, 0)
"""Leans back a little from straight above, so that a cube shows a side."""
_LIGHT: Final = np.array([-0.43, 0.5, 0.75], np.float32)
_HIGHLIGHT: Final = np.array([-0.36, 0.42, 0.833], np.float32)
_SHADOW_SLANT: Final = Vector2(0.24, 0.3)
_BEVEL: Final = 0.085
_SHADOW_RADIUS: Final = 16
"""Shadows are drawn this small and enlarged, which softens them."""
_SHADOW_SPAN: Final = 2.0


def shade(style: DieStyle, rotation: Rotation, radius: float, result: int | None, detail: float) -> Surface:
    """Centred on the die's centre. `detail` is how many pixels are traced across each one that is shown."""
    solid = solid_of(style.sides)
    seen = after(_CAMERA, rotation)
    side = math.ceil(2 * solid.reach * radius) + 2
    traced = max(4, round(side * detail))
    scale = radius * traced / side
    across = (np.arange(traced, dtype=np.float32) - (traced - 1) / 2) / scale

    depth = _depth_inside_outline(solid, seen, across)
    columns, rows = np.nonzero(depth > -0.5 / scale)
    depth = depth[columns, rows]
    points, faces, normals = _trace(solid, seen, across[columns], -across[rows])
    paint = _paint(style, result, np.array(matrix(seen), np.float32).T @ points, faces, 32 * math.ceil(traced / 32))

    # A tetrahedron's faces are all steep, and would look dull beside the other solids.
    light = (0.78 if solid.sides == 4 else 0.66) + 0.42 * (_LIGHT @ normals)
    light *= np.minimum(1, 0.45 + depth * 11)  # A dark rim, like the sprites' outlines.
    gloss = np.maximum(_HIGHLIGHT @ normals, 0.5) ** 32 * 85  # Powers that underflow are slow.
    pixels = np.zeros((traced, traced, 4), np.uint8)
    pixels[rows, columns, :3] = np.minimum(255, paint * light[:, None] + gloss[:, None])
    pixels[rows, columns, 3] = np.minimum(1, depth * scale + 0.5) * 255
    picture = pygame.image.frombuffer(pixels.data, (traced, traced), "RGBA").convert_alpha()
    return picture if traced == side else pygame.transform.smoothscale(picture, (side, side))


def shadow(sides: int, rotation: Rotation, radius: float) -> Surface:
    """Of a die that touches the table, centred as `shade` is."""
    corners = [turned(corner, rotation) for corner in solid_of(sides).corners]
    floor = min(z for _, _, z in corners)
    cast = (Vector2(x, -y) * 1.04 + _SHADOW_SLANT * (z - floor + 0.3) for x, y, z in corners)
    small = surfaces.clear((2 * _SHADOW_SPAN * _SHADOW_RADIUS,) * 2)
    outline = hull((point.x + _SHADOW_SPAN, point.y + _SHADOW_SPAN) for point in cast)
    pygame.draw.polygon(small, (0, 0, 0, 125), [point * _SHADOW_RADIUS for point in outline])
    return pygame.transform.smoothscale_by(pygame.transform.box_blur(small, 2), radius / _SHADOW_RADIUS)


def _depth_inside_outline(solid: Solid, seen: Rotation, across: Floats) -> Floats:
    """For each pixel, by x and y, its distance inside the die's outline, whose corners are rounded."""
    outline = hull(turned(corner, seen)[:2] for corner in solid.corners)
    squares: NDArray[np.floating] = np.zeros((len(across), len(across)), np.float32)
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        outward = (end - start).normalize().rotate(-90)
        beyond = (across * outward.x + (_BEVEL - outward.dot(start)))[:, None] - across * outward.y
        squares += np.maximum(beyond, 0) ** 2
    return np.asarray(_BEVEL - np.sqrt(squares), np.float32)


def _trace(solid: Solid, seen: Rotation, x: Floats, y: Floats) -> tuple[Floats, NDArray[np.intp], Floats]:
    """For each ray: the point that it meets, the index of that face, and the surface's normal there."""
    normals = _face_axes(solid)[:, 2] @ np.array(matrix(seen), np.float32).T
    near = np.nonzero(normals[:, 2] > 0.01)[0]
    heights = (solid.inradius - normals[near, :2] @ np.stack([x, y])) / normals[near, 2:]
    points = np.stack([x, y, heights.min(axis=0)])
    weights = np.clip(normals @ points - (solid.inradius - _BEVEL), 0, _BEVEL)
    blended = normals.T @ (weights * weights)
    return points, near[heights.argmin(axis=0)], blended / np.sqrt((blended * blended).sum(axis=0) + 1e-12)


def _paint(style: DieStyle, result: int | None, points: Floats, faces: NDArray[np.intp], size: int) -> Floats:
    """The colour painted at each of these points, which are in the die's own axes."""
    if result and style.is_bold:  # One large numeral takes the place of all others.
        return np.array([style.colour_of(result)], np.float32)
    solid = solid_of(style.sides)
    axes = _face_axes(solid) * (size / 2 / solid.reach)
    x = size / 2 + sum(axes[:, 0, axis].take(faces) * points[axis] for axis in range(3))
    y = size / 2 - sum(axes[:, 1, axis].take(faces) * points[axis] for axis in range(3))
    across, down = (np.clip(place, 0, size - 1).astype(np.intp) for place in (x, y))
    colours = face_pictures(style, size, result).reshape(-1, 3).take((faces * size + down) * size + across, axis=0)
    return np.asarray(colours, np.float32)


@cache
def _face_axes(solid: Solid) -> Floats:
    """For each face: to its right, to its top, and outward."""
    return np.array([matrix(face.upright) for face in solid.faces], np.float32)
