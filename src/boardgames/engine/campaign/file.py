"""The campaign file. A game adds its own keys by subclassing `Campaign` and `Mission`, as it does `Level`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Final, Literal, Self, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field

from boardgames.engine.errors import BadContent, Key, check_each, within
from boardgames.engine.level import Level
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import quoted, suggestion

CAMPAIGN_FORMAT: Final = 2
MOST_MISSIONS: Final = 40
_COLOUR: Final = "^(#[0-9a-fA-F]{6})?$"

Share = Annotated[float, Meta(ge=0, le=1)]
LevelEntry = str | dict[str, Any]


class Mission(Struct, frozen=True, kw_only=True):
    id: Annotated[Word, Meta(description="What its win is kept under, so that its name and place can change.")]
    name: Annotated[str, Meta(description="Default: its level's.")] = ""
    level: Annotated[
        LevelEntry,
        Meta(description='A level file beside this one, a bundled level, a name from "levels", or a whole level.'),
    ] = ""
    place: (
        Annotated[tuple[Share, Share], Meta(description="On the map, from [0, 0] at the top left to [1, 1].")]
        | UnsetType
    ) = UNSET
    after: (
        Annotated[tuple[Word, ...], Meta(description="The earlier missions that lead here. Default: the one before.")]
        | UnsetType
    ) = UNSET
    needs: Annotated[Literal["any", "all"], Meta(description="How many of those must be won.")] = "any"
    emblem: Annotated[str, Meta(description="Its picture: one of the game's by name, or your own file.")] = ""
    floor: Annotated[Word, Meta(description="In place of its level's, in a game that has floors.")] = ""
    light: Annotated[str, Meta(pattern=_COLOUR, description="The colour of the place's light, as #rrggbb.")] = ""
    briefing: Annotated[str, Meta(description="The story before it. Default: its level's.")] = ""
    debriefing: Annotated[str, Meta(description="The story after a win.")] = ""
    par: Annotated[int, Meta(ge=1, le=9999, description="In place of its level's.")] | UnsetType = UNSET
    opponents: Annotated[
        tuple[Word, ...], Meta(max_length=8, description="The bots in seat 2 and on. Default: its level's.")
    ] = ()
    solution: Annotated[tuple[str, ...], Meta(description="The player's moves in a win, for check to replay.")] = ()
    seed: Annotated[int, Meta(description="The seed of that win.")] = 0

    @property
    def colour(self) -> tuple[int, int, int] | None:
        return colour_of(self.light)


M = TypeVar("M", bound=Mission)


class Campaign(Struct, frozen=True, kw_only=True):
    schema: Annotated[str, Meta(description="Where editors find the JSON Schema.")] | UnsetType = field(
        name="$schema", default=UNSET
    )
    format: Annotated[int, Meta(ge=1, description="The version of the campaign format.")] = CAMPAIGN_FORMAT
    game: Annotated[Word, Meta(description="The game that this campaign is for.")]
    id: Annotated[Word, Meta(description="What progress is kept under. Default: its name.")] = ""
    name: Annotated[str, Meta(description="Shown on the home screen and over the map.")]
    description: Annotated[str, Meta(description="A sentence or two for the list of campaigns.")] = ""
    author: Annotated[str, Meta(description="Who made it.")] = ""
    backdrop: Annotated[str, Meta(description="The map's picture: one of the game's by name, or your own file.")] = ""
    levels: Annotated[
        dict[Word, LevelEntry], Meta(description="Levels by name, for missions to share or for a run to draw from.")
    ] = field(default_factory=dict)
    missions: Annotated[
        tuple[Mission, ...], Meta(min_length=1, max_length=MOST_MISSIONS, description="Winning the last completes it.")
    ]

    # What a game's subclass may change.

    short_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of a mission that `short_level` reads."""

    def completed(self) -> Self:
        """With the game's own keys checked and filled in. Raises `BadContent`."""
        return self

    @property
    def is_plain(self) -> bool:
        """Whether it uses none of the game's keys, and so is a chain of levels with nothing carried."""
        return type(self) is Campaign

    def sprites(self) -> Mapping[str, str]:
        """The pictures that the game's keys name, by the key that names each."""
        return {}

    def emblem_of(self, mission: Any) -> str:
        return str(mission.emblem)

    def short_level(self, mission: Any) -> Level | None:
        """For a mission with no "level", which the game's own keys describe."""
        return None

    # The map.

    def mission(self, mission_id: str) -> Any:
        """None if there is none."""
        return next((mission for mission in self.missions if mission.id == mission_id), None)

    def number(self, mission: Mission) -> int:
        return [each.id for each in self.missions].index(mission.id) + 1

    def leading_to(self, mission: Mission) -> tuple[str, ...]:
        if mission.after is not UNSET:
            return mission.after
        return tuple(earlier.id for earlier in self.missions[: self.number(mission) - 1][-1:])

    def surely_before(self, mission: Mission) -> set[str]:
        """The missions that every way to this one wins."""
        sure: dict[str, set[str]] = {}
        for each in self.missions[: self.number(mission)]:
            ways = [sure[name] | {name} for name in self.leading_to(each)] or [set()]
            sure[each.id] = set.union(*ways) if each.needs == "all" else set.intersection(*ways)
        return sure[mission.id]

    def place_of(self, mission: Mission) -> tuple[float, float]:
        return mission.place or usual_place(self.number(mission) - 1, len(self.missions))

    def map_problems(self) -> None:
        check_missions(self.missions, self._link_problems)

    def _link_problems(self, mission: Mission) -> Iterator[BadContent]:
        if not mission.id or self.mission(mission.id) is not mission:
            yield BadContent(f"{quoted(mission.id)} is empty or taken; give each mission its own", key="id")
            return
        earlier = [each.id for each in self.missions[: self.number(mission) - 1]]
        for index, name in enumerate(mission.after or ()):
            if name not in earlier and self.mission(name):
                yield BadContent(f"{quoted(name)} must come earlier in the list of missions", key=Key("after", index))
            elif name not in earlier:
                problem = f"there is no mission {quoted(name)}; {suggestion(name, earlier)}"
                yield BadContent(problem, key=Key("after", index))
        if mission.light and not mission.colour:
            yield BadContent(f'needs a colour such as "#ff8040", not {quoted(mission.light)}', key="light")


def check_missions(missions: Sequence[M], check: Callable[[M], object]) -> None:
    """Raises the problems that `check` yields or raises, each under its mission's key."""

    def check_one(index: int) -> None:
        with within("missions", index):
            check_each(check, [missions[index]])

    check_each(check_one, range(len(missions)))


def colour_of(text: str) -> tuple[int, int, int] | None:
    if not (text.strip() and re.match(_COLOUR, text.strip())):
        return None
    red, green, blue = bytes.fromhex(text.strip()[1:])
    return red, green, blue


def usual_place(index: int, count: int) -> tuple[float, float]:
    """Along a road that winds up from the bottom left."""
    across = max(3, round(count**0.5 * 1.2))
    lines, (line, step) = -(-count // across), divmod(index, across)
    step = across - 1 - step if line % 2 else step
    return round((step + 0.5) / min(across, count), 3), round(1 - (line + 0.5) / lines, 3)
