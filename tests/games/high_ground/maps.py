"""Small levels for tests."""

from boardgames.engine.grid import grid_of
from tests.support.matches import described, level_of

CELL = grid_of(12, 12).by_name
HOLLOW = level_of("high-ground")


def on_hollow(blue, red, **keys):
    """The default map with other armies."""
    return field(list(HOLLOW.board), blue, red, shrine=list(HOLLOW.shrine), **keys)


def field(board, blue, red, **keys):
    return {"game": "high-ground", "board": board, "blue": blue, "red": red, **keys}


def health(match):
    return {square: unit["hp"] for square, unit in described(match)["units"].items()}
