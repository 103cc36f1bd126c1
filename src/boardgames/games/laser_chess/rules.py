"""The rules of Laser Chess."""

from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.bitboards import bits_of, cells_of
from boardgames.engine.errors import MalformedMove
from boardgames.engine.rules import Move, Outcome, Rules, Seat
from boardgames.engine.turns import Event, On, TurnMachine, When
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.notation import BLASTS, END, SHOTS, STEPS, WELL_FORMED, squares_of
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Kind, Piece, kind_of
from boardgames.games.laser_chess.state import Attacked, Hit, Moved, Phase, Position

_EITHER_TURN: Final = (Phase.SQUAD, Phase.MACHINE)
_VERBS: Final = {"-": "move", "x": "attack", "*": "attack"}


class LaserChess(Rules[Position]):
    level: LaserLevel
    event_types = (Moved, Attacked, Hit)

    def start(self) -> Position:
        pieces = {}
        for cell, name in self.level.placement().items():
            kind = self.kind_named(name)
            pieces[cell] = Piece(cell, kind, self.level.hp.get(GRID.names[cell], kind.hp))
        squad = bits_of(cell for cell, piece in pieces.items() if piece.kind.seat == SQUAD)
        return Position(Phase.SQUAD, 1, pieces, squad, machine=bits_of(pieces) ^ squad)

    def kind_named(self, name: str) -> Kind:
        return kind_of(name, self.level.pieces[name])

    def to_move(self, state: Position) -> Seat | None:
        return None if state.outcome else SQUAD if state.phase is Phase.SQUAD else MACHINE

    def round(self, state: Position) -> int:
        return state.round

    def legal_moves(self, state: Position) -> list[Move]:
        if state.outcome:
            return []
        own, enemies = (state.squad, state.machine) if state.phase is Phase.SQUAD else (state.machine, state.squad)
        occupied = own | enemies
        moves = [END]
        for cell in cells_of(own & ~state.attacked):
            kind = state.pieces[cell].kind
            if not state.moved >> cell & 1:
                moves += map(STEPS[cell].__getitem__, kind.destinations(cell, occupied))
            if targets := kind.targets(cell, occupied, enemies):
                moves += [BLASTS[cell]] if kind.hits_all else map(SHOTS[cell].__getitem__, targets)
        return moves

    # What moves do.

    def _move(self, state: Position, move: Move, events: list[Event]) -> Position:
        start, end = squares_of(move)
        events.append(Moved(state.pieces[start], start, end))
        return state.after_move(start, end)

    def _attack(self, state: Position, move: Move, events: list[Event]) -> Position:
        cell, aimed_at = squares_of(move)
        attacker = state.pieces[cell]
        targets = state.targets(cell) if attacker.kind.hits_all else [aimed_at]
        events.append(Attacked(attacker, cell, tuple(targets)))
        events += [Hit(attacker, state.pieces[target], target) for target in targets]
        return state.after_attack(cell, targets)

    def _end_squad_turn(self, state: Position, _move: Move, _events: list[Event]) -> Position:
        return state.refreshed()

    def _end_round(self, state: Position, _move: Move, _events: list[Event]) -> Position:
        if state.round == self.level.max_rounds:
            return replace(state, outcome=Outcome((), f"Neither side won in {counted(state.round, 'round')}."))
        return replace(state, round=state.round + 1, moved=0, attacked=0)

    def _is_decided(self, state: Position) -> bool:
        return state.outcome is not None

    turns = TurnMachine(
        On(_EITHER_TURN, "move", do=_move),
        On(_EITHER_TURN, "attack", do=_attack),
        On(Phase.SQUAD, END, do=_end_squad_turn, to=Phase.MACHINE),
        On(Phase.MACHINE, END, do=_end_round, to=Phase.SQUAD),
        When(_EITHER_TURN, _is_decided, to=Phase.OVER),
    )

    # Moves and positions in words.

    def verb(self, move: Move) -> str:
        return _VERBS.get(move[2], END)

    def parse(self, text: str) -> Move:
        move = text.replace(" ", "")
        if not WELL_FORMED.fullmatch(move):
            raise MalformedMove("write a move as d2-d3, d3xf5, e3* or end, with squares from a1 to h8")
        return move

    def objection(self, state: Position, move: Move) -> str:
        start, end = squares_of(move)
        piece = state.pieces.get(start)
        if piece is None:
            return f"there is no piece on {GRID.names[start]}"
        the_piece = f"the {piece.kind.title} on {GRID.names[start]}"
        if piece.kind.seat != self.to_move(state):
            return f"{the_piece} belongs to the other side"
        if state.attacked >> start & 1:
            return f"{the_piece} has attacked, so it is done for this turn"
        if self.verb(move) == "attack":
            return f"{the_piece} {_why_no_attack(state, move)}"
        if state.moved >> start & 1:
            return f"{the_piece} has already moved this turn"
        if end in state.pieces:
            return f"{GRID.names[end]} is occupied"
        if end in piece.kind.destinations(start, occupied=0):
            return f"a piece blocks the way to {GRID.names[end]}"
        return f"{the_piece} cannot reach {GRID.names[end]}"

    def describe(self, state: Position) -> dict[str, Any]:
        pieces = sorted(state.pieces.items())
        return {
            "round": state.round,
            "pieces": {GRID.names[cell]: {"kind": piece.kind.name, "hp": piece.hp} for cell, piece in pieces},
            "moved": [GRID.names[cell] for cell in cells_of(state.moved)],
            "attacked": [GRID.names[cell] for cell in cells_of(state.attacked)],
        }


def _why_no_attack(state: Position, move: Move) -> str:
    start, end = squares_of(move)
    kind, targets = state.pieces[start].kind, state.targets(start)
    if not kind.spec.attack:
        return "has no attack"
    if move.endswith("*"):
        return "has no enemy in reach" if kind.hits_all else f"shoots one target; name it, as in {move[:2]}xf5"
    if kind.hits_all and end in targets:
        return f"attacks all in reach at once; write {BLASTS[start]}"
    if not state.enemies_of(kind.seat) >> end & 1:
        return f"has no enemy on {GRID.names[end]} to attack"
    if any(end in ray for ray in kind.attack.rays[start]):
        return f"has its line to {GRID.names[end]} blocked"
    return f"does not have {GRID.names[end]} in its sights"
