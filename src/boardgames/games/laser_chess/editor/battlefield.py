"""A generated level's board, ground and goal, as its file will have them."""

from typing import Any, Final, NamedTuple

import msgspec

from boardgames.engine.grid import Cell, Grid, grid_of
from boardgames.engine.reading.board import Board
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.editor.armies import Counts, deploy, twin_of
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from boardgames.games.laser_chess.level import GRID

Data = dict[str, Any]

SIZES: Final = range(6, 17)
GOALS: Final = ("commands", "leader", "survive", "escort", "hold")
TERRAINS: Final = {
    "none": ("", "steel"),
    "walls": ("#", "cargo"),
    "mirrors": ("//``#", "ice"),
    "hazards": ("ooxxx+", "reactor"),
    "mixed": ("##o/`x+", "hive"),
}
"""The symbols that each draws from, and its floor."""
_SQUARES_PER_FEATURE: Final = 14
_MIRRORED: Final = str.maketrans("/`", "`/")


class Setting(NamedTuple):
    size: int = GRID.width
    terrain: str = "none"
    goal: str = "commands"

    @property
    def grid(self) -> Grid:
        return grid_of(self.size, self.size)


def lay_out(counts: Counts, setting: Setting, rng: Rng) -> Data:
    grid = setting.grid
    letters = ["."] * len(grid.cells)
    data, goal_squares = _goal(setting, letters)
    deploy(counts, letters, grid, rng)
    data = {"board": list(Board(grid, "".join(letters)).rows())} | data
    symbols, floor = TERRAINS[setting.terrain]
    if symbols:
        inland = grid.cells[2 * grid.width : -grid.width]
        free = [cell for cell in inland if letters[cell] == "." and cell not in goal_squares]
        data |= {"floor": floor, "ground": _scatter(symbols, free, grid, rng)}
    return data


def _scatter(symbols: str, free: list[Cell], grid: Grid, rng: Rng) -> list[str]:
    """In mirror-image pairs, where both squares are free."""
    ground = ["."] * len(grid.cells)
    for cell in rng.shuffled(free)[: len(grid.cells) // _SQUARES_PER_FEATURE]:
        ground[cell] = rng.choice(symbols)
        if (twin := twin_of(cell, grid)) in free:
            ground[twin] = ground[cell].translate(_MIRRORED)
    return list(Board(grid, "".join(ground)).rows())


def _goal(setting: Setting, letters: list[str]) -> tuple[Data, list[Cell]]:
    """Its keys, and the squares that must stay plain. Puts any piece that it needs among the `letters`."""
    size, grid, names = setting.size, setting.grid, setting.grid.names
    middle, top = sorted({(size - 1) // 2, size // 2}), (size - 1) * size
    match setting.goal:
        case "leader":
            letters[cell := top + middle[0]] = "N"
            return {"tags": {names[cell]: "leader"}, "win": [{"gone": "leader"}]}, []
        case "survive":
            doors = [top + 1, top + size - 2]
            waves = [
                {"when": {"after_round": number}, "arrive": {names[cell]: "dreadnought" for cell in doors}}
                for number in (1, 3)
            ]
            lose = ["standard", {"fallen": "squad", "count": 3}]
            return {"win": [{"after_round": size + 2}], "lose": lose, "events": waves}, doors
        case "escort":
            letters[middle[0]] = str(EXTRA_KINDS["envoy"].letter)
            return {
                "pieces": {"envoy": msgspec.json.decode(msgspec.json.encode(EXTRA_KINDS["envoy"]))},
                "tags": {names[middle[0]]: "envoy"},
                "hunt": "envoy",
                "win": [{"reach": [names[top + file] for file in middle], "who": "envoy"}],
                "lose": ["standard", {"gone": "envoy"}, {"after_round": 2 * size}],
            }, []
        case "hold":
            cells = [rank * grid.width + file for rank in middle for file in middle]
            win = {"hold": [names[cell] for cell in cells], "who": "squad", "rounds": 5}
            return {"win": [win], "lose": ["standard", {"after_round": size + 4}]}, cells
    return {}, []
