"""Every Laser Chess bot, by name. The squad's can take over at any point of a turn, as hints need."""

from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.classic import classic
from boardgames.games.laser_chess.bots.cunning import cunning
from boardgames.games.laser_chess.bots.measures import is_large
from boardgames.games.laser_chess.bots.search import MOST_EFFORT_A_LINE, Planner, effort_of
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position

_HARD_EFFORT: Final = 90_000
_HARD_TURNS: Final = 3
_WIDEST_BEAM: Final = 16


def easy(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Grabs what it can, piece by piece, without a thought for the reply."""
    return next(Planner(rules, rng, foresight=False).turns(state))[0].first_turn()


def normal(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Gives each piece in turn the action that looks best after the classic machine's reply."""
    return next(Planner(rules, rng).turns(state))[0].first_turn()


def hard(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Follows as many plans, for as many turns, as its budget allows."""
    if state.phase is Phase.MACHINE:
        return cunning(rules, state)  # A hint for a person who plays the machine.
    one_line = (len(rules.legal_moves(state.refreshed())) + 2 * state.squad.bit_count()) * effort_of(state)
    if is_large(state.grid) and one_line > MOST_EFFORT_A_LINE:
        return normal(rules, state, rng)
    width = max(2, min(_WIDEST_BEAM, _HARD_EFFORT // (one_line * _HARD_TURNS)))
    planner = Planner(rules, rng, width=width)
    for depth, lines in enumerate(planner.turns(state), start=1):
        plan = lines[0].first_turn()
        if depth == _HARD_TURNS or planner.effort * (depth + 1) > _HARD_EFFORT * depth:
            break
    return plan


BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "classic": classic,
    "cunning": cunning,
}
