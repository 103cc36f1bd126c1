"""Random armies and their deployment, for the generator."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.reading.board import Board
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.kinds import STANDARD_KINDS
from boardgames.games.laser_chess.level import GRID, HOME_RANKS, LaserLevel

Counts = Mapping[str, int]
"""How many of each standard kind, by its name."""

_FAVOURITE_RANKS: Final = {
    "grunt": (2,),
    "jumpship": (1,),
    "tank": (1,),
    "command": (8,),
    "dreadnought": (7, 8),
    "drone": (5, 6, 7),
}


def muster(squad: int, commands: int, escorts: int, rng: Rng) -> Counts:
    """The squad has one of each kind, and mostly grunts beyond that. About one escort in four is a dreadnought."""
    kinds = ("grunt", "jumpship", "tank")
    counts = Counter([*kinds, *(rng.weighted(kinds, (4, 1, 1)) for _ in range(squad - len(kinds)))])
    dreadnoughts = (escorts + rng.below(4)) // 4
    return {**counts, "command": commands, "dreadnought": dreadnoughts, "drone": escorts - dreadnoughts}


def deploy(counts: Counts, rng: Rng) -> LaserLevel:
    """Each kind takes its favourite ranks while they have room. Half of all levels are as symmetric as can be."""
    letters = ["."] * len(GRID.cells)
    symmetric = rng.random() < 0.5
    for name, favourite in _FAVOURITE_RANKS.items():
        kind, twin = STANDARD_KINDS[name], -1
        for _ in range(counts.get(name, 0)):
            free = _free_squares(letters, favourite) or _free_squares(letters, tuple(HOME_RANKS[str(kind.side)]))
            cell = twin if symmetric and twin in free else rng.choice(free)
            letters[cell] = str(kind.letter)
            twin = cell + GRID.width - 1 - 2 * (cell % GRID.width)
    return LaserLevel(game="laser-chess", board=Board(GRID, "".join(letters)).rows()).completed()


def _free_squares(letters: list[str], ranks: tuple[int, ...]) -> list[Cell]:
    return [cell for cell in GRID.cells if letters[cell] == "." and cell // GRID.width + 1 in ranks]
