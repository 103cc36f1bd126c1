"""A position in The High Ground, and the events that lead from one to the next."""

from collections.abc import Mapping
from enum import IntEnum

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.turns import Event, State
from boardgames.games.high_ground.units import BLUE, Unit


class Phase(IntEnum):
    DRAFT = 1
    CHOOSE = 2
    """The seat picks a ready unit, and moves, attacks or waits with it."""
    MOVED = 3
    """The active unit must attack or wait."""
    OVER = 4

    # These pass by themselves.
    NEW_ROUND = 5
    SPENT = 6
    SCORED = 7


class Position(State, frozen=True):
    phase: Phase
    seat: Seat
    units: Mapping[Cell, Unit]
    blue: Bits
    red: Bits
    ready: Bits = 0
    active: Cell | None = None
    """The unit that has moved, and is not yet spent."""
    round: int = 0
    """0 during a draft."""
    points: tuple[int, int] = (0, 0)
    outcome: Outcome | None = None

    def army(self, seat: Seat) -> Bits:
        return self.blue if seat == BLUE else self.red

    def enemies_of(self, seat: Seat) -> Bits:
        return self.red if seat == BLUE else self.blue

    def is_ready(self, cell: Cell) -> bool:
        return bool(self.ready >> cell & 1)

    def health(self, seat: Seat) -> int:
        return sum(unit.hp for unit in self.units.values() if unit.seat == seat)


class Deployed(Event, frozen=True):
    unit: Unit
    cell: Cell


class RoundBegan(Event, frozen=True):
    round: int
    first: Seat


class Moved(Event, frozen=True):
    unit: Unit
    start: Cell
    end: Cell


class Blow(Event, frozen=True):
    """An attack, or the counter to one. Both units are as they were before it."""

    striker: Unit
    start: Cell
    victim: Unit
    end: Cell
    damage: int
    is_counter: bool = False

    @property
    def kills(self) -> bool:
        return self.damage >= self.victim.hp


class Waited(Event, frozen=True):
    unit: Unit
    cell: Cell
    has_moved: bool


class ShrineScored(Event, frozen=True):
    seat: Seat | None
    """Who gained the point, if anyone did."""
    holders: tuple[int, int]
    """How many units Blue and Red had there."""
