"""All that stays the same through a game, and Laser Chess as the engine's scenarios see it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.keys import Arrival
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.world import World
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.deck import Deck
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.notation import notation_of
from boardgames.games.laser_chess.pieces import SEATS, SQUAD, Piece, kind_of, title_of


class Arena(World[Any]):
    """Every position carries it, so that bots can play on from one without the rules."""

    name = "arena"
    """All that JSON says of it, as the reader has the level."""
    sides = SEATS

    def __init__(self, level: LaserLevel) -> None:
        self.level, self.grid, self.terrain = level, level.grid, level.terrain
        self.kinds = {name: kind_of(name, spec) for name, spec in level.pieces.items()}
        self.notation = notation_of(self.grid)
        self.decks: Mapping[str, Deck] = Memo(lambda ground: Deck(self.grid, level.terrain, ground))
        """By the ground's symbols, which events can change."""
        self.scenario: Scenario[Any] = Scenario(level, self, level.ground_symbols())
        self.is_plain = self.scenario.is_plain

    def __reduce__(self) -> tuple[object, ...]:
        return Arena, (self.level,)

    def __eq__(self, other: object) -> bool:
        """Positions that look the same are equal, whichever match they are from."""
        return isinstance(other, Arena) and other.grid is self.grid

    def __hash__(self) -> int:
        return hash(self.grid)

    def pieces(self, state: Any) -> Mapping[Cell, Piece]:
        pieces: Mapping[Cell, Piece] = state.pieces
        return pieces

    def newcomer(self, piece_id: int, arrival: Arrival) -> Piece:
        kind = self.kinds[arrival.kind]
        return Piece(piece_id, kind, kind.hp)

    def with_piece(self, state: Any, cell: Cell, piece: Piece) -> Any:
        return state.with_piece(cell, piece)

    def with_health(self, state: Any, cell: Cell, hp: int, events: list[Event]) -> Any:
        return state.with_health(cell, hp, events)

    def standard_win(self, state: Any, seat: Seat) -> Outcome | None:
        outcome: Outcome | None = state.standard_win(seat)
        return outcome

    def standard_words(self, seat: Seat) -> str:
        behaviour, in_play = "evade" if seat == SQUAD else "advance", self.level.kinds_in_play()
        titles = [kind.title for kind in self.kinds.values() if kind.behaviour == behaviour and kind.name in in_play]
        if seat == SQUAD:
            return f"destroy every {' and '.join(titles) or title_of('command')}"
        return f"any {' or '.join(titles)} reaches rank 1" if titles else "the whole squad falls"

    def title_of(self, kind: str) -> str:
        return title_of(kind)


@cache
def bare_arena() -> Arena:
    """For a position that a script puts together by hand."""
    return Arena(LaserLevel(game="laser-chess", board=("." * GRID.width,) * GRID.height).filled())
