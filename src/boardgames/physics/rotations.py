"""Rotations as unit quaternions. Plain tuples, as numpy is slower on arrays this small."""

import math
from typing import Final

from boardgames.engine.rng import Rng

Vector = tuple[float, float, float]
"""x to the right, y away from the player, z up from the table."""

Rotation = tuple[float, float, float, float]
"""w, x, y, z."""

UNTURNED: Final[Rotation] = (1.0, 0.0, 0.0, 0.0)


def about(x: float, y: float, z: float) -> Rotation:
    """A turn about this axis, by its length in radians."""
    angle = math.hypot(x, y, z)
    if not angle:
        return UNTURNED
    scale = math.sin(angle / 2) / angle
    return math.cos(angle / 2), x * scale, y * scale, z * scale


def after(second: Rotation, first: Rotation) -> Rotation:
    a, b, c, d = second
    w, x, y, z = first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def inverse(rotation: Rotation) -> Rotation:
    w, x, y, z = rotation
    return w, -x, -y, -z


def matrix(rotation: Rotation) -> tuple[Vector, Vector, Vector]:
    """By rows."""
    w, x, y, z = rotation
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def turned(vector: Vector, rotation: Rotation) -> Vector:
    x, y, z = vector
    (a, b, c), (d, e, f), (g, h, i) = matrix(rotation)
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def angle_between(start: Rotation, end: Rotation) -> float:
    return 2 * math.acos(min(1.0, abs(after(end, inverse(start))[0])))


def blend(start: Rotation, end: Rotation, share: float) -> Rotation:
    """Part of the shortest way from one to the other, at a steady rate."""
    w, x, y, z = after(end, inverse(start))
    sine = math.hypot(x, y, z)
    if sine < 1e-9:
        return end
    scale = math.copysign(2 * math.atan2(sine, abs(w)), w) * share / sine
    return after(about(x * scale, y * scale, z * scale), start)


def at_random(rng: Rng) -> Rotation:
    w, x, y, z = (rng.gauss(1) for _ in range(4))
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length
