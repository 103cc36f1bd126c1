"""The medals, par and mark that a game earned and missed, side by side on its result."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect

from boardgames.screens.campaign.honours import Honour
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, cut_top, inset

_SIGN, _VERDICT, _PADDING = 34, 24, 8
_GAP: Final = 5


class MedalList:
    def __init__(self, canvas: Canvas, honours: Sequence[Honour], width: int) -> None:
        self._width = (width - canvas.px(_GAP)) // 2
        words = self._width - canvas.px(_SIGN) - canvas.px(_VERDICT) - 2 * canvas.px(_PADDING)
        pairs = [honours[first : first + 2] for first in range(0, len(honours), 2)]
        self._rows = [
            (pair, max(canvas.text_height(one.words, words, theme.SMALL) for one in pair) + canvas.px(20))
            for pair in pairs
        ]
        self.height = sum(height + canvas.px(_GAP) for _, height in self._rows)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        for pair, height in self._rows:
            row = cut_top(room, height, canvas.px(_GAP))
            for honour, place in zip(pair, columns(row, len(pair)), strict=True):
                _draw_tile(canvas, centred((self._width, height), place.center), honour)


def _draw_tile(canvas: Canvas, tile: Rect, honour: Honour) -> None:
    is_earned = honour.is_earned
    canvas.box(tile, theme.mix(theme.WELL, theme.GOLD, 0.12) if is_earned else theme.WELL)
    room = inset(tile, canvas.px(_PADDING), 0)
    sign = cut_left(room, canvas.px(_SIGN)).move(-canvas.px(3), 0)
    canvas.icon(honour.icon, sign.center, canvas.px(24), theme.GOLD if is_earned else theme.DISABLED)
    verdict, colour = ("check", theme.GOLD) if is_earned else ("close", theme.MUTED)
    canvas.icon(verdict, cut_right(room, canvas.px(_VERDICT)).center, canvas.px(15), colour)
    canvas.paragraph(honour.words, room, theme.SMALL, theme.TEXT if is_earned else theme.MUTED, middle=True)
