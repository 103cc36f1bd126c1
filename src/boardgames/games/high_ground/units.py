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
    person: str = ""
    rank: int = 0

    def range_at(self, height: int) -> tuple[int, int]:
        return self.range[0], self.range[1] + self.range_per_height * height

    @property
    def traits(self) -> list[str]:
        """A few words for each, as in "heals 5"; fewer where several must share a line."""
        words = (
            (self.shove, f"shoves, {self.shove} per height fallen", f"shove {self.shove}"),
            (self.heal, f"heals {self.heal}", ""),
            (self.range_per_height, f"range +{self.range_per_height} per height", ""),
            (self.stops, "stops passing enemies", "stops foes"),
        )
        had = [(full, short or full) for has_it, full, short in words if has_it]
        return [short if len(had) > 1 else full for full, short in had]

    @property
    def title(self) -> str:
        return self.person or self.name.capitalize()

    @property
    def mention(self) -> str:
        """Within a sentence: "the archer", or "Wren"."""
        return self.person or f"the {self.name}"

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

    @property
    def title(self) -> str:
        """As in "Red archer", or "Wren"."""
        return self.kind.person or f"{SIDE_NAMES[self.seat]} {self.kind.name}"


def attack_damage(attacker: Kind, height: int, target: Kind, cover: int = 0) -> int:
    return max(1, attacker.attack + height - target.armour - cover)


def counter_damage(defender: Kind, height: int, attacker: Kind, cover: int = 0) -> int:
    return max(1, (defender.attack + height - attacker.armour) // 2 - cover)
