"""One die in motion. pymunk slides it as a disc; the hop, the roll and the fall onto a face are added here."""

import math
from typing import Final

import pymunk

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import about, after, turned
from boardgames.physics.solids import Solid
from boardgames.physics.tray import RADIUS, Point, Pose

STEP: Final = 1 / 120
FLAT: Final = math.radians(2)

# Seen from above, nothing presses a disc to the table, so pymunk's friction cannot slow it.
_DRAG: Final = 1.1
_FRICTION: Final = 400.0

_GRAVITY: Final = 2600.0
_BOUNCE: Final = 0.55
_GRIP: Final = 17.0
"""How quickly the spin comes to match the slide, per second."""
_FASTEST_ROLL: Final = 19.0
_TOPPLING_SPEED: Final = 160.0
"""Below this, the die's weight pulls it toward its lowest face."""
_TOPPLING_PULL: Final = 260.0
_PROPPING_SPEED: Final = 60.0
_PROPPED_LEAN: Final = math.radians(12)
"""A die that leans less than this slips down whatever is beside it."""
_RESTING_TIME: Final = 0.1


class Tumbler:
    def __init__(self, solid: Solid, start: Pose, velocity: Point, rng: Rng) -> None:
        self.solid = solid
        self.body = pymunk.Body(1, math.inf)
        self.body.position = start.x, start.y
        self.shape = pymunk.Circle(self.body, RADIUS)
        self.shape.elasticity = 0.75
        self.poses = [start]
        self.may_lean = True
        self.prop: Point | None = None
        """The direction of the wall or neighbour that keeps the die from falling flat."""
        self._height, self._rotation = start.height, start.rotation
        self._spin = (0.0, 0.0)
        self._twist = self._climb = self._still_for = 0.0
        self.kick(velocity, rng.uniform(330, 480), rng)

    def kick(self, velocity: Point, climb: float, rng: Rng) -> None:
        self.body.velocity = velocity
        self.prop = None
        self._climb = climb
        self._twist = rng.uniform(-9, 9)
        self._still_for = 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._still_for >= _RESTING_TIME

    @property
    def leans(self) -> bool:
        return self.solid.lean(self._rotation) > FLAT

    def advance(self) -> float:
        """Follows one step of the space. Gives the speed at which the die struck the table, if it did."""
        x, y = self.body.position
        vx, vy = self.body.velocity
        speed = math.hypot(vx, vy)
        if speed:
            kept = max(0.0, 1 - (_DRAG + _FRICTION / speed) * STEP)
            self.body.velocity = vx * kept, vy * kept
        landing = self._hop()
        self._roll(vx, vy, speed)
        has_slid = math.dist((x, y), self.poses[-1][:2]) > 0.01
        is_still = not has_slid and not self._height and math.hypot(*self._spin, self._twist) < 0.5
        self._still_for = self._still_for + STEP if is_still else 0.0
        self.poses.append(Pose(x, y, self._height, self._rotation))
        return landing

    def _hop(self) -> float:
        if not self._height and not self._climb:
            return 0.0
        self._climb -= _GRAVITY * STEP
        self._height += self._climb * STEP
        if self._height > 0:
            return 0.0
        landing = -self._climb
        self._height = 0.0
        self._climb = landing * _BOUNCE if landing > 120 else 0.0
        return landing

    def _roll(self, vx: float, vy: float, speed: float) -> None:
        rate = min(1 / RADIUS, _FASTEST_ROLL / speed) if speed else 0.0
        spin_x, spin_y = self._spin
        spin_x += (-vy * rate - spin_x) * _GRIP * STEP
        spin_y += (vx * rate - spin_y) * _GRIP * STEP
        if speed < _TOPPLING_SPEED:
            # The lowest face's normal points, along the table, the way that the die has to fall.
            fall_x, fall_y, _ = turned(self.solid.lowest(self._rotation).normal, self._rotation)
            self.prop = self._find_prop(fall_x, fall_y) if self.may_lean and speed < _PROPPING_SPEED else None
            pull = 0.0 if self.prop else _TOPPLING_PULL * (1 - speed / _TOPPLING_SPEED) * STEP
            spin_x -= fall_y * pull
            spin_y += fall_x * pull
        self._spin = spin_x, spin_y
        self._twist *= 1 - (1.5 if speed > _TOPPLING_SPEED else 7) * STEP
        self._rotation = after(about(spin_x * STEP, spin_y * STEP, self._twist * STEP), self._rotation)

    def _find_prop(self, fall_x: float, fall_y: float) -> Point | None:
        lean = math.hypot(fall_x, fall_y)
        if lean < _PROPPED_LEAN:
            return None
        assert self.body.space is not None
        direction = fall_x / lean, fall_y / lean
        room_needed = RADIUS * (1 + lean * 0.6)
        tip = self.body.position + pymunk.Vec2d(*direction) * room_needed
        return direction if self.body.space.point_query_nearest(tip, 0, pymunk.ShapeFilter()) else None
