"""The table that dice are thrown on, and where a die is."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple, Self

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import Rotation, at_random

RADIUS: Final = 32.0
"""Of every die, in the tray's units. A view scales these to pixels."""

_NARROWEST: Final = 5.5 * RADIUS

Point = tuple[float, float]


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    """Of the gap between the die and the table."""
    rotation: Rotation


class Tray(NamedTuple):
    """Four invisible walls round the origin, with y pointing away from the player."""

    width: float = 640
    height: float = 400

    @classmethod
    def shaped(cls, aspect: float, dice: int) -> Self:
        """The smallest tray with this ratio of width to height in which so many dice have room to roll."""
        area = (2 * RADIUS) ** 2 * (9 + 3.5 * dice)
        height = max(math.sqrt(area / aspect), _NARROWEST, _NARROWEST / aspect)
        return cls(height * aspect, height)

    def nearest_inside(self, point: Point, margin: float = RADIUS) -> Point:
        right, top = self.width / 2 - margin, self.height / 2 - margin
        return max(-right, min(right, point[0])), max(-top, min(top, point[1]))

    def handful(self, rotations: Sequence[Rotation], near: Point = (0, 0), height: float = 0) -> list[Pose]:
        """Dice in an overlapping ring, ready to be thrown."""
        count = len(rotations)
        ring = RADIUS * min(1.3, 0.45 + 0.11 * count) if count > 1 else 0
        x, y = self.nearest_inside(near, RADIUS + ring)
        angles = [math.tau * (index / count + 0.25) for index in range(count)]
        return [
            Pose(x + ring * math.cos(angle), y + ring * math.sin(angle), height, rotation)
            for angle, rotation in zip(angles, rotations, strict=True)
        ]


def jumbled(count: int, rng: Rng) -> list[Rotation]:
    return [at_random(rng) for _ in range(count)]
