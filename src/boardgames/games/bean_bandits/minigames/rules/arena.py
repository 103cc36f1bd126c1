"""Frictionless discs seen from above, for the minigames in which beans collide."""

import math
from collections.abc import Sequence
from typing import Any, Final

from pymunk import Arbiter, Body, Circle, Segment, Shape, Space, Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK

BEAN_RADIUS: Final = 0.5
BEAN_MASS: Final = 1
START_RADIUS: Final = 3
WALL_RADIUS: Final = 2


class Bumped(Event, frozen=True):
    at: Vec2d
    impulse: float
    seats: tuple[Seat, ...]


def heading(angle: float) -> Vec2d:
    return Vec2d.from_polar(1, math.radians(angle))


class Arena:
    def __init__(self, seats: Sequence[Seat], rng: Rng, *, speed_kept: float, restitution: float) -> None:
        self._space = Space()
        self._space.damping = speed_kept
        self._space.on_collision(post_solve=self._note_bump)
        self._elasticity = math.sqrt(restitution)  # pymunk multiplies those of the two shapes that meet.
        self._bumps: list[Event] = []
        first = rng.uniform(0, 360)
        self.beans = {
            seat: self.add_disc(heading(first + 360 * index / len(seats)) * START_RADIUS, BEAN_RADIUS, BEAN_MASS)
            for index, seat in enumerate(seats)
        }

    def add_disc(self, position: Vec2d, radius: float, mass: float) -> Body:
        body = Body(mass, math.inf)
        body.position = position
        self._space.add(body)
        self._add_shape(Circle(body, radius))
        return body

    def add_walls(self, half_width: float) -> None:
        """Thick walls, so that nothing can be squeezed through them."""
        reach = half_width + WALL_RADIUS
        self.add_outline([Vec2d(x, y) * reach for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))], WALL_RADIUS)

    def add_outline(self, corners: Sequence[Vec2d], radius: float) -> None:
        for index, corner in enumerate(corners):
            self._add_shape(Segment(self._space.static_body, corners[index - 1], corner, radius))

    def remove(self, seat: Seat) -> Body:
        body = self.beans.pop(seat)
        self._space.remove(*body.shapes, body)
        return body

    def step(self) -> list[Event]:
        self._bumps = []
        self._space.step(TICK)
        return self._bumps

    def _add_shape(self, shape: Shape) -> None:
        shape.elasticity = self._elasticity
        self._space.add(shape)

    def _note_bump(self, arbiter: Arbiter, _space: Space, _data: Any) -> None:
        if arbiter.is_first_contact:
            seats = tuple(seat for seat, bean in self.beans.items() if bean in arbiter.bodies)
            self._bumps.append(Bumped(arbiter.contact_point_set.points[0].point_a, arbiter.total_impulse.length, seats))
