"""What the shared search needs to know of Bean Bandits, and the `expert` that uses it.

The rest of a turn is worked out exactly by `TurnSearch`, so the tree has only to choose among ways of going on.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from sys import maxsize
from typing import Final

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search.arithmetic import chance_of, logarithm
from boardgames.engine.search.model import Model
from boardgames.engine.search.tree import best_plan
from boardgames.games.bean_bandits.bots.effort import Effort, within_budget
from boardgames.games.bean_bandits.bots.evaluation import WEIGHTS
from boardgames.games.bean_bandits.bots.search import Style, TurnSearch, plan_turn
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE
from boardgames.games.bean_bandits.state import Phase, Position, has_the_turn

EXPERT: Final = Style(
    WEIGHTS._replace(
        steps_to_carry=-0.064, steps_astray=-0.018, winning_next_turn=0.56, risk_to_winning_haul=-1.6, ambush=0.7
    ),
    way_on=0.75,
)
"""Beside `hard`, it lies in wait more, ranges further from home, and trusts the dark less."""
_SURE: Final = 1.9
"""The lead in log-odds at which the S-curve says 85%."""
_LOOK: Final = 100
"""What the tree is charged for a look at a position."""


class BanditModel(Model[Position, list[Move]]):
    """For the bandit whose turn it is in `view`."""

    rules: BanditMoves
    curiosity = 0.0

    def __init__(self, rules: BanditMoves, view: Position, rng: Rng) -> None:
        super().__init__(rules, view, rng)
        self._lead = cache(self._lead_in)

    def to_move(self, state: Position) -> Seat | None:
        return self.rules.to_move(state) if state is self.view else None

    def candidates(self, state: Position) -> Iterator[list[Move]]:
        """The plan that the turn's search finds, and then each other first move."""
        plan = plan_turn(self.rules, state, self.rng, EXPERT)
        yield self._with_pacing(state, plan)
        yield from ([move] for move in self.rules.legal_moves(state) if move != plan[0])

    def _with_pacing(self, state: Position, plan: list[Move]) -> list[Move]:
        """Steps that would go unused are spent next door and back, which raises the count for nothing."""
        if plan[-1] != END or not (state.treasures_left and self.rules.level.special_chance.per_step):
            return plan
        plan, seat = plan[:-1], state.seat
        state = self.after_moves(state, plan)
        while self.rules.to_move(state) == seat and state.steps >= 2 and (pace := self._pace(state)):
            plan, state = plan + pace, self.after_moves(state, pace)
        return plan + [END] * (self.rules.to_move(state) == seat)

    def _pace(self, state: Position) -> list[Move]:
        rules, at = self.rules, state.bandit.at

        def is_quiet(cell: Cell) -> bool:
            kind = state.tiles[cell].kind
            is_eventful = kind in (TRAP, *rules.step_changes) or state.has_gem(cell) or rules.may_open(state, cell)
            return not (is_eventful or state.victim_at(cell))

        rooms = [to for to in rules.dungeon.passages(state.tiles, at) if state.tiles[to].kind not in (START, TREASURE)]
        room = next(filter(is_quiet, rooms), None)
        is_of_use = rules.special_chance(state, state.seat) < 100 and is_quiet(at)
        return [rules.step_moves[room], rules.step_moves[at]] if is_of_use and room is not None else []

    def moves(self, state: Position, candidate: list[Move]) -> list[Move]:
        return candidate

    def chances(self, state: Position) -> Sequence[float]:
        """The rivals share what is left by their gems."""
        self.budget.charge(_LOOK)
        seats, view = self.rules.seats, self.view
        if not state.order:
            return self.shares(())
        if has_the_turn(view) is None:  # Between rounds, it is as if the last turn had just ended.
            view = state
        if has_the_turn(state) != view.seat or state.round != view.round:
            turn = {"order": view.order, "turn": view.turn, "round": view.round, "lanterns": view.lanterns}
            state = replace(state, phase=Phase.STEP, steps=0, **turn)
        own = chance_of(self._lead(state) - logarithm(seats - 1), _SURE)
        claims = [(seat != state.seat) * 3**bandit.gems for seat, bandit in enumerate(state.bandits, start=1)]
        return [(1 - own) * claim / sum(claims) if claim else own for claim in claims]

    def _lead_in(self, state: Position) -> float:
        """In log-odds, for the bandit whose turn it is."""
        if state.phase in (Phase.PICK, Phase.ROTATE):
            return max(self._after_laying(state, move) for move in self.rules.legal_moves(state))

        def think(effort: Effort) -> float:
            search = TurnSearch(self.rules, state, EXPERT, effort)
            return round(search.worth() - search.evaluation.rivals_worth(), 6)

        return within_budget(think, lambda: think(Effort(1, maxsize)))

    def _after_laying(self, state: Position, move: Move) -> float:
        after = self.after_moves(state, [move])
        if has_the_turn(after) != state.seat or after.round != state.round:
            after = replace(state, phase=Phase.STEP, steps=0, tiles=after.tiles, bandits=after.bandits, gems=after.gems)
        return self._lead(after)


def expert(rules: BanditMoves, view: Position, rng: Rng) -> list[Move]:
    return best_plan(BanditModel(rules, view, rng), _LOOK)
