"""The parts of a level that never change, and the tables that follow from them."""

from functools import cached_property, lru_cache

from boardgames.engine.grid import Cell
from boardgames.engine.reading.board import Board as Letters
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search import distances
from boardgames.games.crownfall.level import PILLAR, CrownLevel
from boardgames.games.crownfall.notation import play_move
from boardgames.games.crownfall.tiles import AIMS, DASH, ENEMY, KINDS, LANCE_DASH, PLAYER, SEATS, Kind, Mover


class Terrain:
    """Get one from `terrain_of`, which shares the tables."""

    def __init__(self, letters: Letters, zone: int, durability: int, max_movers: int) -> None:
        self.grid = grid = letters.grid
        self.durability = durability
        self.max_movers = max_movers
        self.pillars = frozenset(letters.find(PILLAR))
        self.squares = tuple(cell for cell in grid.cells if cell not in self.pillars)
        self.crowns = {seat: letters.find(str(seat))[0] for seat in SEATS}
        self.zones = {
            PLAYER: tuple(cell for cell in self.squares if cell // grid.width < zone),
            ENEMY: tuple(cell for cell in self.squares if cell // grid.width >= grid.height - zone),
        }
        self._fans: dict[tuple[Seat, Kind, Cell], dict[str, Mover]] = {}

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        """The king's steps to each square that the pillars do not wall off."""
        neighbours = self.grid.neighbours8
        return distances([start], lambda cell: (near for near in neighbours[cell] if near not in self.pillars))

    def fan(self, seat: Seat, kind: Kind, cell: Cell) -> dict[str, Mover]:
        """A new mover on this square for each of its aims."""
        key = seat, kind, cell
        if key not in self._fans:
            self._fans[key] = {aim: self._mover(seat, kind, cell, aim) for aim in kind.aims}
        return self._fans[key]

    def _mover(self, seat: Seat, kind: Kind, cell: Cell, aim: str) -> Mover:
        ray = self.grid.ray(cell, AIMS[aim], LANCE_DASH if kind is DASH else kind.reach)
        clear = next((ray[:index] for index, square in enumerate(ray) if square in self.pillars), ray)
        return Mover(seat, kind, self.durability, cell, aim, clear[: kind.reach], lance_path=clear)

    @cached_property
    def mover_moves(self) -> dict[str, list[Move]]:
        """Every way to lay each mover. These never depend on the position."""
        names = [self.grid.names[cell] for cell in self.squares]
        return {
            kind.name: [play_move(kind, square, aim) for aim in kind.aims for square in names]
            for kind in KINDS.values()
            if kind.role == "mover"
        }

    @cached_property
    def piece_moves(self) -> dict[tuple[Seat, str], dict[Cell, Move]]:
        """Every way to place each piece in an empty zone."""
        return {
            (seat, kind.name): {cell: play_move(kind, self.grid.names[cell]) for cell in zone}
            for seat, zone in self.zones.items()
            for kind in KINDS.values()
            if kind.role != "mover"
        }


_shared_terrain = lru_cache(maxsize=16)(Terrain)


def terrain_of(level: CrownLevel) -> Terrain:
    return _shared_terrain(level.read_board(), level.zone, level.durability, level.max_movers)
