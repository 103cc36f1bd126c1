"""What a move, or the machine's whole reply, would come to."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from boardgames.engine.grid import Cell
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.bots.forecast import forecast
from boardgames.games.laser_chess.events import Attacked, Hit, Moved
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position

E = TypeVar("E", bound=Event)


class Outlook(NamedTuple):
    before: Position
    after: Position
    events: Sequence[Event]
    damage: dict[Cell, int]
    """All told, by the square that each piece is on `before`. Below 0 it is repaired."""
    is_fatal: bool = False
    culprits: frozenset[Cell] = frozenset()
    """The pieces that would win the game for the machine."""

    def of_type(self, wanted: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, wanted)]

    def plan_of(self, piece_id: int) -> tuple[Moved | None, Attacked | None]:
        moved = next((event for event in self.of_type(Moved) if event.piece.id == piece_id), None)
        return moved, next((event for event in self.of_type(Attacked) if event.piece.id == piece_id), None)


def outlook_of(before: Position, after: Position, events: Sequence[Event]) -> Outlook:
    left = {piece.id: piece.hp for piece in after.pieces.values()}
    damage = {cell: lost for cell, piece in before.pieces.items() if (lost := piece.hp - left.get(piece.id, 0))}
    glancing = {event.victim.id for event in events if isinstance(event, Hit) and event.victim.kind.armour}
    unhurt = {cell: 0 for cell, piece in before.pieces.items() if piece.id in glancing}
    return Outlook(before, after, events, unhurt | damage)


def reply_to(rules: LaserChess, before: Position) -> Outlook:
    """From the squad's turn to the end of the round."""
    ahead = forecast(rules, before)
    outlook = outlook_of(before, ahead.after, ahead.events)
    if before.phase is Phase.DEPLOY:  # A whole turn is still to come, so nothing is lost yet.
        return outlook
    return outlook._replace(is_fatal=ahead.machine_wins, culprits=ahead.winners)
