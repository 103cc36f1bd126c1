"""Judges each safe turn by the best reply to it, and by how often the next draw would then win."""

from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.search.budget import Budget
from boardgames.games.crownfall.bots.crown_search import winning_line
from boardgames.games.crownfall.bots.lines import Replies, best_line, safe_lines, scorer
from boardgames.games.crownfall.bots.search import Line, Turn
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Board, Position

_GLANCE: Final = 150
_EVERY_DRAW_WINS: Final = 400


class Effort(NamedTuple):
    width: int
    lines: int
    replies: int
    """Positions for finding safe lines, and for judging them."""
    draws: int


def judged_lines(rules: Crownfall, state: Position, turn: Turn, rng: Rng, effort: Effort) -> list[Line]:
    """Best first, and at least one. The work is charged to the turn's budget, but only the effort limits it."""
    score, replies = scorer(rules, state.turn, state.seat), Replies(rules, state, turn.budget)
    with turn.allowed(effort.lines):
        if state.turn == rules.level.max_turns:
            return [best_line(turn, score, rng, effort.width)]
        safe = safe_lines(turn, score, replies, rng, effort.width, most=4 * effort.width)
    draws = [rng.shuffled(_drawable(state)) for _ in range(effort.draws)]
    verdicts = []
    with turn.allowed(effort.replies):
        for line in safe:
            reply, reply_score = replies.best(line.result, rng)
            wins = 0 if reply.crown_taken else _winning_draws(rules, state, line.hand, reply, draws, turn.budget)
            verdicts.append((score(line) - 2 * reply_score + _EVERY_DRAW_WINS * wins // effort.draws, line))
            if turn.budget.spent:
                break
    return [line for _, line in sorted(rng.shuffled(verdicts), key=lambda verdict: -verdict[0])]


def could_win(rules: Crownfall, turn_number: int, board: Board, hand: tuple[str, ...], budget: Budget) -> bool:
    """At a glance: whether this hand would take the crown, if that turn began on this board."""
    seat, plays = 2 - turn_number % 2, rules.level.plays_on(turn_number)
    turn = Turn(rules.terrain, board, seat, hand, plays, Budget(_GLANCE))
    line = winning_line(turn, reorder=False)
    budget.charge(_GLANCE - turn.budget.left)
    return line is not None


def _drawable(state: Position) -> tuple[str, ...]:
    cards = state.cards_of(state.seat)
    return cards.deck if len(cards.deck) >= state.plays_left else cards.deck + cards.graveyard


def _winning_draws(
    rules: Crownfall, state: Position, kept: tuple[str, ...], board: Board, draws: list[list[str]], budget: Budget
) -> int:
    hands = ((*kept, *drawn[: max(0, rules.level.hand - len(kept))]) for drawn in draws)
    return sum(could_win(rules, state.turn + 2, board, hand, budget) for hand in hands)
