"""A position in The High Ground, and the events that lead from one to the next."""

from collections.abc import Mapping
from enum import IntEnum

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.goals import Progress
from boardgames.engine.turns import Event, State
from boardgames.games.high_ground.units import BLUE, Kind, Unit


class Phase(IntEnum):
    DRAFT = 1
    CHOOSE = 2
    """The seat picks a ready unit, and moves, attacks or waits with it."""
    MOVED = 3
    """The active unit must attack, heal or wait."""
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
    progress: Progress = Progress()
    moved_shrine: Bits | None = None
    """Where an event has put the shrine. The rules' `shrine_in` gives its cells either way."""

    def army(self, seat: Seat) -> Bits:
        return self.blue if seat == BLUE else self.red

    def enemies_of(self, seat: Seat) -> Bits:
        return self.red if seat == BLUE else self.blue

    def is_ready(self, cell: Cell) -> bool:
        return bool(self.ready >> cell & 1)

    def health(self, seat: Seat) -> int:
        return sum(unit.hp for unit in self.units.values() if unit.seat == seat)

    def kinds_of(self, seat: Seat) -> list[Kind]:
        return [unit.kind for unit in self.units.values() if unit.seat == seat]

    def with_unit(self, cell: Cell, unit: Unit) -> "Position":
        """On a free cell."""
        blue, red = (self.blue | 1 << cell, self.red) if unit.seat == BLUE else (self.blue, self.red | 1 << cell)
        return replace(self, units={**self.units, cell: unit}, blue=blue, red=red)

    def with_health(self, cell: Cell, hp: int) -> "Position":
        """At 0 or less the unit falls."""
        units, others = dict(self.units), ~(1 << cell)
        if hp > 0:
            units[cell] = Unit(*units[cell][:3], hp)
            return replace(self, units=units)
        del units[cell]
        blue, red, ready = self.blue & others, self.red & others, self.ready & others
        return replace(self, units=units, blue=blue, red=red, ready=ready)

    def with_step(self, start: Cell, end: Cell) -> "Position":
        """The unit on `start` is on `end`, as ready as it was."""
        units, both = dict(self.units), 1 << start | 1 << end
        unit = units[end] = units.pop(start)
        blue, red = (self.blue ^ both, self.red) if unit.seat == BLUE else (self.blue, self.red ^ both)
        return replace(self, units=units, blue=blue, red=red, ready=self.ready ^ both * self.is_ready(start))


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
    cover: int = 0
    """What the victim's terrain took off, after any halving."""

    @property
    def kills(self) -> bool:
        return self.damage >= self.victim.hp


class Shoved(Event, frozen=True):
    """Follows the blow that caused it, in place of a counter. The unit is as that blow left it."""

    unit: Unit
    start: Cell
    end: Cell
    drop: int
    """The height fallen; 0 on the level or uphill."""
    damage: int
    """From the drop; or all its health, on deadly terrain."""

    @property
    def kills(self) -> bool:
        return self.damage >= self.unit.hp


class Healed(Event, frozen=True):
    """The patient is as it was before."""

    healer: Unit
    start: Cell
    patient: Unit
    end: Cell
    amount: int


class ShrineMoved(Event, frozen=True):
    """Either may have no cells."""

    before: Bits
    after: Bits


class Waited(Event, frozen=True):
    unit: Unit
    cell: Cell
    has_moved: bool


class ShrineScored(Event, frozen=True):
    seat: Seat | None
    """Who gained the point, if anyone did."""
    holders: tuple[int, int]
    """How many units Blue and Red had there."""
