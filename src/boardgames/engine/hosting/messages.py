"""All that passes between a host and a seat's client. Every message survives JSON."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from boardgames.engine.rules import Move, Seat
from boardgames.engine.turns import Event, S

E = TypeVar("E", bound=Event)


class Request(Struct, frozen=True, tag=str.lower):
    """The host answers each with one `Update` or one `Refused`."""

    index: int
    """How many moves the client knows of. A request about an older position is refused."""


class Play(Request, frozen=True):
    """All or nothing. Moves past the point where the seat's turn stops are left out."""

    seat: Seat
    moves: tuple[Move, ...]


class Throw(Request, frozen=True):
    """The seat has let go of its dice. The host says how they fall."""

    seat: Seat


class Report(Request, frozen=True):
    """How a contest at this screen came out."""

    result: Move


class Look(Request, frozen=True):
    """Another person has come to the screen, to see their own secrets."""

    seat: Seat


class Undo(Request, frozen=True): ...


class Redo(Request, frozen=True): ...


class NextLesson(Request, frozen=True): ...


class Seek(Request, frozen=True):
    """In a replay."""

    position: int
    animated: bool = False


class Shown(Struct, frozen=True, tag=str.lower):
    """The picture has caught up. Bots and chance wait for this, so that people can follow. It has no answer."""

    index: int


class Hinted(Struct, frozen=True, tag=str.lower):
    """A hint was given. It has no answer."""


class SeenStep(Struct, Generic[S, E], frozen=True):
    seat: Seat
    move: Move
    after: S
    events: tuple[E, ...]


class Update(Struct, Generic[S, E], frozen=True, kw_only=True, tag=str.lower):
    seat: Seat
    """Whose eyes this is for."""
    kept: int
    """How many of the client's steps stay. `steps` follow them."""
    steps: tuple[SeenStep[S, E], ...]
    is_cut: bool = False
    """The picture should jump there."""
    is_answer: bool = False
    can_undo: bool = False
    can_redo: bool = False
    lesson: int | None = None
    """The step that a tutorial is at."""
    awaited: tuple[Move, ...] = ()
    """What that step still wants played."""
    is_sealed: bool = False
    """The seat has moved ahead of its rival. The host keeps that move, which is not yet among the steps."""
    has_contests: bool = True
    """False where nobody can run a contest, so that chance decides each."""


class Refused(Struct, frozen=True, tag=str.lower):
    reason: str


ToHost = Play | Throw | Report | Look | Undo | Redo | NextLesson | Seek | Shown | Hinted
ToClient = Update[Any, Any] | Refused


@dataclass
class Connection:
    """Each end takes its messages when it likes, so neither holds the other, and anything may stand between."""

    to_host: deque[ToHost] = field(default_factory=deque)
    to_client: deque[ToClient] = field(default_factory=deque)
