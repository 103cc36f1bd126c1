"""The parts of a level that never change, and the tables that follow from them."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Final

from boardgames.engine.grid import ALL_EIGHT, Cell, Direction, Grid
from boardgames.engine.reading.board import Board as Letters
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search import distances
from boardgames.games.crownfall.level import PILLAR, CrownLevel
from boardgames.games.crownfall.notation import play_move
from boardgames.games.crownfall.tiles import AIMS, PLAYER, SEATS, Kind, Mover, Piece

_MOST_FANS: Final = 6000
"""Enough for every mover on every square of a usual level. A vast one would fill the memory."""


class Terrain:
    """Get one from `terrain_of`, which shares the tables."""

    def __init__(self, letters: Letters, zone: int, durability: int, max_movers: int, kinds: tuple[Kind, ...]) -> None:
        self.grid = letters.grid
        self.durability = durability
        self.max_movers = max_movers
        self.pillars = frozenset(letters.find(PILLAR))
        self.squares = tuple(cell for cell in self.grid.cells if cell not in self.pillars)
        self.crowns = {seat: letters.find(str(seat))[0] for seat in SEATS}
        self.zones = {seat: self._ranks(seat, zone) for seat in SEATS}
        self.kinds = {kind.name: kind for kind in kinds}
        self.carriers = frozenset(kind.name for kind in kinds if kind.is_carrier)
        pieces = [kind for kind in kinds if kind.role != "mover"]
        self.most_charge = max((kind.charge for kind in pieces), default=0)
        self._starts = {(seat, kind.ahead): self._ranks(seat, zone + kind.ahead) for seat in SEATS for kind in pieces}
        self._fans: dict[tuple[Seat, Kind, Cell], dict[str, Mover]] = {}
        # So that no search looks for what this level lacks.
        widest_jam = max(kind.jams for kind in kinds)
        self.jam_range = [around(self.grid, cell, widest_jam) for cell in self.grid.cells]
        self.vastness = 1 + len(self.squares) // 150
        """How many times the usual work it is to find a way across it."""
        self.has_jamming_movers = any(kind.jams and kind.role == "mover" for kind in kinds)
        self.has_snares = any(kind.snares for kind in kinds)
        self.has_shields = any(kind.shields for kind in kinds)
        self.has_shooters = any(kind.shoots for kind in kinds)
        self.has_musterers = any(kind.musters for kind in kinds)

    def _ranks(self, seat: Seat, depth: int) -> tuple[Cell, ...]:
        ranks = range(depth) if seat == PLAYER else range(self.grid.height - depth, self.grid.height)
        return tuple(cell for cell in self.squares if cell // self.grid.width in ranks)

    def fresh(self, kind: Kind) -> int:
        """The durability of a new tile."""
        return kind.durability or self.durability

    def entries(self, pieces: Mapping[Cell, Piece], seat: Seat, kind: Kind) -> tuple[Cell, ...]:
        """Where this piece may be placed, if the square is free."""
        cells = self._starts[seat, kind.ahead]
        if self.has_musterers and (posts := [at for at, p in pieces.items() if p.kind.musters and p.seat == seat]):
            return tuple(
                sorted({near for at in posts for near in self.grid.neighbours8[at]}.union(cells) - self.pillars)
            )
        return cells

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        """The king's steps to each square that the pillars do not wall off."""
        neighbours = self.grid.neighbours8
        return distances([start], lambda cell: (near for near in neighbours[cell] if near not in self.pillars))

    def fan(self, seat: Seat, kind: Kind, cell: Cell) -> dict[str, Mover]:
        """A new mover on this square for each of its aims."""
        key = seat, kind, cell
        if key not in self._fans:
            if len(self._fans) == _MOST_FANS:
                self._fans.clear()
            self._fans[key] = {aim: self._mover(seat, kind, cell, aim) for aim in kind.aims}
        return self._fans[key]

    def _mover(self, seat: Seat, kind: Kind, cell: Cell, aim: str) -> Mover:
        longest = path_of(self.grid, self.pillars, kind, cell, aim, self.most_charge)
        return Mover(seat, kind, self.fresh(kind), cell, aim, longest[: kind.reach], longest)

    @cached_property
    def remoteness(self) -> list[int]:
        """Files plus ranks from each square to the nearer crown."""
        return [min(self.grid.manhattan(cell, crown) for crown in self.crowns.values()) for cell in self.grid.cells]

    @cached_property
    def sights(self) -> list[list[tuple[Cell, ...]]]:
        """From each square, the eight lines up to an edge or a pillar."""
        return [[_open(self.grid.ray(cell, way), self.pillars) for way in ALL_EIGHT] for cell in self.grid.cells]

    @cached_property
    def mover_moves(self) -> dict[str, list[Move]]:
        """Every way to lay each mover. These never depend on the position."""
        names = [self.grid.names[cell] for cell in self.squares]
        return {
            kind.name: [play_move(kind, square, aim) for aim in kind.aims for square in names]
            for kind in self.kinds.values()
            if kind.role == "mover"
        }

    @cached_property
    def piece_moves(self) -> dict[str, list[Move]]:
        """The move that places each piece on each square."""
        pieces = (kind for kind in self.kinds.values() if kind.role != "mover")
        return {kind.name: [play_move(kind, square) for square in self.grid.names] for kind in pieces}


def path_of(
    grid: Grid, pillars: Collection[Cell], kind: Kind, cell: Cell, aim: str, charge: int = 0
) -> tuple[Cell, ...]:
    """The squares that a mover's piece enters on an empty board."""
    length = kind.reach + (charge if kind.is_straight else 0)
    path = _bouncing(grid, cell, AIMS[aim], length) if kind.bounces else grid.ray(cell, AIMS[aim], length)
    return _open(path[length - 1 :] if kind.jumps else path, pillars)


def _open(path: tuple[Cell, ...], pillars: Collection[Cell]) -> tuple[Cell, ...]:
    return tuple(takewhile(lambda cell: cell not in pillars, path)) if pillars else path


def _bouncing(grid: Grid, start: Cell, way: Direction, length: int) -> tuple[Cell, ...]:
    """It ends rather than come to any square twice."""
    if grid.step(start, way) is None:
        return ()
    path, (file, rank), (files, ranks) = [start], grid.coordinates(start), way
    while len(path) <= length:
        files = files if 0 <= file + files < grid.width else -files
        ranks = ranks if 0 <= rank + ranks < grid.height else -ranks
        file, rank = file + files, rank + ranks
        if (onward := grid.at(file, rank)) is None or onward in path:
            break
        path.append(onward)
    return tuple(path[1:])


@lru_cache(maxsize=4096)
def around(grid: Grid, cell: Cell, radius: int) -> tuple[Cell, ...]:
    """The other squares within so many king's steps, nearest first."""
    found = {cell: None}
    for _ in range(radius):
        found |= dict.fromkeys(near for inner in found for near in grid.neighbours8[inner])
    return tuple(found)[1:]


_shared_terrain = lru_cache(maxsize=16)(Terrain)


def terrain_of(level: CrownLevel) -> Terrain:
    kinds = tuple(level.tile_kinds().values())
    return _shared_terrain(level.read_board(), level.zone, level.durability, level.max_movers, kinds)
