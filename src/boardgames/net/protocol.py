"""The JSON messages that cross the network. docs/developers/protocol.md describes each."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, MsgspecError, Raw, Struct, field, json

from boardgames.engine.rules import Move, Seat
from boardgames.engine.wording import printable
from boardgames.net.failures import NetFailure
from boardgames.storage.matches.cup import Cup

PROTOCOL: Final = 1
PHRASES: Final = ("Hello!", "Good luck!", "Nice move!", "Oops!", "One moment.", "Your turn.", "Thanks!", "Good game!")

Count = Annotated[int, Meta(ge=0, le=2**31)]
Topic = Literal["undo", "rematch"]


class Message(Struct, frozen=True, tag=str.lower, omit_defaults=True): ...


# From a client.


class Join(Message, frozen=True):
    protocol: Any = None
    code: str = ""
    name: str = ""
    token: str | None = None
    watch: bool = False
    deck: Any = None
    dice: bool = False
    """It throws its own."""
    together: bool = False
    """It does not wait for a rival's secret moves."""
    window: bool = False
    """Both of those. It also votes, says when it is ready, and is sent `Steps` in place of positions."""
    live: bool = False
    """It plays contests."""
    key: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    """Becomes its token if it gets a new seat, so that a lost `Welcome` loses no seat."""


class Play(Message, frozen=True, tag="move"):
    index: int
    move: str
    then: tuple[str, ...] = ()
    """Further moves of the same turn: all or nothing."""


class Throw(Message, frozen=True):
    index: int


class Undo(Message, frozen=True):
    index: int


class Rematch(Message, frozen=True): ...


class Vote(Message, frozen=True):
    number: int
    yes: bool


class Resign(Message, frozen=True):
    seat: Seat = 0


class Say(Message, frozen=True):
    phrase: Annotated[int, Meta(ge=0, lt=len(PHRASES))]


class Deck(Message, frozen=True):
    cards: Any


class Ready(Message, frozen=True):
    ready: bool = True


class Hinted(Message, frozen=True): ...


class Go(Message, frozen=True):
    """Ready for the game of a cup that has this index."""

    game: int


class Leave(Message, frozen=True): ...


class Live(Message, frozen=True):
    """Either way, for a contest: keys from a guest, or frames from the host."""

    data: Any
    contest: str = ""


# From the host.


class Welcome(Message, frozen=True):
    seat: Seat | None
    token: str | None
    seats: tuple[Seat, ...] = ()


class Refused(Message, frozen=True):
    reason: str
    kind: str = ""
    """A failure's kind, after which the host hangs up; or else the type of the message that it refuses."""


class Chair(Struct, frozen=True):
    """One seat, as everybody sees it."""

    player: str
    """Either "human", for a person at the host's machine, "remote", or a bot."""
    name: str = ""
    state: Literal["open", "here", "away"] = "here"
    is_ready: bool = True
    stand_in: str = ""
    """The bot that plays for a person who is away or has resigned."""


class Poll(Struct, frozen=True):
    number: int
    topic: Topic
    seat: Seat
    """Who asks."""
    waiting: tuple[Seat, ...]


class Lobby(Message, frozen=True):
    chairs: tuple[Chair, ...]
    watchers: Count = 0
    is_started: bool = False
    hints: bool = True
    poll: Poll | None = None


class Setup(Message, frozen=True):
    game: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    """What this match is known by."""
    rules: int
    pack: bytes = b""
    """The level and its pictures. The host's own screen has them already."""


class Cast(Struct, frozen=True):
    players: tuple[str, ...]
    options: dict[str, str] = field(default_factory=dict)


class Steps(Message, frozen=True):
    kept: Count
    """How many of the client's steps stay."""
    moves: tuple[Move, ...] = ()
    seen: Raw = Raw(b"null")
    """In place of `moves` in a game with secrets, where a client cannot work the steps out."""
    cast: Cast | None = None
    """When it changes."""
    is_answer: bool = False
    can_undo: bool = False
    is_sealed: bool = False
    has_contests: bool = False


class Over(Message, frozen=True):
    """With the level, all that a replay needs."""

    moves: tuple[Move, ...]
    cast: Cast


class Standings(Message, frozen=True):
    cup: Cup
    is_playing: bool = False
    """Its next game has begun."""
    ready: tuple[Seat, ...] = ()
    starts_in: Annotated[int, Meta(ge=0, le=99)] = 0
    """Seconds, once anybody is ready."""


class Said(Message, frozen=True):
    seat: Seat
    phrase: Count


class _Head(Struct):
    type: str


def _readers(*kinds: type[Message]) -> dict[str, json.Decoder[Any]]:
    return {str(kind.__struct_config__.tag): json.Decoder(kind) for kind in kinds}


FOR_HOST: Final = _readers(Join, Play, Throw, Undo, Rematch, Vote, Resign, Say, Deck, Ready, Hinted, Go, Leave, Live)
FOR_GUEST: Final = _readers(Welcome, Refused, Lobby, Setup, Steps, Over, Said, Live, Standings)
_HEAD: Final = json.Decoder(_Head)
write: Final = json.Encoder(enc_hook=attrgetter("name")).encode


def read(text: bytes, readers: Mapping[str, json.Decoder[Any]]) -> Message | None:
    """None for a type that this end does not know. Raises `NetFailure`."""
    try:
        reader = readers.get(_HEAD.decode(text).type)
        return reader.decode(text) if reader else None
    except (MsgspecError, ValueError, RecursionError) as error:
        raise NetFailure("rubbish", printable(str(error)[:200])) from None
