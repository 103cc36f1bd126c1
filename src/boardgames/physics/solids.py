"""The shapes of dice, for every even number of sides from 4 to 20.

Each is fair: some rotation carries any face onto any other and leaves the shape as it was. All but the tetrahedron
have faces in opposite pairs, so that one lies on top to be read.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from typing import Final, NamedTuple

from boardgames.physics.rotations import Rotation, Vector, about, after, inverse, matrix, turned

SIDES: Final = range(4, 21, 2)

_GOLDEN: Final = (1 + math.sqrt(5)) / 2
_EPSILON: Final = 1e-6


class Face(NamedTuple):
    normal: Vector
    upright: Rotation
    """Turns the die so that this face looks up, with its sharpest corner (on a cube, an edge) toward +y."""
    corners: tuple[Vector, ...]


class Solid:
    """Get one from `solid_of`. Lying flat, it just fits in a circle of radius 1. Face 1 is `faces[0]`."""

    def __init__(self, normals: Sequence[Vector]) -> None:
        corners = _corners(normals)
        footprint = max(math.hypot(*_cross(corner, normals[0])) for corner in corners)
        self.sides = len(normals)
        self.inradius = 1 / footprint
        self.corners = tuple(_scaled(corner, self.inradius) for corner in corners)
        self.reach = max(math.hypot(*corner) for corner in self.corners)
        self.faces = tuple(self._face(normal) for normal in normals)

    def _face(self, normal: Vector) -> Face:
        corners = tuple(corner for corner in self.corners if _dot(corner, normal) > self.inradius - _EPSILON)
        level = after(about(0, -math.acos(normal[2]), 0), about(0, 0, -math.atan2(normal[1], normal[0])))
        sharpest = max(corners, key=lambda corner: sum(math.dist(corner, other) for other in corners))
        x, y, _ = turned(sharpest, level)
        turn = math.atan2(x, y) + (math.pi / 4 if self.sides == 6 else 0)
        return Face(normal, after(about(0, 0, turn), level), corners)

    def lowest(self, rotation: Rotation) -> Face:
        """The face that the die would fall onto."""
        x, y, z = matrix(rotation)[2]
        return min(self.faces, key=lambda face: face.normal[0] * x + face.normal[1] * y + face.normal[2] * z)

    def lean(self, rotation: Rotation) -> float:
        """How far the die is from lying flat, in radians."""
        return math.acos(min(1.0, -turned(self.lowest(rotation).normal, rotation)[2]))

    def read(self, rotation: Rotation) -> int:
        """The number on top. A tetrahedron has no top, and counts the face underneath."""
        up = matrix(rotation)[2]
        heights = [_dot(face.normal, up) for face in self.faces]
        return 1 + heights.index(min(heights) if self.sides == 4 else max(heights))

    def showing(self, number: int) -> Rotation:
        """Lying flat and square to the player, with this result."""
        upright = self.faces[number - 1].upright
        return after(about(0, math.pi, 0), upright) if self.sides == 4 else upright

    def symmetry(self, number: int, place: int) -> Rotation:
        """Puts the face `number` where the face `place` was, and leaves the shape unchanged."""
        return after(inverse(self.faces[place - 1].upright), self.faces[number - 1].upright)


@cache
def solid_of(sides: int) -> Solid:
    if sides not in SIDES:
        raise ValueError(f"a die has an even number of sides from 4 to 20, not {sides}")
    if sides == 4:
        return Solid([_unit((x, y, x * y)) for x, y in product((1, -1), repeat=2)])
    half = [_unit(direction) for direction in _half_of_the_faces(sides)]
    # As on real dice, opposite faces add up to one more than the number of sides.
    return Solid(half + [_scaled(normal, -1) for normal in reversed(half)])


def _half_of_the_faces(sides: int) -> list[Vector]:
    """The direction of one face from each opposite pair."""
    if sides == 6:
        return _cycled((0, 0, 1))
    if sides == 12:
        return _cycled((0, 1, _GOLDEN)) + _cycled((0, -1, _GOLDEN))
    if sides == 20:
        diagonals: list[Vector] = [(x, y, 1) for x, y in product((1, -1), repeat=2)]
        return diagonals + _cycled((0, 1 / _GOLDEN, _GOLDEN)) + _cycled((0, -1 / _GOLDEN, _GOLDEN))
    # A ring of faces round a point makes a bipyramid if its count is even, and a trapezohedron if it is odd.
    # Every other face comes from the far ring, so that each end has both high and low numbers.
    count = sides // 2
    rise = math.sqrt(0.5) if sides == 8 else 0.85
    ring = [(math.cos(math.tau * step / count), math.sin(math.tau * step / count), rise) for step in range(count)]
    return [_scaled(direction, (-1) ** step) for step, direction in enumerate(ring)]


def _corners(normals: Sequence[Vector]) -> list[Vector]:
    """Of the solid whose faces look these ways, each at distance 1 from its centre."""
    corners: list[Vector] = []
    for a, b, c in combinations(normals, 3):
        volume = _dot(a, _cross(b, c))
        if abs(volume) < _EPSILON:
            continue
        x, y, z = (sum(parts) / volume for parts in zip(_cross(a, b), _cross(b, c), _cross(c, a), strict=True))
        is_inside = all(_dot((x, y, z), normal) < 1 + _EPSILON for normal in normals)
        if is_inside and all(math.dist((x, y, z), corner) > _EPSILON for corner in corners):
            corners.append((x, y, z))
    return corners


def _cycled(vector: Vector) -> list[Vector]:
    x, y, z = vector
    return [(x, y, z), (y, z, x), (z, x, y)]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _scaled(vector: Vector, factor: float) -> Vector:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


def _unit(vector: Vector) -> Vector:
    return _scaled(vector, 1 / math.hypot(*vector))
