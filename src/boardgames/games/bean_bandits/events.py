"""What can happen in Bean Bandits, in the order in which it does."""

from collections.abc import Mapping
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.dungeon import Doors, Tile
from boardgames.games.bean_bandits.minigames.entrants import Ranking


class RoundBegan(Event, frozen=True):
    round: int
    order: tuple[Seat, ...]
    lanterns: tuple[Seat, ...]


class Rolled(Event, frozen=True):
    seat: Seat
    face: int
    steps: int
    helped: int = 0
    """Steps added for being last."""
    slowed: int = 0
    """Steps taken off by a rival's item."""


class Offered(Event, frozen=True):
    seat: Seat
    cell: Cell
    kinds: tuple[str, ...]


class Drawn(Event, frozen=True):
    seat: Seat
    cell: Cell
    kind: str
    rotations: tuple[Doors, ...]


class Placed(Event, frozen=True):
    cell: Cell
    tile: Tile


class Quaked(Event, frozen=True):
    cracks: Mapping[Cell, Doors]


class Stepped(Event, frozen=True):
    seat: Seat
    start: Cell
    end: Cell


class TheftTried(Event, frozen=True):
    thief: Seat
    victim: Seat
    face: int
    succeeded: bool


class GemReached(Event, frozen=True):
    seat: Seat
    cell: Cell
    taken: bool
    """False when the bag is full."""


class Trapped(Event, frozen=True):
    seat: Seat
    cell: Cell
    lost_to: Cell | None
    """The treasure room to which a gem returned, if one did."""


class Stashed(Event, frozen=True):
    seat: Seat
    gems: int


class StepsChanged(Event, frozen=True):
    """By a room: fewer at a toll."""

    seat: Seat
    cell: Cell
    steps: int


class ChestOpened(Event, frozen=True):
    seat: Seat
    cell: Cell


class ItemFound(Event, frozen=True):
    seat: Seat
    item: str


class ItemUsed(Event, frozen=True):
    seat: Seat
    item: str
    target: Seat
    """The user itself, for an item that is not used on a rival."""
    lost_to: Cell | None = None
    """The treasure room to which the target's gem returned, if one did."""


class Escaped(Event, frozen=True):
    seat: Seat


class Cursed(Event, frozen=True):
    """The last round ended with nobody home."""


class MinigameChosen(Event, frozen=True):
    name: str


class Ranked(Event, frozen=True):
    minigame: str
    ranking: Ranking


EVENT_TYPES: Final = tuple(kind for kind in Event.__subclasses__() if kind.__module__ == __name__)
