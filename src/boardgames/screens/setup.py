"""From a remembered set-up, which may have gone stale, to a game that can start."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.engine.catalog import GameInfo, SetupOption
from boardgames.engine.errors import UserError
from boardgames.engine.level import HUMAN, Level
from boardgames.storage.library import LevelFile
from boardgames.storage.settings import Setup
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.dialog import Dialog


def remembered(store: Store, game: GameInfo) -> Setup:
    return store.settings.setups.get(game.id, Setup())


def remember(store: Store, game: GameInfo, setup: Setup) -> None:
    store.change_settings(setups={**store.settings.setups, game.id: setup})


def chosen_file(files: Sequence[LevelFile], setup: Setup) -> LevelFile:
    return next((file for file in files if file.name == setup.level), files[0])


def players_for(game: GameInfo, level: Level, setup: Setup) -> tuple[str, ...]:
    """The level's own player in every seat that the set-up leaves blank."""
    defaults = level.default_players()
    count = len(setup.players) if len(setup.players) in level.seat_counts() else len(defaults)
    players = []
    for index in range(count):
        wanted = setup.players[index] if index < len(setup.players) else ""
        is_known = wanted in (HUMAN, *game.bots_for(index + 1))
        players.append(wanted if is_known else defaults[min(index, len(defaults) - 1)])
    return tuple(players)


def options_of(store: Store, game: GameInfo, level: Level) -> Sequence[SetupOption]:
    return game.setup_options.load()(level, store.folder) if game.setup_options else ()


def value_of(option: SetupOption, setup: Setup) -> str:
    wanted = setup.options.get(option.key, "")
    return wanted if wanted in option.choices else next(iter(option.choices))


def start_level(app: App, game: GameInfo, file: LevelFile, setup: Setup) -> None:
    try:
        level = app.store.library.read(file.path)
        game = app.store.catalog[level.game]
        values = {}
        for option in options_of(app.store, game, level):
            values[option.key] = value_of(option, setup)
            if option.apply:
                level = option.apply(level, values[option.key])
    except UserError as error:
        app.push(Dialog("Cannot start this level", str(error), dismiss="OK"))
        return
    remember(app.store, game, replace(setup, level=file.name))
    app.navigator.start(level, players_for(game, level, setup), source=file.name, options=values)


def start_at_once(app: App, game: GameInfo) -> None:
    setup = remembered(app.store, game)
    start_level(app, game, chosen_file(app.store.library.files(game.id), setup), setup)
