"""A campaign's pictures."""

from functools import lru_cache
from pathlib import Path

from pygame import Rect

from boardgames.engine.campaign.journey import Loaded
from boardgames.storage.campaigns.art import campaign_art
from boardgames.storage.folders import sprite_path
from boardgames.ui.drawing import shapes, sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import Sprite, level_sprite
from boardgames.ui.drawing.theme import Colour


@lru_cache(maxsize=512)
def art(game_id: str, name: str, folder: Path) -> Sprite:
    """What a campaign file means by a picture's name."""
    word = name.strip().lower()
    return f"{game_id}/campaign/{word}" if word in campaign_art(game_id) else level_sprite(game_id, name, folder)


def art_of(loaded: Loaded, name: str) -> Sprite:
    return art(loaded.game.id, name, loaded.path.parent)


def draw_emblem(canvas: Canvas, sprite: Sprite, rect: Rect, colour: Colour) -> None:
    """A picture, large, in a pool of light."""
    side = min(rect.size)
    canvas.glow(rect.center, side * 1.25, colour, 0.28)
    canvas.sprite(sprite, rect.center, side * 0.9)


def paint_backdrop(canvas: Canvas, rect: Rect, game_id: str, name: str, folder: Path, depth: int = 14) -> None:
    """Fills `rect`. With no name it is the game's "map", or else its card, darkened."""
    radius, name = canvas.px(theme.RADIUS), name.strip() or "map" * ("map" in campaign_art(game_id))
    card = f"{game_id}/card" if sprite_path(f"{game_id}/card").is_file() else "ui/card"
    sprite, side = art(game_id, name, folder) if name else card, max(rect.size)
    shape = sprites.load(sprite, (96, 96)).size
    scale = min(4 * side / max(shape), 1.03 * max(rect.w / shape[0], rect.h / shape[1]))
    whole = sprites.load(sprite, (round(shape[0] * scale), round(shape[1] * scale)))
    part = whole.subsurface(rect.move_to(center=whole.get_rect().center).clip(whole.get_rect()))
    if depth:
        canvas.shadow(rect, radius, depth)
    canvas.box(rect, theme.WELL, radius)
    canvas.place(shapes.round_corners(part, radius), part.get_rect(center=rect.center))
    if not name:
        canvas.box(rect, theme.TABLE, radius, alpha=0.8)
    canvas.box(rect, None, radius, border=theme.BORDER)
