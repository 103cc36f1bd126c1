"""The places that a gesture can start or end on. A cell is a number; these are the others."""

from dataclasses import dataclass

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat


@dataclass(frozen=True)
class HeldItem:
    slot: int


@dataclass(frozen=True)
class Somebody:
    """A bandit, as an item's target. Several may share a cell."""

    seat: Seat


@dataclass(frozen=True)
class OfferedRoom:
    kind: str


Spot = Cell | HeldItem | Somebody | OfferedRoom
