"""The keys that every level has, and what each game's level type adds to them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Final, Self

from msgspec import UNSET, Meta, Struct, UnsetType, field, to_builtins

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.values import Word, is_note, lookup

LEVEL_FORMAT: Final = 1
HUMAN: Final = "human"
REMOTE: Final = "remote"
"""In a set-up, a friend at another machine. To a match, they are a person like any other."""
_LABELS: Final = {
    "$schema",
    "format",
    "name",
    "description",
    "author",
    "briefing",
    "par",
    "difficulty",
    "floor",
    "solution",
    "tutorial",
}
"""Keys that change nothing about how a level plays."""


SpriteName = Annotated[
    str,
    Meta(description="Its picture: one of the game's own by name, or your SVG, PNG or JPEG in the level's folder."),
]


class Lesson(Struct, frozen=True, kw_only=True):
    """One step of a tutorial."""

    say: Annotated[str, Meta(description="One sentence for the player.")]
    look: Annotated[
        tuple[Word, ...], Meta(description='What to highlight: squares, or the "card" or "log" in the panel.')
    ] = ()
    button: Annotated[str, Meta(description='A button to highlight, as in "end-turn".')] = ""
    practise: Annotated[str, Meta(description="A minigame to play before Next, whose result does not count.")] = ""
    play: Annotated[
        tuple[str, ...], Meta(description="What the player must play, shown with arrows. With none, they press Next.")
    ] = ()
    then: Annotated[
        tuple[str, ...], Meta(description="The moves that follow by themselves: the opponents', and chance's.")
    ] = ()

    @property
    def button_key(self) -> str:
        """A level may write it with capitals and spaces."""
        return "-".join(self.button.lower().split())


class Level(Struct, frozen=True, kw_only=True):
    """Subclasses declare their keys with limits and descriptions; reading and the schemas follow from those."""

    schema: Annotated[str, Meta(description="Where editors find this game's JSON Schema.")] | UnsetType = field(
        name="$schema", default=UNSET
    )
    format: Annotated[int, Meta(ge=1, description="The version of the level format.")] = LEVEL_FORMAT
    game: Annotated[Word, Meta(description="The game that this level is for.")]
    name: Annotated[str, Meta(description="Shown in the level list. Default: the file's stem.")] = ""
    description: Annotated[str, Meta(description="A sentence or two for the level list.")] = ""
    author: Annotated[str, Meta(description="Who made it.")] = ""
    briefing: Annotated[str, Meta(description="Shown before the first move.")] = ""
    par: Annotated[int, Meta(ge=1, le=9999, description="The rounds of a very good win.")] | UnsetType = UNSET
    solution: Annotated[
        tuple[str, ...], Meta(description="Seat 1's moves in a win against the level's own opponent.")
    ] = ()
    tutorial: Annotated[
        tuple[Lesson, ...], Meta(max_length=200, description="Steps that lead the player through this level.")
    ] = ()

    def completed(self) -> Self:
        """This level in standard spelling with every default filled in. Raises `BadContent` if it cannot be played.

        Completing a completed level changes nothing.
        """
        return self

    def slips(self) -> Iterable[BadContent]:
        """Of a level as it was written: warnings of whatever completing it drops."""
        return ()

    @property
    def is_puzzle(self) -> bool:
        """Whether it is there to be solved, so that its opponent's skill plays no part."""
        return False

    def seat_counts(self) -> range:
        return range(2, 3)

    def default_players(self) -> tuple[str, ...]:
        return (HUMAN, *["normal"] * (self.seat_counts()[-1] - 1))

    def seated(self, players: Sequence[str]) -> Self:
        """The level as the rules and bots get it, for a game in which players may know whom they face."""
        return self

    def guest_s_deck(self, seat: int) -> Mapping[str, int]:
        """What `with_guest_s_deck` takes, to give a seat the deck that it has here."""
        return {}

    def with_guest_s_deck(self, seat: int, cards: Any) -> Self:
        """From plain JSON data that nothing has checked. Raises `BadContent`."""
        raise BadContent("this level is not played with a deck of your own")

    def sprites(self) -> Mapping[str, str]:
        """The sprites that the level names, by the key that names each."""
        return {}


def as_people(roster: Sequence[str]) -> list[str]:
    """The players for a `Match`, to which a friend is a person like any other."""
    return [HUMAN if player == REMOTE else player for player in roster]


def _without_notes(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if not is_note(key)}


def plays_alike(one: Level, other: Level) -> bool:
    """Whether two differ at most in their words and badges, as a bundled level may from version to version."""
    return level_id(to_builtins(one)) == level_id(to_builtins(other))


def level_id(data: Any) -> str:
    """What a level is known by, whatever it or its file is called. Raises `BadContent`.

    It comes from the file's data as written, since the defaults that complete a level grow from version to version.
    """
    from hashlib import sha256

    is_tutorial = bool(lookup(data, "tutorial"))
    rules = {key: value for key, value in data.items() if key.strip().lower() not in _LABELS}
    folded = json.loads(json.dumps(rules).lower().replace(" ", ""), object_hook=_without_notes)
    return sha256(json.dumps([folded, is_tutorial], sort_keys=True).encode()).hexdigest()[:16]
