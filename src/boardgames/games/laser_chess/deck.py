"""The board without its pieces: what the ground is, and so where each kind can go and fire."""

from collections.abc import Mapping

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.memo import Memo, Recent
from boardgames.games.laser_chess.lines import Pattern, Sight, pattern_of
from boardgames.games.laser_chess.pieces import Kind
from boardgames.games.laser_chess.terrain import BARE, LaserTerrain


class Deck:
    def __init__(self, grid: Grid, terrain: Mapping[str, LaserTerrain], ground: str) -> None:
        self.grid = grid
        ground = ground.ljust(len(grid.cells), ".")
        kinds = {symbol: terrain.get(symbol, BARE) for symbol in set(ground)}
        harms = {symbol: max(0, -(kind.health or 0)) for symbol, kind in kinds.items()}
        open_symbols = {symbol for symbol, kind in kinds.items() if kind.is_open}
        self.terrain = tuple(map(kinds.__getitem__, ground))
        """By cell."""
        self.is_bare = all(kind is BARE for kind in kinds.values())
        self.open = bits_of([cell for cell in grid.cells if ground[cell] in open_symbols])
        """The squares that a piece can stand on."""
        self.harm = tuple(map(harms.__getitem__, ground))
        """What standing on each square costs at a round's end."""
        squares = () if self.is_bare else self.terrain
        self.moves: Mapping[Kind, Pattern] = Memo(lambda kind: pattern_of(kind.move_lines, grid, squares))
        self.attacks: Mapping[Kind, Pattern] = Memo(lambda kind: pattern_of(kind.attack_lines, grid, squares))
        self.sights: Mapping[Kind, tuple[Sight, Sight]] = Memo(lambda k: (self.moves[k].reach, self.attacks[k].reach))
        """The `reach` of both, in one look-up."""
        self.moves_to: Mapping[tuple[Kind, Bits], dict[Cell, int]] = Recent(self._moves_to, 800)
        """For a kind and some squares: how many moves away they are, from wherever the ground leaves a way."""

    def _moves_to(self, journey: tuple[Kind, Bits]) -> dict[Cell, int]:
        step_back, ring = self.moves[journey[0]].backwards, journey[1] & self.open
        unvisited, count, moves = self.open, 0, dict[Cell, int]()
        while ring:
            moves |= dict.fromkeys(cells_of(ring), count)
            unvisited, count = unvisited ^ ring, count + 1
            ring = step_back(ring, self.open) & unvisited
        return moves
