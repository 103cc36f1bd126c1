"""What a game must say about itself for a match to run it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Final, Generic, NamedTuple

from msgspec import json

from boardgames.engine.errors import IllegalMove
from boardgames.engine.level import Level
from boardgames.engine.rng import Rng
from boardgames.engine.turns import Event, S, TurnMachine

Seat = int
"""Players' seats count from 1."""

Move = str

CHANCE: Final[Seat] = 0
"""The seat that rolls and draws. As a viewer, it is an onlooker who knows nobody's secrets."""


def opponent(seat: Seat) -> Seat:
    """In a game for two."""
    return 3 - seat


class Outcome(NamedTuple):
    winners: tuple[Seat, ...]
    """Empty for a draw."""
    reason: str
    """A whole sentence, for the end screen."""


@dataclass(slots=True, unsafe_hash=True)
class Step(Generic[S]):
    """One entry of the log. Nothing changes it, but a frozen dataclass takes five times as long to make."""

    seat: Seat
    move: Move
    before: S
    after: S
    events: Sequence[Event]


class Rules(ABC, Generic[S]):
    """One game on one level. Pure: the same state and move always give the same result."""

    version: ClassVar[int] = 1
    """Stored in records. Raise it only with a way to replay the older ones."""

    turns: ClassVar[TurnMachine]
    event_types: ClassVar[tuple[type[Event], ...]] = ()
    """Every kind of event that a move can cause, so that they can be read back from JSON."""

    _is_open = False
    _offered: tuple[object, Sequence[Move]] = None, ()
    """Never kept in a game with secrets, since every seat's bot gets these rules."""

    def __init__(self, level: Level, seats: int) -> None:
        self.level = level
        self.seats = seats
        self._is_open = not self.has_secrets

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process rebuilds its lookup tables faster than it could receive them.
        return type(self), (self.level, self.seats)

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def to_move(self, state: S) -> Seat | None:
        """A seat, `CHANCE`, or None once the game is over."""

    @abstractmethod
    def legal_moves(self, state: S) -> Sequence[Move]:
        """In a fixed order. Empty for chance and at the end."""

    def offer(self, view: S) -> Sequence[Move]:
        """`legal_moves`, for a bot that will play one and change none. The gate then need not list them again."""
        moves = self.legal_moves(view)
        if self._is_open:
            self._offered = view, moves
        return moves

    def outcome(self, state: S) -> Outcome | None:
        outcome: Outcome | None = getattr(state, "outcome", None)
        return outcome

    def ending(self, state: S, names: Sequence[str]) -> str:
        """The outcome's reason with these names for the seats, for a game whose reasons name them."""
        return outcome.reason if (outcome := self.outcome(state)) else ""

    def round(self, state: S) -> int:
        """From 1. At the end, the round in which the game ended."""
        return getattr(state, "round", 1)

    def describe(self, state: S) -> dict[str, Any]:
        """The position, or a seat's view of it, as JSON data."""
        fields = json.decode(json.encode(state, enc_hook=attrgetter("name")))
        return {name: value for name, value in fields.items() if name != "outcome"}

    def parse(self, text: str) -> Move:
        """The standard spelling of lower-case, single-spaced text. Raises `MalformedMove`."""
        return text

    def objection(self, state: S, move: Move) -> str:
        """Why a well-formed move was refused here, in a player's words."""
        return "that move is not allowed here"

    def verb(self, move: Move) -> str:
        """The name of the move's row in the turn table."""
        return move.partition(" ")[0]

    def check(self, state: S, text: str) -> Move:
        """The one legality gate. Gives the move in standard spelling, or raises `MoveError`."""
        seat = self.to_move(state)
        if seat is None:
            raise IllegalMove("the game is over")
        move = self.parse(" ".join(text.lower().split()))
        if seat == CHANCE:
            is_legal = self.is_possible(state, move)
        else:
            position, offered = self._offered
            is_legal = move in (offered if position is state else self.legal_moves(state))
        if not is_legal:
            raise IllegalMove(self.objection(state, move))
        return move

    def kind_named(self, name: str) -> object:
        """For states and events that hold objects with a `name`, such as kinds of piece. In JSON they are that name."""
        raise NotImplementedError

    def part_named(self, sort: type, name: str) -> object:
        """Likewise, for a game that has more than one sort of such object."""
        return self.kind_named(name)

    def apply(self, state: S, move: Move) -> tuple[S, list[Event]]:
        """Trusts the move: only a match checks legality, so that bots can search at full speed."""
        return self.turns.run(self, state, self.verb(move), move)

    # Games with chance.

    def roll(self, state: S, rng: Rng) -> Move:
        """Picks chance's move."""
        raise NotImplementedError

    def is_possible(self, state: S, move: Move) -> bool:
        """Whether chance could ever make this move here."""
        return False

    def thrower(self, state: S) -> Seat | None:
        """Whose dice chance is about to roll. If that is a person, the host waits for them to throw."""
        return None

    def is_contest(self, state: S, options: Mapping[str, str]) -> bool:
        """Whether, in the window, chance's move is the result of something played there, such as a minigame."""
        return False

    # Games with secrets.

    is_simultaneous: ClassVar[bool] = False
    """Whether two seats take turns at runs of moves that stay hidden until seat 2's has ended, and whose length never
    depends on what is chosen. Over a network they then play at the same time."""

    @property
    def has_secrets(self) -> bool:
        kind = type(self)
        return (kind.view, kind.view_events, kind.secret_moves) != (Rules.view, Rules.view_events, Rules.secret_moves)

    def view(self, state: S, seat: Seat) -> S:
        """The state without what this seat may not know."""
        return state

    def view_events(self, events: Sequence[Event], seat: Seat) -> Sequence[Event]:
        return events

    def secret_moves(self, state: S, seat: Seat) -> Collection[int]:
        """Which of the moves that led here are hidden from this seat, counting back from the last as 1."""
        return ()

    def foresee(self, view: S, move: Move) -> S:
        """A view after a move. Where a secret decides what follows, it stops short, with no seat to move."""
        return self.apply(view, move)[0]

    def guess(self, view: S, rng: Rng) -> S:
        """Goes on from where `foresee` stopped short, with the secret made up."""
        raise NotImplementedError

    def is_final(self, move: Move) -> bool:
        """Whether taking this move back would give away a secret."""
        return False
