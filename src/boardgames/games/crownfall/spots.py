"""The places that a pointer or the keyboard's cursor can be."""

from dataclasses import dataclass

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat


@dataclass(frozen=True)
class Slot:
    """A place in a hand."""

    seat: Seat
    index: int


@dataclass(frozen=True)
class DeckPile:
    seat: Seat


@dataclass(frozen=True)
class Graveyard:
    seat: Seat


@dataclass(frozen=True)
class Aim:
    """One arm of the fan round a mover that has been dropped on `cell`."""

    cell: Cell
    name: str


Spot = Cell | Slot | DeckPile | Graveyard | Aim
