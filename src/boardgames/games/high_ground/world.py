"""The High Ground as a level's goals and events see it."""

from collections.abc import Mapping
from typing import Final

from msgspec import UNSET
from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Outcome, Seat, opponent
from boardgames.engine.scenario.keys import Arrival, Happening
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.world import World
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.high_ground.level import SIDES, HighGroundHappening, HighGroundLevel
from boardgames.games.high_ground.state import Position, ShrineMoved
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Kind, Unit

_HOLDERS: Final = {BLUE: "hold", RED: "Red holds"}


class Battlefield(World[Position]):
    sides = SIDES
    piece_noun = "unit"

    def __init__(self, level: HighGroundLevel, kinds: Mapping[str, Kind]) -> None:
        self.grid, self.terrain = level.terrain.grid, level.terrain_kinds
        self._level, self._kinds = level, kinds
        self._first_shrine = bits_of(level.shrine_cells())
        self.scenario = Scenario(level, self, level.ground_symbols())

    def pieces(self, state: Position) -> Mapping[Cell, Unit]:
        return state.units

    def newcomer(self, piece_id: int, arrival: Arrival) -> Unit:
        kind = self._kinds[arrival.kind]
        return Unit(piece_id, SIDES[str(arrival.side)], kind, kind.hp)

    def with_piece(self, state: Position, cell: Cell, piece: Unit) -> Position:
        """It is spent until the next round."""
        return state.with_unit(cell, piece)

    def with_health(self, state: Position, cell: Cell, hp: int, events: list[Event]) -> Position:
        return state.with_health(cell, hp)

    def shrine_in(self, state: Position) -> Bits:
        return self._first_shrine if state.moved_shrine is None else state.moved_shrine

    def shrine_after(self, happening: Happening) -> Bits | None:
        """None if the event leaves it where it is."""
        if not isinstance(happening, HighGroundHappening) or happening.shrine is UNSET:
            return None
        return bits_of(self.grid.by_name[square] for square in happening.shrine)

    def on_event(self, state: Position, happening: Happening, events: list[Event]) -> Position:
        if (shrine := self.shrine_after(happening)) is None:
            return state
        events.append(ShrineMoved(self.shrine_in(state), shrine))
        return replace(state, moved_shrine=shrine)

    def standard_win(self, state: Position, seat: Seat, names: Mapping[Seat, str] = SIDE_NAMES) -> Outcome | None:
        if not state.enemies_of(seat) and (seat == RED or self._red_is_beaten(state)):
            return Outcome((seat,), f"{names[opponent(seat)]}'s last unit fell.")
        if (points := state.points[seat - 1]) >= self._level.points_to_win:
            return Outcome((seat,), f"{names[seat]} held the shrine for {counted(points, 'round')}.")
        return None

    def _red_is_beaten(self, state: Position) -> bool:
        """With no unit on the map. An army that has yet to come is not beaten, nor one that waits for a free cell."""
        changes, progress = self.scenario.changes, state.progress
        reds = {at: change.event for at, change in enumerate(changes) if change.piece and change.piece.seat == RED}
        has_come = self._level.red or self._level.draft or any(progress.fired >> event & 1 for event in reds.values())
        return bool(has_come) and reds.keys().isdisjoint(progress.waiting)

    def standard_words(self, seat: Seat) -> str:
        rout = "defeat every enemy" if seat == BLUE else "Blue's last unit falls"
        if not self._level.has_shrine:
            return rout
        return f"{_HOLDERS[seat]} the shrine for {counted(self._level.points_to_win, 'round')}, or {rout}"
