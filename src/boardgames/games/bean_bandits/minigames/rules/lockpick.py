"""Lockpick: press as a quickening needle crosses the notch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.minigame import (
    IDLE,
    PRESS,
    TICK,
    Keys,
    Minigame,
    Player,
    ticks,
    turn_between,
)

NOTCH_REACH: Final = 18
JAM: Final = ticks(0.5)
TOP: Final = 270


class Picked(Event, frozen=True):
    seat: Seat
    notch: float


class Missed(Event, frozen=True):
    seat: Seat


@dataclass
class Lock:
    needle: float
    notch: float
    score: int = 0
    jammed_for: int = 0
    """Ticks."""
    has_notch: bool = True
    """False at another screen, for the moment until the host says where the next one is."""

    @property
    def speed(self) -> int:
        return 180 + 20 * self.score

    @property
    def on_notch(self) -> bool:
        return self.has_notch and abs(turn_between(self.needle, self.notch)) <= NOTCH_REACH


class Lockpick(Minigame):
    seconds = 15
    unit = "pin"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self._offsets: list[float] = []
        self.locks = {seat: Lock(TOP, (TOP + self._offset(0)) % 360) for seat in seats}

    def score(self, seat: Seat) -> int:
        return self.locks[seat].score

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return LockpickBot(self.locks[seat], 0.05 * clumsiness, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        events: list[Event] = []
        for seat, lock in self.locks.items():
            if keys[seat].pressed and not lock.jammed_for:
                events.append(self._try_pin(seat, lock))
            if lock.jammed_for:
                lock.jammed_for -= 1
            else:
                lock.needle = (lock.needle + lock.speed * TICK) % 360
        return events

    def _try_pin(self, seat: Seat, lock: Lock) -> Event:
        if not lock.on_notch:
            lock.jammed_for = JAM
            return Missed(seat)
        picked = Picked(seat, lock.notch)
        lock.score += 1
        self._move_notch(lock)
        return picked

    def _move_notch(self, lock: Lock) -> None:
        lock.notch = (lock.needle + self._offset(lock.score)) % 360

    def _offset(self, pin: int) -> float:
        """How far ahead a pin's notch appears: the same for everyone."""
        if pin == len(self._offsets):
            self._offsets.append(self.rng.uniform(120, 300))
        return self._offsets[pin]


@dataclass
class LockpickBot:
    """Counts the time until its needle reaches the notch, and is a little off."""

    lock: Lock
    timing_error: float
    rng: Rng
    wait: int | None = None

    def __call__(self) -> Keys:
        if self.lock.jammed_for or not self.lock.has_notch:
            return IDLE
        if self.wait is None:
            ahead = (self.lock.notch - self.lock.needle) % 360
            self.wait = ticks(ahead / self.lock.speed + self.rng.gauss(self.timing_error))
        if self.wait > 0:
            self.wait -= 1
            return IDLE
        self.wait = None
        return PRESS
