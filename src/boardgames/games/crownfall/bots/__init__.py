"""Every Crownfall bot, by name. Each plans the rest of its turn, `end` included, or asks for a mulligan."""

from itertools import takewhile
from typing import Final

from boardgames.engine.bots import Bot, best, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search.tree import best_plan
from boardgames.games.crownfall.bots.foresight import Effort, judged_lines
from boardgames.games.crownfall.bots.lines import (
    THREAT_CHECK,
    Replies,
    best_line,
    forced_plan,
    own_turn,
    plan_of,
    safe_lines,
    scorer,
    wants_new_hand,
)
from boardgames.games.crownfall.bots.lines import Score as Score
from boardgames.games.crownfall.bots.model import CrownModel
from boardgames.games.crownfall.bots.search import Line, Turn
from boardgames.games.crownfall.notation import MULLIGAN
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Position

_EASY_NOTICES: Final = 0.35
_HARD: Final = Effort(width=6, lines=10_000, replies=14_000, draws=4)
_EXPERT_WORK: Final = 60_000


def easy(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Takes one play at a time, overlooks most of its options, and never asks what the opponent holds."""
    if wants_new_hand(rules, state):
        return [MULLIGAN]
    turn, score = own_turn(rules, state, 1000), scorer(rules, state.turn, state.seat)
    line = turn.root
    while len(line.plays) < turn.plays and not line.result.crown_taken and not turn.budget.spent:
        tried = takewhile(lambda _: not turn.budget.spent, turn.candidates(line))
        options = [turn.extend(line, play) for play in tried]
        noticed = [option for option in options if option.result.crown_taken or rng.random() < _EASY_NOTICES]
        chosen = best([line, *noticed], score, rng)
        if chosen is line:
            break
        line = chosen
    return plan_of(turn, line)


def reckless(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Plays the best single turn that it can find, whatever the hand opposite could do about it."""
    turn = own_turn(rules, state, 3000)
    return forced_plan(rules, state, turn) or plan_of(turn, _boldest(rules, state, turn, rng))


def normal(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Plays the best single turn that it can find among those that keep its crown out of reach."""
    turn = own_turn(rules, state, 3000)
    if plan := forced_plan(rules, state, turn):
        return plan
    replies, line = Replies(rules, state, turn.budget), _boldest(rules, state, turn, rng)
    if replies.takes_crown(line.result, 4 * THREAT_CHECK, reorder=True):
        turn.budget.left = 6000
        safe = safe_lines(turn, scorer(rules, state.turn, state.seat), replies, rng, width=3, most=3)
        sure = (each for each in safe[:3] if not replies.takes_crown(each.result, 2 * THREAT_CHECK, reorder=True))
        line = next(sure, safe[-1])
    return plan_of(turn, line)


def hard(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Judges its best safe turns by the reply to each, and by how often its next draw would then win."""
    turn = own_turn(rules, state, 6000)
    return forced_plan(rules, state, turn) or plan_of(turn, judged_lines(rules, state, turn, rng, _HARD)[0])


def expert(rules: Crownfall, state: Position, rng: Rng) -> list[Move]:
    """Judges more turns than `hard` does, and then plays the best of them out against many deals."""
    return best_plan(CrownModel(rules, state, rng), _EXPERT_WORK)


def _boldest(rules: Crownfall, state: Position, turn: Turn, rng: Rng) -> Line:
    turn.budget.left = 4000
    return best_line(turn, scorer(rules, state.turn, state.seat), rng, width=3)


BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": easy,
    "reckless": reckless,
    "normal": normal,
    "hard": hard,
    "expert": expert,
}
