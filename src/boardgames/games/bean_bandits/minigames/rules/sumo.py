"""Bean Sumo: barge the others off a shrinking platform."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.arena import BEAN_RADIUS, Arena, Bumped
from boardgames.games.bean_bandits.minigames.rules.minigame import (
    IDLE,
    TICK,
    Keys,
    Minigame,
    Player,
    nearest_direction,
    ticks,
)

PLATFORM_RADIUS: Final = 6
FORCE: Final = 8
ROPED: Final = ticks(5)
"""A rope round the edge gives everyone this long to find their bean."""
_ROPE_SPRING: Final = 0.8
ROUNDING: Final = 1e-9
"""Allowed at the edge, so that beans equally far out fall on the same tick."""


class RopeSnapped(Event, frozen=True):
    pass


class Fell(Event, frozen=True):
    seat: Seat
    at: Vec2d
    velocity: Vec2d


class Sumo(Minigame):
    seconds = 20

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self._arena = Arena(seats, rng, speed_kept=0.4, restitution=0.9)
        self.beans = self._arena.beans
        """Those still on the platform."""
        self.pushes = dict.fromkeys(seats, Vec2d.zero())
        self._fell_at: dict[Seat, int] = {}

    @property
    def radius(self) -> float:
        return PLATFORM_RADIUS * self.seconds_left / self.seconds

    @property
    def is_roped(self) -> bool:
        return self.tick < ROPED

    @property
    def over(self) -> bool:
        return len(self.beans) <= 1 or super().over

    def in_play(self, seat: Seat) -> bool:
        return seat in self.beans

    def score(self, seat: Seat) -> int:
        return self._fell_at.get(seat, self.tick + 1)

    def result(self, seat: Seat) -> str:
        return "Still standing" if seat in self.beans else f"Fell at {self._fell_at[seat] * TICK:.2f} s"

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return SumoBot(self, seat, 14 * clumsiness, ticks(0.2 * min(1, clumsiness)), rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        for seat, bean in self.beans.items():
            self.pushes[seat] = Vec2d(*keys[seat].direction).normalized()
            bean.force = self.pushes[seat] * FORCE
        events = self._arena.step()
        if self.is_roped:
            return events + self._rebound()
        if self.tick == ROPED:
            events.append(RopeSnapped())
        return events + self._fall()

    def _fall(self) -> list[Event]:
        events: list[Event] = []
        for seat in [seat for seat, bean in self.beans.items() if bean.position.length > self.radius + ROUNDING]:
            bean = self._arena.remove(seat)
            self._fell_at[seat] = self.tick
            events.append(Fell(seat, bean.position, bean.velocity))
        return events

    def _rebound(self) -> list[Event]:
        events: list[Event] = []
        for seat, bean in self.beans.items():
            if bean.position.length > self.radius - BEAN_RADIUS:
                outwards = bean.position.normalized()
                impulse = max(0, bean.velocity.dot(outwards)) * (1 + _ROPE_SPRING)
                bean.position = outwards * (self.radius - BEAN_RADIUS)
                bean.velocity -= outwards * impulse
                events.append(Bumped(outwards * self.radius, impulse, (seat,)))
        return events


@dataclass
class SumoBot:
    """Charges the nearest rival, unless it is about to slide near the edge. It has the same eight keys as a person."""

    game: Sumo
    seat: Seat
    aim_error: float
    thinks_every: int
    rng: Rng
    keys: Keys = IDLE

    def __call__(self) -> Keys:
        if self.seat in self.game.beans and self.game.tick % self.thinks_every == 0:
            aim = self._course().angle_degrees + self.rng.gauss(self.aim_error)
            self.keys = Keys(direction=nearest_direction(aim))
        return self.keys

    def _course(self) -> Vec2d:
        bean = self.game.beans[self.seat]
        ahead = bean.position + bean.velocity * 0.4
        rivals = [rival.position for rival in self.game.beans.values() if rival is not bean]
        if not rivals or ahead.length > 0.6 * self.game.radius:
            return -ahead
        return min(rivals, key=ahead.get_distance) - ahead
