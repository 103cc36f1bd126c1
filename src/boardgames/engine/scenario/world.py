"""What a game supplies so that a scenario can run in it, and the events that a scenario causes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Final, Generic, Protocol

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.keys import Arrival, Happening
from boardgames.engine.scenario.terrain import TerrainSpec
from boardgames.engine.turns import Event, S


class Figure(Protocol):
    """A piece on the board."""

    @property
    def id(self) -> int:
        """The cell that it started on. Arrivals are numbered on from the last cell."""

    @property
    def seat(self) -> Seat:
        """0 for a neutral one."""

    @property
    def kind(self) -> Any:
        """With a `name` and the `hp` of a fresh one."""

    @property
    def hp(self) -> int: ...


class World(ABC, Generic[S]):
    """Its states have a `progress` and an `outcome`."""

    grid: Grid
    terrain: Mapping[str, TerrainSpec]
    sides: Mapping[str, Seat]
    """By the names that a level calls them."""
    piece_noun = "piece"
    has_reserves = False
    """Whether the players bring on new pieces, so that there may always be more of a kind."""

    @abstractmethod
    def pieces(self, state: S) -> Mapping[Cell, Figure]: ...

    def known_cells(self, state: S, who: str) -> Bits | None:
        """Where those whom a goal names stand, if the state has that ready. Otherwise each piece is looked at."""
        return None

    def newcomer(self, piece_id: int, arrival: Arrival) -> Figure:
        """This and the next two are for a game whose levels have events or terrain."""
        raise NotImplementedError

    def with_piece(self, state: S, cell: Cell, piece: Any) -> S:
        """On a free cell."""
        raise NotImplementedError

    def with_health(self, state: S, cell: Cell, hp: int, events: list[Event]) -> S:
        """At 0 the piece is destroyed."""
        raise NotImplementedError

    @abstractmethod
    def standard_win(self, state: S, seat: Seat) -> Outcome | None:
        """If this seat has won by the game's own rules. Seat 2 must have, once seat 1 has no piece."""

    @abstractmethod
    def standard_words(self, seat: Seat) -> str:
        """For seat 1 an order, as in "destroy every command unit". For seat 2 a fact: "a drone reaches rank 1"."""

    def title_of(self, kind: str) -> str:
        return kind

    def on_event(self, state: S, happening: Happening, events: list[Event]) -> S:
        """The effects that only this game's events have."""
        return state


class Said(Event, frozen=True):
    words: str
    speaker: str


class Arrived(Event, frozen=True):
    cell: Cell
    piece_id: int
    kind: str
    seat: Seat


class GroundChanged(Event, frozen=True):
    cell: Cell
    symbol: str


class GroundActed(Event, frozen=True):
    """Terrain has hurt or healed the piece on it."""

    cell: Cell
    symbol: str
    kind: str
    seat: Seat
    change: int
    hp: int
    """What it has left."""


SCENARIO_EVENTS: Final = (Said, Arrived, GroundChanged, GroundActed)
