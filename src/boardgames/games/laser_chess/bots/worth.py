"""What pieces are worth, in points."""

from typing import Final

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.bots.classic import danger
from boardgames.games.laser_chess.pieces import NEUTRAL, SQUAD, Piece
from boardgames.games.laser_chess.state import Position

_URGENCY: Final = (0, 60, 24, 11, 5, 2)
"""By how far it has to go: what each point of a marching piece's health weighs on top of its worth."""


def worth(piece: Piece) -> int:
    """Finishing a piece off gains far more than wounding two. A crate is a slight nuisance, a barrel worth keeping."""
    kind = piece.kind
    if kind.seat == SQUAD:
        return 60 + 30 * kind.power + (22 + 8 * kind.armour) * piece.hp
    if kind.seat == NEUTRAL:
        return -20 * kind.explodes if kind.explodes else 2 * piece.hp
    if kind.behaviour == "evade":
        return 70 + 30 * piece.hp
    return 20 + 20 * kind.power + (15 + 5 * kind.armour) * piece.hp


def material(state: Position) -> int:
    state.arena.budget.left -= 3 * len(state.pieces)
    return sum(worth(piece) if piece.kind.seat == SQUAD else -worth(piece) for piece in state.pieces.values())


def marching_risk(state: Position, cell: Cell, to_go: int, *, is_blocked: bool = False) -> int:
    """Of a machine piece that wins by getting somewhere."""
    hp = state.pieces[cell].hp
    risk = _URGENCY[to_go] * (hp + 1) if to_go < len(_URGENCY) else 0
    if to_go <= 2 and not is_blocked and danger(state, cell, cell) < hp:
        return risk * (4 - to_go)  # Nothing stands in its way, and it cannot be shot down next turn.
    return risk


def is_blocked(state: Position, cell: Cell) -> bool:
    return bool((state.squad | state.neutral) << state.arena.grid.width >> cell & 1)
