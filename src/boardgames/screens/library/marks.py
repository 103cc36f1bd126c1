"""The mark on a level that has been won."""

from typing import Final, NamedTuple

from pygame import Rect

from boardgames.storage.matches.statistics import Mark
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point
from boardgames.ui.drawing.theme import Colour


class Badge(NamedTuple):
    icon: str
    colour: Colour
    meaning: str


BADGES: Final[dict[Mark, Badge]] = {
    "won": Badge("check", theme.GOOD, "Won"),
    "flawless": Badge("star", theme.GOLD, "Won with no hint or undo"),
}


def draw_badge(canvas: Canvas, centre: Point, radius: float, mark: Mark) -> None:
    if badge := BADGES.get(mark):
        canvas.disc(centre, radius, badge.colour, border=theme.INK, width=canvas.px(2))
        canvas.icon(badge.icon, centre, radius * 1.25, theme.INK)
    else:
        canvas.disc(centre, radius - canvas.px(2), None, border=theme.DISABLED, width=canvas.px(2))


def draw_level_mark(canvas: Canvas, thumbnail: Rect, mark: Mark) -> None:
    """In the top right corner, if the level has been won."""
    if mark != "none":
        radius = canvas.px(16)
        draw_badge(canvas, (thumbnail.right - radius, thumbnail.top + radius), radius, mark)
