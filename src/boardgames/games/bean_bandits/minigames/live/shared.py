"""What a minigame needs to be shown at another screen."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Meta, Struct
from pymunk import Body

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.minigames.rules.minigame import Minigame

Length = Annotated[float, Meta(ge=-150, le=150)]
Speed = Annotated[float, Meta(ge=-40, le=40)]
Angle = Annotated[float, Meta(ge=0, le=360)]
Tick = Annotated[int, Meta(ge=0, le=3000)]
Score = Annotated[int, Meta(ge=0, le=999)]
S = TypeVar("S", bound=Struct)
T = TypeVar("T")


class Disc(Struct, frozen=True, array_like=True):
    x: Length
    y: Length
    across: Speed
    down: Speed

    @classmethod
    def of(cls, body: Body) -> "Disc":
        return cls(*body.position, *body.velocity)

    def put(self, body: Body) -> None:
        body.position, body.velocity = (self.x, self.y), (self.across, self.down)


class Mover(Protocol):
    position: Any


class Shared(Minigame, Generic[S]):
    """On the host, the minigame itself. Elsewhere, a copy that plays on from the host's word by the same rules.

    A copy is dealt nothing that counts, and passes no verdict that a wrong guess would have to take back.
    """

    seen_type: ClassVar[type[Struct]]
    told: ClassVar[Any]
    """The type of those events that a copy may miss."""
    has_secret_keys: ClassVar[bool] = False
    is_copy = False
    guessed: Collection[Seat] = ()
    """In a copy, the seats that are played elsewhere."""

    @abstractmethod
    def seen(self, seats: Collection[Seat], ahead: int) -> S:
        """What the screen with these seats shows now, and as much of the deal as it shows `ahead` ticks later."""

    @abstractmethod
    def restore(self, seen: S) -> None:
        """Raises `ValueError` or `LookupError` if it does not fit this game."""

    def movers(self) -> Mapping[Hashable, Mover]:
        """Whatever would jump when a guess is put right."""
        return {}

    def by_seat(self, values: Iterable[T]) -> dict[Seat, T]:
        return dict(zip(self.seats, values, strict=True))

    def in_order(self, values: Mapping[Seat, T]) -> Sequence[T]:
        return [values[seat] for seat in self.seats]
