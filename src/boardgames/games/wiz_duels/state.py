"""A Wiz-Duels position, and the events that lead from one to the next."""

from enum import IntEnum
from functools import lru_cache
from operator import add, sub
from typing import Final, NamedTuple

from boardgames.engine.rules import Move, Outcome, Seat
from boardgames.engine.turns import Event, State

SEATS: Final = (1, 2)

Columns = tuple[int, ...]
"""In ascending order; 0 is column a."""
Line = tuple[int, ...]
"""One row of spaces: for each column the strength of its die, or 0."""


class Phase(IntEnum):
    FIRST_ROLLS = 1
    FIRST_PLACES = 2
    SECOND_ROLLS = 3
    SECOND_PLACES = 4
    REVEAL = 5
    ROUND_END = 6
    OVER = 7
    FIRST_DRAWS = 8
    FIRST_CHOOSES = 9
    """Which dice to throw again."""
    FIRST_REROLLS = 10
    FIRST_LEADS = 11
    SECOND_DRAWS = 12
    SECOND_CHOOSES = 13
    SECOND_REROLLS = 14
    SECOND_LEADS = 15


DRAWS: Final = (Phase.FIRST_DRAWS, Phase.SECOND_DRAWS)
ROLLS: Final = (Phase.FIRST_ROLLS, Phase.SECOND_ROLLS)
CHOOSES: Final = (Phase.FIRST_CHOOSES, Phase.SECOND_CHOOSES)
REROLLS: Final = (Phase.FIRST_REROLLS, Phase.SECOND_REROLLS)
LEADS: Final = (Phase.FIRST_LEADS, Phase.SECOND_LEADS)
PLACES: Final = (Phase.FIRST_PLACES, Phase.SECOND_PLACES)
_FIRST_SEAT_S: Final = frozenset(pair[0] for pair in (DRAWS, ROLLS, CHOOSES, REROLLS, LEADS, PLACES))


class Placement(NamedTuple):
    attack: Columns
    defence: Columns


class Spread(NamedTuple):
    """A placement with its dice's strengths."""

    attack: Line
    defence: Line

    @classmethod
    def empty(cls, width: int) -> "Spread":
        return cls((0,) * width, (0,) * width)

    def plus(self, other: "Spread") -> "Spread":
        return Spread(tuple(map(add, self.attack, other.attack)), tuple(map(add, self.defence, other.defence)))

    def less(self, other: "Spread") -> "Spread":
        return Spread(tuple(map(sub, self.attack, other.attack)), tuple(map(sub, self.defence, other.defence)))


def columns_of(spread: Spread) -> Placement:
    return Placement(_filled(spread.attack), _filled(spread.defence))


@lru_cache(maxsize=4096)
def _filled(line: Line) -> Columns:
    return tuple(column for column, strength in enumerate(line) if strength)


class Hand(NamedTuple):
    """One wizard's part in a round. Each field is None while it is still to come, or hidden."""

    roll: tuple[int, ...] | None = None
    placement: Placement | None = None


class Plan(NamedTuple):
    """What a wizard has decided in a round. A field has its default while it is still to come, or hidden."""

    spread: Spread | None = None
    """Every die, with those of the lead."""
    spell: str = ""
    lead: Spread | None = None
    again: tuple[int, ...] = ()
    """Which dice of the roll are about to be thrown again, by index."""
    given_up: tuple[int, ...] = ()
    """The faces that have been thrown again."""


class Exchange(NamedTuple):
    """A round that has been revealed. Each pair is in seat order."""

    rolls: tuple[tuple[int, ...], tuple[int, ...]]
    placements: tuple[Placement, Placement]
    losses: tuple[int, int]
    plans: tuple[Plan, Plan] = (Plan(), Plan())

    def spread(self, seat: Seat) -> Spread:
        spread = self.plans[seat - 1].spread
        assert spread
        return spread


class Duel(State, frozen=True):
    phase: Phase
    health: tuple[int, int]
    hands: tuple[Hand, Hand] = (Hand(), Hand())
    history: tuple[Exchange, ...] = ()
    extra_round: int = 0
    """Which round of sudden death this is, from 1; or 0."""
    outcome: Outcome | None = None
    plans: tuple[Plan, Plan] = (Plan(), Plan())
    spells: tuple[tuple[str, ...] | None, tuple[str, ...] | None] = ((), ())
    """Those in each wizard's hand. None while they are still to be dealt, or hidden."""
    rerolls_left: int = 0
    stopped_at: tuple[Phase, Move] | None = None
    """In looking ahead, the move whose result depends on a secret."""

    @property
    def seat(self) -> Seat:
        """Whose dice are being rolled or placed."""
        return 1 if self.phase in _FIRST_SEAT_S else 2


class Rolled(Event, frozen=True):
    seat: Seat
    faces: tuple[int, ...] | None
    """None for those who may not see them."""


class Rerolled(Event, frozen=True):
    seat: Seat
    faces: tuple[int, ...] | None
    """The new ones: none if every die was kept, and None for those who may not know."""


class Dealt(Event, frozen=True):
    seat: Seat


class Placed(Event, frozen=True):
    """A lead, or the rest."""

    seat: Seat


class LeadsShown(Event, frozen=True):
    leads: tuple[Spread, Spread]


class Revealed(Event, frozen=True):
    exchange: Exchange


class SuddenDeath(Event, frozen=True):
    """The wizards are down and level, and play on."""

    rounds_left: int
