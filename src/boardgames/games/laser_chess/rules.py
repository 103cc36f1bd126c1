"""The rules of Laser Chess."""

from typing import Any, Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rules import Move, Rules, Seat
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.world import SCENARIO_EVENTS
from boardgames.engine.turns import Event, On, TurnMachine, When
from boardgames.games.laser_chess.arena import Arena
from boardgames.games.laser_chess.events import Attacked, Exploded, Hit, Hurt, Moved, Placed, Pushed
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.objections import objection
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Kind, Piece
from boardgames.games.laser_chess.state import Phase, Position

_EITHER_TURN: Final = (Phase.SQUAD, Phase.MACHINE)
_TO_MOVE: Final = dict.fromkeys(Phase, SQUAD) | {Phase.MACHINE: MACHINE}


class LaserChess(Rules[Position]):
    level: LaserLevel
    event_types = (Moved, Placed, Attacked, Hit, Pushed, Hurt, Exploded, *SCENARIO_EVENTS)

    def __init__(self, level: LaserLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.arena = Arena(level)
        self.grid, self.notation = self.arena.grid, self.arena.notation
        self.scenario: Scenario[Position] = self.arena.scenario
        self._placement = level.placement()

    def start(self) -> Position:
        pieces = {}
        for cell, name in self._placement.items():
            kind = self.kind_named(name)
            pieces[cell] = Piece(cell, kind, self.level.hp.get(self.grid.names[cell], kind.hp))
        can_deploy = any(self.arena.zone >> cell & 1 for cell in pieces) and self.arena.zone.bit_count() > 1
        phase = Phase.DEPLOY if can_deploy else Phase.SQUAD
        return self.scenario.begin(Position(phase, 1, {}, 0, 0, arena=self.arena).with_pieces(pieces))

    def kind_named(self, name: str) -> Kind:
        return self.arena.kinds[name]

    def part_named(self, sort: type, name: str) -> object:
        return self.arena if sort is Arena else self.kind_named(name)

    def to_move(self, state: Position) -> Seat | None:
        return None if state.outcome else _TO_MOVE[state.phase]

    def round(self, state: Position) -> int:
        return state.round

    def legal_moves(self, state: Position) -> list[Move]:
        if state.outcome:
            return []
        notation, moves = self.notation, [END]
        if state.phase is Phase.DEPLOY:
            return moves + [notation.steps[cell][end] for cell in cells_of(state.squad) for end in state.places(cell)]
        # Each piece's `destinations` and `targets`, with all that they share looked up once.
        sights, occupied = state.deck.sights, state.occupied
        friends = state.squad if _TO_MOVE[state.phase] == SQUAD else state.machine
        for cell in cells_of(friends & ~state.attacked):
            kind = state.pieces[cell].kind
            walks_to, fires_at = sights[kind]
            if not state.moved >> cell & 1:
                moves += notation.steps_to(cell, walks_to(cell, occupied) & ~occupied)
            if targets := fires_at(cell, occupied) & (occupied ^ friends):
                shots = notation.shots[cell]
                moves += [notation.blasts[cell]] if kind.hits_all else map(shots.__getitem__, cells_of(targets))
        return moves

    # What moves do.

    def _place(self, state: Position, move: Move, events: list[Event]) -> Position:
        return state.after_placing(*self.notation.squares_of(move), events)

    def _end_deployment(self, state: Position, _move: Move, _events: list[Event]) -> Position:
        return state.after_deployment()

    def _move(self, state: Position, move: Move, events: list[Event]) -> Position:
        return state.after_move(*self.notation.squares_of(move), events)

    def _attack(self, state: Position, move: Move, events: list[Event]) -> Position:
        cell, aimed_at = self.notation.squares_of(move)
        return state.after_attack(cell, state.targets(cell) if state.pieces[cell].kind.hits_all else [aimed_at], events)

    def _end_squad_turn(self, state: Position, _move: Move, events: list[Event]) -> Position:
        return state.after_squad_turn(events)

    def _end_round(self, state: Position, _move: Move, events: list[Event]) -> Position:
        return state.after_round(events)

    def _is_decided(self, state: Position) -> bool:
        return state.outcome is not None

    turns = TurnMachine(
        On(Phase.DEPLOY, "move", do=_place),
        On(Phase.DEPLOY, END, do=_end_deployment, to=Phase.SQUAD),
        On(_EITHER_TURN, "move", do=_move),
        On(_EITHER_TURN, "attack", do=_attack),
        On(Phase.SQUAD, END, do=_end_squad_turn, to=Phase.MACHINE),
        On(Phase.MACHINE, END, do=_end_round, to=Phase.SQUAD),
        When(_EITHER_TURN, _is_decided, to=Phase.OVER),
    )

    # Moves and positions in words.

    def verb(self, move: Move) -> str:
        return END if move == END else "move" if "-" in move else "attack"

    def parse(self, text: str) -> Move:
        return self.notation.standard_spelling(text)

    def objection(self, state: Position, move: Move) -> str:
        return objection(state, move, self.to_move(state))

    def describe(self, state: Position) -> dict[str, Any]:
        pieces, names = sorted(state.pieces.items()), self.grid.names
        return {
            "round": state.round,
            "pieces": {names[cell]: {"kind": piece.kind.name, "hp": piece.hp} for cell, piece in pieces},
            "moved": [names[cell] for cell in cells_of(state.moved)],
            "attacked": [names[cell] for cell in cells_of(state.attacked)],
            **({"deploying": state.phase is Phase.DEPLOY} if self.arena.zone else {}),
            **self.scenario.describe(state),
        }
