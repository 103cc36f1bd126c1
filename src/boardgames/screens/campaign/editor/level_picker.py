"""Choosing a mission's level from a game's thumbnails."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.screens.library.thumbnails import Thumbnails
from boardgames.storage.levels.library import LevelFile
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, inset, tiles
from boardgames.ui.widgets.buttons import Action, tile
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller


class LevelPicker(Page):
    """`take` is given the level's file, or None for a blank one, and its name."""

    title = "Choose its level"

    def __init__(self, game: GameInfo, take: Callable[[LevelFile | None, str], None]) -> None:
        super().__init__()
        self._game, self._take, self.accent = game, take, game.accent
        self._levels: list[tuple[LevelFile, Level]] = []
        self._thumbnails, self._scroller = Thumbnails(game), Scroller()

    def enter(self) -> None:
        for file in self.app.store.library.files(self._game.id):
            with suppress(BadContent):  # The level list is where a broken level is explained.
                if not (level := self.app.store.library.read(file.path)).tutorial:
                    self._levels.append((file, level))

    def _choose(self, file: LevelFile | None, name: str) -> None:
        self.close()
        self._take(file, name)

    def header_actions(self) -> Sequence[Action]:
        return [Action("Blank level", partial(self._choose, None, "New mission"), "plus")] if self._game.editing else ()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        per_row, height, gap = max(1, self.body.w // canvas.px(200)), canvas.px(210), canvas.px(10)
        total = math.ceil(len(self._levels) / per_row) * (height + gap)
        with self._scroller.showing(canvas, self.body, total) as sheet:
            places = tiles(sheet, len(self._levels), per_row, height, gap)
            for (file, level), rect in zip(self._levels, places, strict=True):
                control = Control(level.name, rect, partial(self._choose, file, level.name), key=file.name)
                tile(canvas, rect, canvas.declare(control), False, theme.PANEL)
                if rect.colliderect(self.body):
                    room = inset(rect, canvas.px(8))
                    canvas.text(level.name, cut_bottom(room, canvas.px(28)), theme.LABEL, align="centre")
                    self._thumbnails.draw(canvas, room, file.path, level, file.path.parent)
