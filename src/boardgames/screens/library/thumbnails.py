"""Small pictures of levels, drawn by their games."""

from collections.abc import Hashable
from pathlib import Path
from typing import Final

from pygame import Rect, Surface
from pygame.transform import smoothscale

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import Level
from boardgames.ui.drawing import shapes, sprites, surfaces, theme
from boardgames.ui.drawing.cache import edition
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset

_MOST_KEPT: Final = 120
"""More than any window shows at once."""


def card_of(game: GameInfo) -> str:
    return sprites.card(game.id)


def draw_preview(canvas: Canvas, rect: Rect, game: GameInfo, level: Level) -> None:
    if game.preview:
        game.preview.load()(canvas, rect, level)
    else:
        canvas.place(sprites.cover(card_of(game), rect.size, canvas.px(6)), rect)


class Thumbnails:
    """Keeps the latest, each until its level, its size or a picture changes."""

    def __init__(self, game: GameInfo) -> None:
        self._game = game
        self._kept: dict[Hashable, tuple[Level, Hashable, Surface]] = {}

    def draw(self, canvas: Canvas, rect: Rect, key: Hashable, level: Level, folder: Path | None) -> None:
        self.paint(canvas, rect.size, key, level, folder)
        self.draw_kept(canvas, rect, key, level)

    def paint(self, canvas: Canvas, size: tuple[int, int], key: Hashable, level: Level, folder: Path | None) -> None:
        """The slow part. It only keeps the picture."""
        if self._is_fresh(size, key, level):
            return
        picture = surfaces.opaque(size)
        picture.fill(theme.WELL)
        own = canvas.on(picture)
        own.level_folder = folder
        draw_preview(own, inset(own.rect, canvas.px(6)), self._game, level)
        self._kept[key] = level, edition(), shapes.round_corners(picture, canvas.px(8))
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]

    def draw_kept(self, canvas: Canvas, rect: Rect, key: Hashable, level: Level | None) -> bool:
        """Draws whatever picture there is, and says whether it is up to date."""
        if kept := self._kept.pop(key, None):
            self._kept[key] = kept
            canvas.place(kept[2] if kept[2].size == rect.size else smoothscale(kept[2], rect.size), rect)
        else:
            canvas.box(rect, theme.WELL, canvas.px(8))
        return self._is_fresh(rect.size, key, level)

    def _is_fresh(self, size: tuple[int, int], key: Hashable, level: Level | None) -> bool:
        kept = self._kept.get(key)
        return kept is not None and kept[0] is level and kept[1] == edition() and kept[2].size == size
