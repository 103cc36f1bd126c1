"""Layouts of the squad in its landing zone, for the bots to try."""

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.state import MOST_PLACINGS, Position


def reshuffled(state: Position, rng: Rng) -> Position:
    """With a piece or two put somewhere else."""
    zone = state.arena.zone
    for _ in range(1 + rng.below(2)):
        cell = rng.choice(list(cells_of(state.squad & zone)))
        state = state.after_placing(cell, rng.choice(list(cells_of(zone ^ 1 << cell))))
    return state


def placings_for(state: Position, layout: Position) -> list[Move]:
    """The moves from one layout to another."""
    moves = []
    for end in cells_of(layout.squad):
        if (piece := layout.pieces[end]) != state.pieces.get(end):
            start = next(cell for cell, other in state.pieces.items() if other == piece)
            moves.append(state.arena.notation.steps[start][end])
            state = state.after_placing(start, end)
    return moves


def can_rearrange(state: Position) -> bool:
    """Whether enough moves are left to reach any layout."""
    return state.placings + state.squad.bit_count() <= MOST_PLACINGS
