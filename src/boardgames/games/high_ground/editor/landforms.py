"""Shaping random terrain that is the same after a half turn.

Only arithmetic is used, no `exp` or `sin`, so that a seed gives the same map on every machine.
"""

from collections.abc import Callable, Collection
from typing import Final, NamedTuple

from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rng import Rng
from boardgames.engine.search import distances
from boardgames.games.high_ground.terrain import HOME_ROWS, ROCK

Land = Callable[[float, float], float]
"""The height at a point; both axes run from -1 to 1."""


class Landform(NamedTuple):
    shape: Callable[[Rng, int], Land]
    """Takes the size of the map."""
    rockiness: float
    """The share of the cells that are rock."""
    nouns: tuple[str, ...]
    description: str
    water: bool = False


def _mound(x: float, y: float, radius: float, height: float) -> Land:
    def land(px: float, py: float) -> float:
        nearness = max(0, 1 - ((px - x) * (px - x) + (py - y) * (py - y)) / (radius * radius))
        return height * nearness * nearness

    return land


def _range_of(mounds: list[Land]) -> Land:
    """The mounds and their twins. Where they overlap the highest counts, which leaves saddles between them."""
    return lambda x, y: max(max(mound(x, y), mound(-x, -y)) for mound in mounds)


def _foothills(rng: Rng, size: int, count: int, tallest: float) -> list[Land]:
    cell = 2 / size
    return [
        _mound(rng.uniform(-1, 1), rng.uniform(0, 0.75), cell * rng.uniform(2.4, 4.4), rng.uniform(1.4, tallest))
        for _ in range(count)
    ]


def _hills(rng: Rng, size: int) -> Land:
    x, y = rng.uniform(0.45, 0.7), rng.uniform(-0.35, 0.35)
    main = _mound(x, y, rng.uniform(0.6, 0.85), rng.uniform(2.6, 3.4) + size / 14)
    return _range_of([main, *_foothills(rng, size, size * size // 36, 3.4)])


def _valley(rng: Rng, size: int) -> Land:
    slant, bend = rng.uniform(-0.25, 0.25), rng.uniform(0.35, 0.7) * rng.choice((-1, 1))
    knolls, depth = _range_of(_foothills(rng, size, 1 + size // 5, 1.9)), 1.5 + size / 14

    def land(x: float, y: float) -> float:
        from_water = max(0, abs(y - slant * x - bend * x * (1 - x * x)) - 1.9 / size)
        return min(depth, depth * 1.5 * from_water) + knolls(x, y) * min(1, from_water * 4) + 0.5 * (from_water > 0)

    return land


def _peak(rng: Rng, size: int) -> Land:
    tallest = min(9, size * rng.uniform(0.42, 0.52))
    spurs = [
        _mound(rng.uniform(-0.4, 0.4), rng.uniform(0.1, 0.4), 0.6, tallest * rng.uniform(0.5, 0.8)) for _ in range(2)
    ]
    return _range_of([_mound(0, 0, 0.85, tallest), *spurs, *_foothills(rng, size, size // 5, 2.2)])


def _crags(rng: Rng, size: int) -> Land:
    hills = _range_of(_foothills(rng, size, 2 + size * size // 56, 4.4))
    return lambda x, y: min(hills(x, y) * 1.35, 3 + (hills(x, y) > 3.4))


LANDFORMS: Final = {
    "hills": Landform(_hills, 0.025, ("Downs", "Hollow", "Knolls"), "Rolling hills above a shrine in the hollow."),
    "valley": Landform(_valley, 0.025, ("Ford", "Vale", "Water"), "Two ridges, and a shrine at the ford.", water=True),
    "peak": Landform(_peak, 0.02, ("Peak", "Fell", "Horn"), "One mountain, with a shrine on either flank."),
    "crags": Landform(_crags, 0.06, ("Crags", "Scar", "Tors"), "Steep tables of rock, with narrow ways between."),
}


def shrine_for(name: str, grid: Grid) -> list[Cell]:
    """In the middle; or, where a peak stands there, on each side of it."""
    middle = sorted({(grid.width - 1) // 2, grid.width // 2})
    if name == "peak":
        files = [grid.width // 6, grid.width - 1 - grid.width // 6]
        ranks = middle if len(middle) > 1 else range(middle[0] - 1, middle[0] + 2)
        return [rank * grid.width + file for rank in ranks for file in files]
    centre = [rank * grid.width + file for rank in middle for file in middle]
    return centre if len(centre) > 1 else sorted([*centre, *grid.neighbours4[centre[0]]])


def heights_for(form: Landform, grid: Grid, shrine: Collection[Cell], rng: Rng) -> list[int]:
    land, size = form.shape(rng, grid.width), grid.width
    from_shrine = distances(shrine, grid.neighbours4.__getitem__)
    heights = []
    for cell in grid.cells:
        file, rank = grid.coordinates(cell)
        height = round(land((2 * file + 1) / size - 1, (2 * rank + 1) / size - 1) + rng.uniform(-0.15, 0.15))
        # The shrine lies low, and the ground climbs away from it.
        heights.append(max(0, min(9, height, (3 * from_shrine[cell] + 1) // 2)))
    heights = _mirrored(heights)
    heights = [_blended(heights, grid, cell) if from_shrine[cell] else 0 for cell in grid.cells]
    _scatter_rocks(heights, grid, [cell for cell in grid.cells if from_shrine[cell] > 1], form.rockiness, rng)
    return heights


def _mirrored(heights: list[int]) -> list[int]:
    return [heights[min(cell, len(heights) - 1 - cell)] for cell in range(len(heights))]


def _blended(heights: list[int], grid: Grid, cell: Cell) -> int:
    """A pit of one cell is filled, and a spike is cut down to one step."""
    around = [heights[near] for near in grid.neighbours4[cell]]
    return max(min(around), min(heights[cell], max(around) + 1))


def _scatter_rocks(heights: list[int], grid: Grid, allowed: list[Cell], share: float, rng: Rng) -> None:
    """In pairs, off the home rows and the lowest ground, and never touching, so that they wall nothing off."""
    pairs = max(1, round(len(heights) * share / 2))
    for cell in rng.shuffled(allowed):
        twin = len(heights) - 1 - cell
        in_the_field = HOME_ROWS * grid.width <= cell < twin and twin not in grid.neighbours8[cell]
        if pairs and in_the_field and heights[cell] > 0 and all(heights[c] != ROCK for c in grid.neighbours8[cell]):
            heights[cell] = heights[twin] = ROCK
            pairs -= 1
