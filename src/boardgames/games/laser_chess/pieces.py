"""Pieces in play."""

from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import ALL_EIGHT, DIAGONAL, EAST, KNIGHT, NORTH, ORTHOGONAL, SOUTH, WEST, Cell, Direction
from boardgames.engine.rules import Seat
from boardgames.games.laser_chess.kinds import Attack, KindSpec, Movement
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.lines import Lines, Pattern, pattern_of

NEUTRAL: Final[Seat] = 0
SQUAD: Final[Seat] = 1
MACHINE: Final[Seat] = 2
SEATS: Final = {"squad": SQUAD, "machine": MACHINE, "neutral": NEUTRAL}
EVERY_SQUARE: Final[Bits] = (1 << 64) - 1

_DIRECTIONS: Final[dict[object, tuple[Direction, ...]]] = {
    "orthogonal": ORTHOGONAL,
    "diagonal": DIAGONAL,
    "any": ALL_EIGHT,
    "knight": KNIGHT,
    "sideways": (WEST, EAST),
}


def _lines(movement: Movement | Attack | None, seat: Seat, *, is_shot: bool) -> Lines:
    if movement is None:
        return Lines((), 0, is_shot)
    forward = (NORTH if seat == SQUAD else SOUTH,)
    reach = movement.range or 1
    passes = movement.pierce if isinstance(movement, Attack) else reach * movement.jumps
    return Lines(_DIRECTIONS.get(movement.directions, forward), reach, is_shot, passes)


class Kind:
    def __init__(self, name: str, spec: KindSpec) -> None:
        self.name = name
        self.title = title_of(name)
        self.spec = spec
        self.seat = SEATS[str(spec.side)]
        self.hp = spec.hp or 1
        self.power = spec.power or 0
        self.sprite = str(spec.sprite)
        self.behaviour = spec.behaviour or None
        self.hits_all = bool(spec.attack and spec.attack.hits == "all")
        self.push = spec.attack.push if spec.attack else 0
        self.pull = spec.attack.pull if spec.attack else 0
        self.pierce = spec.attack.pierce if spec.attack else 0
        self.armour = spec.armour
        self.explodes = spec.explodes
        self.move_lines = _lines(spec.move or None, self.seat, is_shot=False)
        self.attack_lines = _lines(spec.attack or None, self.seat, is_shot=True)

    def __reduce__(self) -> tuple[object, ...]:
        return kind_of, (self.name, self.spec)

    def damage_to(self, victim: "Kind") -> int:
        return max(0, self.power - victim.armour) if victim.armour else self.power

    # For scripts that know only the bare 8x8 board. A position's `deck` has the patterns for any other.

    @property
    def move(self) -> Pattern:
        return pattern_of(self.move_lines, GRID)

    @property
    def attack(self) -> Pattern:
        return pattern_of(self.attack_lines, GRID)

    def destinations(self, cell: Cell, occupied: Bits) -> list[Cell]:
        return list(cells_of(self.move.reach(cell, occupied) & ~occupied))

    def targets(self, cell: Cell, occupied: Bits, enemies: Bits) -> list[Cell]:
        return list(cells_of(self.attack.reach(cell, occupied) & enemies))


def title_of(name: str) -> str:
    return "command unit" if name == "command" else name


@cache
def kind_of(name: str, spec: KindSpec) -> Kind:
    """Equal kinds are one object, so states compare equal across matches and processes."""
    return Kind(name, spec)


class Piece(NamedTuple):
    id: int
    """The square that it started on. Arrivals are numbered on from the last square."""
    kind: Kind
    hp: int

    @property
    def seat(self) -> Seat:
        return self.kind.seat
