"""Units in play, and the arithmetic of a blow."""

from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from boardgames.engine.rules import Seat
from boardgames.games.high_ground.classes import ClassSpec

BLUE: Final[Seat] = 1
RED: Final[Seat] = 2
SIDE_NAMES: Final = {BLUE: "Blue", RED: "Red"}


class Kind(Struct, frozen=True, cache_hash=True):
    """A class of unit with all its numbers."""

    name: str
    hp: int
    attack: int
    armour: int
    move: int
    climb: int
    range: tuple[int, int]
    sprite: str

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def range_text(self) -> str:
        nearest, farthest = self.range
        return str(nearest) if nearest == farthest else f"{nearest}–{farthest}"


def kind_of(name: str, spec: ClassSpec) -> Kind:
    return Kind(name, *astuple(spec))


class Unit(NamedTuple):
    id: int
    """The cell that it started on."""
    seat: Seat
    kind: Kind
    hp: int

    def wounded(self, damage: int) -> "Unit":
        return Unit(self.id, self.seat, self.kind, self.hp - damage)


def attack_damage(attacker: Kind, height: int, target: Kind) -> int:
    return max(1, attacker.attack + height - target.armour)


def counter_damage(defender: Kind, height: int, attacker: Kind) -> int:
    return max(1, (defender.attack + height - attacker.armour) // 2)
