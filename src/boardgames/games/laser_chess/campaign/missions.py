"""Missions as matches: starting one, finding its save, and crediting its win."""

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
from boardgames.games.laser_chess.campaign.reading import campaign_file
from boardgames.storage.records import read_match
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.play.session import Session

_WAY_BACK: Final = "Map"


def launch(app: App, logbook: Logbook, mission: Mission) -> None:
    level = logbook.campaign.level(mission, logbook.expedition.loadout)
    game, source = app.store.catalog[level.game], str(campaign_file(app.store.library))
    options = logbook.options_for(mission)
    match: Match[Any] = Match(game, level, level.default_players(), fresh_seed(), source=source, options=options)
    app.navigator.play(Session(match, app.store.saves.new_slot(game.id), logbook.folder, returns_to=_WAY_BACK))


def resume(app: App, save: Path) -> None:
    try:
        match, slot = app.store.saves.resume(save)
    except BadContent as error:
        app.notify(str(error), warning=True)
        return
    app.navigator.play(Session(match, slot, campaign_file(app.store.library).parent, returns_to=_WAY_BACK))


def mission_of(match: Match[Any], logbook: Logbook) -> Mission | None:
    """The mission that this match counts for: one of this run, with a person against the mission's own machine."""
    mission = logbook.campaign.mission(match.options.get(MISSION_OPTION, ""))
    if not mission or match.players != (HUMAN, mission.machine):
        return None
    return mission if logbook.options_for(mission).items() <= match.options.items() else None


def credit(logbook: Logbook, mission: Mission, match: Match[Any]) -> None:
    if is_won(match):
        losses = losses_in(match)
        logbook.change(lambda progress: progress.with_win(mission.id, losses))


def unfinished_save(store: Store, logbook: Logbook, mission: Mission) -> Path | None:
    path, match = _latest_attempt(store, logbook, mission)
    return path if match and not match.outcome else None


def claim_unseen_win(store: Store, logbook: Logbook) -> None:
    """The winning move is saved at once, but credited after its animation. Quitting in between must not lose it."""
    if (mission := logbook.expedition.next_mission) and (match := _latest_attempt(store, logbook, mission)[1]):
        credit(logbook, mission, match)


def _latest_attempt(store: Store, logbook: Logbook, mission: Mission) -> tuple[Path, Match[Any]] | tuple[None, None]:
    for saved in store.saves.all():
        if saved.level_name == mission.name:
            with suppress(BadContent):
                match = read_match(saved.path, store.library)
                if mission_of(match, logbook):
                    return saved.path, match
    return None, None
