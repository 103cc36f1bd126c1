"""The latest cup, in `cup.json`: who plays, its games, and the places in those that are over."""

from pathlib import Path
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.reading.values import Word
from boardgames.storage.document import Document
from boardgames.storage.writer import Writer

CUP_OPTION: Final = "cup"
"""The option of a match that is a game of a cup."""
TABLE_SIZES: Final = range(2, 5)
MOST_GAMES: Final = 12
FOR_BEATING, FOR_TYING = 2, 1
"""The points for each other player."""


class Player(Struct, frozen=True):
    name: str
    player: Word
    """`human`, `remote` for a friend, or a bot's name."""

    @property
    def is_person(self) -> bool:
        return self.player in (HUMAN, REMOTE)


class Fixture(Struct, frozen=True):
    """One game of a cup: a level, or one of a game's contests."""

    game: Word
    title: str
    level: str = ""
    contest: Word = ""
    places: tuple[Annotated[int, Meta(ge=1)], ...] | None = None
    """By seat, once it is over. Empty if it was skipped."""

    def points(self, seat: int) -> int:
        if not self.places:
            return 0
        own = self.places[seat - 1]
        return FOR_BEATING * sum(place > own for place in self.places) + FOR_TYING * (self.places.count(own) - 1)


class Standing(NamedTuple):
    place: int
    seat: int
    player: Player
    points: int


class Cup(Struct, frozen=True):
    id: Word
    players: Annotated[tuple[Player, ...], Meta(min_length=TABLE_SIZES[0], max_length=TABLE_SIZES[-1])]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=MOST_GAMES)]

    @property
    def played(self) -> int:
        """Which is also the index of the next game."""
        return next((index for index, one in enumerate(self.fixtures) if one.places is None), len(self.fixtures))

    @property
    def is_over(self) -> bool:
        return self.played == len(self.fixtures)

    @property
    def is_with_friends(self) -> bool:
        return any(one.player == REMOTE for one in self.players)

    @property
    def next_mark(self) -> str:
        """What the next game's match has as its `CUP_OPTION`."""
        return f"{self.id}/{self.played + 1}"

    def scored(self, places: tuple[int, ...]) -> "Cup":
        fixtures = list(self.fixtures)
        fixtures[self.played] = replace(fixtures[self.played], places=places)
        return replace(self, fixtures=tuple(fixtures))

    def standings(self) -> list[Standing]:
        """The leader first. Equal points share a place."""
        totals = [sum(fixture.points(seat) for fixture in self.fixtures) for seat in range(1, len(self.players) + 1)]
        return sorted(
            Standing(1 + sum(other > total for other in totals), seat, player, total)
            for seat, (player, total) in enumerate(zip(self.players, totals, strict=True), start=1)
        )


class _File(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    cup: Cup | None = None


def check_places(cup: Cup) -> None:
    for index, fixture in enumerate(cup.fixtures):
        if fixture.places and len(fixture.places) != len(cup.players):
            raise BadContent("a game needs one place for each player", key=Key("cup", "fixtures", index, "places"))


def _checked(file: _File) -> _File:
    if file.cup:
        check_places(file.cup)
    return file


class Cups:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._file = Document(folder / "cup.json", _File, writer, check=_checked)

    @property
    def latest(self) -> Cup | None:
        return self._file.value.cup

    @property
    def unfinished(self) -> Cup | None:
        return self.latest if self.latest and not self.latest.is_over else None

    def begin(self, cup: Cup) -> None:
        self._file.change(lambda old: replace(old, cup=cup))

    def follow(self, cup: Cup) -> None:
        """A cup with friends is kept by its server. This copy is for the home screen."""
        if self.latest and self.latest.id == cup.id and self.latest != cup:
            self.begin(cup)

    def score(self, mark: str, places: tuple[int, ...]) -> None:
        """Only a game's first result counts, and only in its own cup."""

        def scored(old: _File) -> _File:
            if not (cup := old.cup) or cup.is_over or cup.next_mark != mark:
                return old
            return replace(old, cup=cup.scored(places))

        self._file.change(scored)
