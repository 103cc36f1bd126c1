"""Kinds of tile as the rules use them, and tiles as they stand on the board."""

from collections.abc import Mapping
from functools import cache
from typing import Final, Literal, get_args

from msgspec import Struct

from boardgames.engine.grid import ALL_EIGHT, DIAGONAL, KNIGHT, ORTHOGONAL, Cell, Direction
from boardgames.engine.kinds import overlay
from boardgames.engine.rules import Seat
from boardgames.games.crownfall.kinds import BUNDLED, DEFAULTS, STANDARD, Carries, Directions, KindSpec, Role

PLAYER: Final[Seat] = 1
ENEMY: Final[Seat] = 2
SEATS: Final = (PLAYER, ENEMY)

AimName = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw", "nne", "ene", "ese", "sse", "ssw", "wsw", "wnw", "nnw"]

AIMS: Final[Mapping[str, Direction]] = dict(zip(get_args(AimName), ALL_EIGHT + KNIGHT, strict=True))
_WAYS: Final = {"any": ALL_EIGHT, "orthogonal": ORTHOGONAL, "diagonal": DIAGONAL, "knight": KNIGHT}


class Kind:
    """A `KindSpec` with every key filled in. Get one from `kind_of`, so that equal kinds are one object.

    In JSON a kind is its name.
    """

    role: Role | Literal["crown"]
    cost: int
    durability: int
    sprite: str
    starred: bool
    directions: Directions
    reach: int
    carries: Carries
    jumps: bool
    bounces: bool
    snares: bool
    strikes: bool
    damage: int
    charge: int
    blast: int
    cleaves: bool
    shoves: int
    swaps: bool
    phases: bool
    anchored: bool
    jams: int
    ahead: int
    musters: bool
    shoots: int
    shields: bool

    __slots__ = ("aims", "is_carrier", "is_straight", "name", "spec", "ways", *KindSpec.__struct_fields__)

    def __init__(self, name: str, spec: KindSpec) -> None:
        self.name, self.spec, whole = name, spec, overlay(DEFAULTS, spec)
        for key in KindSpec.__struct_fields__:
            setattr(self, key, getattr(whole, key))
        self.role = spec.role or "crown"
        is_mover = self.role == "mover"
        self.reach = self.reach + self.charge if is_mover else 0
        self.ways: tuple[Direction, ...] = _WAYS[self.directions] if is_mover else ()
        self.aims = [aim for aim, way in AIMS.items() if way in self.ways]
        """Clockwise from north."""
        self.is_carrier = is_mover and self.carries != "enemy"
        """Whether it carries its owner's pieces."""
        self.is_straight = is_mover and self.directions == "orthogonal" and not self.jumps
        """Whether a piece's `charge` counts on it."""

    @property
    def title(self) -> str:
        return " ".join(word.capitalize() for word in self.name.split())

    @property
    def a_title(self) -> str:
        return f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.title}"

    def __reduce__(self) -> tuple[object, ...]:
        return kind_of, (self.name, self.spec)

    def __repr__(self) -> str:
        return self.name.upper()


@cache
def kind_of(name: str, spec: KindSpec) -> Kind:
    return Kind(name, spec)


def kinds_of(specs: Mapping[str, KindSpec]) -> dict[str, Kind]:
    return {name: kind_of(name, spec) for name, spec in specs.items()}


CROWN: Final = kind_of("crown", KindSpec(sprite="crown", cost=0))
KINDS: Final = kinds_of(STANDARD)
"""The kinds of a level that changes and adds none."""
BUNDLED_KINDS: Final = kinds_of(BUNDLED)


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
    long_path: tuple[Cell, ...]
    """As far as it would carry the level's piece with the most `charge`."""


Tile = Piece | Mover
