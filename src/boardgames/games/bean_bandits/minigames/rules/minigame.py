"""What the minigames have in common: a clock, the players' keys, and a ranking.

Lengths are in bean widths with y pointing down. Angles are in degrees, clockwise from the right.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.minigames.entrants import Ranking, ranked

TICKS_PER_SECOND: Final = 60
TICK: Final = 1 / TICKS_PER_SECOND


class Keys(NamedTuple):
    """What one player does during one tick."""

    direction: tuple[int, int] = (0, 0)
    held: bool = False
    pressed: bool = False
    """The single key went down since the last tick, even if it is up again."""


IDLE: Final = Keys()
PRESS: Final = Keys(held=True, pressed=True)

Player = Callable[[], Keys]
"""A person or a bot, asked once before each tick."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def turn_between(start: float, end: float) -> float:
    """The shorter way round, from -180 to 180."""
    return (end - start + 180) % 360 - 180


def nearest_direction(angle: float) -> tuple[int, int]:
    """The direction keys that come closest to an angle."""
    snapped = math.radians(round(angle / 45) * 45)
    return round(math.cos(snapped)), round(math.sin(snapped))


class Minigame(ABC):
    seconds: ClassVar[int]
    unit: ClassVar[str]
    """What a score counts."""

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        self.seats = tuple(seats)
        self.rng = rng
        self.tick = 0

    @property
    def over(self) -> bool:
        return self.tick >= ticks(self.seconds)

    @property
    def seconds_left(self) -> float:
        return self.seconds - self.tick / TICKS_PER_SECOND

    def step(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        """Plays one tick. A seat that is left out is idle."""
        if self.over:
            return []
        self.tick += 1
        return self._play({seat: keys.get(seat, IDLE) for seat in self.seats})

    def in_play(self, seat: Seat) -> bool:
        return True

    def role(self, seat: Seat) -> str:
        """Its side, where a minigame has sides."""
        return ""

    def ranking(self) -> Ranking:
        return ranked({seat: self.score(seat) for seat in self.seats})

    def result(self, seat: Seat) -> str:
        """The score in words."""
        return counted(self.score(seat), self.unit)

    def results(self) -> dict[Seat, str]:
        return {seat: self.result(seat) for seat in self.seats}

    @abstractmethod
    def score(self, seat: Seat) -> int:
        """Higher is better."""

    @abstractmethod
    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        """A bot whose errors are `clumsiness` times those of `normal`."""

    @abstractmethod
    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]: ...
