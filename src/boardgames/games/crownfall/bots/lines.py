"""Beam searches for the best way to play one turn, with or without an eye on the hand opposite."""

from collections.abc import Callable, Hashable, Iterator
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat, opponent
from boardgames.engine.search.beam import Beam
from boardgames.games.crownfall.bots.crown_search import winning_line
from boardgames.games.crownfall.bots.evaluation import WIN, evaluation_of
from boardgames.games.crownfall.bots.search import Budget, Line, Turn, carriers
from boardgames.games.crownfall.notation import END, MULLIGAN, discard_move
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Board, Position

Score = Callable[[Line], int]

THREAT_CHECK: Final = 600
_KEPT_CARRIER: Final = 10
_LEAST_GROWTH: Final = 60
"""Positions that each play of a turn gets, however little of the budget is left."""


def own_turn(rules: Crownfall, state: Position, positions: int) -> Turn:
    hand = state.cards_of(state.seat).hand
    return Turn(rules.terrain, state.board, state.seat, hand, state.plays_left, Budget(positions))


def scorer(rules: Crownfall, turn_number: int, seat: Seat) -> Score:
    evaluation = evaluation_of(rules.terrain)

    def usual(line: Line) -> int:
        return evaluation.score(line.result, seat) + _KEPT_CARRIER * len(carriers(rules.terrain, line.hand))

    def at_limit(line: Line) -> int:
        return usual(line) + (WIN // 2 if seat in rules.outcome_at_limit(line.result).winners else -WIN // 2)

    return at_limit if turn_number == rules.level.max_turns else usual


class Replies:
    """What the opponent can do next turn. Its hand is already drawn, so nothing here is a guess."""

    def __init__(self, rules: Crownfall, state: Position, budget: Budget) -> None:
        self.budget = budget
        self._terrain = rules.terrain
        self._seat = opponent(state.seat)
        self._hand = state.cards_of(self._seat).hand
        self._plays = rules.level.plays_on(state.turn + 1)
        self._is_over = state.turn == rules.level.max_turns
        self._score = scorer(rules, state.turn + 1, self._seat)
        self._killers: list[Line] = []

    def _turn(self, board: Board, budget: Budget) -> Turn:
        return Turn(self._terrain, board, self._seat, self._hand, self._plays, budget)

    def takes_crown(self, board: Board, positions: int = THREAT_CHECK, *, reorder: bool = False) -> bool:
        if self._is_over or board.crown_taken:
            return False
        turn = self._turn(board, Budget(positions))
        # A reply that beat one line beats most of the others, and is quick to try.
        repeats = (turn.follow(killer.plays) for killer in self._killers)
        taken = any(repeat and repeat.result.crown_taken for repeat in repeats)
        if not taken and (line := winning_line(turn, reorder=reorder)):
            self._killers = [line, *self._killers[:3]]
            taken = True
        self.budget.left -= positions - turn.budget.left
        return taken

    def best(self, board: Board, rng: Rng) -> tuple[Board, int]:
        """The board after the opponent's best turn, and what that is worth to the opponent."""
        if self.takes_crown(board, 4 * THREAT_CHECK):
            return Board(board.pieces, board.movers, crown_taken=True), WIN
        line = best_line(self._turn(board, self.budget), self._score, rng, width=2)
        return line.result, self._score(line)


def best_line(turn: Turn, score: Score, rng: Rng, width: int) -> Line:
    beam, leaders = [turn.root], [turn.root]
    for depth in range(turn.plays):
        beam = grow(turn, beam, score, rng, turn.budget.left // (turn.plays - depth))[:width]
        leaders += beam[:1]
    return max(leaders, key=score)


def safe_lines(turn: Turn, score: Score, replies: Replies, rng: Rng, width: int, most: int) -> list[Line]:
    """Lines that leave the crown safe, best first, up to `most` of each length; or, if none does, the best line."""
    beam, fallback = [turn.root], turn.root
    safe: dict[Hashable, Line] = {} if replies.takes_crown(turn.root.result) else {turn.root.key(): turn.root}
    for depth in range(turn.plays):
        share = turn.budget.left // (turn.plays - depth)
        stop_at = turn.budget.left - share
        ranked = grow(turn, beam, score, rng, share * 3 // 4)
        found: list[Line] = []
        for line in ranked:
            if len(found) == most or turn.budget.left <= stop_at:
                break
            if not replies.takes_crown(line.result):
                found.append(line)
        safe.update((line.key(), line) for line in found)
        fallback = max([fallback, *ranked[:1]], key=score)
        # A line that is not safe yet may become so with its next play.
        beam = list({id(line): line for line in found[:width] + ranked[:width]}.values())
    return sorted(safe.values(), key=score, reverse=True) or [fallback]


def grow(turn: Turn, beam: list[Line], score: Score, rng: Rng, positions: int) -> list[Line]:
    """The beam's lines with one play more, best first. Where there are too many to try, a sample."""
    stop_at = turn.budget.left - max(positions, _LEAST_GROWTH)

    def longer(line: Line) -> Iterator[Line]:
        plays = turn.candidates(line) if turn.budget.left > stop_at else []
        for play in rng.shuffled(plays) if len(plays) * turn.weight > turn.budget.left - stop_at else plays:
            yield turn.extend(line, play)
            if turn.budget.left <= stop_at:
                break

    if (key := tuple(line.plays for line in beam)) not in turn.grown:
        turn.grown[key] = Beam(longer, score, Line.key, max(positions, _LEAST_GROWTH), rng).step(beam)
    return turn.grown[key]


def forced_plan(rules: Crownfall, state: Position, turn: Turn) -> list[Move]:
    """The plan that needs no weighing, if there is one: a win, a mulligan, or the end of a turn without plays."""
    if line := winning_line(turn):
        return plan_of(turn, line)
    return [MULLIGAN] if wants_new_hand(rules, state) else [] if turn.plays else [END]


def wants_new_hand(rules: Crownfall, state: Position) -> bool:
    """An attack needs an attacker, and something to carry it."""
    if state.seat not in state.mulligans:
        return False
    hand = state.cards_of(state.seat).hand
    has_attacker = state.board.attackers_of(state.seat) or any(rules.kinds[name].role == "attacker" for name in hand)
    return not (has_attacker and carriers(rules.terrain, hand))


def plan_of(turn: Turn, line: Line) -> list[Move]:
    """The line, with any plays to spare spent on discarding what the position has no use for."""
    kinds, carrying = turn.terrain.kinds, turn.terrain.carriers
    if line.result.attackers_of(turn.seat):
        useless = [name for name in line.hand if name not in carrying]
    else:
        useless = sorted((name for name in line.hand if kinds[name].role != "attacker"), key=carrying.__contains__)
    spare = 0 if line.result.crown_taken else turn.plays - len(line.plays)
    return [*turn.moves(line), *(discard_move(kinds[name]) for name in useless[:spare]), END]
