"""All that stays the same through a game, and Laser Chess as the engine's scenarios see it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Recent
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.keys import Arrival
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.world import World
from boardgames.engine.search.budget import Budget
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.deck import Deck
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.notation import notation_of
from boardgames.games.laser_chess.pieces import SEATS, SQUAD, Piece, kind_of, title_of

_MOST_DECKS: Final = 8


class Arena(World[Any]):
    """Every position carries it, so that bots can play on from one without the rules."""

    name = "arena"
    """All that JSON says of it, as the reader has the level."""
    sides = SEATS

    def __init__(self, level: LaserLevel) -> None:
        self.level, self.grid, self.terrain = level, level.grid, level.terrain
        self.kinds = {name: kind_of(name, spec) for name, spec in level.pieces.items()}
        self.notation = notation_of(self.grid)
        self.zone = bits_of(self.grid.by_name[square] for square in level.deploy)
        """Where the squad may be deployed."""
        self.decks: Mapping[str, Deck] = Recent(lambda ground: Deck(self.grid, level.terrain, ground), _MOST_DECKS)
        """By the ground's symbols, which events can change."""
        self.scenario: Scenario[Any] = Scenario(level, self, level.ground_symbols())
        self.is_plain = self.scenario.is_plain
        self.budget = Budget()
        """All that takes time charges this, in steps of about a tenth of a microsecond. Only a search's runs out."""
        goals = (*self.scenario.win, *self.scenario.lose, *self.scenario.triggers)
        tests = [aim.goal for goal in goals for aim in goal.aims(SQUAD)]
        self._goal_work, self._work_a_piece = 40 + 14 * len(tests), 1 + 2 * len({goal.who for goal in tests})
        lines = [(kind.move_lines, kind.attack_lines) for kind in map(self.kinds.__getitem__, level.kinds_in_play())]
        covered = [move.squares_on(self.grid) + attack.squares_on(self.grid) for move, attack in lines]
        self.sight_work = 5 + max(covered, default=0) // 8
        """For asking where one piece can go or fire."""
        self._deck_work = 12 * len(self.grid.cells) * sum(covered)

    def judging_work(self, pieces: int) -> int:
        """Of testing every goal and event."""
        return self._goal_work + self._work_a_piece * pieces

    def charging(self, budget: Budget) -> "Arena":
        """The same arena, for the positions of one search."""

        def deck_of(ground: str) -> Deck:
            if twin.decks:  # As if its lines were new, so that no game depends on what is cached.
                budget.charge(self._deck_work)
            return self.decks[ground]

        twin = object.__new__(Arena)
        vars(twin).update(vars(self), budget=budget, decks=Recent(deck_of, _MOST_DECKS))
        return twin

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

    def known_cells(self, state: Any, who: str) -> Bits | None:
        """A position has a field for each side."""
        return getattr(state, who) if who in SEATS and who not in self.kinds else None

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
