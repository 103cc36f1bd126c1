"""What a bout and its mirrors say to each other. A step is a tick of the host's clock, from 1 at the word go."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal, TypeVar

from msgspec import Meta, Struct, ValidationError, convert

from boardgames.engine.errors import BadContent
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.minigames.live import crowds, races
from boardgames.games.bean_bandits.minigames.live.shared import Shared, Tick
from boardgames.games.bean_bandits.minigames.rules.minigame import ticks

GAMES: Final[dict[str, type[Shared[Any]]]] = {
    "sumo": crowds.SharedSumo,
    "dash": crowds.SharedDash,
    "hockey": crowds.SharedHockey,
    "barrels": crowds.SharedBarrels,
    "stare": races.SharedStare,
    "lockpick": races.SharedLockpick,
    "bats": races.SharedBats,
    "runes": races.SharedRunes,
}
COUNTDOWN: Final = ticks(3)
LONGEST_LAG: Final = ticks(0.4)
"""How long a step waits for a seat's keys."""
T = TypeVar("T")

_Way = Annotated[int, Meta(ge=-1, le=1)]
SentKeys = tuple[tuple[_Way, _Way], bool, bool]


class Hands(Struct, frozen=True, omit_defaults=True):
    """From a screen."""

    attempt: int
    ready: Annotated[Sequence[Seat], Meta(max_length=4)] = ()
    step: Tick = 0
    """That of the first of each seat's keys."""
    keys: Annotated[dict[Seat, Annotated[Sequence[SentKeys], Meta(max_length=LONGEST_LAG)]], Meta(max_length=4)] = {}


class Frame(Struct, frozen=True, kw_only=True):
    """From the host. Each is whole, so that any can be missed."""

    attempt: int
    """Another one means that the host has begun this minigame afresh."""
    stage: Literal["card", "play", "over"]
    ready: frozenset[Seat]
    starts_in: Annotated[int, Meta(ge=0, le=99)]
    """Seconds, once anybody is ready."""
    stood_in: frozenset[Seat]
    clock: Annotated[int, Meta(ge=-COUNTDOWN, le=3000)]
    """The latest step that a screen may show."""
    step: Tick
    """The latest that has been played, with everyone's keys."""
    tick: Tick
    """The game's own count, which may skip."""
    keys: dict[Seat, SentKeys]
    seen: Any
    events: Annotated[Sequence[tuple[Tick, Any]], Meta(max_length=400)]
    """Since the last frame, each with its step."""


def checked(data: object, kind: type[T]) -> T:
    try:
        return convert(data, kind, str_keys=True)
    except ValidationError as error:
        raise BadContent(f"a minigame's message is wrong: {error}") from None
