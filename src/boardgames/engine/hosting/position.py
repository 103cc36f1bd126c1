"""A position as JSON data, for `replay --json` and for scripts on the network."""

from typing import Any

from boardgames.engine.match import Match
from boardgames.engine.rules import CHANCE, Seat


def position(match: Match[Any], seat: Seat | None) -> dict[str, Any]:
    """As one seat, or an onlooker, may know it. With None, whole."""
    view = match.state if seat is None else match.view(seat)
    # Another seat's legal moves would give away its secrets, if it has any.
    may_list = match.to_move == seat or view == match.state
    return {
        "game": match.game.id,
        "to_move": "chance" if match.to_move == CHANCE else match.to_move,
        "legal": sorted(match.legal_moves()) if may_list else [],
        "winners": list(match.outcome.winners) if match.outcome else None,
        "moves": match.moves if seat is None else match.seen_moves(seat),
        "state": match.rules.describe(view),
    }
