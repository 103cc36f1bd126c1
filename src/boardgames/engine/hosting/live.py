"""What a game gives for its contests to be played live between machines, and what its scene is given."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol

from boardgames.engine.rules import Move, Seat

Places = tuple[int, ...]
"""By seat, from 1. Those who tie share one."""


class Bout(Protocol):
    """One playing of a contest, on the host. All that crosses the wire is plain JSON."""

    places: Places | None
    """Once it is over."""

    def hear(self, seats: Collection[Seat], data: object) -> None:
        """From the screen that holds these seats. Raises `BadContent` for rubbish."""

    def advance(self, seconds: float, present: Collection[Seat], awaited: Collection[Seat]) -> bool:
        """Says whether there is a new frame. The start waits for those `awaited`, and bots play all not `present`."""

    def frame(self, seats: Collection[Seat]) -> object:
        """All that the screen with these seats needs now, and may know."""


class LiveContests(NamedTuple):
    due: Callable[[Any], str]
    """Takes a state in which `Rules.is_contest` holds, and gives that contest's key."""
    begin: Callable[[str, Sequence[str], int], Bout]
    """Takes a key, the players and a secret seed."""
    move: Callable[[Places], Move]
    """The result, as chance's move."""
    seat_counts: dict[str, range]
    """By key: those that a cup may hold."""
    titles: dict[str, str]


class Line(Protocol):
    """One screen's end of one contest."""

    @property
    def seats(self) -> Sequence[Seat]:
        """Those that are played here."""

    @property
    def is_connected(self) -> bool: ...

    @property
    def is_due(self) -> bool:
        """False once the game has moved on, or the connection is lost for good."""

    def send(self, data: object) -> None: ...

    def take(self) -> list[object]:
        """The frames that have come, unchecked."""

    def give_up(self, reason: str) -> None:
        """The host is broken."""


class Gate:
    """Opens when everyone is ready, or some time after the first, so that nobody can hold the rest up."""

    def __init__(self, patience: float) -> None:
        self.ready: set[Seat] = set()
        self.seconds_left = patience

    def opens(self, seconds: float, awaited: Collection[Seat]) -> bool:
        if self.ready:
            self.seconds_left = max(0, self.seconds_left - seconds)
        return bool(self.ready) and (self.ready.issuperset(awaited) or not self.seconds_left)
