"""A Laser Chess position, and the events that lead from one to the next."""

from collections.abc import Iterable, Mapping
from enum import IntEnum

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.turns import Event, State
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece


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

    def refreshed(self) -> "Position":
        """As if no piece had acted yet."""
        return replace(self, moved=0, attacked=0)

    def after_move(self, start: Cell, end: Cell) -> "Position":
        pieces = dict(self.pieces)
        pieces[end] = pieces.pop(start)
        kind = pieces[end].kind
        both, moved = 1 << start | 1 << end, self.moved | 1 << end
        if kind.seat == SQUAD:
            return replace(self, pieces=pieces, squad=self.squad ^ both, moved=moved)
        outcome = None
        if kind.behaviour == "advance" and end < GRID.width:
            outcome = Outcome((MACHINE,), f"The {kind.title} broke through to {GRID.names[end]}.")
        return replace(self, pieces=pieces, machine=self.machine ^ both, moved=moved, outcome=outcome)

    def after_attack(self, cell: Cell, targets: Iterable[Cell]) -> "Position":
        pieces = dict(self.pieces)
        power = pieces[cell].kind.power
        fallen = 0
        for target in targets:
            victim = pieces[target]
            if victim.hp > power:
                pieces[target] = Piece(victim.id, victim.kind, victim.hp - power)
            else:
                del pieces[target]
                fallen |= 1 << target
        state = replace(self, pieces=pieces, attacked=self.attacked | 1 << cell)
        return state._without(fallen) if fallen else state

    def _without(self, fallen: Bits) -> "Position":
        outcome = None
        if not self.squad & ~fallen:
            outcome = Outcome((MACHINE,), "The last squad piece was destroyed.")
        elif not any(piece.kind.behaviour == "evade" for piece in self.pieces.values()):
            outcome = Outcome((SQUAD,), "The last command unit was destroyed.")
        return replace(self, squad=self.squad & ~fallen, machine=self.machine & ~fallen, outcome=outcome)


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
