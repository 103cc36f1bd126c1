"""What a table can play in a cup, and the programmes that are drawn up for it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Final, NamedTuple

from boardgames.engine.catalog import Catalog, GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import HUMAN, REMOTE, Level
from boardgames.engine.rng import Rng
from boardgames.engine.seat_names import names_of_hosts, names_of_people
from boardgames.storage.levels.library import LevelFile
from boardgames.storage.matches.cup import Fixture, Player
from boardgames.storage.store import Store

MINIGAMES: Final = "Minigames"
USUAL_LENGTH: Final = 5
BOT_NAMES: Final = ("Cog", "Bolt", "Sprocket", "Widget")
"""By seat. A bot keeps its name through all the games, as a person does."""


class Shelf(NamedTuple):
    """The minigames, or one game's levels with its usual one first."""

    title: str
    fixtures: Sequence[Fixture]


def players_of(roster: Sequence[str], known: Sequence[str]) -> list[Player]:
    """`known` are the names of the people at this machine."""
    names = (names_of_hosts if REMOTE in roster else names_of_people)(roster, known)
    return [
        Player(name or (f"Player {index + 1}" if player in (HUMAN, REMOTE) else BOT_NAMES[index]), player)
        for index, (name, player) in enumerate(zip(names, roster, strict=True))
    ]


def fits(game: GameInfo, level: Level, players: Sequence[str]) -> bool:
    """A seat with bots of its own, like Laser Chess's machine, is not one for a person to compete from."""
    is_a_contest = not (level.tutorial or level.is_puzzle) and len(players) in level.seat_counts()
    return is_a_contest and HUMAN not in [
        player for seat, player in enumerate(players, 1) if seat in game.seat_bot_names
    ]


def all_files(store: Store) -> list[LevelFile]:
    return [file for game_id in store.catalog for file in store.library.files(game_id)]


def levels_in(store: Store, files: Iterable[LevelFile]) -> dict[str, Level]:
    """By name. Reading them takes a moment, so it is done once for any number of tables."""
    levels = {}
    for file in files:
        with suppress(BadContent):  # The level list is where a broken level is explained.
            levels[file.name] = store.library.read(file.path)
    return levels


def shelves_for(catalog: Catalog, levels: Mapping[str, Level], players: Sequence[str]) -> list[Shelf]:
    contests = [
        Fixture(game.id, contest.title, contest=contest.key)
        for game in catalog.values()
        for contest in game.all_contests()
        if len(players) in contest.seat_counts
    ]
    shelves = [Shelf(MINIGAMES, contests), *(_shelf_of(game, levels, players) for game in catalog.values())]
    return [shelf for shelf in shelves if shelf.fixtures]


def _shelf_of(game: GameInfo, levels: Mapping[str, Level], players: Sequence[str]) -> Shelf:
    fixtures = [
        Fixture(game.id, level.name, level=name)
        for name, level in levels.items()
        if level.game == game.id and fits(game, level, players)
    ]
    return Shelf(game.title, sorted(fixtures, key=lambda one: one.level != f"{game.id}/{game.suggested_level}"))


def run_of(shelf: Shelf, rng: Rng) -> list[Fixture]:
    """Nothing comes twice until everything has come once."""
    return list(islice(cycle(rng.shuffled(shelf.fixtures)), USUAL_LENGTH))


def one_of_each(shelves: Sequence[Shelf]) -> list[Fixture]:
    return [shelf.fixtures[0] for shelf in shelves]
