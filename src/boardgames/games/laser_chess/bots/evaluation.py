"""How good a position is, in points. The squad's bots seek them, and the cunning machine denies them."""

from typing import Final

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.bots.classic import danger
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import SQUAD, Piece
from boardgames.games.laser_chess.state import Position

WIN: Final = 1_000_000

_URGENCY_BY_RANK: Final = (0, 60, 24, 11, 5, 2, 0, 0)
"""What each point of a marching piece's health weighs on top of its worth."""
_STEPS_APART: Final = tuple(tuple(GRID.manhattan(start, end) for end in GRID.cells) for start in GRID.cells)


def worth(piece: Piece) -> int:
    """Finishing a piece off gains far more than wounding two."""
    kind = piece.kind
    if kind.seat == SQUAD:
        return 60 + 30 * kind.power + 22 * piece.hp
    if kind.behaviour == "evade":
        return 70 + 30 * piece.hp
    return 20 + 20 * kind.power + 15 * piece.hp


def material(state: Position) -> int:
    return sum(worth(piece) if piece.kind.seat == SQUAD else -worth(piece) for piece in state.pieces.values())


def squad_score(state: Position) -> int:
    """With the squad about to move. Sooner wins and later losses score higher."""
    if state.outcome:
        if SQUAD in state.outcome.winners:
            return WIN - 1000 * state.round + material(state)
        return -WIN + 1000 * state.round if state.outcome.winners else -WIN // 2
    score = 0
    squad, commands = [], []
    for cell, piece in state.pieces.items():
        behaviour = piece.kind.behaviour
        if not behaviour:
            squad.append(cell)
            score += worth(piece)
            continue
        score -= worth(piece)
        if behaviour == "evade":
            commands.append(cell)
            score += 12 * min(danger(state, cell, cell), piece.hp)
        elif behaviour == "advance":
            score -= _breakthrough_risk(state, cell, piece)
    # With nothing better to do, close in.
    return score - sum([min(map(_STEPS_APART[cell].__getitem__, commands)) for cell in squad])


def _breakthrough_risk(state: Position, cell: Cell, piece: Piece) -> int:
    rank = cell // GRID.width
    risk = _URGENCY_BY_RANK[rank] * (piece.hp + 1)
    if rank <= 2 and not state.squad >> cell - GRID.width & 1 and danger(state, cell, cell) < piece.hp:
        return risk * (4 - rank)  # Nothing stands in its way, and it cannot be shot down next turn.
    return risk
