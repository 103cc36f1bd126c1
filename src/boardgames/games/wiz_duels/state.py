"""A Wiz-Duels position, and the events that lead from one to the next."""

from enum import IntEnum
from typing import Final, NamedTuple

from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.turns import Event, State

SEATS: Final = (1, 2)

Columns = tuple[int, ...]
"""In ascending order; 0 is column a."""


class Phase(IntEnum):
    FIRST_ROLLS = 1
    FIRST_PLACES = 2
    SECOND_ROLLS = 3
    SECOND_PLACES = 4
    REVEAL = 5
    ROUND_END = 6
    OVER = 7


class Placement(NamedTuple):
    attack: Columns
    defence: Columns


class Hand(NamedTuple):
    """One wizard's part in a round. Each field is None while it is still to come, or hidden."""

    roll: tuple[int, ...] | None = None
    placement: Placement | None = None


class Exchange(NamedTuple):
    """A round that has been revealed. Each pair is in seat order."""

    rolls: tuple[tuple[int, ...], tuple[int, ...]]
    placements: tuple[Placement, Placement]
    losses: tuple[int, int]


class Duel(State, frozen=True):
    phase: Phase
    health: tuple[int, int]
    hands: tuple[Hand, Hand] = (Hand(), Hand())
    history: tuple[Exchange, ...] = ()
    extra_round: int = 0
    """Which round of sudden death this is, from 1; or 0."""
    outcome: Outcome | None = None

    @property
    def seat(self) -> Seat:
        """Whose dice are being rolled or placed."""
        return 1 if self.phase <= Phase.FIRST_PLACES else 2


class Rolled(Event, frozen=True):
    seat: Seat
    faces: tuple[int, ...] | None
    """None for those who may not see them."""


class Placed(Event, frozen=True):
    seat: Seat


class Revealed(Event, frozen=True):
    exchange: Exchange


class SuddenDeath(Event, frozen=True):
    """The wizards are down and level, and play on."""

    rounds_left: int
