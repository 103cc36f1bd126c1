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
    cost: int = 2
    shove: int = 0
    heal: int = 0
    range_per_height: int = 0
    stops: bool = False

    def range_at(self, height: int) -> tuple[int, int]:
        return self.range[0], self.range[1] + self.range_per_height * height

    @property
    def traits(self) -> list[str]:
        """A few words for each, as in "heals 5"."""
        words = (
            (self.shove, f"shoves, {self.shove} per height fallen"),
            (self.heal, f"heals {self.heal}"),
            (self.range_per_height, f"range +{self.range_per_height} per height"),
            (self.stops, "stops passing enemies"),
        )
        return [text for has_it, text in words if has_it]

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def range_text(self) -> str:
        return self.range_text_at(0)

    def range_text_at(self, height: int) -> str:
        nearest, farthest = self.range_at(height)
        return str(nearest) if nearest == farthest else f"{nearest}–{farthest}"


def kind_of(name: str, spec: ClassSpec) -> Kind:
    return Kind(name, *astuple(spec))


class Unit(NamedTuple):
    id: int
    """The cell that it started on. Arrivals are numbered on from the last cell."""
    seat: Seat
    kind: Kind
    hp: int

    def wounded(self, damage: int) -> "Unit":
        return Unit(self.id, self.seat, self.kind, self.hp - damage)


def attack_damage(attacker: Kind, height: int, target: Kind, cover: int = 0) -> int:
    return max(1, attacker.attack + height - target.armour - cover)


def counter_damage(defender: Kind, height: int, attacker: Kind, cover: int = 0) -> int:
    return max(1, (defender.attack + height - attacker.armour) // 2 - cover)
