"""`boardgames serve cup`: from its arguments to a server that listens."""

from argparse import Namespace
from itertools import cycle, islice
from pathlib import Path
from typing import Final

from boardgames.engine.errors import WrongCall
from boardgames.engine.hosting.shared_host import Run
from boardgames.engine.level import REMOTE, as_people
from boardgames.engine.players import LADDER
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.engine.wording import listed, quoted
from boardgames.net.invitation import LOOPBACK
from boardgames.net.live.cup_host import contests_of
from boardgames.net.opening import host_cup, resume_cup
from boardgames.net.server import Server
from boardgames.screens.cup.programme import USUAL_LENGTH, fits, players_of
from boardgames.storage.files import is_within
from boardgames.storage.matches.cup import MOST_GAMES, TABLE_SIZES, Fixture
from boardgames.storage.store import Store

CUP: Final = "cup"


def open_cup(store: Store, arguments: Namespace, run: Run) -> Server | None:
    """None if the arguments are for a single game."""
    path = Path(arguments.level)
    if arguments.games and arguments.level != CUP:
        raise WrongCall(f"--games is for a new cup; write {CUP} in place of the level")
    if is_within(path, store.folder / "hosted"):
        return resume_cup(store, path.stem, run, bind=arguments.bind, port=arguments.port, has_screen=False)
    if arguments.level != CUP:
        return None
    roster = arguments.players or (REMOTE, REMOTE)
    if len(roster) not in TABLE_SIZES or not set(roster) <= {REMOTE, *LADDER[1:]}:
        raise WrongCall(f"a cup has {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} players, of {listed([REMOTE, *LADDER[1:]])}")
    contests = contests_of(store.catalog, len(roster))
    names = arguments.games or list(islice(cycle(Rng(fresh_seed()).shuffled(contests)), USUAL_LENGTH))
    if len(names) > MOST_GAMES:
        raise WrongCall(f"a cup has at most {MOST_GAMES} games")
    fixtures = [contests.get(name.lower()) or _level_fixture(store, name, as_people(roster)) for name in names]
    server = host_cup(store, players_of(roster, ()), fixtures, run, arguments.bind or LOOPBACK, arguments.port)
    server.allow_hints(not arguments.no_hints)
    return server


def _level_fixture(store: Store, name: str, players: list[str]) -> Fixture:
    level = store.library.read(path := store.library.find(name))
    if not fits(store.catalog[level.game], level, players):
        raise WrongCall(f"{quoted(name)} is not a game for these {len(players)} players")
    return Fixture(level.game, level.name, level=store.library.name_of(path, level.game))
