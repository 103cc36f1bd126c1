"""New maps from a seed: the same for both sides, with a way to the shrine for every unit."""

from collections.abc import Generator
from typing import Any, Final

from boardgames.engine.grid import MAX_SIDE, Grid, grid_of
from boardgames.engine.puzzles.setter import recipe_for
from boardgames.engine.reading.board import Board
from boardgames.engine.reading.values import convert
from boardgames.engine.recipes import Choices, Generated, Ingredient, Progress, Recipe
from boardgames.engine.rng import Rng
from boardgames.engine.scenario.terrain import ground_rows
from boardgames.engine.simulation import Series
from boardgames.games.high_ground import GAME
from boardgames.games.high_ground.editor.landforms import LANDFORMS, heights_for, shrine_for
from boardgames.games.high_ground.editor.missions import MISSIONS, NEED_ARMIES
from boardgames.games.high_ground.editor.scenery import SCENERIES, ground_for
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.terrain import ROCK, Terrain
from boardgames.games.high_ground.units import BLUE

SIZES: Final = range(8, MAX_SIDE + 1)

_CANDIDATES: Final = 8
_TRIAL_GAMES: Final = 30
_EVEN_ENOUGH: Final = 3
"""Wins more or fewer than half of the trial games."""

_EPITHETS: Final = ("Raven", "Windy", "Amber", "Broken", "Misty", "Wolf", "Elder", "Thistle", "Lantern", "Heron")
_FRONT_ROW: Final = ("soldier", "guard", "scout", "soldier", "scout", "guard", "soldier")
_BACK_ROW: Final = ("archer", "slinger", "archer")


def level_data(
    seed: int,
    size: int = 12,
    land: str = "any",
    draft: bool = False,
    variant: int = 0,
    terrain: str = "none",
    goal: str = "shrine",
) -> dict[str, Any]:
    """One level as plain JSON data. The variants of a seed share a name and a kind of land."""
    if size not in SIZES:
        raise ValueError(f"the size must be from {SIZES[0]} to {SIZES[-1]}, not {size}")
    naming = Rng(seed, "high-ground")
    any_land = naming.choice(list(LANDFORMS))
    land = any_land if land == "any" else land
    form, grid, rng = LANDFORMS[land], grid_of(size, size), Rng(seed, land, size, variant)
    shrine = shrine_for(land, grid)
    heights = heights_for(form, grid, shrine, rng)
    while not _is_playable(grid, heights, shrine):
        heights = heights_for(form, grid, shrine, rng)
    data = {
        "game": GAME.id,
        "name": f"{naming.choice(_EPITHETS)} {naming.choice(form.nouns)}",
        "description": form.description,
        "board": list(Board(grid, "".join("#" if height == ROCK else str(height) for height in heights)).rows()),
        "shrine": [grid.names[cell] for cell in shrine],
        **({"water": True} if form.water else {}),
        **({"draft": {"units": sum(_army_shape(size))}} if draft else _armies(grid, rng)),
    }
    if scenery := SCENERIES.get(terrain):
        data |= {
            "ground": list(ground_rows(ground_for(scenery, grid, heights, shrine, rng), grid)),
            "floor": scenery.floor,
        }
    if mission := MISSIONS.get(goal):
        data |= mission(data, grid, heights)
    return {key: value for key, value in data.items() if value}


def _is_playable(grid: Grid, heights: list[int], shrine: list[int]) -> bool:
    """Even the worst climber can walk from anywhere to every shrine cell, and there is high ground to fight for."""
    terrain, open_cells = Terrain(grid, tuple(heights)), len(heights) - heights.count(ROCK)
    has_hills = sum(height >= 2 for height in heights) >= len(heights) // 6 and max(heights) >= 3
    return has_hills and all(len(terrain.steps_to((cell,), climb=1)) == open_cells for cell in shrine)


def _army_shape(size: int) -> tuple[int, int]:
    """How many units stand in the front row and in the back row."""
    return (4, 2) if size < 16 else (6, 2) if size < 20 else (7, 3)


def _armies(grid: Grid, rng: Rng) -> dict[str, dict[str, str]]:
    front, back = _army_shape(grid.width)
    blue: dict[int, str] = {}
    shift = rng.below(3) - 1
    for rank, row in enumerate((_BACK_ROW[:back], _FRONT_ROW[:front])):
        first = rank * grid.width + (grid.width - len(row)) // 2 + shift
        blue.update(enumerate(rng.shuffled(row), start=first))
    return {
        "blue": {grid.names[cell]: name for cell, name in blue.items()},
        "red": {grid.names[-1 - cell]: name for cell, name in blue.items()},
    }


def make(seed: int, choices: Choices) -> Generator[Progress, None, Generated]:
    """A symmetric map can still favour whoever moves first, or second; so bots try a few, and the fairest is kept."""
    size, land, is_draft, tried = choices["size"], choices["land"], choices["armies"] == "draft", []
    for variant in range(_CANDIDATES):
        yield Progress(variant / _CANDIDATES, f"Bots are trying out map {variant + 1}")
        data = level_data(
            seed, size, land, is_draft, variant, choices.get("terrain", "none"), choices.get("goal", "shrine")
        )
        series = Series(GAME, convert(data, HighGroundLevel).completed(), ("normal", "normal"), seed)
        blue_wins = sum(result.winning_seat == BLUE for result in series.results(_TRIAL_GAMES))
        tried.append((abs(blue_wins - _TRIAL_GAMES // 2), variant, blue_wins, data))
        if tried[-1][0] <= _EVEN_ENOUGH:
            break
    _, _, blue_wins, data = min(tried)
    return Generated(data, f"Blue won {blue_wins} of {_TRIAL_GAMES} trial games between normal bots.")


def _objection(choices: Choices) -> str:
    is_at_odds = choices["goal"] in NEED_ARMIES and choices["armies"] == "draft"
    return f"the goal {choices['goal']} needs placed armies, not a draft" if is_at_odds else ""


RECIPES: Final = (
    Recipe(
        "Landscape",
        (
            Ingredient("size", "Size", SIZES, 12),
            Ingredient("land", "Land", ("any", *LANDFORMS), "any"),
            Ingredient("armies", "Armies", ("placed", "draft"), "placed"),
            Ingredient("terrain", "Terrain", ("none", *SCENERIES), "none"),
            Ingredient("goal", "Goal", ("shrine", *MISSIONS), "shrine"),
        ),
        make,
        _objection,
    ),
    recipe_for(GAME),
)
