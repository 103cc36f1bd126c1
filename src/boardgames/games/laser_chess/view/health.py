"""A piece's health: a pip for each point while they can be told apart, and otherwise a number and a bar."""

import math
from typing import Final

from pygame import Rect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, inset
from boardgames.ui.drawing.theme import Colour

_MOST_PIPS: Final = 8
_NARROWEST_PIP: Final = 3


def draw_health(canvas: Canvas, room: Rect, hp: int, full: int, colour: Colour, losing: int = 0) -> None:
    """Along the foot of `room`, and never outside it. `losing` is health that a preview marks as about to go."""
    canvas.stamp(room, _paint_health, hp, full, colour, losing)


def _paint_health(canvas: Canvas, room: Rect, hp: int, full: int, colour: Colour, losing: int) -> None:
    # Whole pixels throughout: a gap that is rounded away would make two pips one.
    gap = max(2 if room.w >= 42 else 1, room.w // 30)
    width = min(max(_NARROWEST_PIP + 1, room.w // 7), (room.w - gap) // full - gap)
    height = max(3, room.w // 12)
    if full > _MOST_PIPS or width < _NARROWEST_PIP:
        _paint_number(canvas, room, hp, full, colour, losing)
        return
    plate = Rect(0, 0, full * (width + gap) + gap, height + 2 * gap).move_to(midbottom=room.midbottom)
    canvas.box(plate, theme.INK, gap)
    for index in range(full):
        fill = theme.BORDER if index >= hp else theme.GOLD if index >= hp - losing else colour
        canvas.fill(fill, Rect(plate.x + gap + index * (width + gap), plate.y + gap, width, height))


def _paint_number(canvas: Canvas, room: Rect, hp: int, full: int, colour: Colour, losing: int) -> None:
    plate = Rect(0, 0, room.w, min(room.h, max(10, room.w // 4))).move_to(midbottom=room.midbottom)
    canvas.box(plate, theme.INK, plate.h // 3)
    inside = inset(plate, max(1, plate.h // 6), 0)
    label = cut_left(inside, round(plate.h * (0.2 + 0.55 * len(str(hp)))), 1)
    canvas.text(str(hp), label, theme.Style("display", plate.h / canvas.unit), theme.TEXT, "centre")
    bar = centred((inside.w, max(3, plate.h // 3)), inside.center)
    for points, fill in ((full, theme.BORDER), (hp, theme.GOLD), (min(hp, hp - losing), colour)):
        canvas.box(Rect(bar.topleft, (math.ceil(bar.w * points / full), bar.h)), fill, 1)
