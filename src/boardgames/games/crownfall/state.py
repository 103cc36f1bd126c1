"""A Crownfall position, and the events that lead from one to the next."""

from collections.abc import Mapping
from enum import IntEnum

from msgspec import Struct

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.goals import Progress
from boardgames.engine.turns import Event, State, hash_of_fields
from boardgames.games.crownfall.tiles import ENEMY, PLAYER, Kind, Mover, Piece, Tile


class Phase(IntEnum):
    DRAW = 1
    PLAYER_PLACEMENT = 2
    PLAYER_MOVEMENT = 3
    ENEMY_PLACEMENT = 4
    ENEMY_MOVEMENT = 5
    GAME_END = 6


class Board(Struct, frozen=True):
    pieces: Mapping[Cell, Piece]
    """With the crowns."""
    movers: tuple[Mover, ...]
    """Both sides', oldest first."""
    crown_taken: bool = False

    __hash__ = hash_of_fields

    def mover_at(self, cell: Cell) -> Mover | None:
        return next((mover for mover in self.movers if mover.cell == cell), None)

    def movers_of(self, seat: Seat) -> list[Mover]:
        return [mover for mover in self.movers if mover.seat == seat]

    def attackers_of(self, seat: Seat) -> list[Cell]:
        return [cell for cell, piece in self.pieces.items() if piece.seat == seat and piece.kind.role == "attacker"]


class Cards(Struct, frozen=True):
    """One seat's cards off the board, by name."""

    deck: tuple[str, ...]
    """Sorted: there is no order to peek at, since chance picks each card as it is drawn."""
    hand: tuple[str, ...] = ()
    """In the order drawn."""
    graveyard: tuple[str, ...] = ()
    """The latest last."""


class Position(State, frozen=True):
    phase: Phase
    turn: int
    board: Board
    cards: tuple[Cards, Cards]
    plays_left: int = 0
    outcome: Outcome | None = None
    mulligans: tuple[Seat, ...] = ()
    """The seats that may still change their first hand."""
    progress: Progress = Progress()
    """Towards the level's medals."""

    @property
    def seat(self) -> Seat:
        """Whose turn it is, or is about to be."""
        return PLAYER if self.turn % 2 else ENEMY

    def cards_of(self, seat: Seat) -> Cards:
        return self.cards[seat - 1]


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """The cards less one copy."""
    index = names.index(name)
    return names[:index] + names[index + 1 :]


class Drew(Event, frozen=True):
    seat: Seat
    kind: Kind


class Reshuffled(Event, frozen=True):
    seat: Seat
    count: int


class Mulliganed(Event, frozen=True):
    """A whole hand went back into the deck."""

    seat: Seat


class TurnBegan(Event, frozen=True):
    seat: Seat
    turn: int
    plays: int


class Placed(Event, frozen=True):
    tile: Tile
    cell: Cell


class Discarded(Event, frozen=True):
    seat: Seat
    kind: Kind


class Fired(Event, frozen=True):
    """A mover carried a piece. The events up to the next `Fired` or `Jammed` are what came of it."""

    mover: Mover
    piece: Piece
    stop: Cell
    target: Cell | None
    """The square of the piece that it strikes from `stop`, or trades places with."""


class Jammed(Event, frozen=True):
    mover: Mover
    towers: tuple[Cell, ...]
    """The squares of the tiles that jam it."""


class Struck(Event, frozen=True):
    striker: Piece
    cell: Cell
    victim: Piece
    target: Cell
    blast: int = 0
    """How far round the target everything breaks."""
    is_shot: bool = False


class Shielded(Event, frozen=True):
    """A piece takes the strike that was meant for its `ward`."""

    piece: Piece
    cell: Cell
    ward: Piece
    target: Cell


class Swapped(Event, frozen=True):
    """Each is given with the square that it leaves."""

    piece: Piece
    cell: Cell
    other: Piece
    target: Cell


class Shoved(Event, frozen=True):
    piece: Piece
    start: Cell
    end: Cell


class Advanced(Event, frozen=True):
    """A striker took the square of the piece that it broke or shoved."""

    start: Cell
    end: Cell


class Worn(Event, frozen=True):
    tile: Tile
    """As it is now."""
    cell: Cell


class Broke(Event, frozen=True):
    tile: Tile
    cell: Cell


EVENT_TYPES = (
    *(Drew, Reshuffled, Mulliganed, TurnBegan, Placed, Discarded),
    *(Fired, Jammed, Struck, Shielded, Swapped, Shoved, Advanced, Worn, Broke),
)
