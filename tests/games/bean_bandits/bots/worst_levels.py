"""Valid levels with as many ways to go, and as far, as we could make."""

from boardgames.engine.grid import MAX_SIDE, grid_of

_BOARD = ["." * MAX_SIDE] * 12 + ["12".center(MAX_SIDE, "."), "43".center(MAX_SIDE, ".")] + ["." * MAX_SIDE] * 12
_FREE = [square for square in grid_of(MAX_SIDE, MAX_SIDE).names if square not in ("m13", "n13", "m14", "n14")]
_ROOMS = {
    "gate": {"doors": "nesw", "effect": "portal"},
    "slope": {"doors": "nesw", "effect": "steps", "amount": 9},
    "hoard": {"doors": "nesw", "effect": "chest"},
}
_VAST = {
    "game": "bean-bandits",
    "board": _BOARD,
    "deck": {"cross": 200, "t": 200},
    "die": 20,
    "free_steps": 9,
    "bag": 99,
    "gems_to_win": 9,
    "max_rounds": 9999,
    "hand": 3,
    "draw_choices": 3,
    "last_place": {"steps": 9, "item": True},
}


def _laid(*kinds):
    """Every square but each ninth has a room at the start."""
    placed = {square: {"kind": kinds[n % len(kinds)]} for n, square in enumerate(_FREE) if n % 9}
    return {**_VAST, "deck": {"corner": 4, "hall": 4, "t": 8}, "rooms": _ROOMS, "placed": placed}


WORST_LEVELS = {
    "long rolls": _VAST,
    "open halls": _laid("cross"),
    "portals": _laid("gate", "cross"),
    "slopes and chests": _laid("slope", "hoard", "cross", "cross"),
    "treasure everywhere": _laid("treasure", "cross", "cross", "cross", "trap"),
}
