"""`boardgames play`: straight into a game."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from boardgames.cli.window import open_window
from boardgames.engine.errors import WrongCall
from boardgames.engine.match import Match
from boardgames.engine.players import is_bot_file
from boardgames.engine.rng import fresh_seed
from boardgames.games import CATALOG
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.library import is_campaign
from boardgames.storage.matches.records import is_record
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store


def run(arguments: Namespace) -> int:
    store = Store(CATALOG, data_folder())
    path = store.library.find(arguments.level)
    if path.suffix.lower() == ".zip":
        if not (inside := _game_in_pack(store, path, arguments)):
            return open_window(store, arguments.size, lambda router: router.open_file(path))
        path = inside
    if is_campaign(path):
        from boardgames.storage.campaigns.reading import read_campaign

        if arguments.players or arguments.seed is not None:
            raise WrongCall("a campaign has its own players and seeds; leave out --players and --seed")
        read_campaign(path, store.library)
        return open_window(store, arguments.size, lambda router: router.open_file(path))
    match, slot = _match_to_play(store, path, arguments)  # First, so that a mistake never flashes a window.
    match.think_limit = arguments.think_limit
    return open_window(
        store, arguments.size, lambda router: router.resume(match, slot) if slot else router.open_match(match)
    )


def _game_in_pack(store: Store, path: Path, arguments: Namespace) -> Path | None:
    """A pack's only level or record is played without installing it. Given players or a seed, so is its first."""
    from boardgames.storage.packs.importing import open_pack

    opened = open_pack(path, store.library)
    items, is_set_up = opened.about.items, arguments.players or arguments.seed is not None
    games = [item for item in items if item.kind in ("level", "record")]
    if games and (len(items) == 1 or is_set_up):
        return opened.folder / games[0].file
    opened.discard()
    if is_set_up:
        raise WrongCall(f"{path} has no level; leave out --players and --seed")
    return None


def _match_to_play(store: Store, path: Path, arguments: Namespace) -> tuple[Match[Any], Slot | None]:
    if store.saves.holds(path) or is_record(path):
        match, slot = store.saves.resume(path)
        # Only a game with a bot file needs its players named again.
        if arguments.seed is not None or (arguments.players and not any(map(is_bot_file, match.players))):
            raise WrongCall("a record keeps its own players and seed; leave out --players and --seed")
        if arguments.players:
            match.choose_players(arguments.players)
        return match, slot
    level = store.library.read(path)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    players = arguments.players or CATALOG[level.game].default_players(level)
    match = Match(CATALOG[level.game], level, players, seed, source=store.library.name_of(path, level.game))
    if arguments.players:
        match.choose_players(arguments.players)
    return match, None
