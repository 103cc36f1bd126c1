"""Missions as matches: starting one, finding its save, and crediting its win."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from boardgames.engine.errors import BadContent
from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.games.laser_chess.campaign.definition import Mission
from boardgames.games.laser_chess.campaign.logbook import Logbook
from boardgames.games.laser_chess.campaign.progress import MISSION_OPTION, is_won, losses_in
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.storage.levels.library import CAMPAIGN
from boardgames.storage.matches.saves import SavedGame
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.match.session import Session

_WAY_BACK: Final = "Map"


def launch(app: App, logbook: Logbook, mission: Mission) -> None:
    level = logbook.campaign.level(mission, logbook.expedition.loadout)
    game, source = app.store.catalog[level.game], f"{level.game}/{CAMPAIGN}"
    options = logbook.options_for(mission)
    match: Match[Any] = Match(game, level, level.default_players(), fresh_seed(), source=source, options=options)
    app.navigator.play(Session(match, app.store.saves.new_slot(game.id), logbook.folder, returns_to=_WAY_BACK))


def resume(app: App, save: Path) -> None:
    try:
        match, slot = app.store.saves.resume(save)
    except BadContent as error:
        app.notify(str(error), warning=True)
        return
    app.navigator.play(Session(match, slot, app.store.library.folder_of(match.source), returns_to=_WAY_BACK))


def mission_of(match: Match[Any], logbook: Logbook) -> Mission | None:
    """The mission that this match counts for: one of this run, with a person against the mission's own machine."""
    mission = logbook.campaign.mission(match.options.get(MISSION_OPTION, ""))
    return mission if mission and _counts_for(mission, match, logbook) else None


def credit(logbook: Logbook, mission: Mission, match: Match[Any]) -> None:
    losses = losses_in(match)
    if is_won(match) and losses < logbook.expedition.losses.get(mission.id, losses + 1):
        logbook.change(lambda progress: progress.with_win(mission.id, losses))


def unfinished_save(store: Store, logbook: Logbook, mission: Mission) -> Path | None:
    """Of the latest attempt."""
    latest = next(_attempts(store.saves.all(), logbook, mission), None)
    return latest.path if latest and latest.winners is None else None


def claim_unseen_wins(store: Store, logbook: Logbook) -> None:
    """The winning move is saved at once, but credited after its animation. Quitting in between must not lose it."""
    won = [saved for saved in store.saves.all() if saved.winners == (SQUAD,)]
    for mission in logbook.campaign.missions:
        for saved in _attempts(won, logbook, mission) if logbook.expedition.losses.get(mission.id) != 0 else ():
            with suppress(BadContent):
                credit(logbook, mission, store.saves.resume(saved.path)[0])


def _attempts(saves: Iterable[SavedGame], logbook: Logbook, mission: Mission) -> Iterator[SavedGame]:
    return (saved for saved in saves if _counts_for(mission, saved, logbook))


def _counts_for(mission: Mission, game: Match[Any] | SavedGame, logbook: Logbook) -> bool:
    return game.players == (HUMAN, mission.machine) and logbook.options_for(mission).items() <= game.options.items()
