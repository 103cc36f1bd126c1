"""From a remembered set-up, which may have gone stale, to a game that can start."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import GameInfo, SetupOption
from boardgames.engine.errors import UserError
from boardgames.engine.level import HUMAN, REMOTE, Level
from boardgames.engine.players import is_bot_file
from boardgames.engine.rules import Seat
from boardgames.storage.levels.library import LevelFile
from boardgames.storage.matches.bot_files import bot_files
from boardgames.storage.settings import Setup
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.widgets.dialog import Dialog

TUTORIAL_STEM: Final = "tutorial"


def remembered(store: Store, game: GameInfo) -> Setup:
    """A bot file that has left the `bots` folder leaves its seat blank."""
    setup = store.settings.setups.get(game.id, Setup())
    if not any(map(is_bot_file, setup.players)):
        return setup
    files = bot_files(store.folder)
    names = {name.lower(): name for name in files} | {name: name for name in files}  # Settings are read in lower case.
    return replace(setup, players=tuple(names.get(name, "") if is_bot_file(name) else name for name in setup.players))


def remember(store: Store, game: GameInfo, setup: Setup) -> None:
    store.edit_settings(lambda old: replace(old, setups={**old.setups, game.id: setup}))


def chosen_file(game: GameInfo, files: Sequence[LevelFile], setup: Setup) -> LevelFile:
    names = (setup.level, f"{game.id}/{game.suggested_level}")
    return next((file for name in names for file in files if file.name == name), files[0])


def usual_level(store: Store, game: GameInfo, *, for_friends: bool = False) -> tuple[LevelFile, Level]:
    """The one played last, if it suits. Raises `UserError`."""
    files = store.library.files(game.id)
    level = store.library.read((file := chosen_file(game, files, remembered(store, game))).path)
    if for_friends and not takes_friends(level):
        level = store.library.read((file := chosen_file(game, files, Setup())).path)
    return file, level


def players_for(
    game: GameInfo, level: Level, setup: Setup, wins: Mapping[str, int] = {}, *, with_friends: bool = False
) -> tuple[str, ...]:
    """The level's own player in every seat that the set-up leaves blank, and in every seat of a tutorial.

    Where the game has rivals for the level, a bot's seat goes to the first of those with the fewest `wins` against it.
    Friends are only for a screen that shows them, so that no lobby opens unasked.
    """
    defaults = game.default_players(level)
    if level.tutorial:
        return defaults
    if rivals := game.rivals_on(level):
        rival = min(rivals, key=lambda bot: wins.get(bot, 0))
        defaults = tuple(player if player == HUMAN else rival for player in defaults)
    count = len(setup.players) if len(setup.players) in level.seat_counts() else len(defaults)
    players = []
    for index in range(count):
        wanted = setup.players[index] if index < len(setup.players) else ""
        is_known = wanted in (HUMAN, *game.bots_for(index + 1)) or is_bot_file(wanted)
        is_known |= wanted == REMOTE and with_friends and takes_friends(level)
        players.append(wanted if is_known else defaults[min(index, len(defaults) - 1)])
    return tuple(players)


def takes_friends(level: Level) -> bool:
    return level.seat_counts()[-1] > 1 and not (level.tutorial or level.is_puzzle)


def with_a_friend(game: GameInfo, level: Level, setup: Setup) -> Setup:
    """Unless it has one already, in the first seat that is not the first person's."""
    players = list(players_for(game, level, setup, with_friends=True))
    if REMOTE in players:
        return setup
    players += [""] * (len(players) == 1)
    own = players.index(HUMAN) if HUMAN in players else 0
    players[own], players[0 if own else 1] = HUMAN, REMOTE
    return replace(setup, players=tuple(players))


def deck_key(seat: Seat) -> str:
    """Of the set-up's option for a seat's deck, in a game that has decks."""
    return f"deck{seat}"


def left_to_the_host(options: Iterable[SetupOption], players: Sequence[str]) -> list[SetupOption]:
    """Friends choose their own decks."""
    theirs = [deck_key(seat) for seat, player in enumerate(players, start=1) if player == REMOTE]
    return [option for option in options if option.key not in theirs]


def wins_against(store: Store, game: GameInfo) -> dict[str, int]:
    return {opponent: tally.won for opponent, tally in store.statistics.tallies_by_opponent(game.id).items()}


def options_of(store: Store, game: GameInfo, level: Level) -> Sequence[SetupOption]:
    return game.setup_options.load()(level, store.folder) if game.setup_options else ()


def value_of(option: SetupOption, setup: Setup) -> str:
    wanted = setup.options.get(option.key, "")
    return wanted if wanted in option.choices else next(iter(option.choices))


def with_options(level: Level, options: Iterable[SetupOption], setup: Setup) -> tuple[Level, dict[str, str]]:
    """The level as the set-up's choices change it, and those choices by key."""
    values = {}
    for option in options:
        values[option.key] = value_of(option, setup)
        if option.apply:
            level = option.apply(level, values[option.key])
    return level, values


def start_level(app: App, game: GameInfo, file: LevelFile, setup: Setup, *, with_friends: bool = False) -> None:
    try:
        level = app.store.library.read(file.path)
        game = app.store.catalog[level.game]
        if level.tutorial:  # Its moves were written for the level's own players and options.
            _stop_offering_tutorial(app.store, game)
            app.navigator.start(level, game.default_players(level), source=file.name)
            return
        players = players_for(game, level, setup, wins_against(app.store, game), with_friends=with_friends)
        level, values = with_options(level, left_to_the_host(options_of(app.store, game, level), players), setup)
    except UserError as error:
        app.push(Dialog("Cannot start this level", str(error), dismiss="OK"))
        return
    remember(app.store, game, replace(setup, level=file.name))
    app.navigator.start(level, players, source=file.name, options=values)


def start_at_once(app: App, game: GameInfo) -> None:
    setup = remembered(app.store, game)
    start_level(app, game, chosen_file(game, app.store.library.files(game.id), setup), setup)


def host_at_once(app: App, game: GameInfo) -> None:
    """The set-up stays as it was, so that Play still starts a game at this screen."""
    setup = remembered(app.store, game)
    try:
        file, level = usual_level(app.store, game, for_friends=True)
    except UserError as error:
        app.push(Dialog("Cannot start this level", str(error), dismiss="OK"))
        return
    start_level(app, game, file, with_a_friend(game, level, setup), with_friends=True)
    remember(app.store, game, setup)


def is_new_to(store: Store, game: GameInfo) -> bool:
    """Whether to offer its tutorial: only to someone who has never started it, or any other level."""
    is_known = game.id in store.settings.tutorials_offered or store.settings.setups.get(game.id, Setup()).level
    has_played = is_known or any(saved.game_id == game.id for saved in store.saves.listing.known)
    return not has_played and tutorial_file(store, game) is not None


def tutorial_file(store: Store, game: GameInfo) -> LevelFile | None:
    return next((file for file in store.library.files(game.id) if file.stem.lower() == TUTORIAL_STEM), None)


def start_tutorial(app: App, game: GameInfo) -> None:
    if file := tutorial_file(app.store, game):
        start_level(app, game, file, remembered(app.store, game))
    else:
        app.notify(f"{game.title} has no tutorial.")


def _stop_offering_tutorial(store: Store, game: GameInfo) -> None:
    store.edit_settings(lambda old: replace(old, tutorials_offered=tuple(sorted({*old.tutorials_offered, game.id}))))
