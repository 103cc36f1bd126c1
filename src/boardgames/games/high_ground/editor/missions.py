"""Goals for a generated map. Each asks the same of both sides."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from boardgames.engine.editing.fields import plain
from boardgames.engine.grid import Cell, Grid
from boardgames.games.high_ground.classes import EXTRA_CLASSES
from boardgames.games.high_ground.terrain import ROCK

Data = dict[str, Any]


def _extra_class(name: str) -> Data:
    """Without the traits that it lacks."""
    return {name: {key: value for key, value in plain(EXTRA_CLASSES[name]).items() if value or key == "attack"}}


def _captains(data: Data, _grid: Grid, _heights: Sequence[int]) -> Data:
    """A captain takes the place of each side's first soldier."""
    posts = {side: next(at for at, name in data[side].items() if name == "soldier") for side in ("blue", "red")}
    return {
        "description": "Fell their captain, and guard your own.",
        "shrine": [],
        **{side: data[side] | {square: "captain"} for side, square in posts.items()},
        "classes": _extra_class("captain"),
        "tags": {posts["blue"]: "blue captain", posts["red"]: "red captain"},
        "win": [{"gone": "red captain"}],
        "lose": [{"gone": "blue captain"}],
    }


def _wagons(data: Data, grid: Grid, _heights: Sequence[int]) -> Data:
    """A wagon takes the place of each side's first archer, and must cross the map."""
    posts = {side: next(at for at, name in data[side].items() if name == "archer") for side in ("blue", "red")}
    far, near = list(grid.names[-grid.width :]), list(grid.names[: grid.width])
    return {
        "description": "Get your wagon to the far edge, or wreck theirs.",
        "shrine": [],
        **{side: data[side] | {square: "wagon"} for side, square in posts.items()},
        "classes": _extra_class("wagon"),
        "tags": {posts["blue"]: "blue wagon", posts["red"]: "red wagon"},
        "win": [{"reach": far, "who": "blue wagon"}, {"gone": "red wagon"}],
        "lose": [{"reach": near, "who": "red wagon"}, {"gone": "blue wagon"}],
    }


def _wandering_shrine(data: Data, grid: Grid, heights: Sequence[int]) -> Data:
    """Every third round it moves along the middle of the map, between where it began and somewhere else."""
    home, last = [grid.by_name[square] for square in data["shrine"]], len(heights) - 1

    def remoteness(cell: Cell) -> tuple[int, int]:
        return min(grid.width // 3, *(grid.manhattan(cell, other) for other in home)), -heights[cell]

    ranks = range((grid.height // 2 - 1) * grid.width, (last + 1) // 2)
    places = sorted((cell for cell in ranks if heights[cell] != ROCK), key=remoteness, reverse=True)[:2]
    away = [grid.names[cell] for cell in sorted([*places, *(last - cell for cell in places)])]
    moves = zip(range(3, 20, 3), [away, data["shrine"]] * 3, strict=True)
    return {
        "description": "The shrine moves after every third round.",
        "events": [{"when": {"after_round": number}, "shrine": squares} for number, squares in moves],
    }


MISSIONS: Final[dict[str, Callable[[Data, Grid, Sequence[int]], Data]]] = {
    "wandering": _wandering_shrine,
    "captains": _captains,
    "wagons": _wagons,
}
"""From a level with a shrine, the keys to change."""

NEED_ARMIES: Final = ("captains", "wagons")
