"""Bat Ride: hold to climb and let go to dive, through a cave that narrows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK, Keys, Minigame, Player, ticks

HALF_HEIGHT: Final = 4
SPEED: Final = 4.5
GATES: Final = 15
_FIRST_GATE: Final = 15
_GATE_SPACING: Final = 6
_RIDER_SPACING: Final = 1.5
_RIDER_RADIUS: Final = 0.35
_GEM_REACH: Final = 0.7
_LIFT: Final = 15
_DRAG: Final = 2.4
_HOVER: Final = ticks(2)
"""A bat flies level for this long, unless its rider presses sooner."""


class Gate(NamedTuple):
    """A gap between two rocks, with a gem in it for each rider."""

    x: float
    y: float
    half_gap: float


class Flapped(Event, frozen=True):
    seat: Seat


class GemCaught(Event, frozen=True):
    seat: Seat


class Crashed(Event, frozen=True):
    seat: Seat
    gems_lost: int


@dataclass
class Rider:
    x: float
    y: float = 0
    fall: float = 0
    """Speed downwards."""
    is_climbing: bool = False
    has_started: bool = False
    gems: int = 0
    next_gate: int = 0
    caught: set[int] = field(default_factory=set)

    @property
    def position(self) -> Vec2d:
        return Vec2d(0, self.y)

    @position.setter
    def position(self, position: Vec2d) -> None:
        self.y = position.y


class Bats(Minigame):
    seconds = 24
    unit = "gem"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self.gates: list[Gate] = []
        y = 0.0
        for number in range(GATES):
            swing = 1.5 + 0.17 * number
            y = rng.uniform(max(-2.6, y - swing), min(2.6, y + swing))
            self.gates.append(Gate(_FIRST_GATE + _GATE_SPACING * number, y, 1.9 - 0.05 * number))
        self.riders = {seat: Rider(-_RIDER_SPACING * index) for index, seat in enumerate(seats)}
        """In single file, so that nobody hides anybody. All fly the same cave."""

    def score(self, seat: Seat) -> int:
        return self.riders[seat].gems

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return BatBot(self, self.riders[seat], clumsiness, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        events: list[Event] = []
        for seat, rider in self.riders.items():
            if keys[seat].held and not rider.is_climbing:
                events.append(Flapped(seat))
            self._fly(rider, keys[seat].held)
            if rider.next_gate < len(self.gates) and rider.x >= self.gates[rider.next_gate].x:
                events += self._pass_gate(seat)
                rider.next_gate += 1
        return events

    def _fly(self, rider: Rider, held: bool) -> None:
        rider.x += SPEED * TICK
        rider.is_climbing = held
        rider.has_started |= held or self.tick > _HOVER
        if rider.has_started:
            rider.fall += ((-_LIFT if held else _LIFT) - _DRAG * rider.fall) * TICK
            rider.y += rider.fall * TICK
        if abs(rider.y) > HALF_HEIGHT:
            rider.y, rider.fall = max(-HALF_HEIGHT, min(HALF_HEIGHT, rider.y)), 0

    def _pass_gate(self, seat: Seat) -> list[Event]:
        rider = self.riders[seat]
        gate = self.gates[rider.next_gate]
        if abs(rider.y - gate.y) <= _GEM_REACH:
            rider.gems += 1
            rider.caught.add(rider.next_gate)
            return [GemCaught(seat)]
        if abs(rider.y - gate.y) > gate.half_gap - _RIDER_RADIUS:
            lost = min(1, rider.gems)
            rider.gems -= lost
            return [Crashed(seat, lost)]
        return []


@dataclass
class BatBot:
    """Climbs if it is drifting below the next gem. It looks only every so often, and misjudges the height."""

    game: Bats
    rider: Rider
    clumsiness: float
    rng: Rng
    holding: bool = False
    thinks_at: int = 0

    def __call__(self) -> Keys:
        if self.game.tick >= self.thinks_at:
            self.thinks_at = self.game.tick + ticks(0.14 + 0.07 * self.clumsiness * self.rng.uniform(0.6, 1.4))
            gates = self.game.gates  # Another screen knows only those that have come in sight.
            wanted = gates[min(self.rider.next_gate, len(gates) - 1)].y if gates else 0
            wanted += self.rng.gauss(0.25 + 0.45 * self.clumsiness)
            self.holding = self.rider.y + self.rider.fall * 0.25 > wanted
        return Keys(held=self.holding)
