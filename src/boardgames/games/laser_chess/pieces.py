"""Pieces in play, and the squares that each can move to and strike."""

from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Slide, bits_of, cells_of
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
_MOST_REMEMBERED: Final = 2048

Rays = tuple[tuple[tuple[Cell, ...], ...], ...]


class Pattern:
    """The lines of a move or an attack, worked out once for every square."""

    def __init__(self, directions: tuple[Direction, ...], reach: int) -> None:
        opposites = tuple((-files, -ranks) for files, ranks in directions)
        self.rays = _rays(directions, reach)
        self.reach = _line_of_sight(self.rays)
        """From a square and the occupied squares: where its lines lead, with the piece that stops each."""
        self.sources = _line_of_sight(_rays(opposites, reach))
        """Likewise, the squares whose lines lead here."""
        self.backwards = Slide(GRID, opposites, reach)


def _rays(directions: tuple[Direction, ...], reach: int) -> Rays:
    return tuple(
        tuple(ray for direction in directions if (ray := GRID.ray(cell, direction, reach))) for cell in GRID.cells
    )


def _line_of_sight(rays: Rays) -> Callable[[Cell, Bits], Bits]:
    """Bots ask this millions of times, so each answer is kept under the few squares that could change it."""
    may_block = [bits_of(square for ray in lines for square in ray[:-1]) for lines in rays]
    answers: list[dict[Bits, Bits]] = [{} for _ in rays]

    def seen_from(cell: Cell, occupied: Bits) -> Bits:
        blockers, known = occupied & may_block[cell], answers[cell]
        if blockers not in known:
            if len(known) > _MOST_REMEMBERED:
                return _trace(rays[cell], blockers)
            known[blockers] = _trace(rays[cell], blockers)
        return known[blockers]

    return seen_from


def _trace(lines: tuple[tuple[Cell, ...], ...], occupied: Bits) -> Bits:
    seen = 0
    for ray in lines:
        for square in ray:
            seen |= 1 << square
            if occupied >> square & 1:
                break
    return seen


@cache
def _pattern(movement: Movement | None, seat: Seat) -> Pattern:
    if movement is None:
        return Pattern((), 0)
    forward = (NORTH if seat == SQUAD else SOUTH,)
    return Pattern(_DIRECTIONS.get(movement.directions, forward), movement.range or 1)


class Kind:
    def __init__(self, name: str, spec: KindSpec) -> None:
        self.name = name
        self.title = "command unit" if name == "command" else name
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
        return list(cells_of(self.move.reach(cell, occupied) & ~occupied))

    def targets(self, cell: Cell, occupied: Bits, enemies: Bits) -> list[Cell]:
        """The first piece on each line of fire, where that is an enemy."""
        found = self.attack.reach(cell, occupied) & enemies
        return list(cells_of(found)) if found else []


@cache
def kind_of(name: str, spec: KindSpec) -> Kind:
    """Equal kinds are one object, so states compare equal across matches and processes."""
    return Kind(name, spec)


class Piece(NamedTuple):
    id: int
    """The square that it started on."""
    kind: Kind
    hp: int
