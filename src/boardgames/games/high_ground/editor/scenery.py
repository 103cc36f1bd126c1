"""Terrain for a generated map: patches that are the same after a half turn, and that wall nothing off."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rng import Rng
from boardgames.engine.scenario.terrain import PLAIN
from boardgames.games.high_ground.terrain import HOME_ROWS, ROCK


class Patches(NamedTuple):
    symbol: str
    share: float
    """Of the map's cells."""
    size: int
    """The most cells in one patch."""
    highest: int = 9


class Scenery(NamedTuple):
    floor: str
    patches: tuple[Patches, ...]


_SPRINGS: Final = Patches("+", 0.012, 1)
SCENERIES: Final = {
    "woods": Scenery("autumn", (Patches("f", 0.22, 5), _SPRINGS)),
    "marsh": Scenery("meadow", (Patches("w", 0.14, 4, highest=1), Patches("f", 0.06, 2), _SPRINGS)),
    "burning": Scenery("ashland", (Patches("x", 0.1, 3), _SPRINGS)),
    "mixed": Scenery(
        "meadow", (Patches("f", 0.12, 4), Patches("w", 0.05, 3, highest=1), Patches("x", 0.025, 2), _SPRINGS)
    ),
}


def ground_for(scenery: Scenery, grid: Grid, heights: Sequence[int], kept: Collection[Cell], rng: Rng) -> str:
    """A symbol for each cell. The home rows and the `kept` cells stay plain."""
    ground, last = [PLAIN] * len(heights), len(heights) - 1
    field = [cell for cell in range(HOME_ROWS * grid.width, len(heights) // 2) if heights[cell] != ROCK]
    for symbol, share, size, highest in scenery.patches:
        free = [cell for cell in field if ground[cell] == PLAIN and heights[cell] <= highest and cell not in kept]
        wanted = min(len(free), max(1, round(len(heights) * share / 2)))
        patch: list[Cell] = []
        for _ in range(wanted):
            beside = [near for cell in patch for near in grid.neighbours4[cell] if near in free]
            if len(patch) == size or not beside:
                patch, beside = [], free
            patch.append(cell := rng.choice(beside))
            free.remove(cell)
            ground[cell] = ground[last - cell] = symbol
    return "".join(ground)
