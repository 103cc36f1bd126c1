"""How good a position is, in points. The squad's bots seek them, and the cunning machine denies them."""

from typing import Final

from boardgames.games.laser_chess.bots.classic import danger
from boardgames.games.laser_chess.bots.measures import measures_of
from boardgames.games.laser_chess.bots.purpose import purpose_of
from boardgames.games.laser_chess.bots.worth import is_blocked, marching_risk, material, worth
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.games.laser_chess.state import Position

WIN: Final = 1_000_000
_MEDAL: Final = 400


def squad_score(state: Position) -> int:
    """With the squad about to move. Sooner wins and later losses score higher."""
    arena = state.arena
    if state.outcome:
        if SQUAD in state.outcome.winners:
            return WIN - 1000 * state.round + material(state) + _MEDAL * sum(arena.scenario.medals(state))
        return -WIN + 1000 * state.round if state.outcome.winners else -WIN // 2
    if not arena.is_plain:
        return purpose_of(state).score(state)
    score = 0
    squad, commands = [], []
    for cell, piece in state.pieces.items():
        kind = piece.kind
        if kind.seat == SQUAD:
            squad.append(cell)
            score += worth(piece)
            continue
        score -= worth(piece)
        if kind.behaviour == "evade":
            commands.append(cell)
            score += 12 * min(danger(state, cell, cell), piece.hp)
        elif kind.behaviour == "advance":
            rank = cell // arena.grid.width
            score -= marching_risk(state, cell, rank, is_blocked=rank <= 2 and is_blocked(state, cell))
    # With nothing better to do, close in.
    steps = measures_of(arena.grid).steps
    arena.budget.left -= 20 + 5 * len(state.pieces) + len(squad) * (5 + len(commands) // 2)
    return score - sum([min(map(steps[cell].__getitem__, commands)) for cell in squad])
