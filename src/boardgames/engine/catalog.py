"""Light descriptions of the games. Everything heavy is named here but imported only when it is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, WrongCall
from boardgames.engine.level import HUMAN, LEVEL_FORMAT, Level
from boardgames.engine.players import LADDER, bot_label, bot_line, is_bot_file
from boardgames.engine.reading.values import check_version, convert, lookup
from boardgames.engine.wording import counted, quoted, suggestion, unknown

if TYPE_CHECKING:
    from boardgames.engine.bots import Bot
    from boardgames.engine.hosting.live import Line, LiveContests
    from boardgames.engine.manual import Section
    from boardgames.engine.recipes import Recipe
    from boardgames.engine.rng import Rng
    from boardgames.engine.rules import Rules, Seat
    from boardgames.engine.search.model import Model

T = TypeVar("T")


class Lazy(Struct, Generic[T], frozen=True):
    """Something to import on first use, as `Lazy(package, "module:name")`."""

    package: str
    target: str

    def load(self) -> T:
        module, name = self.target.split(":")
        return cast(T, getattr(import_module(f"{self.package}.{module}"), name))


_BOTS_FOR_ANY_GAME: Lazy[Mapping[str, Bot]] = Lazy("boardgames.engine", "search.any_game:BOTS")
_MODEL_OF_ANY_GAME: Lazy[Any] = Lazy("boardgames.engine", "search.any_game:AnyGame")


class SetupOption(NamedTuple):
    """A choice on the set-up screen. The chosen value is kept in the match's `options`."""

    key: str
    label: str
    choices: Mapping[str, str]
    """Labels by value. The first is the default."""
    apply: Callable[[Any, str], Level] | None = None
    """Gives the level as changed by the chosen value."""


class Extra(NamedTuple):
    """A screen of the game's own, offered beside its levels."""

    label: str
    icon: str
    scene: Lazy[Callable[[GameInfo], Any]]


