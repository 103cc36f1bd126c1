"""Pieces in play, and the squares that each can move to and strike."""

from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Slide
from boardgames.engine.grid import (
    ALL_EIGHT,
    DIAGONAL,
    EAST,
    KNIGHT,
    NORTH,
    ORTHOGONAL,
    SOUTH,
    WEST,
    Cell,
    Direction,
)
from boardgames.engine.rules import Seat
from boardgames.games.laser_chess.kinds import KindSpec, Movement
from boardgames.games.laser_chess.level import GRID

SQUAD: Final[Seat] = 1
MACHINE: Final[Seat] = 2
EVERY_SQUARE: Final[Bits] = (1 << 64) - 1

_DIRECTIONS: Final[dict[object, tuple[Direction, ...]]] = {
    "orthogonal": ORTHOGONAL,
    "diagonal": DIAGONAL,
    "any": ALL_EIGHT,
    "knight": KNIGHT,
    "sideways": (WEST, EAST),
}


class Pattern:
    """The lines of a move or an attack, worked out once for every square."""

    def __init__(self, directions: tuple[Direction, ...], reach: int) -> None:
        self.rays = tuple(
            tuple(ray for direction in directions if (ray := GRID.ray(cell, direction, reach))) for cell in GRID.cells
        )
        self.forwards = Slide(GRID, directions, reach)
        self.backwards = Slide(GRID, [(-files, -ranks) for files, ranks in directions], reach)


@cache
def _pattern(movement: Movement | None, seat: Seat) -> Pattern:
    if movement is None:
        return Pattern((), 0)
    forward = (NORTH if seat == SQUAD else SOUTH,)
    return Pattern(_DIRECTIONS.get(movement.directions, forward), movement.range or 1)


class Kind:
    def __init__(self, name: str, spec: KindSpec) -> None:
        self.name = name
        self.spec = spec
        self.seat = SQUAD if spec.side == "squad" else MACHINE
        self.hp = spec.hp or 1
        self.power = spec.power or 0
        self.sprite = str(spec.sprite)
        self.behaviour = spec.behaviour or None
        self.hits_all = bool(spec.attack and spec.attack.hits == "all")
        self.move = _pattern(spec.move or None, self.seat)
        self.attack = _pattern(spec.attack or None, self.seat)

    def __reduce__(self) -> tuple[object, ...]:
        return kind_of, (self.name, self.spec)

    def destinations(self, cell: Cell, occupied: Bits) -> list[Cell]:
        found = []
        for ray in self.move.rays[cell]:
            for square in ray:
                if occupied >> square & 1:
                    break
                found.append(square)
        return found

    def targets(self, cell: Cell, occupied: Bits, enemies: Bits) -> list[Cell]:
        """The first piece on each line of fire, where that is an enemy."""
        found = []
        for ray in self.attack.rays[cell]:
            for square in ray:
                if occupied >> square & 1:
                    if enemies >> square & 1:
                        found.append(square)
                    break
        return found


@cache
def kind_of(name: str, spec: KindSpec) -> Kind:
    """Equal kinds are one object, so states compare equal across matches and processes."""
    return Kind(name, spec)


class Piece(NamedTuple):
    id: int
    """The square that it started on."""
    kind: Kind
    hp: int
