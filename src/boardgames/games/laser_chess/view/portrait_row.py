"""Each side's row of portraits, beside its edge of the board."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.games.laser_chess.view.markings import AIM
from boardgames.games.laser_chess.view.portraits import Portrait
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_right, inset, rows, tiles
from boardgames.ui.drawing.theme import Colour

_PER_LINE: Final = 16
_MOST: Final = 2 * _PER_LINE


def row_height(pieces: int) -> int:
    """In units."""
    return 42 if pieces <= _PER_LINE else 68


def draw_portraits(
    canvas: Canvas, rect: Rect, portraits: Sequence[Portrait], chosen: Cell | None, choose: Callable[[Cell], None]
) -> None:
    if not portraits:
        return
    gap, count = canvas.px(4), min(len(portraits), _MOST)
    lines = math.ceil(count / _PER_LINE)
    per_row = math.ceil(count / lines)
    height = min(canvas.px(44), (rect.h - gap * (lines - 1)) // lines)
    width = min(rect.w, per_row * (round(height * 1.5) + gap) - gap)
    area = centred((width, lines * (height + gap) - gap), rect.center)
    places = tiles(area, count, per_row, height, gap)
    if len(portraits) > count:
        canvas.text(f"+{len(portraits) - count + 1}", places.pop(), theme.CAPTION, theme.MUTED, "centre")
    for portrait, place in zip(portraits, places, strict=False):
        tip = f"{portrait.title}: {', '.join(portrait.status).lower()}"
        touch = canvas.declare(Control(portrait.title, place, partial(choose, portrait.cell), tabbable=False, tip=tip))
        canvas.stamp(place, _paint_portrait, portrait, portrait.cell == chosen, touch.hover > 0.5)


def _paint_portrait(canvas: Canvas, rect: Rect, portrait: Portrait, chosen: bool, hovered: bool) -> None:
    border = SIDE_COLOURS[portrait.piece.kind.seat] if chosen else theme.BORDER
    fill = theme.RAISED if chosen or hovered else theme.PANEL
    canvas.box(rect, fill, canvas.px(7), border=border, width=canvas.px(2 if chosen else 1))
    room = inset(rect, canvas.px(3))
    for (icon, on, colour), socket in zip(lights_of(portrait), rows(cut_right(room, room.h // 2), 2), strict=True):
        draw_light(canvas, socket, icon, on, colour)
    canvas.sprite(portrait.sprite, room.center, min(room.size))


def lights_of(portrait: Portrait) -> list[tuple[str, bool, Colour]]:
    own = SIDE_COLOURS[portrait.piece.kind.seat]
    return [("move", portrait.move_light, own), ("target", portrait.attack_light, AIM)]


def draw_light(canvas: Canvas, rect: Rect, icon: str, on: bool, colour: Colour) -> None:
    size = min(rect.size)
    canvas.disc(rect.center, size * 0.46, colour if on else theme.INK)
    canvas.icon(icon, rect.center, size * 0.7, theme.INK if on else theme.BORDER)
