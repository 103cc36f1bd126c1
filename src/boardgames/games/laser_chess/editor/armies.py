"""Random armies and their deployment, for the generator."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.kinds import STANDARD_KINDS
from boardgames.games.laser_chess.level import home_ranks

Counts = Mapping[str, int]
"""How many of each standard kind, by its name."""

_FAVOURITE_RANKS: Final = {
    "grunt": (2,),
    "jumpship": (1,),
    "tank": (1,),
    "command": (-1,),
    "dreadnought": (-2, -1),
    "drone": (-4, -3, -2),
}
"""Those below 0 count from the far edge."""


def muster(squad: int, commands: int, escorts: int, rng: Rng) -> Counts:
    """The squad has one of each kind, and mostly grunts beyond that. About one escort in four is a dreadnought."""
    kinds = ("grunt", "jumpship", "tank")
    counts = Counter([*kinds, *(rng.weighted(kinds, (4, 1, 1)) for _ in range(squad - len(kinds)))])
    dreadnoughts = (escorts + rng.below(4)) // 4
    return {**counts, "command": commands, "dreadnought": dreadnoughts, "drone": escorts - dreadnoughts}


def room_for(side: str, grid: Grid) -> int:
    return len(home_ranks(grid.height)[side]) * grid.width


def deploy(counts: Counts, letters: list[str], grid: Grid, rng: Rng) -> None:
    """Each kind takes its favourite ranks while they have room. Half of all levels are as symmetric as can be."""
    symmetric = rng.random() < 0.5
    for name, favourite in _FAVOURITE_RANKS.items():
        kind, twin = STANDARD_KINDS[name], -1
        home = home_ranks(grid.height)[str(kind.side)]
        best = {rank % (grid.height + 1) for rank in favourite}.intersection(home)
        for _ in range(counts.get(name, 0)):
            free = _free_squares(letters, grid, best) or _free_squares(letters, grid, set(home))
            cell = twin if symmetric and twin in free else rng.choice(free)
            letters[cell] = str(kind.letter)
            twin = twin_of(cell, grid)


def twin_of(cell: Cell, grid: Grid) -> Cell:
    return cell + grid.width - 1 - 2 * (cell % grid.width)


def _free_squares(letters: list[str], grid: Grid, ranks: set[int]) -> list[Cell]:
    return [cell for cell in grid.cells if letters[cell] == "." and cell // grid.width + 1 in ranks]
