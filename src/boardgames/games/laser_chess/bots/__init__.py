"""Every Laser Chess bot, by name. The squad's can take over at any point of a turn, as hints need."""

from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.classic import classic
from boardgames.games.laser_chess.bots.cunning import cunning
from boardgames.games.laser_chess.bots.search import Planner, VariedPlanner, effort_of
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position

_HARD_EFFORT: Final = 90_000
_HARD_WORK: Final = 15_000_000
_HARD_TURNS: Final = 3
_WIDEST_BEAM: Final = 16
_EXPERT_WORK: Final = 11_000_000
_EXPERT_TURNS: Final = 4
_EXPERT_WIDTH: Final = 48


def easy(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Grabs what it can, piece by piece, without a thought for the reply."""
    return Planner(rules, rng, foresight=False).plan(state)


def normal(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Gives each piece in turn the action that looks best after the classic machine's reply."""
    return Planner(rules, rng).plan(state)


def hard(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """Follows as many plans, for as many turns, as its budget allows."""
    if state.phase is Phase.MACHINE:
        return cunning(rules, state)  # A hint for a person who plays the machine.
    one_line = (len(rules.legal_moves(state.after_deployment().refreshed())) + 2 * state.squad.bit_count()) * effort_of(
        state
    )
    width = max(2, min(_WIDEST_BEAM, _HARD_EFFORT // (one_line * _HARD_TURNS)))
    planner = Planner(rules, rng, width=width, work=_HARD_WORK * 3 // 4)
    for depth, lines in enumerate(planner.turns(state), start=1):
        plan = lines[0].first_turn()
        planner.turn_work = _HARD_WORK - planner.work
        share_used = max(planner.effort / _HARD_EFFORT, planner.work / _HARD_WORK)
        if depth == _HARD_TURNS or share_used * (depth + 1) > depth:
            break
    return plan


def expert(rules: LaserChess, state: Position, rng: Rng) -> list[Move]:
    """A wider and more varied beam than `hard`'s, for four turns, and on for as long as its budget lasts."""
    if state.phase is Phase.MACHINE:
        return cunning(rules, state)
    # Huge armies get fewer turns, since one that is planned in haste is not worth following up.
    one_line = len(rules.legal_moves(state.after_deployment().refreshed())) * len(state.pieces) * 200
    turns = max(1, min(_EXPERT_TURNS, _EXPERT_WORK // (3 * one_line)))
    planner = VariedPlanner(rules, rng, width=_EXPERT_WIDTH, work=_EXPERT_WORK // turns)
    for depth, lines in enumerate(planner.turns(state), start=1):
        plan = lines[0].first_turn()
        if planner.work * (depth + 1) > _EXPERT_WORK * depth * 1.1:
            break
    return plan


BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "expert": expert,
    "classic": classic,
    "cunning": cunning,
}
