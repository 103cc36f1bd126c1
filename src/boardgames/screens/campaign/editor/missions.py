"""The editor's actions that reach beyond the campaign file: a mission's level, and trying it out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from boardgames.engine.campaign.draft import CampaignDraft
from boardgames.engine.campaign.journey import PLAYER, is_won
from boardgames.engine.campaign.playing import at_worst, stored_win
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.screens.campaign.editor.level_picker import LevelPicker
from boardgames.screens.library.level_actions import edit_level
from boardgames.storage.campaigns.campaign_document import CampaignDocument
from boardgames.storage.campaigns.reading import campaign_from
from boardgames.storage.files import is_within
from boardgames.storage.folders import levels_of
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.level_files import stem_for
from boardgames.storage.levels.library import LevelFile
from boardgames.ui.app import App
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


@contextmanager
def telling(app: App, what: str) -> Iterator[None]:
    """Of anything that goes wrong inside."""
    try:
        yield
    except BadContent as error:
        app.notify(f"{what}: {error}", warning=True)
    except OSError as error:
        app.notify(f"{what}: {error.strerror}.", warning=True)


class MissionActions:
    """`use` takes a new draft, and the mission to show in it."""

    def __init__(self, app: App, work: CampaignDocument, use: Callable[[CampaignDraft, int], None]) -> None:
        self._app, self._work, self._use = app, work, use
        self._trial: tuple[int, Match[Any]] | None = None

    def add(self, after: int) -> None:
        def add(level: str, name: str) -> tuple[CampaignDraft, int]:
            draft = self._work.draft
            return draft.adding({"id": draft.unused_id(stem_for(name)), "level": level}, after), len(draft.missions)

        self._pick(add)

    def change_level(self, index: int) -> None:
        draft = self._work.draft
        dropped = dict.fromkeys((*draft.campaign.short_keys, "solution", "seed"))
        self._pick(lambda level, _: (self._work.draft.with_mission(index, **dropped, level=level), index))

    def _pick(self, make: Callable[[str, str], tuple[CampaignDraft, int]]) -> None:
        work, library = self._work, self._app.store.library

        def take(file: LevelFile | None, name: str) -> None:
            with telling(self._app, "Cannot use this level"):
                if file and is_within(file.path, levels_of(work.game.id)):
                    level = file.name
                elif file and file.path.parent == work.folder:
                    level = file.path.name
                elif file:
                    level = work.adopt_level(LevelDocument.open(library, file.path), name)
                else:
                    level = work.adopt_level(LevelDocument(library, LevelDraft.blank(work.game)), name)
                draft, index = make(level, name)
                self._use(draft, index)
                if not file:
                    self.edit_level(index)

        self._app.push(LevelPicker(work.game, take))

    def edit_level(self, index: int) -> None:
        with telling(self._app, "Cannot open its level"):
            path, draft = self._work.level_file(index)
            self._use(draft, index)
            edit_level(self._app, self._work.game, path)

    def try_out(self, index: int) -> None:
        """With only what is certain by then, and leaving no trace."""
        with telling(self._app, "It cannot be played yet"):
            loaded = self._work.check()
            journey = at_worst(loaded, loaded.campaign.missions[index])
            mission = journey.missions[index]
            self._trial = index, (match := journey.match(mission, fresh_seed()))
            folder = loaded.site(mission).path.parent
            self._app.navigator.play(Session(match, None, folder, returns_to="Editor", light=mission.colour))

    def offer_to_keep_win(self) -> None:
        trial, self._trial = self._trial, None
        if trial and is_won(trial[1]):
            words = "Checking the campaign will then replay it, to prove that the mission can still be won."
            keep = Action("Keep it", partial(self._keep, *trial), "save", primary=True, default=True)
            self._app.push(Dialog("Keep this win in the file?", words, keep, dismiss="No"))

    def _keep(self, index: int, match: Match[Any]) -> None:
        work, moves = self._work, [step.move for step in match.steps if step.seat == PLAYER]
        draft = work.draft.with_mission(index, solution=moves, seed=match.seed)
        with telling(self._app, "This win does not replay, so it is not kept"):
            loaded = campaign_from(draft.data, work.path, work.store.library)
            stored_win(loaded, loaded.campaign.missions[index])
            self._use(draft, index)
