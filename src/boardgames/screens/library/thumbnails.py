"""Small pictures of levels, drawn by their games."""

from collections.abc import Hashable
from pathlib import Path

from pygame import Rect, Surface

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import Level
from boardgames.storage.folders import sprite_path
from boardgames.ui.drawing import shapes, sprites, surfaces, theme
from boardgames.ui.drawing.cache import edition
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset


def card_of(game: GameInfo) -> str:
    """The sprite that stands for a game."""
    return f"{game.id}/card" if sprite_path(f"{game.id}/card").is_file() else "ui/card"


def draw_preview(canvas: Canvas, rect: Rect, game: GameInfo, level: Level) -> None:
    if game.preview:
        game.preview.load()(canvas, rect, level)
    else:
        canvas.place(sprites.cover(card_of(game), rect.size, canvas.px(6)), rect)


class Thumbnails:
    """Keeps each until its level, its size or a picture changes."""

    def __init__(self, game: GameInfo) -> None:
        self._game = game
        self._kept: dict[Hashable, tuple[Level, Surface]] = {}
        self._edition = edition()

    def draw(self, canvas: Canvas, rect: Rect, key: Hashable, level: Level, folder: Path | None) -> None:
        if self._edition != edition():
            self._kept, self._edition = {}, edition()
        kept = self._kept.get(key)
        if not kept or kept[0] is not level or kept[1].size != rect.size:
            picture = surfaces.opaque(rect.size)
            picture.fill(theme.WELL)
            own = canvas.on(picture)
            own.level_folder = folder
            draw_preview(own, inset(own.rect, canvas.px(6)), self._game, level)
            kept = self._kept[key] = level, shapes.round_corners(picture, canvas.px(8))
        canvas.place(kept[1], rect)
