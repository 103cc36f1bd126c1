"""A throw of dice, simulated to its end before any of it is shown.

The rules pick the faces. Once the simulation has shown how each die lands, the die is turned within its own shape so
that this very path ends on the wanted face.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import pymunk

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import UNTURNED, Rotation, after, blend
from boardgames.physics.solids import Solid
from boardgames.physics.tray import RADIUS, Point, Pose, Tray
from boardgames.physics.tumble import STEP, Tumbler

HARDEST_FLICK: Final = 1700.0
"""In the tray's units per second. A faster hand throws no harder."""

_GENTLEST_FLICK: Final = 520.0
_WALL_THICKNESS: Final = 100.0
"""A fast die can cross a thin wall between two steps."""
_JOSTLE_SPEED: Final = 300.0
_LAST_JOSTLE: Final = 2.3
"""After this many seconds a leaning die just slips flat, so that every throw ends soon."""
_GIVE_UP: Final = 8.0
_LAUNCH_SPIN: Final = 0.4
"""The seconds over which a die turns from how it lay in the hand onto the path that ends on its face."""


class Impact(NamedTuple):
    time: float
    strength: float
    """From 0 to 1."""
    is_on_table: bool
    """Otherwise against a wall or another die."""


@dataclass(frozen=True)
class Flight:
    """One die's part in a throw."""

    poses: Sequence[Pose]
    """As simulated, one for each step until the die locked."""
    turn: Rotation
    """The symmetry that puts the wanted face where the simulation landed."""

    @property
    def locks_at(self) -> float:
        return (len(self.poses) - 1) * STEP

    def pose_at(self, time: float) -> Pose:
        pose = self.poses[min(round(time / STEP), len(self.poses) - 1)]
        turn = blend(UNTURNED, self.turn, time / _LAUNCH_SPIN) if time < _LAUNCH_SPIN else self.turn
        return pose._replace(rotation=after(pose.rotation, turn))


@dataclass(frozen=True)
class Throw:
    flights: Sequence[Flight]
    impacts: Sequence[Impact]
    jostles: int

    @property
    def duration(self) -> float:
        return max(flight.locks_at for flight in self.flights)


def throw(
    solid: Solid, faces: Sequence[int], tray: Tray, hand: Sequence[Pose], rng: Rng, flick: Point | None = None
) -> Throw:
    """Throws the dice in `hand` so that they show `faces`: along the velocity `flick`, or else outward."""
    table = _Table(tray, rng)
    dice = [
        table.add(Tumbler(solid, pose, velocity, rng))
        for pose, velocity in zip(hand, _launch(hand, flick, rng), strict=True)
    ]
    table.settle(dice)
    flights = [
        Flight(die.poses, solid.symmetry(face, solid.read(die.poses[-1].rotation)))
        for die, face in zip(dice, faces, strict=True)
    ]
    return Throw(flights, table.impacts, table.jostles)


def _launch(hand: Sequence[Pose], flick: Point | None, rng: Rng) -> list[pymunk.Vec2d]:
    """Left to itself, the solver would only slide overlapping dice apart."""
    places = [pymunk.Vec2d(pose.x, pose.y) for pose in hand]
    centre = sum(places, pymunk.Vec2d.zero()) / len(places)
    headings = [(place - centre).angle if len(places) > 1 else rng.uniform(0, math.tau) for place in places]
    outward = [pymunk.Vec2d.from_polar(1, heading + rng.uniform(-0.4, 0.4)) for heading in headings]
    if flick is None:
        return [direction * rng.uniform(520, 880) for direction in outward]
    aim = pymunk.Vec2d(*flick)
    aim = pymunk.Vec2d.from_polar(max(_GENTLEST_FLICK, min(HARDEST_FLICK, aim.length)), aim.angle)
    scatter = 0.3 * aim.length if len(hand) > 1 else 0
    return [aim * rng.uniform(0.9, 1.1) + direction * scatter for direction in outward]


class _Table:
    def __init__(self, tray: Tray, rng: Rng) -> None:
        self.impacts: list[Impact] = []
        self.jostles = 0
        self._rng = rng
        self._time = 0.0
        self._space = pymunk.Space()
        self._space.on_collision(post_solve=self._hear)
        right, top = tray.width / 2 + _WALL_THICKNESS, tray.height / 2 + _WALL_THICKNESS
        corners = [(-right, -top), (right, -top), (right, top), (-right, top)]
        for index, corner in enumerate(corners):
            wall = pymunk.Segment(self._space.static_body, corners[index - 1], corner, _WALL_THICKNESS)
            wall.elasticity = 0.9
            self._space.add(wall)

    def add(self, die: Tumbler) -> Tumbler:
        self._space.add(die.body, die.shape)
        return die

    def settle(self, dice: Sequence[Tumbler]) -> None:
        moving = list(dice)
        while moving and self._time < _GIVE_UP:
            self._time += STEP
            self._space.step(STEP)
            for die in list(moving):
                die.may_lean = self._time < _LAST_JOSTLE
                if landing := die.advance():
                    self.impacts.append(Impact(self._time, min(1.0, landing / 900), is_on_table=True))
                if not die.is_at_rest:
                    continue
                if die.leans or self._is_squeezed(die):
                    self._jostle(die)
                else:
                    die.body.body_type = pymunk.Body.STATIC
                    moving.remove(die)

    def _is_squeezed(self, die: Tumbler) -> bool:
        near = self._space.point_query(die.body.position, RADIUS - 0.5, pymunk.ShapeFilter())
        return any(found.shape is not die.shape for found in near)

    def _jostle(self, die: Tumbler) -> None:
        away = pymunk.Vec2d(*die.prop).angle + math.pi if die.prop else self._rng.uniform(0, math.tau)
        die.kick(pymunk.Vec2d.from_polar(_JOSTLE_SPEED, away + self._rng.uniform(-0.5, 0.5)), 260, self._rng)
        self.jostles += 1

    def _hear(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact and (impulse := arbiter.total_impulse.length) > 30:
            self.impacts.append(Impact(self._time, min(1.0, impulse / HARDEST_FLICK), is_on_table=False))
