"""Starting or continuing a cup's next game, and scoring it from its save."""

from functools import partial
from typing import Any, Final

from boardgames.engine.catalog import Contest, GameInfo
from boardgames.engine.level import Level
from boardgames.engine.match import Match
from boardgames.screens.library.setup import options_of, remembered, with_options
from boardgames.screens.match.opening import open_save
from boardgames.storage.matches.cup import Cup, Fixture
from boardgames.storage.matches.cup_games import next_match, places_of, saves_of_next
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.match.session import Session

WAY_BACK: Final = "Standings"


def contest_of(store: Store, fixture: Fixture) -> Contest | None:
    game = store.catalog.get(fixture.game)
    contests = game.all_contests() if game and fixture.contest else ()
    return next((contest for contest in contests if contest.key == fixture.contest), None)


def claim_result(store: Store) -> None:
    """The save is what counts, so a game scores wherever it was finished, and even if the program then died."""
    if cup := store.cups.unfinished:
        results = [saved.winners for saved in saves_of_next(store, cup) if saved.winners is not None]
        if results:
            store.cups.score(cup.next_mark, places_of(results[-1], len(cup.players)))


def play_next(app: App, cup: Cup) -> None:
    """Raises `UserError` if the game or its level is no longer there."""
    store, fixture = app.store, cup.fixtures[cup.played]

    def as_set_up(game: GameInfo, level: Level) -> tuple[Level, dict[str, str]]:
        return with_options(level, options_of(store, game, level), remembered(store, game))

    if contest := contest_of(store, fixture):
        players, names = [one.player for one in cup.players], [one.name for one in cup.players]
        app.push(contest.scene(players, names, partial(store.cups.score, cup.next_mark)))
    elif saves := saves_of_next(store, cup):
        open_save(app, saves[0].path, partial(open_game, app))
    else:
        match = next_match(store, cup, as_set_up)
        open_game(app, match, store.saves.new_slot(match.game.id))


def open_game(app: App, match: Match[Any], slot: Slot) -> None:
    folder = app.store.library.folder_of(match.source)
    app.navigator.play(Session(match, slot, folder, returns_to=WAY_BACK))
