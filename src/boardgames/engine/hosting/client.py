"""A match as one seat knows it. This is all that a scene or a hint is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from boardgames.engine.catalog import GameInfo
from boardgames.engine.hosting.live import Line
from boardgames.engine.hosting.messages import Connection, Hinted, Refused, Shown, ToClient, ToHost, Update
from boardgames.engine.hosting.options import conceded
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat, Step
from boardgames.engine.turns import S


@dataclass(eq=False)
class SeatClient(Generic[S]):
    """Nothing here changes until the host has answered, which may be late, or with a refusal."""

    game: GameInfo
    level: Level
    rules: Rules[S]
    players: tuple[str, ...]
    options: Mapping[str, str]
    connection: Connection
    is_replay: bool = False
    seat: Seat = CHANCE
    """Whose eyes these are. `CHANCE` is an onlooker. People who share a screen take turns at it."""
    steps: list[Step[S]] = field(default_factory=list)
    """As the seat saw them."""
    pending: bool = False
    """A request has not been answered yet."""
    is_cut_off: bool = False
    """The host cannot be reached, so nobody here may move."""

    def __post_init__(self) -> None:
        self.view: S = self.rules.view(self.rules.start(), self.seat)
        self.status: Update[S, Any] = Update(seat=self.seat, kept=0, steps=())
        """The host's latest word."""
        self.people = [seat for seat, player in enumerate(self.players, start=1) if player == HUMAN]
        """Those at this screen."""
        self.open_line: Callable[[], Line] | None = None
        """Where the host plays the contests itself: gives this screen's end of the one that is due."""
        self._has_shown = False

    @property
    def to_move(self) -> Seat | None:
        return None if self.conceded else self.rules.to_move(self.view)

    @property
    def conceded(self) -> Outcome | None:
        """The end, if it came by resignation. No view shows that."""
        return conceded(self.options, len(self.players), len(self.steps), self.game.seat_names)

    @property
    def may_move(self) -> bool:
        return self.to_move == self.seat and self._may_ask_for(self.seat)

    @property
    def may_throw(self) -> bool:
        """Whether chance waits for a person here to throw their dice."""
        return self.to_move == CHANCE and self._may_ask_for(self.rules.thrower(self.view))

    @property
    def may_report(self) -> bool:
        """Whether chance waits for a contest to be played here."""
        return not self.pending and self.to_move == CHANCE and self.is_contest(self.view)

    def is_contest(self, view: S) -> bool:
        """A replay and a tutorial already have their results."""
        is_live = not self.is_replay and self.status.lesson is None and self.status.has_contests
        return is_live and self.rules.is_contest(view, self.options)

    def _may_ask_for(self, seat: Seat | None) -> bool:
        must_wait = self.pending or self.is_cut_off or self.status.is_sealed
        return seat == self.seat and seat in self.people and not (must_wait or self.is_replay)

    def is_human(self, seat: Seat | None) -> bool:
        return seat in self.people

    def legal_moves(self) -> Sequence[Move]:
        return self.rules.legal_moves(self.view) if self.to_move == self.seat else ()

    def submit(self, kind: Callable[..., ToHost], *details: object) -> bool:
        """As in `submit(Play, seat, moves)`. Says whether it was sent: one request at a time may be under way."""
        if self.pending:
            return False
        self.pending = True
        self.connection.to_host.append(kind(len(self.steps), *details))
        return True

    def tell_shown(self) -> None:
        if not self._has_shown:
            self._has_shown = True
            self.connection.to_host.append(Shown(len(self.steps)))

    def tell_hinted(self) -> None:
        self.connection.to_host.append(Hinted())

    def receive(self) -> ToClient | None:
        """Takes in the host's next message, if there is one."""
        if not self.connection.to_client:
            return None
        message = self.connection.to_client.popleft()
        if isinstance(message, Refused):
            self.pending = False
            return message
        self.pending &= not message.is_answer
        self.seat, self.status, self._has_shown = message.seat, message, False
        del self.steps[message.kept :]
        self.view = self.steps[-1].after if self.steps else self.rules.view(self.rules.start(), self.seat)
        for step in message.steps:
            self.steps.append(Step(step.seat, step.move, self.view, step.after, step.events))
            self.view = step.after
        return message
