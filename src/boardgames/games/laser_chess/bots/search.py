"""A beam search for the squad: piece by piece through a turn, and on through as many turns as are wanted."""

from collections.abc import Hashable, Iterator
from typing import Final, NamedTuple

from boardgames.engine.bitboards import cells_of
from boardgames.engine.bots import best_few
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.classic import acting_order, classic_turn, end_turn, follow_orders
from boardgames.games.laser_chess.bots.cunning import cunning_turn
from boardgames.games.laser_chess.bots.evaluation import squad_score
from boardgames.games.laser_chess.bots.measures import is_large
from boardgames.games.laser_chess.bots.piece_actions import Action, actions_of, attacks_from, may_backfire
from boardgames.games.laser_chess.bots.worth import material
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position

_MACHINES: Final = {"classic": classic_turn, "cunning": cunning_turn}
_POSITIONS_PER_REPLY: Final = {"classic": 1, "cunning": 20}
MOST_EFFORT_A_LINE: Final = 25_000
"""In one turn, on a board larger than the usual one."""


class Line(NamedTuple):
    """One way that the game could go."""

    moves: tuple[Move, ...]
    """The squad's alone."""
    state: Position
    score: int = 0
    waiting: tuple[Cell, ...] = ()
    """The pieces whose part in this turn is still to be chosen."""

    def first_turn(self) -> list[Move]:
        return list(self.moves[: self.moves.index(END) + 1] if END in self.moves else self.moves)


class Planner:
    def __init__(self, rules: LaserChess, rng: Rng, *, width: int = 1, foresight: bool = True) -> None:
        """Without `foresight`, it chooses each action as if the machine would not answer."""
        self._rules = rules
        self._rng = rng
        self._width = width
        self._foresight = foresight
        self.effort = 0
        """The positions judged so far, each weighed by its number of pieces, as its cost is."""

    def turns(self, state: Position) -> Iterator[list[Line]]:
        """The best lines, best first, after one turn, after two, and so on until the best has ended the game."""
        lines = [Line((), state)]
        while not lines[0].state.outcome:
            lines = self._turn(lines)
            yield lines

    def _turn(self, lines: list[Line]) -> list[Line]:
        # The order in which pieces act matters, so room to spare in the beam is filled with other orders.
        drafts = [self._begin(line) for line in lines for _ in range(max(1, self._width // len(lines)))]
        while any(draft.waiting for draft in drafts):
            drafts = self._best([onward for draft in drafts for onward in self._next_piece(draft)])
        return self._best([self._finish(draft) for draft in drafts])

    def _best(self, lines: list[Line]) -> list[Line]:
        return best_few(lines, lambda line: line.score, self._rng, self._width, _position_reached)

    def _begin(self, line: Line) -> Line:
        if line.state.outcome:
            return line
        return line._replace(waiting=tuple(self._rng.shuffled(cells_of(line.state.squad & ~line.state.attacked))))

    def _next_piece(self, line: Line) -> Iterator[Line]:
        if not line.waiting:
            yield line
            return
        for moves, after in self._shortlist(line.state, line.waiting[0]):
            waiting = () if after.outcome else tuple(cell for cell in line.waiting[1:] if after.squad >> cell & 1)
            yield Line(line.moves + moves, after, self._foresee(after), waiting)

    def _shortlist(self, state: Position, cell: Cell) -> list[Action]:
        """With huge armies, only the actions that look best at once are worth playing the machine's reply to."""
        actions = list(actions_of(state, cell))
        most = max(2, MOST_EFFORT_A_LINE // (effort_of(state) * state.squad.bit_count()))
        if len(actions) <= most or not is_large(state.grid):
            return actions
        return sorted(actions, key=lambda action: squad_score(action.after), reverse=True)[:most]

    def _foresee(self, state: Position) -> int:
        """The score if the rest of the squad fired from where it stands, and the machine followed its plain orders."""
        self.effort += effort_of(state)
        state = _fire_at_will(state).after
        if self._foresight and not state.outcome:
            state = state.after_squad_turn()
            state = follow_orders(state, acting_order(state), [])
            if not (state.outcome or state.arena.is_plain):
                state = state.after_round()
        return squad_score(state)

    def _finish(self, line: Line) -> Line:
        if line.state.outcome:
            return line
        shots, state = _fire_at_will(line.state)
        moves, state = end_turn(self._rules, state, list(shots))
        if not state.outcome:
            self.effort += effort_of(state) * _POSITIONS_PER_REPLY[self._rules.level.machine]
            state = machine_turn(self._rules, state)[1]
        return Line((*line.moves, *moves), state, squad_score(state))


def machine_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    """What the level's machine, which in a match is the seated one, would play from here, and the position after it."""
    return _MACHINES[rules.level.machine](rules, state)


def effort_of(state: Position) -> int:
    return len(state.pieces) + 4


def _fire_at_will(state: Position) -> Action:
    """Every piece that still has a shot takes its best one, including any whose line has opened since it moved."""
    moves: tuple[Move, ...] = ()
    for cell in cells_of(state.squad & ~state.attacked):
        if not state.outcome and state.squad >> cell & 1 and (targets := state.targets(cell)):
            attacks = list(attacks_from(state, cell, cell))
            judge = material if state.arena.is_plain and not may_backfire(state, cell, targets) else squad_score
            shot, state = attacks[0] if len(attacks) == 1 else max(attacks, key=lambda shot: judge(shot.after))
            moves += shot
    return Action(moves, state)


def _position_reached(line: Line) -> Hashable:
    return frozenset(line.state.pieces.items()), line.state.attacked, frozenset(line.waiting), line.state.progress
