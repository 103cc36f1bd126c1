"""A Bean Bandits position."""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.turns import State
from boardgames.games.bean_bandits.dungeon import Tiles
from boardgames.games.bean_bandits.rooms import TRAP, TREASURE


class Phase(IntEnum):
    # A player moves.
    STEP = auto()
    ROTATE = auto()
    # Chance moves.
    ORDER = auto()
    ROLL = auto()
    DRAW = auto()
    THEFT = auto()
    MINIGAME = auto()
    RANK = auto()
    # These pass by themselves.
    DOORWAY = auto()
    ENTERED = auto()
    ROOM = auto()
    TURN_END = auto()

    OVER = auto()

    # Only on levels that have a choice of rooms, or items.
    PICK = auto()
    ITEM = auto()
    ROLLED = auto()


REVEALING: Final = (Phase.DRAW, Phase.PICK, Phase.ROTATE)
"""The bandit waits in a doorway."""


class Bandit(Struct, frozen=True):
    at: Cell
    bag: int = 0
    stash: int = 0
    count: int = 0
    """Plain rooms entered since the last gem or trap. It raises the chance of a special room."""
    items: tuple[str, ...] = ()
    opened: Bits = 0
    """The chests that it has had an item from."""
    slowed: int = 0
    """Steps to be taken off its next roll."""
    guarded: bool = False
    """From thieves and items, until its next roll."""

    @property
    def gems(self) -> int:
        return self.bag + self.stash


class Position(State, frozen=True):
    phase: Phase
    bandits: tuple[Bandit, ...]
    tiles: Tiles
    """In the order in which they were placed."""
    frontier: Bits
    """The empty cells that some door faces."""
    deck: Mapping[str, int]
    """What is left of the normal deck. A kind that has run out is not listed."""
    special_deck: Mapping[str, int]
    gems: Bits = 0
    """The treasure rooms that hold a gem."""

    round: int = 1
    order: tuple[Seat, ...] = ()
    turn: int = 0
    """An index into `order`."""
    lanterns: tuple[Seat, ...] = ()
    minigames_played: tuple[str, ...] = ()
    """Since they were last shuffled. While a ranking is awaited, the last is the one being played."""

    steps: int = 0
    tried_theft: bool = False
    target: Cell = 0
    """Where the step now being taken leads."""
    drawn: str = ""
    """The kind of room that this step revealed, until its effect is resolved."""
    outcome: Outcome | None = None

    offered: tuple[str, ...] = ()
    """The kinds of room drawn for a choice. They stay in the deck until one is picked."""
    used_item: bool = False
    sprung: Bits = 0
    """The rooms that have given their extra steps this turn."""

    @property
    def seat(self) -> Seat:
        """Whose turn it is, even while chance rolls or draws for them."""
        return self.order[self.turn]

    @property
    def bandit(self) -> Bandit:
        return self.bandits[self.order[self.turn] - 1]

    @property
    def has_tiles_left(self) -> bool:
        return bool(self.deck or self.special_deck)

    @property
    def treasures_left(self) -> int:
        return self.special_deck.get(TREASURE, 0)

    @property
    def traps_left(self) -> int:
        return self.special_deck.get(TRAP, 0)

    def is_last(self, seat: Seat) -> bool:
        """With the fewest gems, while somebody has more."""
        gems = [bandit.bag + bandit.stash for bandit in self.bandits]
        return gems[seat - 1] == min(gems) < max(gems)

    def has_gem(self, cell: Cell) -> bool:
        return bool(self.gems >> cell & 1)

    def with_bandit(self, seat: Seat, **changes: object) -> "Position":
        bandits = list(self.bandits)
        bandits[seat - 1] = replace(bandits[seat - 1], **changes)
        return replace(self, bandits=tuple(bandits))

    def victim_at(self, cell: Cell) -> Seat | None:
        """The rival whom a thief on this cell would rob: the richest who carries a gem, then the earliest in order."""
        victim, most = None, 0
        for seat in self.order:
            rival = self.bandits[seat - 1]
            if rival.bag and rival.at == cell and rival.gems > most and seat != self.seat and not rival.guarded:
                victim, most = seat, rival.gems
        return victim


def has_the_turn(state: Position) -> Seat | None:
    """Nobody, between rounds and at the end."""
    return None if state.phase in (Phase.ORDER, Phase.MINIGAME, Phase.RANK, Phase.OVER) else state.seat
