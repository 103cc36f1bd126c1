"""The medals that a game earned and missed, for its result."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect

from boardgames.engine.scenario.standing import GoalLine
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset

_MEDAL, _VERDICT, _PADDING = 38, 74, 8
_GAP: Final = 5


class MedalList:
    def __init__(self, canvas: Canvas, medals: Sequence[GoalLine], width: int) -> None:
        words = width - canvas.px(_MEDAL) - canvas.px(_VERDICT) - 2 * canvas.px(_PADDING)
        self._rows = [(line, canvas.text_height(line.words, words, theme.SMALL) + canvas.px(20)) for line in medals]
        self.height = sum(height + canvas.px(_GAP) for _, height in self._rows)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        for line, height in self._rows:
            row = cut_top(room, height, canvas.px(_GAP))
            canvas.box(row, theme.mix(theme.WELL, theme.GOLD, 0.12) if line.verdict else theme.WELL)
            row = inset(row, canvas.px(_PADDING), 0)
            medal = cut_left(row, canvas.px(_MEDAL)).move(-canvas.px(3), 0)
            canvas.icon("medal", medal.center, canvas.px(28), theme.GOLD if line.verdict else theme.DISABLED)
            verdict, colour = ("Earned", theme.GOLD) if line.verdict else ("Missed", theme.MUTED)
            canvas.text(verdict, cut_right(row, canvas.px(_VERDICT)), theme.CAPTION, colour, "right")
            canvas.paragraph(line.words, row, theme.SMALL, theme.TEXT if line.verdict else theme.MUTED, middle=True)
