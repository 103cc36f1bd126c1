"""Starting or continuing a cup's next game, and scoring it from its save."""

from functools import partial
from typing import Any, Final

from boardgames.engine.catalog import Contest, GameInfo
from boardgames.engine.errors import UserError
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.engine.seat_names import name_options
from boardgames.engine.wording import quoted
from boardgames.screens.library.setup import options_of, remembered, with_options
from boardgames.storage.matches.cup import CUP_OPTION, Cup, Fixture
from boardgames.storage.matches.saves import SavedGame, Slot
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.match.session import Session

_WAY_BACK: Final = "Standings"


def contest_of(store: Store, fixture: Fixture) -> Contest | None:
    game = store.catalog.get(fixture.game)
    contests = game.all_contests() if game and fixture.contest else ()
    return next((contest for contest in contests if contest.key == fixture.contest), None)


def saves_of_next(store: Store, cup: Cup) -> list[SavedGame]:
    """The latest first. A restart leaves more than one."""
    saves = [saved for saved in store.saves.all() if saved.options.get(CUP_OPTION) == cup.next_mark]
    return [saved for saved in saves if len(saved.players) == len(cup.players)]


def claim_result(store: Store) -> None:
    """The save is what counts, so a game scores wherever it was finished, and even if the program then died."""
    if cup := store.cups.unfinished:
        results = [saved.winners for saved in saves_of_next(store, cup) if saved.winners is not None]
        if results:
            winners, seats = results[-1], range(1, len(cup.players) + 1)
            store.cups.score(cup.next_mark, tuple(1 if seat in winners else 1 + len(winners) for seat in seats))


def play_next(app: App, cup: Cup) -> None:
    """Raises `UserError` if the game or its level is no longer there."""
    store, fixture = app.store, cup.fixtures[cup.played]
    players, names = [one.player for one in cup.players], [one.name for one in cup.players]
    if contest := contest_of(store, fixture):
        app.push(contest.scene(players, names, partial(store.cups.score, cup.next_mark)))
    elif saves := saves_of_next(store, cup):
        open_game(app, *store.saves.resume(saves[0].path))
    elif fixture.contest or fixture.game not in store.catalog:
        raise UserError(f"{quoted(fixture.title)} is not installed")
    else:
        level = store.library.read(store.library.find(fixture.level))
        game = store.catalog[level.game]
        level, options = with_options(level, options_of(store, game, level), remembered(store, game))
        options |= name_options(names) | {CUP_OPTION: cup.next_mark}
        seated = [_seated(game, level, seat, player) for seat, player in enumerate(players, start=1)]
        match: Match[Any] = Match(game, level, seated, fresh_seed(), source=fixture.level, options=options)
        open_game(app, match, store.saves.new_slot(game.id))


def open_game(app: App, match: Match[Any], slot: Slot) -> None:
    folder = app.store.library.folder_of(match.source)
    app.navigator.play(Session(match, slot, folder, returns_to=_WAY_BACK))


def _seated(game: GameInfo, level: Level, seat: int, player: str) -> str:
    """Where a seat lacks the cup's bot, the level's own stands in; for `expert`, `hard` if it can."""
    if player in (HUMAN, *game.bots_for(seat)):
        return player
    if player == "expert":
        return _seated(game, level, seat, "hard")
    return game.usual_bot(seat, dict(enumerate(game.default_players(level), start=1)).get(seat, player))
