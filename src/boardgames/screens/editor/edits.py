"""The one way in which the editor's parts change the level. The screen notices by itself, and follows."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import Patch
from boardgames.engine.editing.kit import Brush
from boardgames.engine.editing.level_draft import History, LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.ui.app import App
from boardgames.ui.audio import sounds


class Edits:
    def __init__(self, app: App, history: History[LevelDraft]) -> None:
        self._app = app
        self._history = history
        self._brushes: tuple[LevelDraft, Sequence[Brush]] | None = None
        self.before_stroke: LevelDraft | None = None
        self.upheavals = 0
        """Counts the changes that may have touched anything, such as an undo or a piece's numbers."""

    @property
    def draft(self) -> LevelDraft:
        return self._history.now

    @property
    def settled(self) -> LevelDraft:
        """The level as the palette and the form show it. They wait for a stroke to end, which keeps it quick."""
        return self.before_stroke or self.draft

    @property
    def brushes(self) -> Sequence[Brush]:
        draft = self.settled
        if not self._brushes or self._brushes[0] is not draft:
            self._brushes = draft, draft.kit.palette(draft.stocked)
        return self._brushes[1]

    def arrange(self, arrangement: Arrangement, gesture: Hashable = None, patch: Patch | None = None) -> bool:
        return self.make(partial(self.draft.arranged, arrangement, patch), gesture)

    def patch(self, patch: Patch, gesture: Hashable = None) -> bool:
        return self.remake(partial(self.draft.patched, patch), gesture)

    def remake(self, edit: Callable[[], LevelDraft], gesture: Hashable = None) -> bool:
        """For an edit that may touch anything."""
        is_new = self.make(edit, gesture)
        self.upheavals += is_new
        return is_new

    def refuse(self, error: BadContent) -> None:
        self._app.notify(str(error), warning=True)
        self._app.audio.play(sounds.REFUSE)

    def abandon(self, gesture: Hashable) -> None:
        self.travel(partial(self._history.abandon, gesture), sounds.UNDO)

    def travel(self, through_history: Callable[[], None], sound: sounds.Sound) -> None:
        through_history()
        self.upheavals += 1
        self._app.audio.play(sound)

    def make(self, edit: Callable[[], LevelDraft], gesture: Hashable = None) -> bool:
        """Says whether anything changed."""
        try:
            draft = edit()
        except BadContent as error:
            self.refuse(error)
            return False
        if is_new := draft.data != self.draft.data:
            self._history.record(draft, gesture)
        return is_new
