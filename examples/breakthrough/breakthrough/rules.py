"""The level, the position and the moves. Nothing here needs a window."""

import re
from enum import Enum
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, MalformedMove
from boardgames.engine.grid import Cell
from boardgames.engine.level import Level
from boardgames.engine.manual import Entry, Section
from boardgames.engine.reading.board import read_board
from boardgames.engine.rules import Move, Outcome, Rules, Seat, opponent
from boardgames.engine.turns import Event, On, State, TurnMachine, When

PAWN = {1: "I", 2: "G"}
HOW_TO_MOVE = "A pawn moves one square forward, straight or diagonally, and captures only diagonally."


class PawnLevel(Level, frozen=True, kw_only=True):
    board: Annotated[tuple[str, ...], Meta(description="Rows from the top: I for Ivory, G for Garnet, or a dot.")]

    def completed(self) -> Self:
        board = read_board(self.board, "IG.")
        rows = board.rows()
        if board.grid.width < 2 or not (board.find("I") and board.find("G")) or "I" in rows[0] or "G" in rows[-1]:
            raise BadContent("it needs two files, and pawns of both sides, none on its far row", key="board")
        return replace(self, board=rows)


class Phase(Enum):
    PLAYING = "playing"
    OVER = "over"


class Position(State, frozen=True):
    phase: Phase
    squares: str
    """A letter for each cell."""
    seat: Seat = 1
    round: int = 1
    outcome: Outcome | None = None


class Moved(Event, frozen=True):
    start: Cell
    end: Cell
    captures: bool


class Breakthrough(Rules[Position]):
    event_types = (Moved,)

    def __init__(self, level: PawnLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.grid, self._first = read_board(level.board, "IG.")
        # Bots ask for moves many thousands of times, so each cell's steps are worked out once.
        self._steps = {seat: [self._steps_from(cell, seat) for cell in self.grid.cells] for seat in PAWN}

    def _steps_from(self, cell: Cell, seat: Seat) -> list[tuple[Cell, str]]:
        """Each has its end, and the letters that block it."""
        ahead = ((aside, self.grid.step(cell, (aside, 1 if seat == 1 else -1))) for aside in (-1, 0, 1))
        return [(end, PAWN[seat] if aside else "IG") for aside, end in ahead if end is not None]

    def start(self) -> Position:
        return Position(Phase.PLAYING, self._first)

    def to_move(self, state: Position) -> Seat | None:
        return None if state.outcome else state.seat

    def targets(self, state: Position, cell: Cell) -> list[Cell]:
        """Where the pawn on `cell` may go, if it is the mover's."""
        if state.outcome or state.squares[cell] != PAWN[state.seat]:
            return []
        return [end for end, blockers in self._steps[state.seat][cell] if state.squares[end] not in blockers]

    def legal_moves(self, state: Position) -> list[Move]:
        pawns = (cell for cell, letter in enumerate(state.squares) if letter == PAWN[state.seat])
        return [self.move_of(start, end) for start in pawns for end in self.targets(state, start)]

    def move_of(self, start: Cell, end: Cell) -> Move:
        return f"{self.grid.names[start]}-{self.grid.names[end]}"

    def cells_of(self, move: Move) -> list[Cell]:
        return [self.grid.by_name[name] for name in move.split("-")]

    def parse(self, text: str) -> Move:
        if not re.fullmatch(r"\w+-\w+", text) or not all(name in self.grid.by_name for name in text.split("-")):
            raise MalformedMove("write a move as two squares, as in a2-b3")
        return text

    def objection(self, state: Position, move: Move) -> str:
        return HOW_TO_MOVE if state.squares[self.cells_of(move)[0]] == PAWN[state.seat] else "that is not your pawn"

    def verb(self, move: Move) -> str:
        return "move"

    def _move(self, state: Position, move: Move, events: list[Event]) -> Position:
        (start, end), squares = self.cells_of(move), list(state.squares)
        events.append(Moved(start, end, captures=squares[end] != "."))
        squares[start], squares[end] = ".", squares[start]
        return replace(state, squares="".join(squares), seat=opponent(state.seat), round=state.round + state.seat - 1)

    def _is_won(self, state: Position) -> bool:
        squares, width = state.squares, self.grid.width
        return "G" in squares[:width] or "I" in squares[-width:] or PAWN[state.seat] not in squares

    def _finish(self, state: Position, events: list[Event]) -> Position:
        winner = opponent(state.seat)
        reason = "A pawn has broken through." if PAWN[state.seat] in state.squares else "The last pawn is taken."
        return replace(state, outcome=Outcome((winner,), reason), round=state.round - winner + 1)

    turns = TurnMachine(
        On(Phase.PLAYING, "move", do=_move),
        When(Phase.PLAYING, _is_won, do=_finish, to=Phase.OVER),
    )


def manual(level: PawnLevel) -> list[Section]:
    sides = Entry("ivory", "Ivory", "Moves first, up the board."), Entry("garnet", "Garnet", "Moves down the board.")
    return [
        Section("The aim", ("Reach the far row with one pawn, or take every enemy pawn. There are no draws.",)),
        Section("A turn", (f"Move one pawn. {HOW_TO_MOVE} Nobody has to capture.", *sides)),
    ]
