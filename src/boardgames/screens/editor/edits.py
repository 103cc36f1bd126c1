"""The one way in which the editor's parts change the level. The screen notices by itself, and follows."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import Patch
from boardgames.engine.editing.kit import Brush
from boardgames.engine.editing.level_draft import History, LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.ui.app import App
from boardgames.ui.audio import sounds


class Edits:
    def __init__(self, app: App, history: History) -> None:
        self._app = app
        self._history = history
        self._brushes = lru_cache(maxsize=1)(lambda draft: draft.kit.palette(draft.level))
        self.upheavals = 0
        """Counts the changes that may have touched anything, such as an undo or a piece's numbers."""

    @property
    def draft(self) -> LevelDraft:
        return self._history.now

    @property
    def brushes(self) -> Sequence[Brush]:
        brushes: Sequence[Brush] = self._brushes(self.draft)
        return brushes

    def arrange(self, arrangement: Arrangement, gesture: Hashable = None) -> bool:
        """Says whether anything changed."""
        return self._record(partial(self.draft.arranged, arrangement), gesture)

    def patch(self, patch: Patch, gesture: Hashable = None) -> None:
        if self._record(partial(self.draft.patched, patch), gesture):
            self.upheavals += 1

    def abandon(self, gesture: Hashable) -> None:
        self.travel(partial(self._history.abandon, gesture), sounds.UNDO)

    def travel(self, through_history: Callable[[], None], sound: sounds.Sound) -> None:
        through_history()
        self.upheavals += 1
        self._app.audio.play(sound)

    def _record(self, edit: Callable[[], LevelDraft], gesture: Hashable) -> bool:
        try:
            draft = edit()
        except BadContent as error:
            self._app.notify(str(error), warning=True)
            self._app.audio.play(sounds.REFUSE)
            return False
        if is_new := draft.data != self.draft.data:
            self._history.record(draft, gesture)
        return is_new
