"""Laser Chess as the shared tree search sees it: whole turns as candidates, and a chance of winning."""

from collections.abc import Iterator, Sequence
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search.arithmetic import both_chances
from boardgames.engine.search.budget import Budget
from boardgames.engine.search.model import Model
from boardgames.games.laser_chess.bots.evaluation import squad_score
from boardgames.games.laser_chess.bots.purpose import purpose_of
from boardgames.games.laser_chess.bots.search import Line, VariedPlanner, machine_turn
from boardgames.games.laser_chess.bots.worth import material, worth
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position

_WEIGHTS: Final = (0.94, 3.86, -4.82, 1.47, -5.89)
"""Of the `signs`, fitted to the results of `normal`'s games on the bundled levels."""
_TURNS_AHEAD: Final = 2
_WORK_A_TURN: Final = 600_000
_WORK_A_POSITION: Final = 100
"""So that the tree's budget buys about as much time here as in other games."""


class LaserModel(Model[Position, list[Move]]):
    rules: LaserChess

    def __init__(self, rules: LaserChess, view: Position, rng: Rng) -> None:
        super().__init__(rules, view, rng)
        self._start = rules.start()

    def candidates(self, state: Position) -> Iterator[list[Move]]:
        """The machine has but one. The squad's are the first turns of a beam, and then of another."""
        if state.phase is Phase.MACHINE:
            yield self._reply(state)[0]
            return
        offered: list[list[Move]] = []
        for width in (8, 4, 4):
            for line in self._planned(state, width):
                if (plan := line.first_turn()) not in offered:
                    offered.append(plan)
                    yield plan

    def moves(self, state: Position, candidate: list[Move]) -> list[Move]:
        return candidate

    def chances(self, state: Position) -> Sequence[float]:
        """It plays on first, since a position's worth lies mostly in what its next shots can do."""
        if state.phase is Phase.MACHINE:
            state = self._reply(state)[1]
        if not state.outcome:
            state = self._planned(state, 2)[0].state
        return self.result(state) or self.at_a_glance(state)

    def at_a_glance(self, state: Position) -> tuple[float, float]:
        """With the squad about to move."""
        lead = 0.0
        for weight, sign in zip(_WEIGHTS, self.signs(state), strict=True):
            lead += weight * sign
        return both_chances(lead, 1)

    def signs(self, state: Position) -> tuple[float, ...]:
        """Each is a share of how the level began, so that one set of weights serves every level."""
        start, deadline = self._start, purpose_of(state).deadline
        squad, machine = (_strength(state, seat) / max(1, _strength(start, seat)) for seat in (SQUAD, MACHINE))
        headway = squad_score(state) - material(state) - squad_score(start) + material(start)
        time_used = min(1, state.progress.rounds_ended / deadline) if deadline else 0
        return 1, squad, machine, max(-1, min(1, headway / _strength(start, SQUAD))), time_used

    def shares(self, winners: Sequence[Seat]) -> list[float]:
        """A draw is a battle that the squad has failed to win."""
        return [1, 0] if SQUAD in winners else [0, 1]

    def _planned(self, state: Position, width: int) -> list[Line]:
        planner = VariedPlanner(self.rules, self.rng, width=width, work=_WORK_A_TURN * width)
        *_, (_, lines) = zip(range(_TURNS_AHEAD), planner.turns(state), strict=False)
        self.budget.charge(planner.work // _WORK_A_POSITION)
        return lines

    def _reply(self, state: Position) -> tuple[list[Move], Position]:
        reply = machine_turn(self.rules, state.charging(meter := Budget()))
        self.budget.charge(-meter.left // _WORK_A_POSITION)
        return reply


def _strength(state: Position, seat: Seat) -> int:
    """With the pieces that are still to come."""
    progress, changes = state.progress, enumerate(state.arena.scenario.changes)
    to_come = (
        change.piece for at, change in changes if at in progress.waiting or not progress.fired >> change.event & 1
    )
    return sum(
        worth(piece) for piece in (*state.pieces.values(), *to_come) if isinstance(piece, Piece) and piece.seat == seat
    )
