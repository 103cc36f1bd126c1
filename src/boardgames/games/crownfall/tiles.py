"""The twelve kinds of tile, and tiles as they stand on the board."""

from collections.abc import Mapping
from typing import Final, Literal, get_args

from msgspec import Struct

from boardgames.engine.grid import ALL_EIGHT, DIAGONAL, ORTHOGONAL, Cell, Direction
from boardgames.engine.grid import KNIGHT as KNIGHT_JUMPS
from boardgames.engine.rules import Seat

PLAYER: Final[Seat] = 1
ENEMY: Final[Seat] = 2
SEATS: Final = (PLAYER, ENEMY)

TileName = Literal[
    "step", "dash", "slant", "knight", "gust", "sword", "hammer", "lance", "bomb", "wall", "guard", "tower"
]
AimName = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw", "nne", "ene", "ese", "sse", "ssw", "wsw", "wnw", "nnw"]
Role = Literal["mover", "attacker", "defender", "crown"]

AIMS: Final[Mapping[str, Direction]] = dict(zip(get_args(AimName), ALL_EIGHT + KNIGHT_JUMPS, strict=True))


class Kind:
    """Each kind is one object, so kinds compare with `is`. In JSON, and in a pickle, a kind is its name."""

    __slots__ = ("cost", "directions", "name", "reach", "role")

    def __init__(
        self, name: str, role: Role, cost: int = 0, directions: tuple[Direction, ...] = (), reach: int = 0
    ) -> None:
        """A level may set another `cost`. `reach` is how many squares a mover's path has."""
        self.name, self.role, self.cost, self.directions, self.reach = name, role, cost, directions, reach

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def aims(self) -> list[str]:
        """Clockwise from north."""
        return [aim for aim, direction in AIMS.items() if direction in self.directions]

    def __reduce__(self) -> str:
        return self.name.upper()

    __repr__ = __reduce__


STEP: Final = Kind("step", "mover", 1, ALL_EIGHT, reach=1)
DASH: Final = Kind("dash", "mover", 2, ORTHOGONAL, reach=2)
SLANT: Final = Kind("slant", "mover", 2, DIAGONAL, reach=2)
KNIGHT: Final = Kind("knight", "mover", 3, KNIGHT_JUMPS, reach=1)
GUST: Final = Kind("gust", "mover", 1, ALL_EIGHT, reach=3)
SWORD: Final = Kind("sword", "attacker", 2)
HAMMER: Final = Kind("hammer", "attacker", 3)
LANCE: Final = Kind("lance", "attacker", 3)
BOMB: Final = Kind("bomb", "attacker", 2)
WALL: Final = Kind("wall", "defender", 1)
GUARD: Final = Kind("guard", "defender", 2)
TOWER: Final = Kind("tower", "defender", 3)
CROWN: Final = Kind("crown", "crown")

KINDS: Final = {
    kind.name: kind for kind in (STEP, DASH, SLANT, KNIGHT, GUST, SWORD, HAMMER, LANCE, BOMB, WALL, GUARD, TOWER)
}
"""Every kind that is a card, by name."""

CARRIERS: Final = frozenset(kind.name for kind in (STEP, DASH, SLANT, KNIGHT))
"""The movers that carry their owner's pieces."""

LANCE_DASH: Final = 3
HAMMER_BLOW: Final = 2


class Piece(Struct, frozen=True, gc=False, tag=True):
    seat: Seat
    kind: Kind
    durability: int


class Mover(Struct, frozen=True, gc=False, tag=True):
    seat: Seat
    kind: Kind
    durability: int
    cell: Cell
    aim: str
    path: tuple[Cell, ...]
    """Cut short by edges and pillars."""
    lance_path: tuple[Cell, ...]


Tile = Piece | Mover
