"""Bonus goals: what a level may ask for, and how far Sun has got. The engine shows and keeps the medals."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from boardgames.engine.wording import capitalised, counted, listed

MOST_GOALS: Final = 3


def _count(description: str, least: int = 1) -> Meta:
    return Meta(ge=least, le=999, description=description)


class Bonus(Struct, frozen=True, kw_only=True):
    """It holds when each of its keys does."""

    health: Annotated[int, _count("At least this much health is left.")] | UnsetType = UNSET
    blow: Annotated[int, _count("The rival lost at least this much in one round.")] | UnsetType = UNSET
    blocks: Annotated[int, _count("At least so many attacks were fully blocked.")] | UnsetType = UNSET
    unhurt: Annotated[int, _count("At least so many rounds cost no health.")] | UnsetType = UNSET
    casts: Annotated[int, _count("At most so many spells were cast.", 0)] | UnsetType = UNSET
    text: Annotated[str, Meta(description="Your own words for it, in place of the game's.")] | UnsetType = UNSET

    @property
    def aims(self) -> dict[str, int]:
        return {test: aim for test in TESTS if (aim := getattr(self, test)) is not UNSET}

    @property
    def words(self) -> str:
        return capitalised((self.text or "").strip() or listed([_order(*aim) for aim in self.aims.items()], most=5))

    def holds(self, tallies: Mapping[str, int]) -> bool:
        return all(tallies[test] <= aim if test == "casts" else tallies[test] >= aim for test, aim in self.aims.items())

    def verdict(self, tallies: Mapping[str, int]) -> bool | None:
        """True or False only where no later round can change it."""
        if self.casts is not UNSET and tallies["casts"] > self.casts:
            return False
        return (self.health is self.casts is UNSET and self.holds(tallies)) or None

    def progress(self, tallies: Mapping[str, int]) -> Iterator[str]:
        for test, aim in self.aims.items():
            if test == "blow":
                yield f"best {tallies[test]}"
            elif test != "health" and aim:
                yield f"{tallies[test]} of {aim} allowed" if test == "casts" else f"{min(tallies[test], aim)}/{aim}"


TESTS: Final = tuple(name for name in Bonus.__struct_fields__ if name != "text")


def _order(test: str, aim: int) -> str:
    return {
        "health": f"keep at least {aim} health",
        "blow": f"deal {aim} or more in one round",
        "blocks": f"fully block {counted(aim, 'attack')}",
        "unhurt": f"come through {counted(aim, 'round')} unhurt",
        "casts": f"cast at most {counted(aim, 'spell')}" if aim else "cast no spell",
    }[test]
