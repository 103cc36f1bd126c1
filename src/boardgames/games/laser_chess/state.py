"""A Laser Chess position, and the events that lead from one to the next."""

from collections.abc import Mapping
from enum import IntEnum

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.turns import Event, State
from boardgames.games.laser_chess.pieces import SQUAD, Piece


class Phase(IntEnum):
    SQUAD = 1
    MACHINE = 2
    OVER = 3


class Position(State, frozen=True):
    phase: Phase
    round: int
    pieces: Mapping[Cell, Piece]
    squad: Bits
    machine: Bits
    moved: Bits = 0
    """The squares of the pieces that have moved this turn."""
    attacked: Bits = 0
    outcome: Outcome | None = None

    @property
    def occupied(self) -> Bits:
        return self.squad | self.machine

    def enemies_of(self, seat: Seat) -> Bits:
        return self.machine if seat == SQUAD else self.squad

    def destinations(self, cell: Cell) -> list[Cell]:
        """Where the piece may still move this turn."""
        if (self.moved | self.attacked) >> cell & 1:
            return []
        return self.pieces[cell].kind.destinations(cell, self.squad | self.machine)

    def targets(self, cell: Cell) -> list[Cell]:
        """Whom the piece may still attack this turn."""
        if self.attacked >> cell & 1:
            return []
        kind = self.pieces[cell].kind
        return kind.targets(cell, self.squad | self.machine, self.enemies_of(kind.seat))


class Moved(Event, frozen=True):
    piece: Piece
    start: Cell
    end: Cell


class Attacked(Event, frozen=True):
    """Followed by a `Hit` for each target."""

    piece: Piece
    cell: Cell
    targets: tuple[Cell, ...]


class Hit(Event, frozen=True):
    attacker: Piece
    victim: Piece
    """As it was before the hit."""
    cell: Cell

    @property
    def destroys(self) -> bool:
        return self.attacker.kind.power >= self.victim.hp


class TurnEnded(Event, frozen=True):
    seat: Seat
