"""Choosing a mission's level from a game's thumbnails."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.engine.catalog import GameInfo
from boardgames.screens.library.level_grid import LevelGrid
from boardgames.screens.library.level_list import Listed
from boardgames.screens.library.setup import TUTORIAL_STEM
from boardgames.storage.levels.library import LevelFile
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.page import Page


class LevelPicker(Page):
    """`take` is given the level's file, or None for a blank one, and its name."""

    title = "Choose its level"

    def __init__(self, game: GameInfo, take: Callable[[LevelFile | None, str], None]) -> None:
        super().__init__()
        self._game, self._take, self.accent = game, take, game.accent

    def enter(self) -> None:
        self._grid = LevelGrid(self.app, self._game, lambda item: not item.file.stem.lower().startswith(TUTORIAL_STEM))

    @property
    def busy(self) -> bool:
        return super().busy or self._grid.busy

    def update(self, seconds: float) -> None:
        self._grid.update()

    def _pick(self, item: Listed) -> None:
        if problem := self._grid.levels.read(item).problem:
            self.app.notify(problem.message, warning=True)
        elif item.level and item.level.tutorial:
            self.app.notify("A tutorial cannot be a mission.", warning=True)
        else:
            self._choose(item.file, item.title)

    def _choose(self, file: LevelFile | None, name: str) -> None:
        self.close()
        self._take(file, name)

    def header_actions(self) -> Sequence[Action]:
        return [Action("Blank level", partial(self._choose, None, "New mission"), "plus")] if self._game.editing else ()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._grid.draw(canvas, self.body, self._pick)
