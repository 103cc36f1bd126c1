"""Barrel Drop: one bean on a gantry bounces barrels at all the others."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from pymunk import Arbiter, Body, Circle, Segment, Shape, ShapeFilter, Space, Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK, Keys, Minigame, Player, ticks

HALF_WIDTH: Final = 7
GANTRY: Final = -3.6
GROUND: Final = 5
BARREL_RADIUS: Final = 0.6
PEG_RADIUS: Final = 0.25
PEGS: Final = (Vec2d(-4.2, 0), Vec2d(0, -0.6), Vec2d(4.2, 0))
HEARTS: Final = {1: 3, 2: 5, 3: 7}
"""What the runners share, by how many they are."""
FIRST_BARREL: Final = ticks(2)
RELOAD: Final = ticks(0.8)
DAZE: Final = ticks(1)
_GRAVITY: Final = 14
_DROP_SPEED: Final = 3
_BOUNCE: Final = 0.66
_LANDINGS: Final = 3
_LIFE: Final = ticks(6)
_REACH: Final = 0.95
_THROWER_SPEED: Final = 6.5
_RUNNER_SPEED: Final = 4.5
_EDGE: Final = HALF_WIDTH - BARREL_RADIUS - 0.05
_HEART_HEIGHT: Final = GROUND - 0.5
_LOWEST: Final = GROUND - BARREL_RADIUS


class Dropped(Event, frozen=True):
    seat: Seat


class Bounced(Event, frozen=True):
    at: Vec2d


class Smashed(Event, frozen=True):
    at: Vec2d
    seats: tuple[Seat, ...]
    """Whom it hit."""


@dataclass
class Bean:
    x: float
    speed: float = 0
    dazed_until: int = 0
    """A runner cannot be hit again before this tick."""

    @property
    def position(self) -> Vec2d:
        return Vec2d(self.x, 0)

    @position.setter
    def position(self, position: Vec2d) -> None:
        self.x = position.x


@dataclass
class Barrel:
    body: Body
    dropped_at: int
    landings: int = 0


class Barrels(Minigame):
    seconds = 25

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self.thrower = rng.choice(seats)
        self.runners = [seat for seat in seats if seat != self.thrower]
        self.beans = {seat: Bean(3.5 * index - 1.75 * (len(seats) - 2)) for index, seat in enumerate(self.runners)}
        self.beans[self.thrower] = Bean(2)
        self.hearts = self.most_hearts = HEARTS[len(self.runners)]
        self.barrels: list[Barrel] = []
        self.loaded_at = FIRST_BARREL
        self._bounces: list[Event] = []
        self._space = Space()
        self._space.gravity = (0, _GRAVITY)
        self._space.on_collision(begin=self._note_bounce)
        fixed, wall = self._space.static_body, HALF_WIDTH + 1
        self._floor = Segment(fixed, (-wall, GROUND + 1), (wall, GROUND + 1), 1)
        self._add(self._floor, _BOUNCE)
        for x in (-wall, wall):
            self._add(Segment(fixed, (x, -20), (x, GROUND), 1), _BOUNCE)
        for peg in PEGS:
            self._add(Circle(fixed, PEG_RADIUS, peg), _BOUNCE)

    @property
    def over(self) -> bool:
        return not self.hearts or super().over

    def role(self, seat: Seat) -> str:
        return "Drop: press down" if seat == self.thrower else "Dodge: left and right"

    def score(self, seat: Seat) -> int:
        return int(not self.hearts) if seat == self.thrower else self.hearts

    def result(self, seat: Seat) -> str:
        if seat == self.thrower:
            return counted(self.most_hearts - self.hearts, "hit")
        return f"{counted(self.hearts, 'heart')} left"

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return ThrowerBot(self, clumsiness, rng) if seat == self.thrower else RunnerBot(self, seat, clumsiness, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        for seat, bean in self.beans.items():
            top_speed = _THROWER_SPEED if seat == self.thrower else _RUNNER_SPEED
            bean.speed += (keys[seat].direction[0] * top_speed - bean.speed) * 0.2
            bean.x += bean.speed * TICK
            if abs(bean.x) > _EDGE:
                bean.x, bean.speed = math.copysign(_EDGE, bean.x), 0
        events: list[Event] = []
        if self.tick >= self.loaded_at and (keys[self.thrower].direction[1] > 0 or keys[self.thrower].pressed):
            events.append(self._drop())
        self._bounces = []
        self._space.step(TICK)
        return events + self._bounces + self._smash()

    def _drop(self) -> Dropped:
        bean, body = self.beans[self.thrower], self._new_barrel(self.tick).body
        body.position, body.velocity = (bean.x, GANTRY), (bean.speed, _DROP_SPEED)
        self.loaded_at = self.tick + RELOAD
        return Dropped(self.thrower)

    def _new_barrel(self, dropped_at: int) -> Barrel:
        body = Body(1, math.inf)
        shape = Circle(body, BARREL_RADIUS)
        shape.filter = ShapeFilter(group=1)  # Barrels pass each other, so that a runner can read each one's arc.
        self._space.add(body)
        self._add(shape, 1)
        self.barrels.append(Barrel(body, dropped_at))
        return self.barrels[-1]

    def _remove(self, barrel: Barrel) -> None:
        self.barrels.remove(barrel)
        self._space.remove(*barrel.body.shapes, barrel.body)

    def _can_be_hit(self, seat: Seat) -> bool:
        return self.tick >= self.beans[seat].dazed_until

    def _smash(self) -> list[Event]:
        events: list[Event] = []
        for barrel in list(self.barrels):
            at = barrel.body.position
            near = [seat for seat in self.runners if at.get_distance((self.beans[seat].x, _HEART_HEIGHT)) < _REACH]
            hit = tuple(filter(self._can_be_hit, near))
            for seat in hit:
                self.beans[seat].dazed_until = self.tick + DAZE
                self.hearts = max(0, self.hearts - 1)
            if hit or barrel.landings >= _LANDINGS or self.tick > barrel.dropped_at + _LIFE:
                self._remove(barrel)
                events.append(Smashed(at, hit))
        return events

    def _add(self, shape: Shape, elasticity: float) -> None:
        shape.elasticity = elasticity
        self._space.add(shape)

    def _note_bounce(self, arbiter: Arbiter, _space: Space, _data: Any) -> None:
        barrel = next(barrel for barrel in self.barrels if barrel.body in arbiter.bodies)
        barrel.landings += self._floor in arbiter.shapes
        self._bounces.append(Bounced(barrel.body.position))


_GLANCE: Final = 0.05


def low_points(at: Vec2d, velocity: Vec2d, seconds: float) -> list[tuple[float, float]]:
    """When and where a barrel will be low enough to hit, judged by eye: pegs are left out."""
    (x, y), (across, down), points = at, velocity, []
    for step in range(1, round(seconds / _GLANCE) + 1):
        x, y, down = x + across * _GLANCE, y + (down + _GRAVITY * _GLANCE / 2) * _GLANCE, down + _GRAVITY * _GLANCE
        if abs(x) > _EDGE and x * across > 0:
            across *= -_BOUNCE
        if y > _LOWEST and down > 0:
            y, down = _LOWEST, -down * _BOUNCE
        if y > _HEART_HEIGHT - _REACH:
            points.append((step * _GLANCE, x))
    return points


@dataclass
class RunnerBot:
    """Every so often, picks the spot that the barrels' arcs leave clearest."""

    game: Barrels
    seat: Seat
    clumsiness: float
    rng: Rng
    spot: float = 0
    thinks_at: int = 0

    def __call__(self) -> Keys:
        x = self.game.beans[self.seat].x
        if self.game.tick >= self.thinks_at:
            self.thinks_at = self.game.tick + ticks(0.3 * self.clumsiness * self.rng.uniform(0.7, 1.3))
            dangers: list[tuple[float, float]] = []
            for barrel in self.game.barrels:
                error = self.rng.gauss(0.6 * self.clumsiness)
                dangers += [(t, at + error) for t, at in low_points(barrel.body.position, barrel.body.velocity, 1)]
            spots = [x + shift for shift in (0, -1, 1, -2, 2, -3.5, 3.5) if abs(x + shift) <= _EDGE]
            self.spot = max(spots, key=lambda spot: self._safety(x, spot, dangers))
        return Keys(((self.spot > x + 0.3) - (self.spot < x - 0.3), 0))

    def _safety(self, x: float, spot: float, dangers: Sequence[tuple[float, float]]) -> float:
        def there(seconds: float) -> float:
            return x + math.copysign(min(abs(spot - x), _RUNNER_SPEED * max(0, seconds - 0.08)), spot - x)

        clearance = min([2, *(abs(there(seconds) - at) for seconds, at in dangers)])
        crowd = sum(abs(self.game.beans[seat].x - spot) < 1.2 for seat in self.game.runners if seat != self.seat)
        return clearance - 0.02 * abs(spot) - 0.03 * abs(spot - x) - 0.15 * crowd