class Contest(NamedTuple):
    """A short game with no level and no save, such as a minigame, that a cup can hold."""

    key: str
    title: str
    blurb: str
    sprite: str
    seat_counts: range
    scene: Callable[[Sequence[str], Sequence[str], Callable[[tuple[int, ...]], object]], Any]
    """Takes the players, their names, and a function that it gives each seat's place as soon as play ends."""
    live_scene: Callable[[Sequence[str], Sequence[str], Line, Callable[[], object]], Any] | None = None
    """Between machines. Takes the players, their names, the line to the host, and the way out."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameInfo:
    """All that the rest of the program knows of a game."""

    id: str
    title: str
    blurb: str = ""
    players_label: str = ""
    accent: tuple[int, int, int] = (240, 196, 102)
    seat_names: tuple[str, ...] = ("Blue", "Red", "Green", "Gold")
    seat_colours: tuple[tuple[int, int, int], ...] = ((104, 178, 255), (255, 116, 106), (132, 217, 96), (255, 221, 102))
    levels: tuple[str, ...] = ()
    """The bundled levels' stems in teaching order. The rest follow by name, and the first is the default."""
    suggested_level: str = ""
    """The stem of the level that Play and the level list start on, until the player picks another."""
    data_folder: Path | None = None
    """Where a plug-in's `levels` and `sprites` folders are, if not beside the module that its entry point names."""
    bot_names: tuple[str, ...] = LADDER[:-1]
    """Weakest first. A game that has an `expert` gives the whole `LADDER`."""
    seat_bot_names: Mapping[Seat, tuple[str, ...]] = field(default_factory=dict)
    """For seats whose bots are not `bot_names`."""
    bot_titles: Mapping[str, str] = field(default_factory=dict)
    """For bots that are characters: the names that they go by on the screen."""
    bot_lines: Mapping[str, str] = field(default_factory=dict)
    """What each bot is like, in one short line for the set-up. The usual bots have general ones."""
    adviser: str = "hard"
    """The bot that gives hints."""
    rivals: Lazy[Callable[[Any], Sequence[str]]] | None = None
    """Takes a level, and gives the bots that the menus offer on it in turn, in place of its usual one."""

    level_type: Lazy[type[Level]]
    rules: Lazy[Callable[[Any, int], Rules[Any]]]
    scene: Lazy[Callable[[Any], Any]]
    """Takes a `Stage`, and gives the `Parts` of the game's scene."""

    bots: Lazy[Mapping[str, Bot]] = _BOTS_FOR_ANY_GAME
    model: Lazy[Callable[[Any, Any, Rng], Model[Any, Any]]] = _MODEL_OF_ANY_GAME
    """Takes the rules, a view and a generator, and gives what the tree search needs to judge moves there."""
    manual: Lazy[Callable[[Any], Sequence[Section]]] | None = None
    preview: Lazy[Callable[[Any, Any, Any], None]] | None = None
    """Draws a level's thumbnail: takes a canvas, a rect and the level."""
    setup_options: Lazy[Callable[[Any, Path], Sequence[SetupOption]]] | None = None
    """Takes the level and the data folder."""
    controls: Lazy[Callable[[Any, Sequence[str]], Mapping[Seat, str]]] | None = None
    """Takes the app and the players, and says which keys are each person's, where people play at the same time."""
    extras: tuple[Extra, ...] = ()
    contests: Lazy[Sequence[Contest]] | None = None
    live: Lazy[LiveContests] | None = None
    """Plays those, and the contests within a match, between machines. Without it, chance decides them there."""
    contest_sprites: tuple[str, ...] = ()
    """How each of four seats looks in those, and so in a cup's standings."""
    figures: Lazy[Callable[[Any], Mapping[str, float]]] | None = None
    """Measures one finished match. `simulate` averages each figure over the games that have it."""
    music: Lazy[Any] | None = None
    """The `Score` of its theme. Without one, Home's plays."""
    teacher: Lazy[Callable[[Any], Any]] | None = None
    """Takes the rules, and gives the game's `Teacher`: hints' reasons, square names and dice."""

    warnings: Lazy[Callable[[Any], Iterable[BadContent]]] | None = None
    """Finds what would spoil a game on a level that is valid."""
    editing: Lazy[Any] | None = None
    """What the level editor needs to know: its `Kit`."""
    recipes: Lazy[Sequence[Recipe]] | None = None
    """The ways to generate a level."""
    puzzles: Lazy[Any] | None = None
    """The `Setter` of its daily and endless puzzles."""
    summary: Lazy[Callable[[Any], Any]] | None = None
    """Takes a finished game's `Stage`, and gives its `Summary`: each seat's picture and score, and some facts."""
    journey: Lazy[Any] | None = None
    """Its subclass of `Journey`: what a campaign carries from one mission to the next."""
    camp: Lazy[Any] | None = None
    """Its subclass of `Camp`: its own screens between missions."""
    debrief: Lazy[Callable[[Any], bool]] | None = None
    """Takes a finished game's scene, and may show a screen in place of the usual result. Says whether it did."""
    check_campaign: Lazy[Callable[[Path, Any], Any]] | None = None
    """In place of the usual check of a campaign file. Takes its path and the level library. Raises `BadContent`."""

    read_deck: Lazy[Callable[[Path], Any]] | None = None
    """Takes a deck file's path, and gives something with a `name`. Raises `BadContent`."""

    def colour_of(self, seat: Seat) -> tuple[int, int, int]:
        return self.seat_colours[(seat - 1) % len(self.seat_colours)]

    def usual_bot(self, seat: Seat, wanted: str = "normal", otherwise: str = "") -> str:
        """That one if the seat has it, and `hard` for an `expert`; failing those, `otherwise` or its strongest."""
        bots = self.bots_for(seat)
        nearest = (wanted, "hard" if wanted == "expert" else "", otherwise)
        return next((bot for bot in nearest if bot in bots), bots[-1])

    def default_players(self, level: Level) -> tuple[str, ...]:
        """The level's own, as far as this game has them."""
        wanted = enumerate(level.default_players(), start=1)
        return tuple(player if player == HUMAN else self.usual_bot(seat, player) for seat, player in wanted)

    def rivals_on(self, level: Level) -> Sequence[str]:
        return self.rivals.load()(level) if self.rivals else ()

    def bot_label(self, bot: str) -> str:
        return self.bot_titles.get(bot) or bot_label(bot)

    def bot_line(self, bot: str) -> str:
        return self.bot_lines.get(bot) or bot_line(bot)

    def all_contests(self) -> Sequence[Contest]:
        return self.contests.load() if self.contests else ()

    def bots_for(self, seat: Seat) -> tuple[str, ...]:
        return self.seat_bot_names.get(seat, self.bot_names)

    def all_bots(self) -> list[str]:
        return list(dict.fromkeys(sum(self.seat_bot_names.values(), self.bot_names)))

    def check_players(self, level: Level, players: Sequence[str]) -> None:
        counts = level.seat_counts()
        if len(players) not in counts:
            needed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
            example = ",".join(self.default_players(level))
            raise WrongCall(f"{counted(len(players), 'player')} given; this level needs {needed}, as in {example}")
        for seat, player in enumerate(players, start=1):
            known = (HUMAN, *self.bots_for(seat))
            if player not in known and not is_bot_file(player):
                raise WrongCall(f"seat {seat} has no player {quoted(player)}; {suggestion(player, known)}")


class Catalog(Mapping[str, GameInfo]):
    """The games by id, in the order of the home screen."""

    def __init__(self, *games: GameInfo) -> None:
        self._games = {game.id: game for game in games}

    def __getitem__(self, game_id: str) -> GameInfo:
        return self._games[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def read_level(self, data: Any, default_name: str = "Untitled") -> Level:
        """A checked, completed level from plain JSON data. Raises `BadContent`."""
        check_version(data, LEVEL_FORMAT)
        if lookup(data, "missions") is not None:
            raise BadContent('this is a campaign, not a level; the name of its file must end in "campaign.json"')
        kind = self.game_named_in(data).level_type.load()
        level = convert(data, kind, complete=kind.completed)
        return replace(level, name=level.name.strip() or convert(default_name, str))

    def game_named_in(self, data: Any) -> GameInfo:
        """The game that a file's plain JSON data is for. Raises `BadContent`."""
        named = lookup(data, "game")
        if named is None:
            raise BadContent(f'the key "game" is missing; use one of {", ".join(self)}')
        game_id = convert(named, str, "game").strip().lower()
        if game_id not in self:
            raise BadContent(unknown("game", game_id, self), key="game")
        return self[game_id]
