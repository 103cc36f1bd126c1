"""Crownfall for the shared tree search. A candidate is a whole turn, and one roll deals all that is due."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Final, cast

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Seat, opponent
from boardgames.engine.search.arithmetic import both_chances
from boardgames.engine.search.model import Model
from boardgames.games.crownfall.bots.evaluation import SURE_LEAD, THREAT, evaluation_of
from boardgames.games.crownfall.bots.foresight import Effort, could_win, judged_lines
from boardgames.games.crownfall.bots.lines import Replies, forced_plan, plan_of, safe_lines, scorer
from boardgames.games.crownfall.bots.search import Turn
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Board, Position
from boardgames.games.crownfall.tiles import PLAYER

_TURNS_AHEAD: Final = 2
"""Every trial is played on to the same turn, so that none is judged with an extra move in hand."""
_CROWN_SEARCH: Final = 600
_LINES: Final = 2500
"""Positions for each turn that is only imagined."""
_MOVE_WORK: Final = 3


class CrownModel(Model[Position, list[Move]]):
    rules: Crownfall
    curiosity = 0.25
    widening = 0.7

    def __init__(self, rules: Crownfall, view: Position, rng: Rng) -> None:
        super().__init__(rules, view, rng)
        self._horizon = view.turn + _TURNS_AHEAD
        # The nth trial of every candidate is dealt alike, so that luck does not choose between them.
        self._luck, self._deal_number = rng.below(2**32), 0
        self._deals = Counter[Position]()
        # What a hand can do is the same whatever the other side has drawn. Only what is safe differs.
        self._turn = lru_cache(maxsize=16)(self._new_turn)

    def candidates(self, state: Position) -> Iterator[list[Move]]:
        rules, budget, is_real = self.rules, self.budget, state.turn == self.view.turn
        turn = self._turn(state.board, state.seat, tuple(sorted(state.cards_of(state.seat).hand)), state.plays_left)
        work = max(budget.left, _LINES)
        with turn.allowed(work // 10 if is_real else _CROWN_SEARCH):
            plan = forced_plan(rules, state, turn)
        if plan:
            return iter([plan])
        if is_real:
            lines = judged_lines(rules, state, turn, self.rng, Effort(12, work // 5, work * 2 // 5, draws=8))
        else:
            with turn.allowed(_LINES):
                score, replies = scorer(rules, state.turn, state.seat), Replies(rules, state, budget)
                lines = safe_lines(turn, score, replies, self.rng, width=1, most=2)
        return iter([plan_of(turn, line) for line in lines])

    def _new_turn(self, board: Board, seat: Seat, hand: tuple[str, ...], plays: int) -> Turn:
        return Turn(self.rules.terrain, board, seat, hand, plays, self.budget)

    def moves(self, state: Position, candidate: list[Move]) -> list[Move]:
        return candidate

    def after(self, state: Position, candidate: list[Move]) -> Position:
        self.budget.charge(len(candidate) * _MOVE_WORK + len(state.board.pieces) // 10)
        return super().after(state, candidate)

    def to_move(self, state: Position) -> Seat | None:
        return self.rules.to_move(state) if state.turn <= self._horizon else None

    def roll(self, state: Position) -> Hashable:
        if state.turn <= self.view.turn + 1:
            self._deal_number = self._deals[state]
            self._deals[state] += 1
        rng = Rng(self._luck, self._deal_number, state.turn)
        while self.rules.to_move(state) == CHANCE:
            self.budget.charge(_MOVE_WORK)
            state = self.rules.apply(state, self.rules.roll(state, rng))[0]
        return state

    def after_roll(self, state: Position, result: Hashable) -> Position:
        return cast(Position, result)

    def chances(self, state: Position) -> Sequence[float]:
        while (seat := self.rules.to_move(state)) is not None:
            if seat == CHANCE:
                state = self.after_roll(state, self.roll(state))
            elif state.turn > self._horizon:
                return self._standing(state)
            else:
                state = self.after(state, next(self.candidates(state)))
        return self.result(state) or ()

    def _standing(self, state: Position) -> Sequence[float]:
        """At the start of a turn, with the cards dealt."""
        rules, board, seat, waiting = self.rules, state.board, state.seat, opponent(state.seat)
        if could_win(rules, state.turn, board, state.cards_of(seat).hand, self.budget):
            return self.shares([seat])
        lead = evaluation_of(rules.terrain).lead(board, seat)
        lead -= THREAT * could_win(rules, state.turn + 1, board, state.cards_of(waiting).hand, self.budget)
        return both_chances(lead if seat == PLAYER else -lead, SURE_LEAD)