@dataclass
class ThrowerBot:
    """Runs to and fro, and lets go when a barrel's arc would meet a runner. The clumsier it is, the more it dithers."""

    game: Barrels
    clumsiness: float
    rng: Rng
    way: int = 1
    error: float = 0
    drops_at: int = FIRST_BARREL

    def __call__(self) -> Keys:
        game, bean = self.game, self.game.beans[self.game.thrower]
        runners = [game.beans[seat].x + self.error for seat in game.runners]
        if bean.x * self.way > min(_EDGE - 0.5, max(x * self.way for x in runners) + 5):
            self.way = -self.way
        late = game.tick - self.drops_at
        drops = late >= 0 and (late > ticks(0.3) or self._would_hit(bean, runners))
        if drops:
            self.drops_at = game.tick + RELOAD + 1 + ticks(abs(self.rng.gauss(0.2 * self.clumsiness**2)))
            self.error = self.rng.gauss(0.8 * self.clumsiness)
        return Keys((self.way, int(drops)))

    def _would_hit(self, bean: Bean, runners: Sequence[float]) -> bool:
        arc = low_points(Vec2d(bean.x, GANTRY), Vec2d(bean.speed, _DROP_SPEED), 2.8)
        return any(abs(at - x) < _REACH for _, at in arc for x in runners)
