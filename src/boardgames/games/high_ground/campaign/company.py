"""A campaign's company: its members, what they can learn, and the units that they become in a mission."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.reading.values import Word
from boardgames.engine.wording import numbered
from boardgames.games.high_ground.classes import LONGEST_NAME, LONGEST_PERSON, TOP_RANK, ClassSpec
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import Kind, kind_of

RANKS: Final = ("recruit", "veteran", "elite", "champion")
STANDING: Final = 3
"""The experience that a won mission gives to a member who is still on the map."""
FALLEN: Final = 1
HP_PER_RANK: Final = 2
_TRAITS: Final = {
    "shove": "Shoves, for {} per height fallen",
    "heal": "Heals a friend by {}",
    "range_per_height": "Range +{} per height",
    "stops": "Stops passing enemies",
}

Change = Annotated[int, Meta(ge=-99, le=99, description="Added to the class's own. It may be below 0.")]
Experience = Annotated[int, Meta(ge=0, le=999)]


class Skill(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=24, description="Shown on its card.")]
    text: Annotated[str, Meta(max_length=120, description="What it is good for. The game words the numbers.")] = ""
    hp: Change = 0
    attack: Change = 0
    armour: Change = 0
    move: Change = 0
    climb: Change = 0
    nearest: Change = 0
    farthest: Change = 0
    shove: Change = 0
    heal: Change = 0
    range_per_height: Change = 0
    stops: Annotated[bool, Meta(description="An enemy that steps next to it must stop there.")] = False

    def taught_to(self, spec: ClassSpec) -> ClassSpec:
        """Of a completed class. Every number stays within a level's limits."""
        kind = kind_of("", spec)
        nearest = _within(1, kind.range[0] + self.nearest, 50)
        return replace(
            spec,
            hp=_within(1, kind.hp + self.hp, 999),
            attack=_within(0, kind.attack + self.attack, 999),
            armour=_within(0, kind.armour + self.armour, 999),
            move=_within(0, kind.move + self.move, 50),
            climb=_within(0, kind.climb + self.climb, 9),
            range=(nearest, _within(nearest, kind.range[1] + self.farthest, 50)),
            shove=_within(0, kind.shove + self.shove, 999),
            heal=_within(0, kind.heal + self.heal, 999),
            range_per_height=_within(0, kind.range_per_height + self.range_per_height, 9),
            stops=kind.stops or self.stops,
        )


class Member(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_PERSON, description="Shown on the board.")]
    about: Annotated[str, Meta(max_length=120, description="A line on who they are.")] = ""
    experience: Annotated[Experience, Meta(description="What they bring with them.")] = 0
    skills: Annotated[
        tuple[Annotated[tuple[Word, ...], Meta(min_length=1, max_length=2)], ...],
        Meta(max_length=TOP_RANK, description="For each promotion, the skills to choose between."),
    ] = ()


class Career(NamedTuple):
    """How far one member has come."""

    experience: int
    rank: int
    skills: tuple[str, ...]
    """One for each promotion earned; empty where the choice is still to make."""


class Company(Struct, frozen=True, kw_only=True):
    members: Annotated[
        dict[Word, Member], Meta(max_length=8, description="By the tag that marks their unit in the missions.")
    ] = field(default_factory=dict)
    skills: Annotated[dict[Word, Skill], Meta(description="What a promotion can teach.")] = field(default_factory=dict)
    ranks: Annotated[
        tuple[Experience, ...], Meta(max_length=TOP_RANK, description="The experience that each promotion takes.")
    ] = (3, 7, 14)

    def career(self, tag: str, earned: int, chosen: Sequence[str] = ()) -> Career:
        """A choice that is not, or no longer, on offer counts as not made."""
        member = self.members[tag]
        experience = member.experience + earned
        rank = sum(experience >= needed for needed in self.ranks)
        picks = dict(enumerate(chosen))
        skills = (picks[at] if picks.get(at) in offer else "" for at, offer in enumerate(member.skills[:rank]))
        return Career(experience, rank, tuple(skills))

    def trained(self, tag: str, spec: ClassSpec, career: Career) -> ClassSpec:
        for skill in (Skill(name="rank", hp=HP_PER_RANK * career.rank), *(self.skills[s] for s in career.skills if s)):
            spec = skill.taught_to(spec)
        return replace(spec, person=self.members[tag].name, rank=career.rank)

    def squares_in(self, level: HighGroundLevel) -> dict[str, str]:
        """The member on each of Blue's squares that has one."""
        return {square: tag for square, tag in level.tags.items() if tag in self.members and square in level.blue}

    def fielded(self, level: HighGroundLevel, careers: Mapping[str, Career]) -> HighGroundLevel:
        """A completed level, in which each member's unit has a class of its own."""
        blue, classes, hp = dict(level.blue), dict(level.classes), dict(level.hp)
        for square, tag in self.squares_in(level).items():
            name = f"{RANKS[careers[tag].rank]} {blue[square]}"[: LONGEST_NAME - 3].strip()
            free = next(free for free in numbered(name, " ") if free not in classes)
            classes[free] = spec = self.trained(tag, classes[blue[square]], careers[tag])
            blue[square] = free
            if square in hp:
                hp[square] = min(hp[square], spec.hp or 1)
        return replace(level, blue=blue, classes=classes, hp=hp)


def changes(before: Kind, after: Kind) -> list[str]:
    """As in "Move 4 → 6"."""
    numbers = {"HP": "hp", "Attack": "attack", "Armour": "armour", "Move": "move", "Climb": "climb"}
    lines = []
    for key, words in _TRAITS.items():
        if (new := getattr(after, key)) != getattr(before, key):
            lines.append(words.format(new))
    for label, key in (numbers | {"Range": "range_text"}).items():
        if (old := getattr(before, key)) != (new := getattr(after, key)):
            lines.append(f"{label} {old} → {new}")
    return lines


def _within(least: int, number: int, most: int) -> int:
    return max(least, min(number, most))
