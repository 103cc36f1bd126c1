"""Every Crownfall bot, by name. Each plans the rest of its turn, `end` included, or asks for a mulligan."""

from collections.abc import Callable, Hashable
from typing import Final

from msgspec.structs import replace

from boardgames.engine.bots import Bot, best, best_few, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat, opponent
from boardgames.games.crownfall.bots.crown_search import winning_line
from boardgames.games.crownfall.bots.evaluation import WIN, evaluation_of
from boardgames.games.crownfall.bots.search import Budget, Line, Turn, carriers
from boardgames.games.crownfall.notation import END, MULLIGAN, discard_move
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Board, Position

Score = Callable[[Line], int]

_EASY_NOTICES: Final = 0.35
_KEPT_CARRIER: Final = 10

_HARD_WIDTH: Final = 6
_HARD_CROWN_SEARCH: Final = 6_000
_HARD_LINES: Final = 10_000
_HARD_REPLIES: Final = 14_000
_THREAT_CHECK: Final = 600
_GLANCE: Final = 150
_IMAGINED_DRAWS: Final = 4
_WINNING_DRAW: Final = 100


def easy(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Takes one play at a time, overlooks most of its options, and never asks what the opponent holds."""
    if _wants_new_hand(rules, state):
        return [MULLIGAN]
    turn, score = _own_turn(rules, state, 4000), _scorer(rules, state.turn, state.seat)
    line = turn.root
    while len(line.plays) < turn.plays and not line.result.crown_taken:
        options = [turn.extend(line, play) for play in turn.candidates(line)]
        noticed = [option for option in options if option.result.crown_taken or rng.random() < _EASY_NOTICES]
        chosen = best([line, *noticed], score, rng)
        if chosen is line:
            break
        line = chosen
    return _plan(turn, line)


def normal(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Plays the best single turn that it can find."""
    turn = _own_turn(rules, state, 3000)
    if line := winning_line(turn):
        return _plan(turn, line)
    if _wants_new_hand(rules, state):
        return [MULLIGAN]
    turn.budget.left = 4000
    return _plan(turn, _best_line(turn, _scorer(rules, state.turn, state.seat), rng, width=3))


def hard(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Keeps its crown out of the open hand's reach, and judges its best turns by the reply to each."""
    turn, score = _own_turn(rules, state, _HARD_CROWN_SEARCH), _scorer(rules, state.turn, state.seat)
    if line := winning_line(turn):
        return _plan(turn, line)
    if _wants_new_hand(rules, state):
        return [MULLIGAN]
    turn.budget.left = _HARD_LINES
    if state.turn == rules.level.max_turns:
        return _plan(turn, _best_line(turn, score, rng, _HARD_WIDTH))
    replies = _Replies(rules, state, turn.budget)
    safe = _safe_lines(turn, score, replies, rng)
    replies.budget = Budget(_HARD_REPLIES)
    draws = [rng.shuffled(_drawable(state)) for _ in range(_IMAGINED_DRAWS)]
    verdicts = []
    for line in safe:
        reply, reply_score = replies.best(line.result, rng)
        chances = 0 if reply.crown_taken else _winning_draws(rules, state, line.hand, reply, draws, replies.budget)
        verdicts.append((score(line) - 2 * reply_score + _WINNING_DRAW * chances, line))
        if replies.budget.spent:
            break
    return _plan(turn, best(verdicts, lambda verdict: verdict[0], rng)[1])


def _wants_new_hand(rules: Crownfall, state: Position) -> bool:
    """An attack needs an attacker, and something to carry it."""
    if state.seat not in state.mulligans:
        return False
    hand = state.cards_of(state.seat).hand
    has_attacker = state.board.attackers_of(state.seat) or any(rules.kinds[name].role == "attacker" for name in hand)
    return not (has_attacker and carriers(rules.terrain, hand))


def _drawable(state: Position) -> tuple[str, ...]:
    cards = state.cards_of(state.seat)
    return cards.deck if len(cards.deck) >= state.plays_left else cards.deck + cards.graveyard


def _winning_draws(
    rules: Crownfall, state: Position, kept: tuple[str, ...], board: Board, draws: list[list[str]], budget: Budget
) -> int:
    """With how many of these imagined draws the kept cards would take the crown on this board next turn."""
    wins = 0
    for drawn in draws:
        hand = (*kept, *drawn[: max(0, rules.level.hand - len(kept))])
        turn = Turn(rules.terrain, board, state.seat, hand, rules.level.plays_on(state.turn + 2), Budget(_GLANCE))
        wins += winning_line(turn, reorder=False) is not None
        budget.left -= _GLANCE - turn.budget.left
    return wins


class _Replies:
    """What the opponent can do next turn. Its hand is already drawn, so nothing here is a guess."""

    def __init__(self, rules: Crownfall, state: Position, budget: Budget) -> None:
        self.budget = budget
        self._terrain = rules.terrain
        self._seat = opponent(state.seat)
        self._hand = state.cards_of(self._seat).hand
        self._plays = rules.level.plays_on(state.turn + 1)
        self._score = _scorer(rules, state.turn + 1, self._seat)
        self._killers: list[Line] = []

    def _turn(self, board: Board, budget: Budget) -> Turn:
        return Turn(self._terrain, board, self._seat, self._hand, self._plays, budget)

    def takes_crown(self, board: Board, positions: int = _THREAT_CHECK) -> bool:
        turn = self._turn(board, Budget(positions))
        # A reply that beat one line beats most of the others, and is quick to try.
        repeats = (turn.follow(killer.plays) for killer in self._killers)
        taken = any(repeat and repeat.result.crown_taken for repeat in repeats)
        if not taken and (line := winning_line(turn, reorder=False)):
            self._killers = [line, *self._killers[:3]]
            taken = True
        self.budget.left -= positions - turn.budget.left
        return taken

    def best(self, board: Board, rng: Rng) -> tuple[Board, int]:
        """The board after the opponent's best turn, and what that is worth to the opponent."""
        if self.takes_crown(board, 4 * _THREAT_CHECK):
            return replace(board, crown_taken=True), WIN
        line = _best_line(self._turn(board, self.budget), self._score, rng, width=2)
        return line.result, self._score(line)


def _safe_lines(turn: Turn, score: Score, replies: _Replies, rng: Rng) -> list[Line]:
    """The best lines that leave the crown safe, best first; or, if none does, the best line."""
    beam, fallback = [turn.root], turn.root
    safe: dict[Hashable, Line] = {} if replies.takes_crown(turn.root.result) else {turn.root.key(): turn.root}
    for depth in range(turn.plays):
        stop_at = turn.budget.left - turn.budget.left // (turn.plays - depth)
        ranked = _grow(turn, beam, score, rng, width=_HARD_LINES)
        found: list[Line] = []
        for line in ranked:
            if len(found) == 4 * _HARD_WIDTH or turn.budget.left <= stop_at:
                break
            if not replies.takes_crown(line.result):
                found.append(line)
        safe.update((line.key(), line) for line in found)
        fallback = max([fallback, *ranked[:1]], key=score)
        # A line that is not safe yet may become so with its next play.
        beam = list({id(line): line for line in found[:_HARD_WIDTH] + ranked[:_HARD_WIDTH]}.values())
    return sorted(safe.values(), key=score, reverse=True) or [fallback]


def _best_line(turn: Turn, score: Score, rng: Rng, width: int) -> Line:
    beam, leaders = [turn.root], [turn.root]
    for _ in range(turn.plays):
        beam = _grow(turn, beam, score, rng, width)
        leaders += beam[:1]
    return max(leaders, key=score)


def _grow(turn: Turn, beam: list[Line], score: Score, rng: Rng, width: int) -> list[Line]:
    longer: list[Line] = []
    for line in beam:
        longer += [turn.extend(line, play) for play in turn.candidates(line)]
        if turn.budget.spent:
            break
    return best_few(longer, score, rng, width, same=Line.key)


def _own_turn(rules: Crownfall, state: Position, positions: int) -> Turn:
    hand = state.cards_of(state.seat).hand
    return Turn(rules.terrain, state.board, state.seat, hand, state.plays_left, Budget(positions))


def _scorer(rules: Crownfall, turn_number: int, seat: Seat) -> Score:
    evaluation = evaluation_of(rules.terrain)

    def usual(line: Line) -> int:
        return evaluation.score(line.result, seat) + _KEPT_CARRIER * len(carriers(rules.terrain, line.hand))

    def at_limit(line: Line) -> int:
        return usual(line) + (WIN // 2 if seat in rules.outcome_at_limit(line.result).winners else -WIN // 2)

    return at_limit if turn_number == rules.level.max_turns else usual


def _plan(turn: Turn, line: Line) -> list[Move]:
    """The line, with any plays to spare spent on discarding what the position has no use for."""
    kinds, carrying = turn.terrain.kinds, turn.terrain.carriers
    if line.result.attackers_of(turn.seat):
        useless = [name for name in line.hand if name not in carrying]
    else:
        useless = sorted((name for name in line.hand if kinds[name].role != "attacker"), key=carrying.__contains__)
    spare = 0 if line.result.crown_taken else turn.plays - len(line.plays)
    return [*turn.moves(line), *(discard_move(kinds[name]) for name in useless[:spare]), END]


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard}
