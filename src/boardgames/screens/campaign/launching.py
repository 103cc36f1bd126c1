"""Into a mission, and the choices that must be made first."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Final

from boardgames.engine.campaign.file import Mission
from boardgames.engine.campaign.progress import MISSION_OPTION
from boardgames.engine.errors import BadContent
from boardgames.screens.match.opening import open_save
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.campaign.camp import camp_of
from boardgames.ui.campaign.choosing import ChoosingPage
from boardgames.ui.match.session import Session

WAY_BACK: Final = "Map"


def launch(app: App, logbook: Logbook, mission: Mission) -> None:
    def begin() -> None:
        try:
            match = logbook.new_match(mission)
        except BadContent as error:
            app.notify(f"This mission cannot be set up: {error}", warning=True)
            return
        slot = app.store.saves.new_slot(logbook.game.id)
        app.navigator.play(Session(match, slot, returns_to=WAY_BACK, is_retry=True))

    camp_of(app, logbook).before(mission, begin)


def resume(app: App, save: Path) -> None:
    open_save(app, save, lambda *found: app.navigator.play(Session(*found, returns_to=WAY_BACK, is_retry=True)))


def after_choices(app: App, logbook: Logbook, then: Callable[[], object]) -> None:
    """Backing out of a choice leaves it waiting."""

    def take(key: str) -> None:
        logbook.change(lambda journey: journey.choosing(key))
        after_choices(app, logbook, then)

    if choice := logbook.journey.choice():
        app.push(ChoosingPage(choice, camp_of(app, logbook).draw_option, take, logbook.game.accent))
    else:
        then()


def set_the_scene(store: Store, session: Session[Any]) -> None:
    """Gives a mission its place's pictures and light, and its medals, wherever it was opened from."""
    match = session.match
    if entry := store.campaigns.named_in(match.game.id, match.options):
        with suppress(BadContent):
            logbook = Logbook(store, entry)
            if mission := logbook.journey.mission(match.options[MISSION_OPTION]):
                session.level_folder, session.light = logbook.loaded.site(mission).path.parent, mission.colour
                session.more_goals = partial(logbook.journey.more_goals, mission)
